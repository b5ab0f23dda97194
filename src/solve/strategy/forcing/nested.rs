//! Choosing a forcing chain with suppositions inside it. A quick search finds which inner ones are needed;
//! only those are then followed with their reasons.

use std::cmp::Reverse;

use super::lemmas::{Choice, Search};
use super::starting_board::StartingBoard;
use super::supposition::Chain;
use super::supposition::Supposition;
use crate::board::{Board, Candidate, Candidates};
use crate::solve::argument::{Move, beats_in};
use crate::solve::budget::{Budget, Solutions};
use crate::solve::propagate::Needs;
use crate::solve::search::solutions;
use crate::solve::strategy::Shortlist;
use crate::solve::{Deduction, Pattern};
use crate::sorting::Sort;
use crate::words::phrase;

/// Nested proofs are slow to find, so the shortest of only this many is taken.
const PROOFS_COMPARED: usize = 8;
const PROOFS_COMPARED_ON_A_LARGE_BOARD: usize = 3;

pub(in crate::solve::strategy) fn find(board: &Board, shortlist: &mut Shortlist) {
    // The solution only says which suppositions are worth following; no proof rests on it.
    let Solutions::One(solution) = solutions(board, &mut Budget::for_a_verdict()) else { return };
    let starting_board = StartingBoard::of(board, shortlist.groundwork().open());
    let needs = &starting_board.needs;
    let mut doubted = starting_board.open.all.clone();
    let victims = shortlist.victims();
    doubted.retain(|&candidate| victims.contains(candidate) && !solution.holds(candidate));
    // Those that force the most are the quickest to refute; those with few rivals free a single.
    doubted.order_by_key(|&candidate| {
        let fewest_options = needs.met_by(candidate).map(|need| needs.count(need)).min();
        (fewest_options, Reverse(needs.clone().assume(candidate, &mut Vec::new()).unwrap_or(usize::MAX)))
    });
    let compared =
        if board.geometry().size() <= 9 { PROOFS_COMPARED } else { PROOFS_COMPARED_ON_A_LARGE_BOARD };
    // Each level of nesting fills a cell, so some depth refutes any false candidate. For a given one,
    // that depth may be out of reach.
    let deepest = if shortlist.is_aimed() { 1 } else { board.empty().len() };
    let attempts = [(1, Choice::Freeing)].into_iter().chain((1..=deepest).map(|depth| (depth, Choice::Any)));
    for (depth, choice) in attempts {
        let mut prover =
            Prover { starting_board: &starting_board, search: Search::new(&starting_board, choice) };
        let mut hopeless = Candidates::NONE;
        let proofs = doubted.iter().filter_map(|&supposed| {
            Some((supposed, prover.disproof(needs, supposed, depth, &mut hopeless)?))
        });
        for (supposed, proof) in proofs.take(if depth == 1 { compared } else { 1 }) {
            let moves = vec![Move::refute(Candidates::only(supposed), proof.moves)];
            shortlist.offer(beats_in(&moves), Candidates::only(supposed), || {
                let look_for = phrase!("look-nested-forcing-chain");
                Deduction::of_pattern(
                    phrase!("title-nested-forcing-chain"),
                    look_for,
                    Pattern::default(),
                    moves,
                )
            });
        }
        if shortlist.has_leader() {
            return;
        }
    }
}

struct Prover<'a> {
    starting_board: &'a StartingBoard<'a>,
    search: Search<'a>,
}

impl<'a> Prover<'a> {
    /// The chain from a candidate to a contradiction, with inner chains at most `depth` deep. `hopeless` gathers
    /// the candidates that are known to have none.
    fn disproof(
        &mut self,
        start: &Needs<'a>,
        supposed: Candidate,
        depth: usize,
        hopeless: &mut Candidates,
    ) -> Option<Chain> {
        if hopeless.contains(supposed) {
            return None;
        }
        let mut lemmas = self.search.lemmas(start, supposed, depth, hopeless)?;
        self.search.trim(start, supposed, &mut lemmas, depth);
        let mut outer = Supposition::new(self.starting_board, start, supposed);
        outer.follow(usize::MAX);
        for lemma in lemmas {
            if outer.contradiction().is_some() || !outer.now.is_open(lemma) {
                continue;
            }
            let inner = (0..depth)
                .find_map(|depth| self.disproof(&outer.now, lemma, depth, &mut Candidates::default()))?;
            outer.refute(lemma, inner);
            outer.follow(usize::MAX);
        }
        Some(Chain::to(outer.contradiction()?, &outer))
    }
}
