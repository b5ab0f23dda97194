//! Suppositions inside suppositions. A quick search finds which inner ones are needed; only
//! those are then followed with their reasons.

use super::supposition::{Disproof, Supposition};
use crate::board::Candidate;
use crate::solve::propagate::Needs;

/// A proof that a candidate is false, with inner chains nested at most `depth` deep.
pub(super) fn disproof<const WORDS: usize>(
    start: &Needs,
    supposed: Candidate,
    depth: usize,
) -> Option<Disproof<WORDS>> {
    let mut search = Search::default();
    let mut lemmas = search.lemmas(start, supposed, depth)?;
    for position in (0..lemmas.len()).rev() {
        let spared = lemmas.remove(position);
        if !search.suffice(start, supposed, &lemmas, depth) {
            lemmas.insert(position, spared);
        }
    }
    let mut outer = Supposition::new(start, supposed);
    outer.follow(usize::MAX);
    for lemma in lemmas {
        if outer.contradiction().is_some() || !outer.now.is_open(lemma) {
            continue;
        }
        let inner = (0..depth).find_map(|depth| disproof(&outer.now, lemma, depth))?;
        outer.refute(lemma, inner);
        outer.follow(usize::MAX);
    }
    let end = outer.contradiction()?;
    Some(Disproof { refutation: outer.refutation(end), premises: outer.premises_of_event(end) })
}

#[derive(Default)]
struct Search {
    singles: Vec<u16>,
}

impl Search {
    /// The inner refutations, in order, that bring a supposition to a contradiction.
    fn lemmas(&mut self, start: &Needs, supposed: Candidate, depth: usize) -> Option<Vec<Candidate>> {
        let (mut now, mut lemmas) = (start.clone(), Vec::new());
        if now.assume(supposed, &mut self.singles).is_err() {
            return Some(lemmas);
        }
        // Shallow refutations first, and again after each deeper one.
        let mut inner_depth = 0;
        while inner_depth < depth {
            let known = lemmas.len();
            for candidate in now.open() {
                if self.refutes(&now, candidate, inner_depth) {
                    lemmas.push(candidate);
                    if self.strike(&mut now, candidate) {
                        return Some(lemmas);
                    } else if inner_depth > 0 {
                        break;
                    }
                }
            }
            inner_depth = if lemmas.len() > known { 0 } else { inner_depth + 1 };
        }
        None
    }

    /// Whether each of these can be refuted in turn until there is a contradiction.
    fn suffice(&mut self, start: &Needs, supposed: Candidate, lemmas: &[Candidate], depth: usize) -> bool {
        let mut now = start.clone();
        now.assume(supposed, &mut self.singles).is_err()
            || lemmas
                .iter()
                .any(|&lemma| self.refutes(&now, lemma, depth - 1) && self.strike(&mut now, lemma))
    }

    fn refutes(&mut self, now: &Needs, candidate: Candidate, depth: usize) -> bool {
        now.is_open(candidate) && self.lemmas(now, candidate, depth).is_some()
    }

    /// Removes a candidate, follows the singles, and says whether that is a contradiction.
    fn strike(&mut self, now: &mut Needs, candidate: Candidate) -> bool {
        self.singles.clear();
        now.eliminate(candidate, &mut self.singles).and_then(|()| now.settle(&mut self.singles)).is_err()
    }
}
