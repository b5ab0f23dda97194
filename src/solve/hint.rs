//! Cutting the steps that lead to a next digit down to those that it needs.

use std::cmp::Reverse;

use super::prune::Finding;
use super::strategy::Rung;
use super::{Deduction, Trace};
use crate::board::{Board, Candidates};

/// `climb` ends with the first step that places a digit, and `findings` are its steps other than singles.
pub(super) fn shortest(ladder: &[Rung], climb: Trace, findings: &[Finding]) -> Trace {
    let start = climb.start().clone();
    let mut doubted: Vec<&Finding> = findings.iter().rev().collect();
    doubted.sort_by_key(|finding| Reverse(ladder[finding.rung].strategy.level()));
    let Some(mut way) = Way::through(ladder, &start, findings.iter()) else { return climb };
    loop {
        let before = way.findings.len();
        for &spare in &doubted {
            let others =
                way.findings.iter().map(|&(finding, _)| finding).filter(|&one| !std::ptr::eq(one, spare));
            way = Way::through(ladder, &start, others).unwrap_or(way);
        }
        if way.findings.len() == before {
            return way.trimmed(ladder, climb.truncated(0));
        }
    }
}

/// Some findings that reach a digit.
struct Way<'a> {
    /// Each with what it removes.
    findings: Vec<(&'a Finding, Candidates)>,
    /// The single that ends it, and its rung, unless the last finding places a digit itself.
    single: Option<(usize, Deduction)>,
}

impl<'a> Way<'a> {
    /// Takes these findings in turn, passing over those that no longer apply, until a digit can be placed.
    fn through(
        ladder: &[Rung],
        start: &Board,
        mut findings: impl Iterator<Item = &'a Finding>,
    ) -> Option<Self> {
        let (mut board, mut used) = (start.clone(), Vec::new());
        loop {
            let finding = findings.find(|finding| finding.applies_to(&board));
            // A ladder in the user's order may try a finding's strategy before the singles.
            let rungs_before = finding.map_or(ladder.len(), |finding| finding.rung);
            let mut singles =
                ladder[..rungs_before].iter().enumerate().filter(|(_, rung)| rung.single.is_some());
            if let Some(single) =
                singles.find_map(|(number, rung)| Some((number, rung.strategy.find(&board)?)))
            {
                return Some(Self { findings: used, single: Some(single) });
            }
            let finding = finding?;
            let removed = finding.deduction.eliminations & *board.open();
            used.push((finding, removed));
            if !finding.deduction.placements.is_empty() {
                return Some(Self { findings: used, single: None });
            }
            removed.iter().for_each(|gone| board.eliminate(gone));
        }
    }

    /// Adds its steps to an empty trace. Each removes only the candidates that a later one reads.
    fn trimmed(self, ladder: &[Rung], mut trace: Trace) -> Trace {
        let premises = self.single.iter().flat_map(|(_, single)| single.premises.iter().copied());
        let mut read_later = trace.geometry().options_of(premises);
        let mut steps = Vec::from_iter(self.single);
        for (finding, removed) in self.findings.into_iter().rev() {
            // A sentence of a strategy's own tells of all its removals.
            let can_trim = finding.deduction.follows_its_removals() && removed.meets(&read_later);
            let eliminations = if can_trim { removed & read_later } else { removed };
            steps.push((finding.rung, Deduction { eliminations, ..finding.deduction.clone() }));
            read_later |= finding.read;
        }
        for (rung, deduction) in steps.into_iter().rev() {
            trace.push(ladder[rung].strategy.as_ref(), deduction);
        }
        trace
    }
}
