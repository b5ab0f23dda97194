//! The small vocabulary in which every strategy shows its reason.

use crate::board::{Candidate, Cell, House};

/// One thing to draw so that a step's reason can be seen. A step's effects draw themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// A house that the argument starts from. It is tinted.
    House(House),
    /// A placed digit that blocks something. It is ringed.
    Blocker(Cell),
    /// The placed digit in the first cell keeps that digit out of the second. The second is
    /// crossed out, and a line joins them.
    Blocks(Cell, Cell),
    /// A candidate with a part in the argument.
    Mark(Candidate, Role),
}

/// The part that a marked candidate plays. Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// An earlier step removed it, and this step relies on that.
    RemovedEarlier,
}
