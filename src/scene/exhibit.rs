//! A step's evidence, sorted by how it is drawn.

use std::collections::BTreeMap;

use super::symbol::Symbol;
use crate::board::{Candidate, Cell, Cells, Need};
use crate::solve::{Evidence, Link, Role, Step};
use crate::storyboard::View;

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
    /// As much of a step as a view gives away.
    pub(super) fn of(step: &Step, view: View) -> Self {
        let mut exhibit = Self::default();
        step.evidence().iter().for_each(|evidence| exhibit.add(evidence));
        if let [Need::Cell(asked)] = *step.premises()
            && !step.placements().is_empty()
        {
            (exhibit.filled, exhibit.changed) = (Cells::only(asked), Cells::only(asked));
        }
        match view {
            View::Question => return exhibit.question(),
            View::Reason { links } => exhibit.keep_links(links),
            _ => exhibit.add_effects(step),
        }
        exhibit
    }

    /// Where to look: the start of a chain, or else what is tinted. Earlier removals are part of the question.
    fn question(mut self) -> Self {
        self.symbols.retain(|_, symbol| *symbol == Symbol::Role(Role::RemovedEarlier));
        let tinted = self.tags.first().map_or(self.tinted, |(start, _)| Cells::only(start.cell()));
        Self { tinted, symbols: self.symbols, filled: self.filled, changed: self.changed, ..Self::default() }
    }

    /// Leaves only the first links, and the marks that they join.
    fn keep_links(&mut self, count: usize) {
        if count < self.links.len() {
            self.links.truncate(count);
            let reached: Vec<_> = self.links.iter().flat_map(|&(from, to, _)| [from, to]).collect();
            let is_reached = |&(first, last): &Block| {
                reached.iter().any(|mark| {
                    mark.cell().distance(first) + mark.cell().distance(last) == first.distance(last)
                })
            };
            self.groups.retain(is_reached);
            self.symbols.retain(|mark, _| reached.contains(mark));
            self.tags.retain(|(mark, _)| reached.contains(mark));
            // A chain's tinted cells would give its course away; a pattern's houses are where to look.
            if !self.tags.is_empty() {
                self.tinted = self.tinted & reached.iter().map(|mark| mark.cell()).collect();
            }
            self.contradictions.clear();
        }
    }

    fn add_effects(&mut self, step: &Step) {
        self.filled = step.placements().iter().map(|placed| placed.cell()).collect();
        self.changed = self.filled;
        for &gone in step.eliminations() {
            self.changed |= Cells::only(gone.cell());
            // A refuted supposition keeps its own symbol: the chain is read from there.
            if self.symbols.get(&gone) != Some(&Symbol::Role(Role::Supposed)) {
                self.symbols.insert(gone, Symbol::Removed);
            }
        }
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
