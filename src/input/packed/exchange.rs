//! Sudoku Exchange's short form. A character of value n in base 62 is the digit n % 10, then n / 10 blanks.

use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::shape::Shape;

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(in crate::input) fn read(packed: &str) -> Found {
    let mut digits = String::new();
    for character in packed.chars().take(82) {
        let value = ALPHABET.find(character).ok_or_else(|| damaged(&format!("has {character:?} in it")))?;
        digits += &format!("{}{}", value % 10, "0".repeat(value / 10));
    }
    match Shape::CLASSIC.run(&digits) {
        Ok(entries) if entries.len() == 81 => Draft::of(&entries),
        _ => Err(damaged("does not unpack to 81 cells")),
    }
}

fn damaged(how: &str) -> InputError {
    InputError::malformed(format!("this Sudoku Exchange link {how}")).hint("copy the whole link again")
}
