//! The packed forms in which sites and programs share a puzzle.

pub(super) mod coach;
pub(super) mod exchange;
pub(super) mod fpuzzles;
mod fpuzzles_clues;
pub(super) mod iss;
mod json;
pub(super) mod killer_codes;
pub(super) mod puzzlink;
pub(super) mod rules;
pub(super) mod solo;
pub(super) mod solo_save;
pub(super) mod sudokupad;
pub(super) mod sudokuwiki;

use super::entry::{Glyph, Glyphs};
use super::{InputError, InputErrorKind};

pub(super) const LARGEST_JSON: usize = 1 << 20;

/// Both of these are told what the text is, such as "Solo id".
fn damaged(what: &str, wanted: &str) -> InputError {
    InputError::malformed(format!("this {what} does not unpack to {wanted}")).hint("copy all of it again")
}

fn too_large(what: &str, how: &str) -> InputError {
    InputError::new(InputErrorKind::TooLarge, format!("this {what} {how}, which is the limit"))
}

/// The digits in a set of bits, of which the lowest stands for 1.
fn glyphs(bits: u16) -> Glyphs {
    (1..=16).filter(|digit| bits >> (digit - 1) & 1 == 1).map(Glyph::Number).collect()
}
