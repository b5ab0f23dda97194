//! The board outside any supposition, with the tables that all suppositions on it share.

use super::overlaps::Overlaps;
use crate::board::{Board, Candidate, Geometry};
use crate::solve::propagate::Needs;

pub(super) struct StartingBoard<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) needs: Needs<'a>,
    pub(super) overlaps: Overlaps,
    /// The open candidates, in order.
    pub(super) open: Vec<Candidate>,
    /// For each candidate by its number, its position among those.
    positions: Vec<u16>,
}

impl<'a> StartingBoard<'a> {
    pub(super) fn of(board: &'a Board) -> Self {
        let geometry = board.geometry();
        let needs = Needs::of(board);
        let open = needs.open();
        let mut positions = vec![0; needs.table().candidate_count()];
        for (position, &candidate) in (0..).zip(&open) {
            positions[needs.table().number_of(candidate)] = position;
        }
        Self { geometry, needs, overlaps: Overlaps::of(geometry), open, positions }
    }

    /// Where an open candidate is in `open`.
    #[inline]
    pub(super) fn position_of(&self, candidate: Candidate) -> usize {
        self.positions[self.needs.table().number_of(candidate)].into()
    }
}
