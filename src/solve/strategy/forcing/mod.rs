//! Forcing chains: suppose a candidate and follow the singles, to a contradiction or to a result
//! that every option of a need shares.

mod nesting;
mod supposition;

use std::cmp::Reverse;

use super::Shortlist;
use crate::board::{Board, Candidate, Candidates, Need};
use crate::solve::argument::{Case, Move, beats_in};
use crate::solve::propagate::Needs;
use crate::solve::{Deduction, unique};
use crate::words::phrase;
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

/// `beats` counts the inferences and the suppositions. Every argument has one of those, so it is free.
fn band_of(beats: usize) -> usize {
    (beats - 1).div_ceil(BAND)
}

pub(super) fn flat(board: &Board, shortlist: &mut Shortlist) {
    let needs = Needs::of(board);
    let open = needs.open();
    let mut suppositions: Vec<_> =
        open.iter().map(|&candidate| Supposition::new(&needs, candidate)).collect();
    let has_few_options =
        |&need: &usize| needs.count(need).is_some_and(|count| (2..=MOST_CASES).contains(&count));
    // Suppositions cost more the further they are followed, so the bands are tried in turn.
    for band in (1..=LAST_NARROW_BAND).chain([Need::COUNT]) {
        for supposition in &mut suppositions {
            supposition.follow(band.min(shortlist.bound()) * BAND);
            offer_refutation(supposition, shortlist);
        }
        for need in (0..Need::COUNT).filter(has_few_options) {
            let case = |option| open.binary_search(&option).ok().map(|number| &suppositions[number]);
            let cases: Vec<_> = needs.options(need).filter_map(case).collect();
            let killed_by_all = cases.iter().fold(Candidates::ALL, |killed, case| killed & case.killed);
            for victim in killed_by_all.iter() {
                offer_cases(Need::at(need), &cases, victim, shortlist);
            }
        }
        if shortlist.bound() <= band {
            return;
        }
    }
}

fn offer_refutation(supposition: &Supposition, shortlist: &mut Shortlist) {
    let Some(end) = supposition.contradiction() else { return };
    let band = band_of(supposition.beats_to(end));
    shortlist.offer(band, Candidates::only(supposition.supposed), || {
        Deduction::outlined(phrase!("title-forcing-chain"), vec![supposition.refutation(end)])
    });
}

/// Offers the step in which each case of a need leads to a true rival of the victim.
fn offer_cases(need: Need, cases: &[&Supposition], victim: Candidate, shortlist: &mut Shortlist) {
    let ends = || cases.iter().filter_map(|&case| Some((case, case.killer(victim)?)));
    // What two cases both find is told in each.
    let band = band_of(ends().map(|(case, end)| case.beats_to(end)).sum());
    if band > shortlist.bound() {
        return;
    }
    let truths = ends().filter_map(|(case, end)| case.truth(end));
    let ruled_out = truths.fold(Candidates::ALL, |common, truth| common & truth.rivals());
    shortlist.offer(band, ruled_out, || {
        let cases = ends().map(|(case, end)| Case::any(Candidates::only(case.supposed), case.moves_to(end)));
        Deduction::outlined(phrase!("title-forcing-chain"), vec![Move::Cases(Some(need), cases.collect())])
    });
}

pub(super) fn nested(board: &Board, shortlist: &mut Shortlist) {
    // The solution only says which suppositions are worth following; no proof rests on it.
    let Ok(solution) = unique::solution(board.grid()) else { return };
    let needs = Needs::of(board);
    let mut doubted = needs.open();
    doubted.retain(|&candidate| !solution.holds(candidate));
    // Those that force the most are the quickest to refute; those with few rivals free a single.
    doubted.sort_by_cached_key(|&candidate| {
        let fewest_options = Needs::met_by(candidate).map(|need| needs.count(need)).into_iter().min();
        (fewest_options, Reverse(needs.clone().assume(candidate, &mut Vec::new()).unwrap_or(usize::MAX)))
    });
    // Each level of nesting fills a cell, so some depth refutes any false candidate.
    for depth in 1..=board.empty().len() {
        let proofs = doubted
            .iter()
            .filter_map(|&supposed| Some((supposed, nesting::disproof(&needs, supposed, depth)?)));
        for (supposed, proof) in proofs.take(if depth == 1 { NESTED_PROOFS_COMPARED } else { 1 }) {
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
