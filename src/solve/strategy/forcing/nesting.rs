//! Suppositions inside suppositions. A quick search finds which inner ones are needed; only
//! those are then followed with their reasons.

use super::supposition::{Disproof, Supposition};
use crate::board::{Candidate, Candidates};
use crate::solve::propagate::Needs;

/// Looks for proofs with inner chains nested at most so deep, on one board.
pub(super) struct Prover<'a> {
    start: &'a Needs<'a>,
    depth: usize,
    /// What a supposition that could not be refuted makes true cannot be refuted either.
    hopeless: Candidates,
}

impl<'a> Prover<'a> {
    pub(super) fn new(start: &'a Needs<'a>, depth: usize) -> Self {
        Self { start, depth, hopeless: Candidates::NONE }
    }

    /// A proof that a candidate is false.
    pub(super) fn disproof<const WORDS: usize>(&mut self, supposed: Candidate) -> Option<Disproof<WORDS>> {
        if self.hopeless.contains(supposed) {
            return None;
        }
        let lemmas = Search::new(self.start).lemmas(self.start, supposed, self.depth, &mut self.hopeless)?;
        proof(self.start, supposed, lemmas, self.depth)
    }
}

/// The proof from those of some inner refutations that it cannot spare.
fn proof<const WORDS: usize>(
    start: &Needs,
    supposed: Candidate,
    mut lemmas: Vec<Candidate>,
    depth: usize,
) -> Option<Disproof<WORDS>> {
    let mut search = Search::new(start);
    // The board before each lemma, so that the earlier ones need not be gone through again and again.
    let (mut now, mut boards) = (start.clone(), Vec::new());
    let _ = now.assume(supposed, &mut search.singles);
    for &lemma in &lemmas {
        boards.push(now.clone());
        search.strike(&mut now, lemma);
    }
    for (position, board) in boards.into_iter().enumerate().rev() {
        if search.suffice(board, &lemmas[position + 1..], depth) {
            lemmas.remove(position);
        }
    }
    let mut outer = Supposition::new(start, supposed);
    outer.follow(usize::MAX);
    for lemma in lemmas {
        if outer.contradiction().is_some() || !outer.now.is_open(lemma) {
            continue;
        }
        let inner = (0..depth).find_map(|depth| Prover::new(&outer.now, depth).disproof(lemma))?;
        outer.refute(lemma, inner);
        outer.follow(usize::MAX);
    }
    let end = outer.contradiction()?;
    Some(Disproof { refutation: outer.refutation(end), premises: outer.premises_of_event(end) })
}

struct Search<'a> {
    singles: Vec<u16>,
    /// The singles that followed from the last guess.
    found: Vec<Candidate>,
    /// A board to try a guess on.
    scratch: Needs<'a>,
}

impl<'a> Search<'a> {
    fn new(start: &Needs<'a>) -> Self {
        Self { singles: Vec::new(), found: Vec::new(), scratch: start.clone() }
    }

    /// The inner refutations, in order, that bring a supposition to a contradiction. If there are none,
    /// what it makes true is added to `hopeless`.
    fn lemmas(
        &mut self,
        start: &Needs<'a>,
        supposed: Candidate,
        depth: usize,
        hopeless: &mut Candidates,
    ) -> Option<Vec<Candidate>> {
        if self.fails_at_once(start, supposed) {
            return Some(Vec::new());
        } else if depth == 0 {
            self.found.iter().for_each(|&single| hopeless.insert(single));
            return None;
        }
        let (mut now, forced, mut lemmas) = (self.scratch.clone(), self.found.clone(), Vec::new());
        // Shallow refutations first, and again after each deeper one.
        let mut inner_depth = 0;
        while inner_depth < depth {
            let (known, mut harmless) = (lemmas.len(), Candidates::NONE);
            for candidate in now.open() {
                if harmless.contains(candidate) || !self.refutes(&now, candidate, inner_depth, &mut harmless)
                {
                    continue;
                }
                lemmas.push(candidate);
                harmless = Candidates::NONE;
                if self.strike(&mut now, candidate) {
                    return Some(lemmas);
                } else if inner_depth > 0 {
                    break;
                }
            }
            inner_depth = if lemmas.len() > known { 0 } else { inner_depth + 1 };
        }
        forced.into_iter().for_each(|single| hopeless.insert(single));
        None
    }

    /// Whether the singles that follow from a guess come to a contradiction.
    fn fails_at_once(&mut self, start: &Needs<'a>, guess: Candidate) -> bool {
        self.scratch.clone_from(start);
        self.singles.clear();
        self.found.clear();
        self.scratch.place(guess, &mut self.singles).is_err()
            || self.scratch.settle_with(&mut self.singles, |single| self.found.push(single)).is_err()
    }

    /// Whether each of these can be refuted in turn until there is a contradiction.
    fn suffice(&mut self, mut now: Needs<'a>, lemmas: &[Candidate], depth: usize) -> bool {
        let mut unused = Candidates::NONE;
        lemmas
            .iter()
            .any(|&lemma| self.refutes(&now, lemma, depth - 1, &mut unused) && self.strike(&mut now, lemma))
    }

    fn refutes(
        &mut self,
        now: &Needs<'a>,
        candidate: Candidate,
        depth: usize,
        harmless: &mut Candidates,
    ) -> bool {
        now.is_open(candidate) && self.lemmas(now, candidate, depth, harmless).is_some()
    }

    /// Removes a candidate, follows the singles, and says whether that is a contradiction.
    fn strike(&mut self, now: &mut Needs, candidate: Candidate) -> bool {
        self.singles.clear();
        now.eliminate(candidate, &mut self.singles).and_then(|()| now.settle(&mut self.singles)).is_err()
    }
}
