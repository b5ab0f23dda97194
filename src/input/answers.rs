//! Full grids, and the puzzles that they answer. An answer may stand before its puzzle or long after it.

use std::collections::VecDeque;

use super::draft::{self, Draft};
use crate::board::Grid;

/// An answer and its puzzle may have so many others between them.
const MOST_REMEMBERED: usize = 1000;

#[derive(Default)]
pub(super) struct Answers {
    /// The givens of the last puzzles.
    puzzles: VecDeque<Grid>,
    /// The full grids that answer none of those.
    unused: VecDeque<Draft>,
    /// How many full grids have counted as puzzles, for want of any other.
    pub(super) taken_for_puzzles: u64,
}

impl Answers {
    /// Remembers a puzzle, and lets go of its answer if that has come already.
    pub(super) fn expect(&mut self, puzzle: &Draft) {
        if !puzzle.is_distinctive() {
            return;
        }
        self.unused.retain(|full| !draft::extends(&full.givens, &puzzle.givens));
        if self.puzzles.len() == MOST_REMEMBERED {
            self.puzzles.pop_front();
        }
        self.puzzles.push_back(puzzle.givens);
    }

    /// Takes a full grid, and gives back one that has waited too long for its puzzle, if one has.
    pub(super) fn add(&mut self, full: Draft) -> Option<Draft> {
        if !self.puzzles.iter().rev().any(|givens| draft::extends(&full.givens, givens)) {
            self.unused.push_back(full);
        }
        if self.unused.len() > MOST_REMEMBERED { self.unused.pop_front() } else { None }
    }

    pub(super) fn take_unused(&mut self) -> VecDeque<Draft> {
        std::mem::take(&mut self.unused)
    }
}
