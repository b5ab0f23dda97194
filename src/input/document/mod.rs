//! The formats that are read whole instead of by lines.

mod json;
mod markup;
mod opensudoku;
mod page;
mod table;
#[cfg(feature = "workbooks")]
pub(super) mod workbook;

use std::cell::Cell;

use super::InputError;
use super::draft::{Draft, Found};
use super::lines::Lines;

/// How far ahead the start of a document can be told from a row in brackets.
const LOOKAHEAD: usize = 512;

/// The puzzles of the document that starts here, if one does. An error ends the input.
pub(super) fn read(text: &mut Lines) -> Result<Option<Finds>, InputError> {
    if !text.peek(LOOKAHEAD).trim_start_matches([' ', '\t']).starts_with(['{', '[', '<']) {
        return Ok(None);
    }
    let start = text.peek(LOOKAHEAD).as_bytes().trim_ascii_start();
    if json::starts(start) {
        Ok(Some(numbered(json::read(text)?)))
    } else if markup::starts(start) {
        Ok(Some(numbered(markup::read(text)?)))
    } else {
        Ok(None)
    }
}

/// A puzzle, or why one could not be read, in the little room that a list of a million can spare.
type Packed = Result<Box<Draft>, InputError>;

fn packed(found: Found) -> Packed {
    found.map(Box::new)
}

/// The puzzles of a document, to be handed over one at a time.
pub(super) type Finds = std::vec::IntoIter<Packed>;

/// Among several grids, an error says which it is about. A line alone may hold them all.
fn numbered(mut all: Vec<Packed>) -> Finds {
    if all.len() > 1 {
        for (found, number) in all.iter_mut().zip(1_u64..) {
            if let Err(error) = found {
                *error = error.clone().within(&format!("grid {number}"));
            }
        }
    }
    all.into_iter()
}

/// A document's text, and where it is in the input.
struct Source {
    text: String,
    /// The last offset that was asked for, and its line. Counting from there keeps the work in proportion.
    known: Cell<(usize, u64)>,
}

impl Source {
    fn new(text: String, first_line: u64) -> Self {
        Self { text, known: Cell::new((0, first_line)) }
    }

    fn line_of(&self, offset: usize) -> u64 {
        let (known, line) = self.known.get();
        let between = &self.text.as_bytes()[known.min(offset)..known.max(offset)];
        let count = between.iter().filter(|&&byte| byte == b'\n').count() as u64;
        let line = if offset < known { line - count } else { line + count };
        self.known.set((offset, line));
        line
    }

    /// Gives a puzzle or an error the line of the part of the document that starts at an offset.
    fn placed(&self, found: Found, offset: usize) -> Packed {
        let line = self.line_of(offset);
        packed(found.map(|draft| draft.on_line(Some(line))).map_err(|error| {
            let rest = self.text.get(offset..).unwrap_or_default().chars();
            let quote: String = rest.take(LOOKAHEAD).take_while(|&c| c != '\n').collect();
            error.unplaced().at(line, &quote)
        }))
    }
}
