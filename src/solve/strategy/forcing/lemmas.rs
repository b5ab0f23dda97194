//! Choosing the lemmas of a nested chain: the candidates to refute inside a supposition, so that it fails.

use std::cmp::Reverse;

use super::starting_board::StartingBoard;
use super::trial::Trial;
use crate::board::{Candidate, Candidates};
use crate::solve::propagate::Needs;

/// The next lemma is the best of at most this many.
const LEMMAS_COMPARED: usize = 16;
/// What it costs to open and close a lemma, in inferences.
const LEMMA_OVERHEAD: usize = 4;

/// A candidate that can be refuted, and a measure of how long that takes.
#[derive(Clone, Copy)]
struct Refutable {
    candidate: Candidate,
    inferences: usize,
}

/// What it does to strike a lemma. Less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// The supposition fails, after so many inferences for the lemma and from it.
    Ends(usize),
    /// So many inferences follow, for each thousand that the lemma takes.
    Advances(Reverse<usize>),
}

/// Which candidates may be lemmas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// Only those whose removal frees a single. They make the shortest proofs, and are few to try.
    Freeing,
    Any,
}

pub(super) struct Search<'a> {
    trial: Trial<'a>,
    choice: Choice,
}

impl<'a> Search<'a> {
    pub(super) fn new(starting_board: &'a StartingBoard<'a>, choice: Choice) -> Self {
        Self { trial: Trial::new(starting_board), choice }
    }

    /// The lemmas, in order, that bring a supposition to a contradiction, nested at most `depth` deep. If there
    /// are none, what it makes true cannot be refuted either, and is added to `hopeless`.
    pub(super) fn lemmas(
        &mut self,
        start: &Needs<'a>,
        supposed: Candidate,
        depth: usize,
        hopeless: &mut Candidates,
    ) -> Option<Vec<Candidate>> {
        if self.trial.fails_with(start, supposed) {
            return Some(Vec::new());
        }
        let mut forced = self.trial.placed.clone();
        let mut now = self.trial.now.clone();
        let mut lemmas = Vec::new();
        let mut refutable: Vec<Refutable> = Vec::new();
        loop {
            // What could be refuted before the last lemma still can, and to look for more is the slow part.
            refutable.retain(|known| now.is_open(known.candidate));
            if refutable.is_empty() {
                refutable = self.refutable(&now, depth);
            }
            let Some(best) = refutable.iter().min_by_key(|&&lemma| self.merit(&now, lemma)) else {
                forced.into_iter().for_each(|single| hopeless.insert(single));
                return None;
            };
            lemmas.push(best.candidate);
            if self.trial.fails_without(&now, best.candidate) {
                return Some(lemmas);
            }
            forced.extend(&self.trial.placed);
            now.clone_from(&self.trial.now);
        }
    }

    /// Some candidates that can be refuted with less than `depth` levels of lemmas, of the best sort that has any.
    fn refutable(&mut self, now: &Needs<'a>, depth: usize) -> Vec<Refutable> {
        if depth == 0 {
            return Vec::new();
        }
        let (freeing, mut others): (Vec<_>, Vec<_>) =
            now.open().into_iter().partition(|&candidate| now.is_one_of_two(candidate));
        if self.choice == Choice::Freeing {
            others.clear();
        }
        let mut harmless = Candidates::NONE;
        for candidates in [&freeing, &others] {
            let found = self.failing(now, candidates, &mut harmless);
            if !found.is_empty() {
                return found;
            }
        }
        for inner_depth in 1..depth {
            let mut hopeless = Candidates::NONE;
            for &candidate in freeing.iter().chain(&others) {
                if !hopeless.contains(candidate)
                    && self.lemmas(now, candidate, inner_depth, &mut hopeless).is_some()
                {
                    return vec![Refutable { candidate, inferences: 0 }];
                }
            }
        }
        Vec::new()
    }

    /// The first few of some candidates that fail with no lemma. What the others make true is `harmless`.
    fn failing(
        &mut self,
        now: &Needs<'a>,
        candidates: &[Candidate],
        harmless: &mut Candidates,
    ) -> Vec<Refutable> {
        let mut found = Vec::new();
        for &candidate in candidates {
            if found.len() == LEMMAS_COMPARED {
                break;
            } else if harmless.contains(candidate) {
                continue;
            }
            if self.trial.fails_with(now, candidate) {
                found.push(Refutable { candidate, inferences: self.trial.inferences });
            } else {
                self.trial.placed.iter().for_each(|&single| harmless.insert(single));
            }
        }
        found
    }

    fn merit(&mut self, now: &Needs<'a>, lemma: Refutable) -> Merit {
        if self.trial.fails_without(now, lemma.candidate) {
            Merit::Ends(lemma.inferences + self.trial.inferences)
        } else {
            Merit::Advances(Reverse(1000 * (1 + self.trial.inferences) / (LEMMA_OVERHEAD + lemma.inferences)))
        }
    }

    /// Drops the lemmas that the later ones can do without.
    pub(super) fn trim(
        &mut self,
        start: &Needs<'a>,
        supposed: Candidate,
        lemmas: &mut Vec<Candidate>,
        depth: usize,
    ) {
        // The board before each lemma, so that the earlier ones need not be gone through again and again.
        let mut boards = Vec::new();
        self.trial.fails_with(start, supposed);
        for &lemma in lemmas.iter() {
            let before = self.trial.now.clone();
            self.trial.fails_without(&before, lemma);
            boards.push(before);
        }
        for (position, board) in boards.into_iter().enumerate().rev() {
            if self.suffice(board, &lemmas[position + 1..], depth) {
                lemmas.remove(position);
            }
        }
    }

    /// Whether refuting those of some lemmas that can be, in turn, comes to a contradiction.
    fn suffice(&mut self, mut now: Needs<'a>, lemmas: &[Candidate], depth: usize) -> bool {
        let mut unused = Candidates::NONE;
        for &lemma in lemmas {
            if now.is_open(lemma) && self.lemmas(&now, lemma, depth - 1, &mut unused).is_some() {
                if self.trial.fails_without(&now, lemma) {
                    return true;
                }
                now.clone_from(&self.trial.now);
            }
        }
        false
    }
}
