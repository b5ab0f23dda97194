//! Going through the input once: a picture is read whole, and text goes through the passes a block at a time.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::attach::Attacher;
use super::binary::{self, Workbook};
use super::block::{Block, Form};
use super::cut::Cutter;
use super::document::{self, Finds};
use super::draft::Found;
use super::lines::{self, LARGEST_DOCUMENT, Lines, Stream};
use super::record::Purpose;
use super::{InputError, InputErrorKind, foreign};

/// Enough to hold any signature.
const HEAD: u64 = 128;

type Text<R> = Stream<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

pub(super) struct Scanner<R> {
    /// `None` once the input has ended or failed, or if it is no text.
    text: Option<Box<Text<R>>>,
    passes: Passes,
    /// The puzzles of an input that is read whole.
    whole: std::vec::IntoIter<Found>,
    workbook: Option<Workbook>,
}

#[derive(Default)]
struct Passes {
    cutter: Cutter,
    /// What is left of the last document.
    finds: Finds,
    attacher: Attacher,
    /// How many bytes had been read when the last grid was found.
    consumed_by_then: u64,
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(mut reader: R) -> Self {
        let mut scanner =
            Self { text: None, passes: Passes::default(), whole: Vec::new().into_iter(), workbook: None };
        match head_of(&mut reader) {
            Err(cause) => scanner.passes.attacher.fail(cause.into()),
            Ok(head) if binary::is_a_picture(&head) => {
                scanner.whole = binary::read_picture(&mut head.as_slice().chain(reader)).into_iter();
            }
            Ok(head) if binary::may_be_a_workbook(&head) => {
                match binary::read_workbook(&mut head.as_slice().chain(reader)) {
                    Ok(workbook) => scanner.workbook = Some(workbook),
                    Err(error) => scanner.passes.attacher.fail(error),
                }
            }
            Ok(head) => match foreign::recognize(&head) {
                Some(error) => scanner.passes.attacher.fail(error),
                None => scanner.text = Some(Box::new(lines::decoded(Cursor::new(head).chain(reader)))),
            },
        }
        scanner
    }

    pub(super) fn read_for(&mut self, purpose: Purpose) {
        self.passes.attacher.purpose = purpose;
    }
}

fn head_of(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    reader.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

impl<R: Read> Iterator for Scanner<R> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            if let Some(found) = self.passes.attacher.pop().or_else(|| self.whole.next()) {
                return Some(found);
            }
            if let Some(workbook) = &mut self.workbook {
                match workbook.next() {
                    Some(block) => self.passes.attacher.add(block),
                    None => {
                        self.workbook = None;
                        self.passes.attacher.finish();
                    }
                }
                continue;
            }
            match self.passes.advance(self.text.as_deref_mut()?) {
                Ok(true) => continue,
                Ok(false) => self.passes.attacher.finish(),
                Err(error) => self.passes.attacher.fail(error),
            }
            self.text = None;
        }
    }
}

impl Passes {
    /// Takes one of a document's puzzles, one document or one cut of the text. Says whether there may be more.
    fn advance(&mut self, lines: &mut Lines) -> Result<bool, InputError> {
        if let Some(found) = self.finds.next() {
            self.attacher.add(Block::Grid(found.map(|draft| *draft), Form::Item));
            self.consumed_by_then = lines.consumed();
            return Ok(true);
        }
        if lines.consumed() - self.consumed_by_then > LARGEST_DOCUMENT as u64 {
            let message = "64 MiB went by without a puzzle, which is the limit";
            return Err(InputError::new(InputErrorKind::TooLarge, message).at(lines.number(0), ""));
        }
        if let Some(finds) = document::read(lines)? {
            self.finds = finds;
            self.attacher.has_text = true;
            return Ok(true);
        }
        let Some(blocks) = self.cutter.next(lines) else {
            return lines.failure().map_or(Ok(false), Err);
        };
        for block in blocks {
            if matches!(block, Block::Grid(Ok(_), _) | Block::List { found: Ok(_), .. }) {
                self.consumed_by_then = lines.consumed();
            }
            self.attacher.add(block);
        }
        // Like the other limits, this one ends the input, so that a far longer one is refused as soon.
        if self.attacher.has_too_many_steps() {
            return Err(InputError::too_many_steps().at(lines.number(0) - 1, ""));
        }
        Ok(true)
    }
}
