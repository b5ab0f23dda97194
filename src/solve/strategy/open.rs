//! A board's open candidates by number, for tables that have a place for each.

use crate::board::{Board, Candidate};

pub(super) struct OpenCandidates {
    /// In reading order.
    pub(super) all: Vec<Candidate>,
    /// For each of those by its index, its position among them.
    positions: Vec<u16>,
}

impl OpenCandidates {
    pub(super) fn of(board: &Board) -> Self {
        let mut all = Vec::with_capacity(board.open().len());
        for cell in board.empty().iter() {
            all.extend(board.candidates(cell).map(|digit| cell.with(digit)));
        }
        let mut positions = vec![0; all.last().map_or(0, |last| last.index() + 1)];
        for (position, candidate) in (0..).zip(&all) {
            positions[candidate.index()] = position;
        }
        Self { all, positions }
    }

    /// Where an open candidate is in `all`.
    #[inline]
    pub(super) fn position_of(&self, candidate: Candidate) -> usize {
        self.positions[candidate.index()].into()
    }
}
