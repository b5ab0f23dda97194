//! Dropping the steps that a finished solve does not rely on.
//!
//! A step is dropped if the solve still finishes without it. To find out, the solve is replayed:
//! singles are looked for afresh, and any other step is used only while the candidates that its
//! argument read are exactly as they were, so that its sentence and picture stay true. One look at a
//! clue is the exception: it is told from the board, so it is simply taken again.

use std::cmp::Reverse;

use super::strategy::{Rung, Single};
use super::{Constraint, Deduction};
use crate::board::{Board, Candidates};
use crate::sorting::Sort;

/// A step other than a single, with what it saw.
#[derive(Clone)]
pub(super) struct Finding {
    pub(super) rung: usize,
    pub(super) steps_before: usize,
    pub(super) deduction: Deduction,
    pub(super) read: Candidates,
    open_when_read: Candidates,
}

impl Finding {
    pub(super) fn new(rung: usize, mut deduction: Deduction, board: &Board, steps_before: usize) -> Self {
        if !deduction.follows_its_removals() {
            // Its sentence, and the solver's check of it, cover only what it removed here.
            deduction.eliminations = deduction.eliminations & *board.open();
        }
        let read = if deduction.reads_whole_board || deduction.premises.is_empty() {
            Candidates::ALL
        } else {
            let effects = deduction.placements.iter().copied().collect();
            let geometry = board.geometry();
            let in_clues = deduction.cells_of_constraints(geometry).with_each(geometry.digits());
            geometry.options_of(deduction.premises.iter().copied()) | effects | in_clues
        };
        Self { rung, steps_before, deduction, read, open_when_read: read & *board.open() }
    }

    pub(super) fn applies_to(&self, board: &Board) -> bool {
        if self.sees_the_same(board) {
            return !self.deduction.placements.is_empty() || self.deduction.eliminations.meets(board.open());
        }
        let Some(clue_use) = self.deduction.clue_use() else { return false };
        // A sum's title tells how many of its cells are open.
        let is_the_same_sum = || (self.read & *board.open()).all_cells() == self.open_when_read.all_cells();
        (matches!(clue_use.constraint(), Constraint::Clue(_)) || is_the_same_sum())
            && !clue_use.removals(board).is_empty()
    }

    fn sees_the_same(&self, board: &Board) -> bool {
        let is_the_same =
            |digit| self.read.cells(digit) & board.cells_with(digit) == self.open_when_read.cells(digit);
        self.read.all_digits().iter().all(is_the_same)
    }

    /// What it rules out on a board that it applies to.
    fn eliminations_on(&self, board: &Board) -> Candidates {
        match self.deduction.clue_use() {
            Some(clue_use) if !self.sees_the_same(board) => clue_use.removals(board),
            _ => self.deduction.eliminations,
        }
    }

    /// Its step on such a board.
    pub(super) fn deduction_on(&self, board: &Board) -> Deduction {
        Deduction { eliminations: self.eliminations_on(board), ..self.deduction.clone() }
    }

    /// Takes its step, and says whether that may have freed a single.
    pub(super) fn apply(&self, board: &mut Board) -> bool {
        let eliminations = self.eliminations_on(board);
        self.deduction.placements.iter().for_each(|&placed| board.place(placed));
        let mut may_free_a_single = !self.deduction.placements.is_empty();
        for digit in eliminations.all_digits().iter() {
            for cell in (eliminations.cells(digit) & board.cells_with(digit)).iter() {
                board.eliminate(cell.with(digit));
                let is_scarce_in = |&house| !board.spots(house, digit).has_several();
                may_free_a_single |= !board.marks(cell).has_several()
                    || board.geometry().houses_of(cell).iter().any(is_scarce_in);
            }
        }
        may_free_a_single
    }
}

/// The findings that a finished solve cannot spare. The hardest are doubted first.
pub(super) fn needed<'a>(ladder: &[Rung], start: &Board, findings: &'a [Finding]) -> Vec<&'a Finding> {
    let mut order: Vec<&Finding> = findings.iter().rev().collect();
    order.order_by_key(|finding| Reverse(ladder[finding.rung].strategy.level()));
    let mut kept: Vec<&Finding> = findings.iter().collect();
    // Only eliminations are pruned: a step of a user's strategy that places a digit stays.
    let placing = |findings: &[&Finding]| {
        findings.iter().filter(|finding| !finding.deduction.placements.is_empty()).count()
    };
    let mut boards = boards_before(ladder, start, &kept);
    loop {
        let before = kept.len();
        for &doubted in &order {
            let Some(position) = kept.iter().position(|&finding| std::ptr::eq(finding, doubted)) else {
                continue;
            };
            // Up to the doubted finding, the solve goes as it did.
            let mut used = kept[..position].to_vec();
            let later = &kept[position + 1..];
            let is_finished =
                replay(ladder, &boards[position], later, Singles::AtOnce, &mut |_, finding, _| {
                    used.extend(finding)
                });
            if is_finished && placing(&used) == placing(&kept) {
                kept = used;
                let later = boards_before(ladder, &boards[position], &kept[position..]);
                boards.splice(position.., later);
            }
        }
        if kept.len() == before {
            return kept;
        }
    }
}

/// For each of some findings, the board just after the one before it. They must all apply in turn.
fn boards_before(ladder: &[Rung], start: &Board, findings: &[&Finding]) -> Vec<Board> {
    let mut boards = Vec::with_capacity(findings.len() + 1);
    boards.push(start.clone());
    replay(ladder, start, findings, Singles::AtOnce, &mut |_, finding, board| {
        boards.extend(finding.map(|_| board.clone()))
    });
    boards
}

/// How a replay takes the singles at the head of its ladder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Singles {
    /// Each is a step.
    OneByOne,
    /// In any order, since all lead to the same board, and without a word of them.
    AtOnce,
}

/// Climbs the ladder with these findings in turn, passing over those that no longer apply.
/// Tells `visit` of each step and the board after it, and returns whether the board was filled.
pub(super) fn replay<'a>(
    ladder: &[Rung],
    start: &Board,
    mut findings: &[&'a Finding],
    singles: Singles,
    visit: &mut dyn FnMut(&Rung, Option<&'a Finding>, &Board),
) -> bool {
    let mut board = start.clone();
    let swept_kinds: Vec<Single> = match singles {
        Singles::AtOnce => ladder.iter().map_while(|rung| rung.single).collect(),
        Singles::OneByOne => Vec::new(),
    };
    let mut may_have_singles = true;
    'steps: loop {
        while may_have_singles {
            may_have_singles = swept_kinds.iter().any(|kind| kind.sweep(&mut board));
        }
        if board.is_full() {
            return true;
        }
        for (number, rung) in ladder.iter().enumerate().skip(swept_kinds.len()) {
            if let Some(single) = rung.single.and_then(|kind| kind.scan(&board)) {
                board.place(single);
                may_have_singles = true;
                visit(rung, None, &board);
                continue 'steps;
            }
            if let [finding, rest @ ..] = findings
                && finding.rung == number
                && finding.applies_to(&board)
            {
                may_have_singles = finding.apply(&mut board);
                visit(rung, Some(finding), &board);
                findings = rest;
                continue 'steps;
            }
        }
        let [_, rest @ ..] = findings else { return false };
        findings = rest;
    }
}
