//! Forcing chains: suppose a candidate and follow the singles, to a contradiction or to a result
//! that every option of a need shares.

mod nesting;
mod supposition;

use std::cmp::Reverse;

use super::Shortlist;
use crate::board::{Board, Candidate, Candidates, Cells, Need, NeedTable};
use crate::solve::Deduction;
use crate::solve::argument::{Case, Move, beats_in};
use crate::solve::propagate::Needs;
use crate::solve::search::{Budget, Solutions, solutions};
use crate::words::phrase;
use nesting::Prover;
use supposition::Supposition;

/// More cases than this cannot be told apart in one picture.
const MOST_CASES: u32 = 3;
/// Arguments count as equally long within bands of this many beats, since a few more in a dozen
/// hardly show, and a wider choice finds a step that does more.
const BAND: usize = 6;
/// The bands up to this one are searched one at a time. Whatever is longer is searched all at once.
const LAST_NARROW_BAND: usize = 6;
/// Nested proofs are slow to find, so the shortest of only this many is taken.
const NESTED_PROOFS_COMPARED: usize = 8;
const NESTED_PROOFS_COMPARED_ON_A_LARGE_BOARD: usize = 3;

/// `beats` counts the inferences and the suppositions. Every argument has one of those, so it is free.
fn band_of(beats: usize) -> usize {
    (beats - 1).div_ceil(BAND)
}

// A set of needs takes one bit each. Most of the work here is on such sets, so small boards get short ones.
const FEW_WORDS: usize = 6;
const MANY_WORDS: usize = NeedTable::MOST.div_ceil(64);

fn has_few_needs(board: &Board) -> bool {
    board.geometry().needs().len() <= FEW_WORDS * 64
}

pub(super) fn flat(board: &Board, shortlist: &mut Shortlist) {
    if has_few_needs(board) {
        flat_in::<FEW_WORDS>(board, shortlist)
    } else {
        flat_in::<MANY_WORDS>(board, shortlist)
    }
}

pub(super) fn nested(board: &Board, shortlist: &mut Shortlist) {
    if has_few_needs(board) {
        nested_in::<FEW_WORDS>(board, shortlist)
    } else {
        nested_in::<MANY_WORDS>(board, shortlist)
    }
}

fn flat_in<const WORDS: usize>(board: &Board, shortlist: &mut Shortlist) {
    let needs = Needs::of(board);
    let (open, table, victims) = (needs.open(), needs.table(), shortlist.victims());
    let mut suppositions: Vec<Supposition<WORDS>> =
        open.iter().map(|&candidate| Supposition::new(&needs, candidate)).collect();
    let has_few_options =
        |&need: &usize| needs.count(need).is_some_and(|count| (2..=MOST_CASES).contains(&count));
    // Suppositions cost more the further they are followed, so the bands are tried in turn.
    for band in (1..=LAST_NARROW_BAND).chain([table.len()]) {
        for supposition in &mut suppositions {
            supposition.follow(band.min(shortlist.bound()) * BAND);
            offer_refutation(supposition, shortlist);
        }
        for need in (0..table.len()).filter(has_few_options) {
            let case = |option| open.binary_search(&option).ok().map(|number| &suppositions[number]);
            let cases: Vec<_> = needs.options(need).filter_map(case).collect();
            for digit in board.digits() {
                let killed_by_all =
                    cases.iter().fold(Cells::ALL, |killed, case| killed & case.killed.cells(digit));
                for victim in (killed_by_all & victims.cells(digit)).iter() {
                    offer_cases(board, table.need(need), &cases, victim.with(digit), shortlist);
                }
            }
        }
        if shortlist.bound() <= band {
            return;
        }
    }
}

fn offer_refutation<const WORDS: usize>(supposition: &Supposition<WORDS>, shortlist: &mut Shortlist) {
    let Some(end) = supposition.contradiction() else { return };
    let band = band_of(supposition.beats_to(end));
    shortlist.offer(band, Candidates::only(supposition.supposed), || {
        Deduction::outlined(phrase!("title-forcing-chain"), vec![supposition.refutation(end)])
    });
}

/// Offers the step in which each case of a need leads to a true rival of the victim.
fn offer_cases<const WORDS: usize>(
    board: &Board,
    need: Need,
    cases: &[&Supposition<WORDS>],
    victim: Candidate,
    shortlist: &mut Shortlist,
) {
    let ends = || cases.iter().filter_map(|&case| Some((case, case.killer(victim)?)));
    // What two cases both find is told in each.
    let band = band_of(ends().map(|(case, end)| case.beats_to(end)).sum());
    if band > shortlist.bound() {
        return;
    }
    let truths = ends().filter_map(|(case, end)| case.truth(end));
    let ruled_out = board.geometry().common_rivals(&truths.collect());
    shortlist.offer(band, ruled_out, || {
        let cases = ends().map(|(case, end)| Case::any(Candidates::only(case.supposed), case.moves_to(end)));
        Deduction::outlined(phrase!("title-forcing-chain"), vec![Move::Cases(Some(need), cases.collect())])
    });
}

fn nested_in<const WORDS: usize>(board: &Board, shortlist: &mut Shortlist) {
    // The solution only says which suppositions are worth following; no proof rests on it.
    let Solutions::One(solution) = solutions(board, &mut Budget::for_a_verdict()) else { return };
    let needs = Needs::of(board);
    let mut doubted = needs.open();
    let victims = shortlist.victims();
    doubted.retain(|&candidate| victims.contains(candidate) && !solution.holds(candidate));
    // Those that force the most are the quickest to refute; those with few rivals free a single.
    doubted.sort_by_cached_key(|&candidate| {
        let fewest_options = needs.met_by(candidate).map(|need| needs.count(need)).min();
        (fewest_options, Reverse(needs.clone().assume(candidate, &mut Vec::new()).unwrap_or(usize::MAX)))
    });
    let compared =
        if has_few_needs(board) { NESTED_PROOFS_COMPARED } else { NESTED_PROOFS_COMPARED_ON_A_LARGE_BOARD };
    // Each level of nesting fills a cell, so some depth refutes any false candidate. For a given one,
    // that depth may be out of reach.
    let deepest = if shortlist.is_aimed() { 1 } else { board.empty().len() };
    for depth in 1..=deepest {
        let mut prover = Prover::new(&needs, depth);
        let proofs =
            doubted.iter().filter_map(|&supposed| Some((supposed, prover.disproof::<WORDS>(supposed)?)));
        for (supposed, proof) in proofs.take(if depth == 1 { compared } else { 1 }) {
            let moves = vec![proof.refutation];
            shortlist.offer(band_of(beats_in(&moves)), Candidates::only(supposed), || {
                Deduction::outlined(phrase!("title-nested-forcing-chain"), moves)
            });
        }
        if shortlist.has_leader() {
            return;
        }
    }
}
