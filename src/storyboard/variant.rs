//! A variant's rules in words.

use crate::board::{Clue, ClueKind, Puzzle};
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
    let is_a_numbered_dot = |clue: &Clue| {
        matches!(clue.kind, ClueKind::WhiteDot | ClueKind::BlackDot) && clue.value != clue.kind.usual_value()
    };
    let numbered = puzzle
        .clues()
        .iter()
        .any(is_a_numbered_dot)
        .then(|| phrase!("rule-of-a-clue", form = "numbered-dot", value = 0_usize));
    clues.into_iter().map(of_a_clue).chain(numbered).chain(global).collect()
}
