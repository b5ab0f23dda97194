//! The rivals that a variant adds to those of the houses.

use super::{Candidate, Cells, Clue, ClueKind, Rules};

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
