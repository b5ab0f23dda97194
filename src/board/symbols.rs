//! How a puzzle writes its digits.

use super::{Digit, LARGEST_SIZE};

/// The characters that stand for a puzzle's digits in pictures and sentences. A [`Digit`] is a number
/// from 1, whichever they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// `1` to `9`, then `A` to `G`.
    #[default]
    Usual,
    /// `0` to `9`, then `A` to `F`.
    Hexadecimal,
    /// `A` to `P`.
    Letters,
    /// `1` to `16`.
    Numbers,
}

impl Symbols {
    pub(crate) const ALL: [Self; 4] = [Self::Usual, Self::Hexadecimal, Self::Letters, Self::Numbers];

    /// How a digit is written.
    pub fn of(self, digit: Digit) -> &'static str {
        const NUMBERS: [&str; LARGEST_SIZE] =
            ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];
        let characters = match self {
            Self::Usual => "123456789ABCDEFG",
            Self::Hexadecimal => "0123456789ABCDEF",
            Self::Letters => "ABCDEFGHIJKLMNOP",
            Self::Numbers => return NUMBERS[digit.index()],
        };
        &characters[digit.index()..=digit.index()]
    }

    /// Its name in a trace.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Usual => "1-9A-G",
            Self::Hexadecimal => "0-9A-F",
            Self::Letters => "A-P",
            Self::Numbers => "1-16",
        }
    }
}
