//! The steps that a variant's clues give: one clue at a time, the rule of 45, and chains through them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Shortlist;
use crate::board::{Board, Candidate, Candidates, ClueKind, Need};
use crate::solve::argument::{Move, beats_in};
use crate::solve::clues::Refuter;
use crate::solve::constraint::{ClueUse, Constraint, MOST_OPEN_IN_A_SUM, remainders};
use crate::solve::{Deduction, Part, Pattern};
use crate::sorting::Sort;
use crate::words::{Hue, Phrase, phrase};

/// A sum over more has too many terms to be a first resort.
const MOST_HOUSES_AT_A_GLANCE: usize = 2;
/// No clue's step removes more.
const MOST_REMOVALS: usize = 256;

/// Why a clue of another kind must hold a digit takes more than one look.
pub(super) const KINDS_THAT_HOLD: [ClueKind; 6] = [
    ClueKind::Cage,
    ClueKind::Renban,
    ClueKind::Xv,
    ClueKind::WhiteDot,
    ClueKind::BlackDot,
    ClueKind::Quadruple,
];

/// Each clue of the kind with this index in [`ClueKind::ALL`], by itself.
pub(super) fn of_kind<const KIND: usize>(board: &Board, shortlist: &mut Shortlist) {
    each_of_kind(ClueKind::ALL[KIND], board, shortlist);
}

// One copy serves every kind.
#[inline(never)]
fn each_of_kind(wanted: ClueKind, board: &Board, shortlist: &mut Shortlist) {
    for (index, clue) in board.geometry().clues().iter().enumerate() {
        if clue.kind == wanted {
            let kind = clue.kind.name();
            let words = || (phrase!("title-clue", kind), phrase!("look-clue", kind));
            // With one cell left, a cage shows no combination.
            let is_dull = clue.kind == ClueKind::Cage && !(clue.area() & board.empty()).has_several();
            offer(ClueUse::Narrow(Constraint::Clue(index)), is_dull.into(), words, board, shortlist);
        }
    }
}

pub(super) fn last_in_a_cage(board: &Board, shortlist: &mut Shortlist) {
    for (index, clue) in board.geometry().clues().iter().enumerate() {
        if clue.kind == ClueKind::Cage && clue.value.is_some() {
            let words = || (phrase!("title-last-in-cage"), phrase!("look-last-in-cage"));
            offer(ClueUse::Complete(Constraint::Clue(index)), 0, words, board, shortlist);
        }
    }
}

pub(super) fn held_digit(board: &Board, shortlist: &mut Shortlist) {
    for (index, clue) in board.geometry().clues().iter().enumerate() {
        for digit in board.marks_in(clue.area()).iter().filter(|_| KINDS_THAT_HOLD.contains(&clue.kind)) {
            let words = || (phrase!("title-held-digit"), phrase!("look-held-digit"));
            offer(ClueUse::Hold(Constraint::Clue(index), digit), 0, words, board, shortlist);
        }
    }
}

/// What all the options of one need rule out, where a global rule has a part in that.
pub(super) fn neighbors(board: &Board, shortlist: &mut Shortlist) {
    let geometry = board.geometry();
    let in_houses =
        geometry.houses().flat_map(|house| board.digits().map(move |digit| Need::House(house, digit)));
    for need in board.empty().iter().map(Need::Cell).chain(in_houses) {
        let options = board.options(need);
        let is_beside = |&gone: &Candidate| {
            geometry.rivals_across_edges(gone).iter().any(|&rival| options.contains(rival))
        };
        let removals: Candidates =
            (geometry.common_rivals(&options) & *board.open()).iter().filter(is_beside).collect();
        shortlist.offer(options.len(), removals, || {
            let pattern = Pattern {
                parts: vec![Part::unnamed(options.all_cells(), Hue::Case(0))],
                ..Pattern::default()
            };
            Deduction::of_pattern(
                phrase!("title-neighbors"),
                phrase!("look-neighbors"),
                pattern,
                vec![Move::Use(need)],
            )
        });
    }
}

pub(super) fn one_cell_left(board: &Board, shortlist: &mut Shortlist) {
    sums(1..=1, MOST_HOUSES_AT_A_GLANCE, board, shortlist);
}

pub(super) fn few_cells_left(board: &Board, shortlist: &mut Shortlist) {
    sums(1..=3, usize::MAX, board, shortlist);
}

pub(super) fn many_cells_left(board: &Board, shortlist: &mut Shortlist) {
    sums(4..=MOST_OPEN_IN_A_SUM, usize::MAX, board, shortlist);
}

