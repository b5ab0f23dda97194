//! The rivals that a variant adds to those of the houses, and why any two candidates are rivals.

use super::{Candidate, Cell, Cells, Clue, ClueKind, Geometry, GlobalRule, House, Rules};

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

/// Adds the cells that a clue or a global rule keeps from having the same digit.
pub(super) fn add_peers(peers: &mut [Cells], rules: &Rules, clues: &[Clue]) {
    for clue in clues.iter().filter(|clue| clue.keeps_digits_apart()) {
        clue.cells.iter().for_each(|&cell| peers[cell.index()] |= clue.area().without(cell));
    }
    for rule in rules.global_rules() {
        for cell in rules.cells() {
            peers[cell.index()] |= rules.cells().filter(|&other| rule.joins(cell, other)).collect();
        }
    }
}

/// For each candidate by its index, the other digits that a global rule forbids beside it. Without such a rule, the
/// table is empty.
pub(super) fn across_edges(rules: &Rules, clues: &[Clue]) -> Vec<Vec<Candidate>> {
    let mut table = Vec::new();
    if rules.global_rules().next().is_none() {
        return table;
    }
    for cell in rules.cells() {
        for neighbor in rules.neighbors(cell) {
            let is_here = |clue: &&Clue| clue.cells.contains(&cell) && clue.cells.contains(&neighbor);
            let on_the_edge: Vec<ClueKind> = clues.iter().filter(is_here).map(|clue| clue.kind).collect();
            for own in rules.digits() {
                for other in rules.digits().filter(|&other| other != own) {
                    if rules.global_rules().any(|rule| rule.forbids(own.get(), other.get(), &on_the_edge)) {
                        table.resize(Candidate::COUNT, Vec::new());
                        table[cell.with(own).index()].push(neighbor.with(other));
                    }
                }
            }
        }
    }
    table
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
