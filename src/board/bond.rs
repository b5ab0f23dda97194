//! Why two candidates are rivals.

use super::{Candidate, Cell, Cells, ClueKind, Geometry, GlobalRule, House};

/// What two cells share that makes some of their candidates rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bond {
    House(House),
    /// A cage or a renban line.
    Clue(ClueKind),
    /// A knight's move or a corner.
    Move(GlobalRule),
    /// An edge, across which a global rule forbids two digits.
    Edge,
}

impl Geometry {
    /// Why two peers must differ.
    pub(crate) fn bond(&self, one: Cell, other: Cell) -> Bond {
        let both = Cells::only(one) | Cells::only(other);
        let in_a_clue =
            || self.clues().iter().find(|clue| clue.keeps_digits_apart() && both.is_within(clue.area()));
        let by_a_move = || self.rules().global_rules().find(|rule| rule.joins(one, other));
        let bond = self.shared_house(both).map(Bond::House);
        let bond =
            bond.or_else(|| Some(Bond::Clue(in_a_clue()?.kind))).or_else(|| by_a_move().map(Bond::Move));
        bond.expect("peers share a house, a clue or a move")
    }

    /// Why two candidates in different cells are rivals.
    pub(crate) fn bond_of_rivals(&self, one: Candidate, other: Candidate) -> Bond {
        if one.digit() == other.digit() { self.bond(one.cell(), other.cell()) } else { Bond::Edge }
    }
}
