//! Grids that list each cell's candidates: `.sdx`, and the pencil-mark grids of HoDoKu and the forums.

use super::{Reading, is_row_label};
use crate::input::entry::{Entry, Glyphs};
use crate::input::row::Row;
use crate::input::shape::Shape;

pub(super) fn read(line: &str, shape: Shape) -> Option<Reading> {
    let side = shape.side;
    let mut words: Vec<_> =
        line.split([' ', '\t', '|', '!', ':', '"']).filter(|word| !word.is_empty()).take(side + 3).collect();
    if words.len() == side + 1 && is_row_label(words[0]) {
        words.remove(0);
    }
    let known = words.iter().filter(|word| cell(word, shape).is_some()).count();
    // Two cells run together in a plain row look much the same, but such a row has blanks.
    let is_plain = words.iter().all(|word| word.len() == 1 || shape.field(word).is_some())
        || words.iter().any(|word| shape.field(word).is_some_and(Entry::is_blank));
    // On a small board, a few words more or less would be a row written in groups.
    let slack = if side < 9 { 0 } else { 2 };
    let is_row = words.len().abs_diff(side) <= slack && known + slack.min(1) >= words.len() && !is_plain;
    is_row.then(|| Reading::Row(Row::of(words, |word| cell(word, shape))))
}

fn cell(word: &str, shape: Shape) -> Option<Entry> {
    let glyph = |byte: u8| shape.glyph(byte.into());
    match *word.as_bytes() {
        [bare] => glyph(bare).map(Entry::Bare),
        [b'<', given, b'>'] => glyph(given).map(Entry::Given),
        [b'*', placed, b'*'] | [b'u' | b'U' | b'+', placed] => glyph(placed).map(Entry::Placed),
        // Forums flag the cells of a pattern with a letter or a sign, and put `-` before what goes.
        _ => {
            let is_flag = |c: char| "*-+^@".contains(c) || c.is_ascii_alphabetic();
            let digits = if shape.is_classic() { word.replace(is_flag, "") } else { word.to_owned() };
            let marks = candidates(&digits, shape)?;
            (marks.len() > 1 && word.len() <= digits.len() + 2).then_some(Entry::Marks(marks))
        }
    }
}

/// Different digits, written side by side.
pub(in crate::input) fn candidates(word: &str, shape: Shape) -> Option<Glyphs> {
    word.chars()
        .map(|c| shape.glyph(c))
        .collect::<Option<Glyphs>>()
        .filter(|glyphs| glyphs.len() == word.len())
}
