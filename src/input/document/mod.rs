//! The formats that are read whole instead of by lines.

mod json;
mod markup;
mod opensudoku;
mod page;
mod source;
mod table;
#[cfg(feature = "workbooks")]
pub(super) mod workbook;

use super::InputError;
use super::lines::Lines;
use source::{LOOKAHEAD, Packed, Source, packed};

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

/// The puzzles of a document, to be handed over one at a time.
pub(super) type Finds = std::vec::IntoIter<Packed>;

/// Among several grids, an error says which it is about. A line alone may hold them all.
fn numbered(all: Vec<Packed>) -> Finds {
    if all.len() <= 1 {
        return all.into_iter();
    }
    let with_its_number =
        |(found, number): (Packed, u64)| found.map_err(|error| error.within(&format!("grid {number}")));
    all.into_iter().zip(1..).map(with_its_number).collect::<Vec<_>>().into_iter()
}
