//! Dropping the steps that a finished solve does not rely on.
//!
//! A step is dropped if the solve still finishes without it. To find out, the solve is replayed:
//! singles are looked for afresh, and any other step is used only while the candidates that its
//! argument read are exactly as they were, so that its sentence and picture stay true.

use std::cmp::Reverse;

use super::strategy::Rung;
use super::{Deduction, Trace};
use crate::board::{Board, Candidates};

/// A step other than a single, with what it saw.
pub(super) struct Finding {
    rung: usize,
    deduction: Deduction,
    read: Candidates,
    open_when_read: Candidates,
}

impl Finding {
    pub(super) fn new(rung: usize, mut deduction: Deduction, board: &Board) -> Self {
        if !deduction.follows_its_removals() {
            // Its sentence, and the solver's check of it, cover only what it removed here.
            deduction.eliminations = deduction.eliminations & *board.open();
        }
        let read = if deduction.reads_whole_board || deduction.premises.is_empty() {
            Candidates::ALL
        } else {
            let effects = deduction.placements.iter().copied().collect();
            board.geometry().options_of(deduction.premises.iter().copied()) | effects
        };
        Self { rung, deduction, read, open_when_read: read & *board.open() }
    }

    fn applies_to(&self, board: &Board) -> bool {
        let has_effect =
            !self.deduction.placements.is_empty() || self.deduction.eliminations.meets(board.open());
        has_effect && self.read & *board.open() == self.open_when_read
    }
}

/// The same solve without the findings that it can spare. The hardest are tried first.
pub(super) fn pruned(ladder: &[Rung], trace: &Trace, findings: &[Finding]) -> Trace {
    let mut order: Vec<&Finding> = findings.iter().rev().collect();
    order.sort_by_key(|finding| Reverse(ladder[finding.rung].strategy.level()));
    let mut kept: Vec<&Finding> = findings.iter().collect();
    // Only eliminations are pruned: a step of a user's strategy that places a digit stays.
    let placing = |findings: &[&Finding]| {
        findings.iter().filter(|finding| !finding.deduction.placements.is_empty()).count()
    };
    loop {
        let before = kept.len();
        for &doubted in &order {
            let Some(position) = kept.iter().position(|&finding| std::ptr::eq(finding, doubted)) else {
                continue;
            };
            let (mut rest, mut used) = (kept.clone(), Vec::new());
            rest.remove(position);
            let is_finished = replay(ladder, trace.start(), &rest, |_, finding| used.extend(finding));
            if is_finished && placing(&used) == placing(&kept) {
                kept = used;
            }
        }
        if kept.len() == before {
            break;
        }
    }
    let mut pruned = Trace::new(trace.puzzle(), trace.start().clone());
    replay(ladder, trace.start(), &kept, |rung, finding| {
        let deduction =
            finding.map(|finding| finding.deduction.clone()).or_else(|| rung.strategy.find(pruned.end()));
        pruned.push(rung.strategy.as_ref(), deduction.expect("the replay has just found this single"));
    });
    pruned
}

/// Climbs the ladder with these findings in turn, passing over those that no longer apply.
/// Tells `visit` of each step, and returns whether the board was filled.
fn replay<'a>(
    ladder: &[Rung],
    start: &Board,
    mut findings: &[&'a Finding],
    mut visit: impl FnMut(&Rung, Option<&'a Finding>),
) -> bool {
    let mut board = start.clone();
    'steps: while !board.is_full() {
        for (number, rung) in ladder.iter().enumerate() {
            if let Some(single) = rung.single.and_then(|kind| kind.scan(&board)) {
                board.place(single);
                visit(rung, None);
                continue 'steps;
            }
            if let [finding, rest @ ..] = findings
                && finding.rung == number
                && finding.applies_to(&board)
            {
                finding.deduction.placements.iter().for_each(|&placed| board.place(placed));
                (finding.deduction.eliminations & *board.open())
                    .iter()
                    .for_each(|gone| board.eliminate(gone));
                visit(rung, Some(finding));
                findings = rest;
                continue 'steps;
            }
        }
        let [_, rest @ ..] = findings else { return false };
        findings = rest;
    }
    true
}
