//! Going through the input once, handing each part to the family that recognizes it.

use std::collections::VecDeque;
use std::io::Read;

use super::assemble::{Assembler, Outcome};
use super::companions::Companions;
use super::entry::Found;
use super::error::excerpt;
use super::family::sections::Sections;
use super::family::{self, Finds, Reading};
use super::rows::Row;
use super::text::{self, LARGEST_DOCUMENT, Text};
use super::{InputError, InputErrorKind};

/// How far ahead the start of a document can be told from a row in brackets.
const LOOKAHEAD: usize = 512;

pub(super) struct Scanner<R> {
    /// `None` once the input has ended or failed.
    text: Option<Text<R>>,
    /// Text that came out of a document is not searched for further documents.
    reads_documents: bool,
    assembler: Assembler,
    sections: Sections,
    /// What is left of the last document.
    finds: Finds,
    ready: VecDeque<Found>,
    companions: Companions,
    /// How many bytes had been read when the last puzzle was found.
    consumed_by_then: u64,
    /// The best account of the input should it turn out to have no puzzle; `None` once it has one.
    verdict: Option<InputError>,
    has_content: bool,
    has_new_puzzle: bool,
}

/// The puzzles in a piece of a document.
pub(super) fn embedded(text: &str) -> Vec<Found> {
    let scanner = Scanner { reads_documents: false, ..Scanner::new(text.as_bytes()) };
    scanner.map(|found| found.map(|puzzle| puzzle.on_line(None))).collect()
}

fn no_puzzle(message: &str) -> InputError {
    InputError::new(InputErrorKind::NoPuzzle, message)
        .hint("write nine rows of nine cells, or all 81 on one line, with . for a blank")
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(reader: R) -> Self {
        let text = Text::new(reader);
        Self {
            ready: text.as_ref().err().cloned().map(Err).into_iter().collect(),
            text: text.ok(),
            reads_documents: true,
            assembler: Assembler::default(),
            sections: Sections::default(),
            finds: Finds::default(),
            companions: Companions::default(),
            consumed_by_then: 0,
            verdict: Some(no_puzzle("the input is empty")),
            has_content: false,
            has_new_puzzle: false,
        }
    }

    /// Takes one of a document's puzzles, or reads one line or one document. Says whether there may be more.
    fn advance(&mut self, text: &mut Text<R>) -> Result<bool, InputError> {
        if let Some(found) = self.finds.next() {
            self.take(Reading::Earlier(vec![found]));
            return Ok(true);
        }
        if std::mem::take(&mut self.has_new_puzzle) {
            self.consumed_by_then = text.consumed;
        }
        if text.consumed - self.consumed_by_then > LARGEST_DOCUMENT as u64 {
            return Err(InputError::new(
                InputErrorKind::TooLarge,
                "64 MiB went by without a puzzle, which is the limit",
            )
            .at(text.line, ""));
        }
        let may_be_document = matches!(
            text.peek(1)?.iter().find(|&&byte| byte != b' ' && byte != b'\t'),
            Some(b'{' | b'[' | b'<') | None
        );
        if self.reads_documents
            && may_be_document
            && let Some(document) = family::document(text.peek(LOOKAHEAD)?)
        {
            self.finds = document.read(text)?;
            self.take(Reading::Earlier(Vec::new()));
            return Ok(true);
        }
        self.read_line(text)
    }

    /// Reads one line, if there is one.
    fn read_line(&mut self, text: &mut Text<R>) -> Result<bool, InputError> {
        let Some((number, line)) = text.next_line()? else { return Ok(false) };
        let plain = text::plain(&line);
        let reading = self.sections.read(number, &plain).unwrap_or_else(|| family::line(&plain));
        let (was_empty, was_prose) = (matches!(reading, Reading::Empty), matches!(reading, Reading::Prose));
        let placed = |found: Found| {
            found.map(|puzzle| puzzle.on_line(Some(number))).map_err(|error| error.at(number, &line))
        };
        self.take(match reading {
            Reading::Row(row) => Reading::Row(Row { line: number, text: excerpt(&line), ..row }),
            Reading::Puzzles(found) => Reading::Puzzles(found.into_iter().map(placed).collect()),
            Reading::Scrap(error) => Reading::Scrap(error.at(number, &line)),
            other => other,
        });
        // More of the same changes nothing, and skipping it keeps a large wrong file quick to refuse.
        if was_empty {
            text.skip_lines(|line| line == b"\n");
        } else if was_prose && !self.sections.is_open() {
            text.skip_lines(|line| {
                family::is_only_words(line) && !line.iter().any(|byte| b"{[<".contains(byte))
            });
        }
        Ok(true)
    }

    fn take(&mut self, reading: Reading) {
        if !matches!(reading, Reading::Empty)
            && let Some(verdict) = self.verdict.as_mut().filter(|_| !self.has_content)
        {
            (*verdict, self.has_content) = (no_puzzle("found no Sudoku in it"), true);
        }
        match reading {
            Reading::Row(row) => self.assembler.row(row),
            Reading::Empty | Reading::Comment => self.assembler.gap(),
            Reading::Rule => {}
            Reading::HeadingRule => self.assembler.heading_rule(),
            Reading::Prose => self.assembler.end(),
            Reading::Scrap(error) => {
                self.assembler.end();
                self.assembler.outcomes.push(Outcome::Scrap(error));
            }
            Reading::Puzzles(found) | Reading::Earlier(found) => {
                self.assembler.end();
                self.assembler.outcomes.extend(found.into_iter().map(Outcome::Found));
            }
        }
        self.collect_outcomes();
    }

    fn collect_outcomes(&mut self) {
        for outcome in std::mem::take(&mut self.assembler.outcomes) {
            let is_grid = matches!(outcome, Outcome::Grid(_));
            match outcome {
                Outcome::Scrap(error) => self
                    .verdict
                    .iter_mut()
                    .filter(|verdict| verdict.line().is_none())
                    .for_each(|verdict| *verdict = error.clone()),
                Outcome::Grid(found) | Outcome::Found(found) => {
                    self.has_new_puzzle |= found.is_ok();
                    self.verdict = None;
                    self.companions.add(found, is_grid, &mut self.ready);
                }
            }
        }
    }

    fn finish(&mut self) {
        let last = self.sections.finish();
        self.assembler.end();
        self.assembler.outcomes.extend(last.into_iter().map(Outcome::Found));
        self.collect_outcomes();
        self.companions.release(&mut self.ready);
        self.ready.extend(self.verdict.take().map(Err));
    }
}

impl<R: Read> Iterator for Scanner<R> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        if self.ready.is_empty()
            && let Some(mut text) = self.text.take()
        {
            let mut more = Ok(true);
            while more == Ok(true) && self.ready.is_empty() {
                more = self.advance(&mut text);
            }
            match more {
                Ok(true) => self.text = Some(text),
                Ok(false) => self.finish(),
                Err(error) => self.companions.add(Err(error), false, &mut self.ready),
            }
        }
        self.ready.pop_front()
    }
}
