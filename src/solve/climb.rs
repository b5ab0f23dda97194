//! Finding step after step on one board, without searching again where a strategy has found nothing.

use super::Deduction;
use super::strategy::{Groundwork, Rung};
use super::unique::Basis;
use crate::board::{Board, Candidates, Rules};

/// Those of some rungs that hold for a puzzle.
pub(super) fn ladder_for(rungs: impl Iterator<Item = Rung>, rules: &Rules, basis: Basis) -> Vec<Rung> {
    let supported = rungs.filter(|rung| rung.strategy.supports(rules));
    match basis {
        Basis::Givens => supported.collect(),
        // Such a strategy rules out a pattern because its twin would be a second solution. Here the twin
        // may need a candidate that the puzzle lacks, and then the pattern can be the solution.
        Basis::Candidates => supported.filter_map(Rung::without_assuming_unique).collect(),
    }
}

pub(super) struct Climber<'a> {
    ladder: &'a [Rung],
    /// For each rung that has been reached, the open candidates when it last found nothing.
    failed_with: Vec<Option<Candidates>>,
}

impl<'a> Climber<'a> {
    pub(super) fn new(ladder: &'a [Rung]) -> Self {
        Self { ladder, failed_with: Vec::new() }
    }

    /// The first step that the ladder finds, and the number of the rung that found it. The board must be the last
    /// one, with no candidate put back.
    pub(super) fn next_step(&mut self, board: &Board) -> Option<(usize, Deduction)> {
        if board.is_full() {
            return None;
        }
        let groundwork = Groundwork::of(board);
        (0..self.ladder.len()).find_map(|rung| Some((rung, self.search(rung, &groundwork)?)))
    }

    /// What one rung finds on such a board.
    pub(super) fn search<'b>(&mut self, rung: usize, groundwork: &'b Groundwork<'b>) -> Option<Deduction> {
        let board = groundwork.board;
        if !self.ladder[rung].can_aim() {
            return self.ladder[rung].strategy.find(board);
        }
        if self.failed_with.len() <= rung {
            self.failed_with.resize(rung + 1, None);
        }
        let changed = self.failed_with[rung].map_or(Candidates::ALL, |earlier| earlier - *board.open());
        let found = self.ladder[rung].find_near(groundwork, &changed);
        if found.is_none() {
            self.failed_with[rung] = Some(*board.open());
        }
        found
    }
}
