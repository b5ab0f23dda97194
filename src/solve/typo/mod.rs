//! Finding the typo in givens that have no solution: every small change that leaves exactly one.

mod advice;
mod change;
mod likelihood;

use std::collections::VecDeque;

use super::budget::{Budget, Solutions};
use super::search::solutions;
use crate::board::{Board, Candidate, Cells, Symbols};
use change::{Change, ChangeKind, Correction};

/// Each removal may take this many guesses at first. Those that need more wait until the others have been
/// tried, so that a few hard ones cannot use up the budget.
const FIRST_ALLOWANCE: u64 = 250;

/// The changes that leave exactly one solution, the likeliest first.
pub(super) struct Typos {
    changes: Vec<Change>,
    /// The cells of the givens that were not fully tried when the budget ran out.
    unsettled: Cells,
    symbols: Symbols,
}

impl Typos {
    /// Looks among some of the givens of a board that has no solution.
    pub(super) fn among(givens: impl Iterator<Item = Candidate>, board: &Board, symbols: Symbols) -> Self {
        let mut budget = Budget::for_typos();
        let mut corrections = Vec::new();
        let removals = givens.map(|given| Change { given, kind: ChangeKind::Remove });
        let mut waiting: VecDeque<_> = removals.map(|change| (change, FIRST_ALLOWANCE)).collect();
        while budget.0 > 0
            && let Some((change, allowance)) = waiting.pop_front()
        {
            let mut changed = board.with_only(&change.applied_to(board.grid()));
            // That digit is known to lead nowhere.
            changed.eliminate(change.given);
            if changed.first_clash().is_some() {
                continue;
            }
            let allowed = allowance.min(budget.0);
            let mut left = Budget(allowed);
            let found = solutions(&changed, &mut left);
            let guesses = allowed - left.0;
            budget.0 -= guesses;
            match found {
                // If that was a removal, no digit in the given's place can help either.
                Solutions::None => continue,
                Solutions::Undecided if change.kind == ChangeKind::Remove => {
                    waiting.push_back((change, 4 * allowance));
                    continue;
                }
                // Its given stands in the way of some solution, which few do, so this one does not wait.
                Solutions::Undecided => waiting.push_front((change, 4 * allowance)),
                Solutions::One(_) => corrections.push(Correction { change, guesses }),
                Solutions::Several(..) => {}
            }
            if change.kind == ChangeKind::Remove {
                for further in other_changes(change.given, &changed) {
                    waiting.push_front((further, FIRST_ALLOWANCE));
                }
            }
        }
        let changes = likelihood::likeliest_first(corrections, board, symbols);
        let unsettled = waiting.iter().map(|(change, _)| change.given.cell()).collect();
        Self { changes, unsettled, symbols }
    }

    /// The givens that may be the typo, the likeliest first.
    pub(super) fn suspects(&self) -> Vec<Candidate> {
        let mut suspects = Vec::new();
        for change in &self.changes {
            if !suspects.contains(&change.given) {
                suspects.push(change.given);
            }
        }
        suspects
    }
}

/// What else may have been meant by a given, on the board without it: another digit, or the same digit one
/// cell to the side, where a miscounted blank puts it.
fn other_changes(given: Candidate, without: &Board) -> Vec<Change> {
    let cell = given.cell();
    let mut changes = Vec::new();
    for digit in without.candidates(cell) {
        changes.push(Change { given, kind: ChangeKind::ReplaceWith(digit) });
    }
    for column in [cell.column() - 1, cell.column() + 1] {
        if let Some(beside) = without.rules().cell(cell.row(), column)
            && without.is_open(beside.with(given.digit()))
        {
            changes.push(Change { given, kind: ChangeKind::MoveTo(beside) });
        }
    }
    changes
}
