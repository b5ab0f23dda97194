//! Grids that list each cell's candidates: `.sdx`, and the pencil-mark grids of HoDoKu and the forums.

use super::{Reading, is_row_label};
use crate::board::{Digit, Digits};
use crate::input::entry::Entry;
use crate::input::rows::Row;

pub(super) fn read(line: &str) -> Option<Reading> {
    let mut words: Vec<_> =
        line.split([' ', '\t', '|', '!', ':', '"']).filter(|word| !word.is_empty()).take(12).collect();
    words.drain(..usize::from(words.len() == 10 && is_row_label(words[0])));
    let known = words.iter().filter(|word| cell(word).is_some()).count();
    // Two cells run together in a plain row look much the same, but such a row has blanks.
    let is_plain = words.iter().all(|word| word.len() == 1)
        || words.iter().any(|word| Entry::of_field(word).is_some_and(|entry| entry.blank().is_some()));
    ((7..=11).contains(&words.len()) && known + 1 >= words.len() && !is_plain)
        .then(|| Reading::Row(Row::of(words, |word| cell(word))))
}

fn cell(word: &str) -> Option<Entry> {
    let digit = |byte: u8| Digit::from_char(byte.into());
    match *word.as_bytes() {
        [bare] => digit(bare).map(Entry::Digit),
        [b'<', given, b'>'] => digit(given).map(Entry::Given),
        [b'*', placed, b'*'] | [b'u' | b'U' | b'+', placed] => digit(placed).map(Entry::Placed),
        // Forums flag the cells of a pattern with a letter or a sign, and put `-` before what goes.
        _ => {
            let digits = word.replace(|c: char| c.is_ascii_alphabetic() || "*-+^@".contains(c), "");
            candidates(&digits)
                .filter(|marks| marks.has_several() && word.len() <= digits.len() + 2)
                .map(Entry::Marks)
        }
    }
}

/// Different digits, written side by side.
pub(super) fn candidates(word: &str) -> Option<Digits> {
    word.chars().map(Digit::from_char).collect::<Option<Digits>>().filter(|digits| digits.len() == word.len())
}
