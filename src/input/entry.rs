//! What a file says of one cell, and which digit that is once the whole grid is known.

use std::fmt;

use super::InputError;
use crate::board::{Digit, LARGEST_SIZE, Symbols};

/// A digit as it is written. A letter's value depends on the rest of its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    /// From 1 to 16. Only an error names a 0.
    Number(u8),
    /// By its place in the alphabet, from 0.
    Letter(u8),
}

/// A set of glyphs: a bit for each number, and then one for each letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Glyphs(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// With the character that stands for it. A `0` can still turn out to be a digit.
    Blank(char),
    /// A given, unless the file marks its givens, and then a lone candidate.
    Bare(Glyph),
    Given(Glyph),
    Placed(Glyph),
    Marks(Glyphs),
}

impl Glyph {
    /// Its digit among some symbols. It can be too high for any board.
    fn value(self, symbols: Symbols) -> usize {
        let value = match (self, symbols) {
            (Self::Number(number), _) => number,
            (Self::Letter(place), Symbols::Letters) => place + 1,
            (Self::Letter(place), _) => place + 10,
        };
        usize::from(value) + usize::from(symbols == Symbols::Hexadecimal)
    }

    /// Its digit, in a grid whose [symbols] have been worked out.
    pub(super) fn digit(self, symbols: Symbols) -> Digit {
        Digit::at(self.value(symbols) - 1)
    }

    /// The same for a glyph from elsewhere, which may be too high.
    pub(super) fn digit_within(self, symbols: Symbols, side: usize) -> Option<Digit> {
        (self.value(symbols) <= side).then(|| self.digit(symbols))
    }

    /// Whether it can be a digit of a board with this side, with some symbols or other.
    pub(super) fn may_fit(self, side: usize) -> bool {
        self.value(Symbols::Letters) <= side
    }

    pub(super) fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Letter(place) => write!(formatter, "{}", char::from(b'A' + place)),
        }
    }
}

impl Glyphs {
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Glyph> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(bit.checked_sub(LARGEST_SIZE as u8).map_or(Glyph::Number(bit + 1), Glyph::Letter))
        })
    }
}

impl FromIterator<Glyph> for Glyphs {
    fn from_iter<I: IntoIterator<Item = Glyph>>(glyphs: I) -> Self {
        let bit = |glyph| match glyph {
            Glyph::Number(number) => number - 1,
            Glyph::Letter(place) => place + LARGEST_SIZE as u8,
        };
        Self(glyphs.into_iter().fold(0, |bits, glyph| bits | 1 << bit(glyph)))
    }
}

impl Entry {
    /// A field or a space with nothing in it.
    pub(super) const EMPTY: Self = Self::Blank(' ');
    pub(super) const ZERO: Self = Self::Blank('0');

    /// A cell of a grid that writes only candidates, and a digit as a lone one.
    pub(super) fn of_candidates(marks: Glyphs) -> Self {
        match (marks.iter().next(), marks.len()) {
            (None, _) => Self::EMPTY,
            (Some(only), 1) => Self::Bare(only),
            _ => Self::Marks(marks),
        }
    }

    pub(super) fn blank(self) -> Option<char> {
        if let Self::Blank(symbol) = self { Some(symbol) } else { None }
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }
}

/// Every glyph that some entries use.
pub(super) fn glyphs_in(entries: &[Entry]) -> Glyphs {
    let mut all = Glyphs::default();
    for &entry in entries {
        all.0 |= match entry {
            Entry::Blank(_) => 0,
            Entry::Bare(glyph) | Entry::Given(glyph) | Entry::Placed(glyph) => Glyphs::from_iter([glyph]).0,
            Entry::Marks(glyphs) => glyphs.0,
        };
    }
    all
}

/// How a whole grid writes its digits, or else a glyph that does not go with the others.
pub(super) fn symbols(entries: &[Entry], side: usize) -> Result<Symbols, Glyph> {
    let glyphs = glyphs_in(entries).iter();
    let has_long_numbers = glyphs.clone().any(|glyph| matches!(glyph, Glyph::Number(10..)));
    let first_letter = glyphs.clone().find(|glyph| glyph.is_letter());
    let count = |wanted: Entry| entries.iter().filter(|&&entry| entry == wanted).count();
    let highest = |symbols| glyphs.clone().max_by_key(|glyph| glyph.value(symbols));
    let symbols = match first_letter {
        Some(_) if glyphs.clone().all(Glyph::is_letter) => Symbols::Letters,
        Some(letter) if has_long_numbers => return Err(letter),
        None if has_long_numbers => Symbols::Numbers,
        _ if zeros_are_digits(entries, side) => Symbols::Hexadecimal,
        _ => Symbols::Usual,
    };
    match highest(symbols).filter(|glyph| glyph.value(symbols) > side) {
        // A small grid may write its blanks both ways.
        Some(top) if symbols == Symbols::Hexadecimal && side < 9 && top.may_fit(side) => Ok(Symbols::Usual),
        // Of a zero and the highest digit, the rarer is the typo.
        Some(top) if symbols == Symbols::Hexadecimal && count(Entry::ZERO) < count(Entry::Bare(top)) => {
            Err(Glyph::Number(0))
        }
        Some(misfit) => Err(misfit),
        None => Ok(symbols),
    }
}

/// Zeros are digits if they are as few as a digit's, and the grid has other blanks or seems to be full.
/// A 9x9 grid may write its blanks both ways, so there they never are.
fn zeros_are_digits(entries: &[Entry], side: usize) -> bool {
    let zeros = entries.iter().filter(|&&entry| entry == Entry::ZERO).count();
    let has_other_blanks = entries.iter().filter(|entry| entry.is_blank()).count() > zeros;
    let seems_full = zeros == side && glyphs_in(entries).len() < side;
    side != 9 && (1..=side).contains(&zeros) && (has_other_blanks || seems_full)
}

/// The error for a glyph that [`symbols`] found out of place.
pub(super) fn misfit(glyph: Glyph, side: usize) -> InputError {
    let error = InputError::malformed(format!(
        "{glyph} does not go with the other digits of this {side}x{side} grid"
    ));
    error.hint("the digits are the first of 1-9A-G, 0-9A-F, A-P or 1 to 16, one for each column")
}
