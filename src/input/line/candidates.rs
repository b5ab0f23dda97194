//! Every cell's candidates on one line: nine places a cell, as in `...45.78.`, or a word for each cell.

use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyphs};
use crate::input::grid_size::GridSize;

const CELLS: usize = 81;

pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    if line.len() < 2 * CELLS {
        return None;
    }
    let words: Vec<_> = super::one_line::words(line).collect();
    let in_places = words.iter().find(|word| word.len() == 9 * CELLS);
    let cells: Vec<Glyphs> = match in_places {
        Some(word) => word.as_bytes().chunks(9).map(in_their_places).collect::<Option<_>>()?,
        None if words.len() == CELLS => {
            let cell =
                |word: &&str| in_their_places(word.as_bytes()).or_else(|| GridSize::CLASSIC.candidates(word));
            words.iter().map(cell).collect::<Option<_>>()?
        }
        None => return None,
    };
    let entries: Vec<_> = cells.into_iter().map(Entry::of_candidates).collect();
    entries.iter().any(|entry| matches!(entry, Entry::Marks(_))).then(|| vec![Draft::of(&entries)])
}

/// The digits among nine characters, of which each is its own place's digit or a blank.
fn in_their_places(cell: &[u8]) -> Option<Glyphs> {
    let is_in_place = cell.len() == 9
        && cell.iter().zip(b'1'..).all(|(&byte, digit)| byte == digit || b".0_-".contains(&byte));
    is_in_place.then(|| cell.iter().filter_map(|&byte| GridSize::CLASSIC.glyph(byte.into())).collect())
}