fn sums(open_cells: RangeInclusive<usize>, most_houses: usize, board: &Board, shortlist: &mut Shortlist) {
    let total = board.geometry().total_of_a_house() as usize;
    for remainder in remainders(board, open_cells).into_iter().filter(|sum| sum.houses.len() <= most_houses) {
        let inside = remainder.inside & board.empty();
        let outside = remainder.outside & board.empty();
        let side = match (inside.is_empty(), outside.is_empty()) {
            (false, true) => "innies",
            (true, false) => "outies",
            _ => "both",
        };
        let count = (inside | outside).len();
        // Each further house brings a handful of cages to add up.
        let toil = count + remainder.houses.len();
        let words = || (phrase!("title-sum", total, side, count), phrase!("look-sum", total, side));
        offer(ClueUse::Narrow(Constraint::Sum(Arc::new(remainder))), toil, words, board, shortlist);
    }
}

/// Among steps of equal `toil`, the best decides a cell, or else removes the most.
fn offer(
    clue_use: ClueUse,
    toil: usize,
    words: impl FnOnce() -> (Phrase, Phrase),
    board: &Board,
    shortlist: &mut Shortlist,
) {
    let removals = clue_use.removals(board);
    let removed = removals & *board.open();
    if removed.is_empty() {
        return;
    }
    let decides_a_cell =
        removed.all_cells().iter().any(|cell| !(board.marks(cell) - removed.digits_in(cell)).has_several());
    let gain = if decides_a_cell { MOST_REMOVALS } else { removed.len().min(MOST_REMOVALS) };
    shortlist.offer((toil + 1) * MOST_REMOVALS - gain, removals, || {
        let (title, look_for) = words();
        let pattern = pattern_of(clue_use.constraint(), board);
        Deduction::of_pattern(title, look_for, pattern, vec![Move::Apply(clue_use)])
    });
}

fn pattern_of(constraint: &Constraint, board: &Board) -> Pattern {
    match constraint {
        Constraint::Clue(index) => {
            let parts = vec![Part::unnamed(board.geometry().clues()[*index].area(), Hue::Case(0))];
            Pattern { parts, ..Pattern::default() }
        }
        Constraint::Sum(remainder) => {
            let sides = [(remainder.inside, Hue::Case(0)), (remainder.outside, Hue::Case(1))];
            let parts = sides
                .into_iter()
                .filter(|(cells, _)| !cells.is_empty())
                .map(|(cells, hue)| Part::unnamed(cells, hue));
            Pattern {
                houses: remainder.houses.iter().collect(),
                parts: parts.collect(),
                ..Pattern::default()
            }
        }
    }
}

/// The candidates to try a chain on. Those whose removal frees a single come first.
fn doubted(board: &Board, shortlist: &Shortlist) -> Vec<(Candidate, usize)> {
    let fewest_options = |mark: Candidate| {
        let in_houses =
            board.geometry().houses_of(mark.cell()).iter().map(|&house| Need::House(house, mark.digit()));
        in_houses.map(|need| board.options(need).len()).fold(board.marks(mark.cell()).len(), usize::min)
    };
    let mut doubted: Vec<_> = shortlist.victims().iter().map(|mark| (mark, fewest_options(mark))).collect();
    doubted.order_by_key(|&(_, options)| options);
    doubted
}

pub(super) fn flat_chain(board: &Board, shortlist: &mut Shortlist) {
    let refuter = Refuter::on(board);
    for (supposed, options) in doubted(board, shortlist) {
        let Some(moves) = refuter.flat(supposed) else { continue };
        // A chain whose removal frees no single leaves the learner with another to find.
        let effort = beats_in(&moves) * if options > 2 { 2 } else { 1 };
        let look_for = phrase!("look-chain-of-clues");
        offer_chain(phrase!("title-forcing-chain"), look_for, effort, supposed, moves, shortlist);
    }
}

pub(super) fn nested_chain(board: &Board, shortlist: &mut Shortlist) {
    let doubted: Vec<Candidate> = doubted(board, shortlist).into_iter().map(|(mark, _)| mark).collect();
    if let Some((supposed, moves)) = Refuter::on(board).nested(&doubted) {
        let look_for = phrase!("look-nested-forcing-chain");
        offer_chain(phrase!("title-nested-forcing-chain"), look_for, 0, supposed, moves, shortlist);
    }
}

fn offer_chain(
    title: Phrase,
    look_for: Phrase,
    effort: usize,
    supposed: Candidate,
    moves: Vec<Move>,
    shortlist: &mut Shortlist,
) {
    let supposed = Candidates::only(supposed);
    shortlist.offer(effort, supposed, || {
        Deduction::of_pattern(title, look_for, Pattern::default(), vec![Move::refute(supposed, moves)])
    });
}
