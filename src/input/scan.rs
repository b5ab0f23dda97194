//! Going through the input once, handing each part to the reader of pictures, of documents, of sections or of lines.

use std::io::Read;

use super::document::{self, Finds};
use super::draft::Found;
use super::lines::LineReader;
use super::record::Purpose;
use super::sections::Sections;
use super::text::{self, LARGEST_DOCUMENT, Text};
use super::{InputError, InputErrorKind, picture};

pub(super) struct Scanner<R> {
    /// `None` once the input has ended or failed.
    text: Option<Text<R>>,
    lines: LineReader,
    sections: Sections,
    /// What is left of the last document.
    finds: Finds,
    /// The puzzles of a picture, if that is what the input is.
    pictured: std::vec::IntoIter<Found>,
    /// How many bytes had been read when the last puzzle was found.
    consumed_by_then: u64,
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(mut reader: R) -> Self {
        let (mut lines, mut pictured, mut text) = (LineReader::default(), Vec::new(), None);
        match text::head_of(&mut reader) {
            Ok(head) if picture::is_announced_by(&head) => {
                pictured = picture::read(head.as_slice().chain(reader))
            }
            Ok(head) => text = Text::after(head, reader).map_err(|error| lines.finish(Some(error))).ok(),
            Err(cause) => lines.finish(Some(cause.into())),
        }
        let (sections, finds) = (Sections::default(), Finds::default());
        Self { text, lines, sections, finds, pictured: pictured.into_iter(), consumed_by_then: 0 }
    }

    pub(super) fn read_for(&mut self, purpose: Purpose) {
        self.lines.read_for(purpose);
    }

    /// Takes one of a document's puzzles, or reads one line or one document. Says whether there may be more.
    fn advance(&mut self, text: &mut Text<R>) -> Result<bool, InputError> {
        if let Some(found) = self.finds.next() {
            self.lines.interrupt([found]);
            return Ok(true);
        }
        if std::mem::take(&mut self.lines.has_new_puzzle) {
            self.consumed_by_then = text.consumed;
        }
        if text.consumed - self.consumed_by_then > LARGEST_DOCUMENT as u64 {
            let message = "64 MiB went by without a puzzle, which is the limit";
            return Err(InputError::new(InputErrorKind::TooLarge, message).at(text.line, ""));
        }
        if let Some(finds) = document::read(text)? {
            self.finds = finds;
            self.lines.interrupt([]);
            return Ok(true);
        }
        self.sections.read_line(text, &mut self.lines)
    }
}

impl<R: Read> Iterator for Scanner<R> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            if self.finds.is_empty() && self.text.as_ref().is_some_and(|text| !text.has_more_at_hand()) {
                self.lines.hurry();
            }
            if let Some(found) = self.lines.pop().or_else(|| self.pictured.next()) {
                return Some(found);
            }
            let mut text = self.text.take()?;
            match self.advance(&mut text) {
                Ok(true) => self.text = Some(text),
                Ok(false) => self.lines.finish(None),
                Err(error) => self.lines.finish(Some(error)),
            }
        }
    }
}
