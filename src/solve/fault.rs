//! Checking each step that a strategy returns.

use super::{Deduction, SolveError, Strategy};
use crate::board::{Board, Grid};

/// Refuses a step that is wrong or changes nothing.
pub(super) fn check(
    strategy: &dyn Strategy,
    step: &Deduction,
    board: &Board,
    solution: &Grid,
) -> Result<(), SolveError> {
    match fault(strategy, step, board, solution) {
        Some(fault) => Err(SolveError::BadStep { strategy: strategy.name().to_owned(), fault }),
        None => Ok(()),
    }
}

/// What is wrong with a step, if anything. This is what keeps a faulty strategy from looping.
fn fault(strategy: &dyn Strategy, step: &Deduction, board: &Board, solution: &Grid) -> Option<String> {
    let removed = step.eliminations & *board.open();
    if !(1..=7).contains(&strategy.level()) {
        Some(format!("has level {}, but levels go from 1 to 7", strategy.level()))
    } else if let Some(wrong) = step.placements.iter().find(|&&placed| !solution.holds(placed)) {
        Some(format!("placed {wrong}, which is wrong"))
    } else if let Some(filled) = step.placements.iter().find(|&&placed| !board.is_open(placed)) {
        Some(format!("placed {filled}, which was already there"))
    } else if let Some(right) = removed.iter().find(|&gone| solution.holds(gone)) {
        Some(format!("removed {right}, which is part of the solution"))
    } else if step.placements.is_empty() && removed.is_empty() {
        Some("returned a step that changes nothing".to_owned())
    } else {
        step.fault_in_cases()
    }
}
