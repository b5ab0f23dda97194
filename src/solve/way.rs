//! Cutting the steps that lead to a next digit down to those that it needs.

use std::cmp::Reverse;

use super::premises::{self, Claim};
use super::prune::Finding;
use super::strategy::{Rung, Wish};
use super::{Deduction, Trace};
use crate::board::{Board, Candidates};
use crate::sorting::Sort;

/// Some steps that reach a digit.
pub(super) struct Way {
    legs: Vec<Leg>,
    /// The single that ends it, and its rung, unless the last leg places a digit itself.
    single: Option<(usize, Deduction)>,
}

struct Leg {
    finding: Finding,
    /// Those of its removals that a later step reads.
    needed: Candidates,
}

impl Way {
    /// These findings up to the first digit, if they reach any.
    pub(super) fn of(ladder: &[Rung], start: &Board, findings: Vec<Finding>) -> Option<Self> {
        let legs: Vec<_> =
            findings.into_iter().map(|finding| Leg { finding, needed: Candidates::NONE }).collect();
        Self::through(ladder, start, legs.iter())
    }

    /// As few of these findings as still reach a digit, if they reach any.
    pub(super) fn shortest(ladder: &[Rung], start: &Board, findings: Vec<Finding>) -> Option<Self> {
        let mut way = Self::of(ladder, start, findings)?;
        while let Some(shorter) = way.shortened(ladder, start) {
            way = shorter;
        }
        Some(way)
    }

    /// Its steps other than the single, each with all that it removes.
    pub(super) fn into_findings(self) -> Vec<Finding> {
        self.legs.into_iter().map(|leg| leg.finding).collect()
    }

    /// The same, without those whose removals nothing reads on the way to the digit. This takes no search.
    pub(super) fn into_findings_read(self, start: &Board) -> Vec<Finding> {
        let mut read_later = self.read_by_single(start);
        let mut findings = Vec::new();
        for Leg { finding, needed } in self.legs.into_iter().rev() {
            if needed.meets(&read_later) || !finding.deduction.placements.is_empty() {
                read_later |= finding.read;
                findings.push(finding);
            }
        }
        findings.reverse();
        findings
    }

    /// Adds its steps to a trace, each with only the removals that the digit needs.
    pub(super) fn add_to(self, trace: &mut Trace, ladder: &[Rung]) {
        let steps = self.legs.into_iter().map(|Leg { finding, needed }| {
            (finding.rung, Deduction { eliminations: needed, ..finding.deduction })
        });
        for (rung, deduction) in steps.chain(self.single) {
            trace.push(ladder[rung].strategy.as_ref(), deduction);
        }
    }

    /// Takes these legs in turn, passing over those that no longer hold, until a digit can be placed.
    fn through<'a>(ladder: &[Rung], start: &Board, mut legs: impl Iterator<Item = &'a Leg>) -> Option<Self> {
        let (mut board, mut way) = (start.clone(), Self { legs: Vec::new(), single: None });
        loop {
            let finding = legs.find_map(|leg| leg.on(ladder, &board));
            // A ladder in the user's order may try a finding's strategy before the singles.
            let rungs_before = finding.as_ref().map_or(ladder.len(), |finding| finding.rung);
            let mut singles =
                ladder[..rungs_before].iter().enumerate().filter(|(_, rung)| rung.single.is_some());
            way.single = singles.find_map(|(number, rung)| Some((number, rung.strategy.find(&board)?)));
            if way.single.is_some() {
                return Some(way.trimmed(start));
            }
            let finding = finding?;
            let (removed, is_last) =
                (finding.deduction.eliminations & *board.open(), !finding.deduction.placements.is_empty());
            way.legs.push(Leg { finding, needed: removed });
            if is_last {
                return Some(way.trimmed(start));
            }
            removed.iter().for_each(|gone| board.eliminate(gone));
        }
    }

    fn read_by_single(&self, start: &Board) -> Candidates {
        let premises = self.single.iter().flat_map(|(_, single)| single.premises.iter().copied());
        start.geometry().options_of(premises)
    }

    /// Keeps of each leg's removals only those that a later step reads.
    fn trimmed(mut self, start: &Board) -> Self {
        let mut read_later = self.read_by_single(start);
        for Leg { finding, needed } in self.legs.iter_mut().rev() {
            // A sentence of a strategy's own tells of all its removals.
            if finding.deduction.follows_its_removals() && needed.meets(&read_later) {
                *needed = *needed & read_later;
            }
            read_later |= finding.read;
        }
        self
    }

    /// A way without one of its legs, the hardest if possible.
    fn shortened(&self, ladder: &[Rung], start: &Board) -> Option<Self> {
        let mut doubted: Vec<usize> = (0..self.legs.len()).rev().collect();
        doubted.order_by_key(|&leg| Reverse(ladder[self.legs[leg].finding.rung].strategy.level()));
        let without = |spare: usize| self.legs[..spare].iter().chain(&self.legs[spare + 1..]);
        doubted.into_iter().find_map(|spare| Self::through(ladder, start, without(spare)))
    }
}

impl Leg {
    /// Its finding as it holds on a board. Where that has more candidates than the finding saw, its premises
    /// may still do the work, but the argument must be found anew.
    fn on(&self, ladder: &[Rung], board: &Board) -> Option<Finding> {
        if self.finding.applies_to(board) {
            return Some(Finding::new(self.finding.rung, self.finding.deduction_on(board), board, 0));
        }
        let (claim, deduction) =
            (Claim { placed: Vec::new(), removed: self.needed & *board.open() }, &self.finding.deduction);
        let may_hold = deduction.assumes_unique || premises::force(board, &deduction.premises, &claim);
        if claim.removed.is_empty() || !may_hold {
            return None;
        }
        let level = ladder[self.finding.rung].strategy.level();
        let wish = Wish { removals: &[claim.removed], within: None };
        let mut as_easy = ladder.iter().enumerate().filter(|(_, rung)| rung.strategy.level() <= level);
        as_easy.find_map(|(number, rung)| Some(Finding::new(number, rung.aim(board, &wish)?, board, 0)))
    }
}
