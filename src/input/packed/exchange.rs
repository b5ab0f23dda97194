//! Sudoku Exchange's short form. A character of value n in base 62 is the digit n % 10, then n / 10 blanks.

use super::damaged;
use crate::input::draft::{Draft, Found};
use crate::input::entry::Entry;
use crate::input::grid_size::GridSize;

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(in crate::input) fn read(packed: &str) -> Found {
    match unpack(packed) {
        Some((entries, "")) => Draft::of(&entries),
        _ => Err(damaged("Sudoku Exchange link", "81 cells")),
    }
}

/// The 81 cells that a text starts with, and the rest of it.
pub(super) fn unpack(packed: &str) -> Option<(Vec<Entry>, &str)> {
    let mut characters = packed.chars();
    let mut digits = String::new();
    while digits.len() < 81 {
        let value = ALPHABET.find(characters.next()?)?;
        digits += &format!("{}{}", value % 10, "0".repeat(value / 10));
    }
    let entries = GridSize::CLASSIC.run(&digits).ok().filter(|entries| entries.len() == 81)?;
    Some((entries, characters.as_str()))
}
