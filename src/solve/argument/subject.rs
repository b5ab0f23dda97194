//! The step that an argument is about.

use crate::board::{Board, Candidate, Candidates};
use crate::solve::Pattern;

/// The step that is being told.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    /// The board before it.
    pub(super) board: &'a Board,
    pub(super) placed: &'a [Candidate],
    pub(super) removals: Candidates,
    pub(super) pattern: Option<&'a Pattern>,
}
