//! Forcing chains: suppose a candidate and follow the singles, to a contradiction or to a result
//! that every option of a need shares.

mod nesting;
mod story;
mod supposition;

use std::cmp::Reverse;

use super::Shortlist;
use crate::board::{Board, Candidate, Candidates, Need};
use crate::solve::propagate::Needs;
use crate::solve::unique;
use supposition::{Fact, NeedSet, Supposition};

/// More cases than this cannot be told apart in one picture.
const MOST_CASES: u32 = 3;
/// Proofs count as equally easy within bands of this many premises, since one more in a dozen
/// hardly shows, and a wider choice finds a step that does more.
const BAND: usize = 4;
/// Nested proofs are slow to find, so the shortest of only this many is taken.
const NESTED_PROOFS_COMPARED: usize = 8;

pub(super) fn flat(board: &Board, shortlist: &mut Shortlist) {
    let needs = Needs::of(board);
    let open = needs.open();
    let mut suppositions: Vec<_> =
        open.iter().map(|&candidate| Supposition::new(&needs, candidate)).collect();
    // Suppositions cost more the further they are followed, so the bands are tried in turn.
    for effort in (2..=8).chain([Need::COUNT]) {
        for (supposition, &supposed) in suppositions.iter_mut().zip(&open) {
            supposition.follow(effort.min(shortlist.bound()) * BAND);
            offer_contradiction(shortlist, supposed, supposition);
        }
        for need in (0..Need::COUNT)
            .filter(|&need| needs.count(need).is_some_and(|count| (2..=MOST_CASES).contains(&count)))
        {
            let cases: Vec<_> = needs
                .options(need)
                .filter_map(|option| Some(&suppositions[open.binary_search(&option).ok()?]))
                .collect();
            let killed_by_all = cases.iter().fold(Candidates::ALL, |killed, case| killed & case.killed);
            killed_by_all.iter().for_each(|victim| offer_cases(shortlist, need, &cases, victim));
        }
        if shortlist.bound() <= effort {
            return;
        }
    }
}

fn effort(premises: NeedSet) -> usize {
    premises.len().div_ceil(BAND)
}

fn offer_contradiction(shortlist: &mut Shortlist, supposed: Candidate, supposition: &Supposition) {
    if let Some(end) = supposition.contradiction() {
        shortlist.offer_concluded(effort(end.premises), Candidates::from_iter([supposed]), || {
            story::contradiction(supposition)
        });
    }
}

fn offer_cases(shortlist: &mut Shortlist, need: usize, cases: &[&Supposition], victim: Candidate) {
    let ends: Vec<_> = cases.iter().filter_map(|&case| Some((case, case.killer(victim)?))).collect();
    let premises =
        ends.iter().fold(NeedSet::only(need), |all, &(case, end)| all.union(case.events[end].premises));
    if effort(premises) > shortlist.bound() {
        return;
    }
    let mut ruled_out = Candidates::ALL;
    for &(case, end) in &ends {
        if let Fact::Supposed(placed) | Fact::Forced(placed) = case.events[end].fact {
            ruled_out = ruled_out & placed.rivals();
        }
    }
    shortlist.offer(effort(premises), ruled_out, || story::cases(Need::at(need), &ends, premises));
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
            offer_contradiction(shortlist, supposed, &proof);
        }
        if shortlist.bound() < usize::MAX {
            return;
        }
    }
}
