//! The formats that are read whole instead of by lines.

mod json;
mod markup;
mod table;

use std::io::Read;

use super::InputError;
use super::draft::{Draft, Found};
use super::error::excerpt;
use super::text::Text;

/// How far ahead the start of a document can be told from a row in brackets.
const LOOKAHEAD: usize = 512;

/// The puzzles of the document that starts here, if one does. An error ends the input.
pub(super) fn read(text: &mut Text<impl Read>) -> Result<Option<Finds>, InputError> {
    let first = text.peek(1)?.iter().find(|&&byte| byte != b' ' && byte != b'\t');
    if !matches!(first, Some(b'{' | b'[' | b'<') | None) {
        return Ok(None);
    }
    let (first_line, start) = (text.line, text.peek(LOOKAHEAD)?.trim_ascii_start());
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

    pub(super) fn is_empty(&self) -> bool {
        self.found.len() == 0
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
