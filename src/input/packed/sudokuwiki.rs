//! SudokuWiki's two packed boards. Both have two characters a cell, with the player's digits and candidates.

use super::{damaged, glyphs};
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyph};

const LENGTH: usize = 2 * 81;

/// The puzzle, if a word is in one of the two forms.
pub(in crate::input) fn read(word: &str) -> Option<Found> {
    match word.split_at_checked(3) {
        Some((header, cells))
            if header.ends_with("9B") && header.starts_with(char::is_uppercase) && cells.len() > 100 =>
        {
            Some(with_header(header, cells))
        }
        // Without a header, only the result tells it from other text.
        _ if word.len() == LENGTH && word.contains(char::is_lowercase) => {
            let draft =
                Draft::of(&numbers(word, 32)?.into_iter().map(of_bits).collect::<Option<Vec<_>>>()?).ok()?;
            (draft.is_distinctive() || draft.is_plausible()).then_some(Ok(draft))
        }
        _ => None,
    }
}

/// The header's first letter names the rules.
fn with_header(header: &str, cells: &str) -> Found {
    if !["S9B", "X9B"].contains(&header) {
        return Err(InputError::variant(&format!("SudokuWiki's {header}")));
    }
    let entry = |number: u16| match number {
        0 => Some(Entry::EMPTY),
        1..=9 => Some(Entry::Given(Glyph::Number(number as u8))),
        10..=18 => Some(Entry::Placed(Glyph::Number(number as u8 - 9))),
        19..=529 => Some(Entry::Marks(glyphs(number - 18))),
        _ => None,
    };
    let entries =
        numbers(cells, 36).and_then(|numbers| numbers.into_iter().map(entry).collect::<Option<Vec<_>>>());
    let mut draft = Draft::of(&entries.ok_or_else(|| damaged("SudokuWiki board", "81 cells"))?)?;
    draft.stated.has_diagonals = header == "X9B";
    Ok(draft)
}

/// The lowest bit marks a given, and the nine above it are the digits.
fn of_bits(number: u16) -> Option<Entry> {
    let digits: Vec<_> = glyphs(number >> 1).iter().collect();
    match (number & 1 == 1, &digits[..]) {
        (false, []) => Some(Entry::EMPTY),
        (true, &[digit]) => Some(Entry::Given(digit)),
        (false, &[digit]) => Some(Entry::Placed(digit)),
        (false, _) => Some(Entry::Marks(digits.into_iter().collect())),
        (true, _) => None,
    }
}

fn numbers(cells: &str, base: u32) -> Option<Vec<u16>> {
    let value = |byte: u8| char::from(byte).to_digit(base);
    let number = |&[high, low]: &[u8; 2]| Some((value(high)? * base + value(low)?) as u16);
    (cells.len() == LENGTH).then(|| cells.as_bytes().as_chunks().0.iter().map(number).collect())?
}
