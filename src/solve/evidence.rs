//! The small vocabulary in which every strategy shows its reason.

use crate::board::{Candidate, Cell, House, Need};

/// One thing to draw so that a step's reason can be seen. A step's effects draw themselves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Evidence {
    /// A house that the argument starts from. It is tinted.
    House(House),
    /// A cell that the argument starts from. It is tinted.
    Cell(Cell),
    /// A placed digit that blocks something. It is ringed.
    Blocker(Cell),
    /// The placed digit in the first cell keeps that digit out of the second. The second is
    /// crossed out, and a line joins them.
    Blocks(Cell, Cell),
    /// A candidate with a part in the argument.
    Mark(Candidate, Role),
    /// A line from one candidate to another.
    Link(Candidate, Candidate, Link),
    /// The need that a supposition leaves with no option.
    Contradiction(Need),
}

impl Evidence {
    /// The tint of where a need can be met.
    pub(super) fn tinting(need: Need) -> Self {
        match need {
            Need::Cell(cell) => Self::Cell(cell),
            Need::House(house, _) => Self::House(house),
        }
    }
}

/// The part that a marked candidate plays. Roles that appear together differ in shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The heart of the pattern.
    Pattern,
    /// It connects the pattern's parts.
    Support,
    /// The argument supposes it to be true.
    Supposed,
    /// True under the supposition.
    True,
    /// False under the supposition.
    False,
    /// An earlier step removed it, and this step relies on that.
    RemovedEarlier,
}

/// What a line between two candidates says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Link {
    /// At least one is true. It is solid.
    Strong,
    /// At most one is true. It is dashed.
    Weak,
    /// The first helps to force the second. It is an arrow.
    Forces,
}
