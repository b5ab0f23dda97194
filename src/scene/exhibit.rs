//! A step's evidence, sorted by how it is drawn.

use std::collections::BTreeMap;

use super::symbol::Symbol;
use crate::board::{Candidate, Cell, Cells, Need};
use crate::solve::{Evidence, Link, Role, Step};

/// The cells from one corner to the opposite one.
pub(super) type Block = (Cell, Cell);

#[derive(Default)]
pub(super) struct Exhibit {
    pub(super) tinted: Cells,
    pub(super) covers: Vec<Block>,
    pub(super) groups: Vec<Block>,
    pub(super) contradictions: Vec<Block>,
    pub(super) ringed: Cells,
    /// Blockers, and the cells that they cross out.
    pub(super) sight_lines: Vec<(Cell, Cell)>,
    pub(super) symbols: BTreeMap<Candidate, Symbol>,
    pub(super) links: Vec<(Candidate, Candidate, Link)>,
    pub(super) tags: Vec<(Candidate, char)>,
    /// The cells that the step fills.
    pub(super) filled: Cells,
    /// Those, and the cells that lose a candidate.
    pub(super) changed: Cells,
}

impl Exhibit {
    pub(super) fn of(step: &Step) -> Self {
        let mut exhibit = Self {
            filled: step.placements().iter().map(|placed| placed.cell()).collect(),
            ..Self::default()
        };
        step.evidence().iter().for_each(|evidence| exhibit.add(evidence));
        exhibit.changed = exhibit.filled;
        for &gone in step.eliminations() {
            exhibit.changed |= Cells::only(gone.cell());
            // A refuted supposition keeps its own symbol: the chain is read from there.
            if exhibit.symbols.get(&gone) != Some(&Symbol::Role(Role::Supposed)) {
                exhibit.symbols.insert(gone, Symbol::Removed);
            }
        }
        exhibit
    }

    fn add(&mut self, evidence: &Evidence) {
        match *evidence {
            Evidence::House(house) => self.tinted |= house.area(),
            Evidence::Cell(cell) => self.tinted |= Cells::only(cell),
            Evidence::Cover(house) => self.covers.push((house.cell(0), house.cell(8))),
            Evidence::Group(first, last) => self.groups.push((first, last)),
            Evidence::Contradiction(Need::Cell(cell)) => self.contradictions.push((cell, cell)),
            Evidence::Contradiction(Need::House(house, _)) => {
                self.contradictions.push((house.cell(0), house.cell(8)))
            }
            Evidence::Blocker(cell) => self.ringed |= Cells::only(cell),
            Evidence::Blocks(blocker, cell) => self.sight_lines.push((blocker, cell)),
            Evidence::Mark(candidate, role) => {
                // Where cases disagree about a candidate, its part in a chain matters more.
                let symbol = self.symbols.entry(candidate).or_insert(Symbol::Role(role));
                if *symbol == Symbol::Role(Role::False) || role == Role::Pattern {
                    *symbol = Symbol::Role(role);
                }
            }
            Evidence::Link(from, to, kind) => self.links.push((from, to, kind)),
            Evidence::Order(candidate, place) => self.tags.push((candidate, char::from(b'A' + place % 26))),
        }
    }
}
