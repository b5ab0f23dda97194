//! A variant's rules in words.

use crate::board::{Clue, Puzzle};
use crate::words::{Phrase, phrase};

/// A sentence for each form of clue that a puzzle has, and for each of its global rules.
pub(crate) fn further_rules(puzzle: &Puzzle) -> Vec<Phrase> {
    let mut clues: Vec<&Clue> = puzzle.clues().iter().collect();
    clues.sort_by_key(|clue| (clue.kind, clue.form()));
    clues.dedup_by(|one, other| {
        one.form() == other.form() && (one.form() != "whisper" || one.value == other.value)
    });
    let of_a_clue = |clue: &Clue| {
        phrase!("rule-of-a-clue", form = clue.form(), value = usize::from(clue.value.unwrap_or(0)))
    };
    let global = puzzle.rules().global_rules().map(|rule| phrase!("rule-global", rule = rule.name()));
    clues.into_iter().map(of_a_clue).chain(global).collect()
}
