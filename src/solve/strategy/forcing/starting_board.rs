//! The board outside any supposition, with the tables that all suppositions on it share.

use super::overlaps::Overlaps;
use crate::board::{Board, Geometry};
use crate::solve::propagate::Needs;
use crate::solve::strategy::open::OpenCandidates;

pub(super) struct StartingBoard<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) needs: Needs<'a>,
    pub(super) overlaps: Overlaps,
    pub(super) open: &'a OpenCandidates,
}

impl<'a> StartingBoard<'a> {
    pub(super) fn of(board: &'a Board, open: &'a OpenCandidates) -> Self {
        let geometry = board.geometry();
        Self { geometry, needs: Needs::of(board), overlaps: Overlaps::of(geometry), open }
    }
}
