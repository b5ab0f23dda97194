//! A document's text, and the puzzles that are found at places in it.

use std::cell::Cell;

use crate::input::InputError;
use crate::input::draft::{Draft, Found};

/// How far ahead the start of a document can be told from a row in brackets.
pub(super) const LOOKAHEAD: usize = 512;

/// A puzzle, or why one could not be read, in the little room that a list of a million can spare.
pub(super) type Packed = Result<Box<Draft>, InputError>;

pub(super) fn packed(found: Found) -> Packed {
    found.map(Box::new)
}

/// A document's text, and where it is in the input.
pub(super) struct Source {
    pub(super) text: String,
    /// The last offset that was asked for, and its line. Counting from there keeps the work in proportion.
    pub(super) known: Cell<(usize, u64)>,
}

impl Source {
    pub(super) fn new(text: String, first_line: u64) -> Self {
        Self { text, known: Cell::new((0, first_line)) }
    }

    pub(super) fn line_of(&self, offset: usize) -> u64 {
        let (known, line) = self.known.get();
        let between = &self.text.as_bytes()[known.min(offset)..known.max(offset)];
        let count = between.iter().filter(|&&byte| byte == b'\n').count() as u64;
        let line = if offset < known { line - count } else { line + count };
        self.known.set((offset, line));
        line
    }

    /// Gives a puzzle or an error the line of the part of the document that starts at an offset.
    pub(super) fn placed(&self, found: Found, offset: usize) -> Packed {
        let line = self.line_of(offset);
        packed(found.map(|draft| draft.on_line(Some(line))).map_err(|error| {
            let rest = self.text.get(offset..).unwrap_or_default().chars();
            let quote: String = rest.take(LOOKAHEAD).take_while(|&c| c != '\n').collect();
            error.unplaced().at(line, &quote)
        }))
    }
}
