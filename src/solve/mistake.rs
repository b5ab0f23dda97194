//! What is wrong on a user's board.

use super::clues::broken_clue;
use crate::board::{Board, Candidate, Candidates, Cell, Grid};

/// A digit that is not the solution's, or the solution's digit struck out of an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    candidate: Candidate,
    is_placed: bool,
    clashes: Vec<Cell>,
    /// The index of a clue that it visibly breaks.
    broken_clue: Option<usize>,
}

impl Mistake {
    /// The wrong digit that was placed, or the right one that was struck out.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// Whether it was placed. If not, it was struck out, and its digit gives the cell's answer away.
    pub fn is_placed(&self) -> bool {
        self.is_placed
    }

    /// The cells that visibly clash with it: they hold the same digit in one of its houses, or one that a
    /// variant's rule forbids.
    pub fn clashes(&self) -> &[Cell] {
        &self.clashes
    }

    pub(crate) fn broken_clue(&self) -> Option<usize> {
        self.broken_clue
    }
}

/// Every mistake on a board from which these candidates were struck, in reading order.
pub(super) fn mistakes(board: &Board, struck: &Candidates, solution: &Grid) -> Vec<Mistake> {
    let mistake_in = |right: Candidate| match board.grid().get(right.cell()) {
        Some(digit) if digit == right.digit() => None,
        Some(digit) => {
            let candidate = right.cell().with(digit);
            let clashes = board.clashing_with(candidate).iter().collect();
            Some(Mistake {
                candidate,
                is_placed: true,
                clashes,
                broken_clue: broken_clue(board, right.cell()),
            })
        }
        None if struck.contains(right) => {
            Some(Mistake { candidate: right, is_placed: false, clashes: Vec::new(), broken_clue: None })
        }
        None => None,
    };
    solution.digits().filter_map(mistake_in).collect()
}
