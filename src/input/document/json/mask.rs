//! A flag for each cell of a board, which tells its givens from the player's digits.

use std::ops::RangeInclusive;

use super::value::Json;
use super::value::simple;
use crate::board::Grid;
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::error::excerpt;

/// Parts of the keys of flags that are set on the givens, and of those that are set on other cells.
const GIVEN_KEYS: [&str; 13] = [
    "given",
    "fixed",
    "clue",
    "readonly",
    "locked",
    "initial",
    "original",
    "prefilled",
    "preset",
    "frozen",
    "disabled",
    "immutable",
    "static",
];
const PLACED_KEYS: [&str; 7] =
    ["editable", "mutable", "writable", "changeable", "modifiable", "user", "player"];

/// Whether a flag with this key is set on the givens or on the other cells, if it is either.
pub(super) fn marks_givens(key: &str) -> Option<bool> {
    let key = simple(key);
    let parts =
        GIVEN_KEYS.iter().map(|part| (part, true)).chain(PLACED_KEYS.iter().map(|part| (part, false)));
    for (part, is_of_givens) in parts {
        if let Some((before, _)) = key.split_once(part) {
            let is_negated = ["un", "non", "not"].iter().any(|prefix| before.ends_with(prefix));
            return Some(is_of_givens != is_negated);
        }
    }
    None
}

pub(super) struct Mask {
    pub(super) key: String,
    /// Whether the flags are set on the givens. It is unknown if the key does not say.
    pub(super) marks_givens: Option<bool>,
    flags: Vec<bool>,
}

impl Mask {
    /// Truth values or zeros and ones, of both kinds: flat, in rows or in strings.
    pub(super) fn of(key: &str, value: Json) -> Option<Self> {
        const COUNTS: RangeInclusive<usize> = 16..=256;
        let mut flags = Vec::new();
        let mut rest = value.text();
        loop {
            rest = rest.trim_start_matches(['[', ']', ',', '"', ' ', '\t', '\n']);
            if rest.is_empty() {
                break;
            }
            let words = [("true", true), ("false", false), ("1", true), ("0", false), ("null", false)];
            let (word, flag) = words.into_iter().find(|(word, _)| rest.starts_with(word))?;
            flags.push(flag);
            rest = &rest[word.len()..];
        }
        let is_a_mask = COUNTS.contains(&flags.len()) && flags.contains(&true) && flags.contains(&false);
        // A long number is no mask.
        (is_a_mask && value.text().starts_with(['[', '"'])).then(|| Self {
            key: excerpt(key),
            marks_givens: marks_givens(key),
            flags,
        })
    }

    /// The puzzle whose givens are just those that the mask says. Its other digits are the player's.
    pub(super) fn apply(&self, board: &Draft) -> Found {
        let digits = board.digits();
        let fault = |message: String| Err(InputError::malformed(message).within(&self.key).on(board.line));
        if self.flags.len() != board.side().pow(2) {
            return fault(format!("the mask has {} cells, not {}", self.flags.len(), board.side().pow(2)));
        }
        let mut puzzle = Draft { givens: Grid::of_size(digits.size()), placed: Vec::new(), ..board.clone() };
        for (cell, &flag) in digits.cells().zip(&self.flags) {
            let is_given = Some(flag) == self.marks_givens;
            match digits.get(cell) {
                Some(digit) if is_given => puzzle.givens.set(cell, Some(digit)),
                Some(digit) => puzzle.placed.push(cell.with(digit)),
                // A mask of the player's digits may leave the blanks unset, too.
                None if is_given && flag => {
                    return fault(format!("the mask calls {cell} a given, but it is blank"));
                }
                None => {}
            }
        }
        Ok(puzzle)
    }
}
