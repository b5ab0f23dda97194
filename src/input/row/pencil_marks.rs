//! Rows that list each cell's candidates: `.sdx`, and the pencil-mark grids of HoDoKu and the forums.

use super::cells::{Row, is_row_label};
use crate::input::entry::{Entry, Glyphs};
use crate::input::grid_size::GridSize;

/// What flags the cells of a pattern, beside letters. A `-` stands before a candidate that goes.
const FLAGS: &str = "*#-+^@%$&";

pub(super) fn read(line: &str, grid_size: GridSize) -> Option<Row> {
    let side = grid_size.side;
    // A sheet's empty fields are cells, which only its own reader counts.
    if line.matches('\t').count() + 1 >= side && line.split('\t').any(str::is_empty) {
        return None;
    }
    let words = line.split(is_a_separator).filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.take(side + 3).collect();
    if words.len() == side + 1 && is_row_label(words[0]) {
        words.remove(0);
    }
    // On a small board, a few words more or less would be a row written in groups.
    let slack = if side < 9 { 0 } else { 2 };
    if words.len().abs_diff(side) > slack {
        return None;
    }
    // Two cells run together in a plain row look much the same, but such a row has blanks.
    let is_plain = words.iter().all(|word| word.len() == 1 || grid_size.field(word).is_some())
        || words.iter().any(|word| grid_size.field(word).is_some_and(Entry::is_blank));
    let known = words.iter().filter(|word| cell(word, grid_size).is_some()).count();
    (known + slack.min(1) >= words.len() && !is_plain).then(|| Row::of(words, |word| cell(word, grid_size)))
}

/// Whether a line's first `#` has a digit or letter near enough to be in one cell with it. That of a ruler has none.
pub(super) fn may_flag_with_a_hash(line: &str) -> bool {
    const REACH: usize = 8;
    let near = |at: usize| &line.as_bytes()[at.saturating_sub(REACH)..line.len().min(at + REACH)];
    line.find('#').is_some_and(|at| near(at).iter().any(u8::is_ascii_alphanumeric))
}

fn is_a_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '|' | '!' | ':' | '"')
}

fn cell(word: &str, grid_size: GridSize) -> Option<Entry> {
    let glyph = |byte: u8| grid_size.glyph(byte.into());
    match *word.as_bytes() {
        [bare] | [b'*', b'*', bare, b'*', b'*'] => glyph(bare).map(Entry::Bare),
        [b'<', given, b'>'] => glyph(given).map(Entry::Given),
        [b'*', placed, b'*'] | [b'u' | b'U' | b'+', placed] => glyph(placed).map(Entry::Placed),
        _ => flagged(word, grid_size).map(Entry::Marks),
    }
}

/// Only a cell that is still empty takes part in a step, so a flagged digit is a candidate even if it is alone.
fn flagged(word: &str, grid_size: GridSize) -> Option<Glyphs> {
    const MOST_FLAGS: usize = 3;
    let is_a_flag = |c: char| FLAGS.contains(c) || (c.is_ascii_alphabetic() && !grid_size.has_letters);
    let digits = word.replace(is_a_flag, "");
    let marks = grid_size.candidates(&digits)?;
    let is_flagged_by_a_sign = word.contains(|c| FLAGS.contains(c));
    let is_a_cell = marks.len() > 1 || (marks.len() == 1 && is_flagged_by_a_sign);
    let minuses = word.matches('-').count().min(marks.len());
    (is_a_cell && word.len() <= digits.len() + MOST_FLAGS + minuses).then_some(marks)
}
