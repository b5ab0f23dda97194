//! The small vocabulary in which every strategy shows its reason.

use crate::board::{Candidate, Cell, House, Need};

/// One thing to draw so that a step's reason can be seen. A step's effects draw themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// A house that the argument starts from. It is tinted.
    House(House),
    /// A cell that the argument starts from. It is tinted.
    Cell(Cell),
    /// A house in which the pattern uses up a digit. It is outlined.
    Cover(House),
    /// Neighboring cells, from the first to the last, whose marks act as one. They are outlined.
    Group(Cell, Cell),
    /// A placed digit that blocks something. It is ringed.
    Blocker(Cell),
    /// The placed digit in the first cell keeps that digit out of the second. The second is
    /// crossed out, and a line joins them.
    Blocks(Cell, Cell),
    /// A candidate with a part in the argument.
    Mark(Candidate, Role),
    /// A line from one candidate to another.
    Link(Candidate, Candidate, Link),
    /// A candidate's place in a line of consequences, from 0. It is shown as a letter.
    Order(Candidate, u8),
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
    /// It keeps the pattern from being exact.
    Fin,
    /// It keeps the pattern from having two solutions.
    Extra,
    /// A member of set A, B or C, numbered from 0.
    Set(u8),
    /// True in case A, B or C, numbered from 0.
    Case(u8),
    /// The argument supposes it to be true.
    Supposed,
    /// True under the supposition.
    True,
    /// False under the supposition.
    False,
    /// False under the supposition, by an inner argument that is not drawn.
    Refuted,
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
