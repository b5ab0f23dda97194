//! The formats that are read whole instead of by lines.

mod json;
mod markup;
mod table;

use super::InputError;
use super::draft::{Draft, Found};
use super::error::excerpt;
use super::lines::Lines;

/// How far ahead the start of a document can be told from a row in brackets.
const LOOKAHEAD: usize = 512;

/// The puzzles of the document that starts here, if one does. An error ends the input.
pub(super) fn read(text: &mut Lines) -> Result<Option<Finds>, InputError> {
    if !text.peek(LOOKAHEAD).trim_start_matches([' ', '\t']).starts_with(['{', '[', '<']) {
        return Ok(None);
    }
    let first_line = text.number(0);
    let start = text.peek(LOOKAHEAD).as_bytes().trim_ascii_start();
    if json::starts(start) {
        json::read(text).map(Some)
    } else if markup::starts(start) {
        Ok(Some(Finds::new(markup::read(text)?.into_iter().map(packed).collect(), first_line, "")))
    } else {
        Ok(None)
    }
}

/// A puzzle, or why one could not be read, in the little room that a list of a million can spare.
type Packed = Result<Box<Draft>, InputError>;

fn packed(found: Found) -> Packed {
    found.map(Box::new)
}

/// The puzzles of a document, handed over one at a time.
#[derive(Default)]
pub(super) struct Finds {
    found: std::vec::IntoIter<Packed>,
    lines_above: u64,
    /// The start of the document, to quote in an error that has no line of its own.
    opening: String,
}

impl Finds {
    /// The errors' lines count from the document's first.
    fn new(found: Vec<Packed>, first_line: u64, opening: &str) -> Self {
        Self { found: found.into_iter(), lines_above: first_line - 1, opening: excerpt(opening) }
    }
}

impl Iterator for Finds {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        Some(match self.found.next()? {
            Ok(draft) => Ok(*draft),
            Err(error) if self.opening.is_empty() => Err(error.below(self.lines_above)),
            Err(error) => Err(error.at(1, &self.opening).below(self.lines_above)),
        })
    }
}
