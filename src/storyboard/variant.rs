//! A variant's rules in words.

use crate::board::{Clue, ClueKind, Puzzle};
use crate::sorting::Sort;
use crate::words::{Phrase, phrase};

/// A sentence for each form of clue that a puzzle has, and for each of its global rules.
pub(crate) fn further_rules(puzzle: &Puzzle) -> Vec<Phrase> {
    with_examples(puzzle).into_iter().map(|(rule, _)| rule).collect()
}

/// The same, each with the index of a clue that shows it well, if it is about one.
pub(super) fn with_examples(puzzle: &Puzzle) -> Vec<(Phrase, Option<usize>)> {
    const CLEAREST_LENGTH: usize = 3;
    let mut clues: Vec<(usize, &Clue)> = puzzle.clues().iter().enumerate().collect();
    clues.order_by_key(|(_, clue)| (clue.kind, clue.form(), clue.cells.len().abs_diff(CLEAREST_LENGTH)));
    clues.dedup_by(|(_, one), (_, other)| {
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
    let without_examples = numbered.into_iter().chain(global).map(|rule| (rule, None));
    clues.into_iter().map(|(index, clue)| (of_a_clue(clue), Some(index))).chain(without_examples).collect()
}
