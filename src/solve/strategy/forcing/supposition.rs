//! Following one supposition, and keeping the reason for everything that it forces.

use crate::board::{Candidate, Candidates};
use crate::solve::argument::Move;
use crate::solve::propagate::{Needs, Unmet};

/// A set of needs, by number, in so many words.
#[derive(Clone, Copy)]
pub(super) struct NeedSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> NeedSet<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    pub(super) fn only(need: usize) -> Self {
        let mut set = Self::NONE;
        set.0[need / 64] = 1 << (need % 64);
        set
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let words = self.0.into_iter().enumerate().filter(|&(_, bits)| bits != 0);
        words.flat_map(|(word, bits)| {
            (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| word * 64 + bit)
        })
    }
}

/// The whole proof that a candidate is false, and every need that it reads.
pub(super) struct Disproof<const WORDS: usize> {
    pub(super) refutation: Move,
    pub(super) premises: NeedSet<WORDS>,
}

#[derive(Clone, Copy)]
enum Fact {
    Supposed(Candidate),
    /// The last option of the need with this index.
    Forced(Candidate, usize),
    /// False, by the inner proof with this number.
    Refuted(Candidate, usize),
    /// The need with this index has no option left.
    Contradiction(usize),
}

#[derive(Clone, Copy)]
struct Event<const WORDS: usize> {
    fact: Fact,
    /// The needs that it and the events before it rest on.
    premises: NeedSet<WORDS>,
}

/// An event's place in its supposition. The first is the supposition itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct EventId(u16);

/// A need with one option left, which has yet to be placed.
struct Waiting<const WORDS: usize> {
    need: usize,
    premises: NeedSet<WORDS>,
    premise_count: usize,
}

/// Marks a candidate that no event has made false. The table of them is large, so it holds no `Option`s.
const ALIVE: EventId = EventId(u16::MAX);

pub(super) struct Supposition<'a, const WORDS: usize> {
    pub(super) supposed: Candidate,
    start: &'a Needs<'a>,
    pub(super) now: Needs<'a>,
    events: Vec<Event<WORDS>>,
    inner_proofs: Vec<Disproof<WORDS>>,
    /// For each candidate by its number, the event that made it false.
    killers: Vec<EventId>,
    pub(super) killed: Candidates,
    waiting: Vec<Waiting<WORDS>>,
    singles: Vec<u16>,
}

impl<'a, const WORDS: usize> Supposition<'a, WORDS> {
    pub(super) fn new(start: &'a Needs<'a>, supposed: Candidate) -> Self {
        let mut this = Self {
            supposed,
            start,
            now: start.clone(),
            events: Vec::with_capacity(16),
            inner_proofs: Vec::new(),
            killers: vec![ALIVE; start.table().candidate_count()],
            killed: Candidates::NONE,
            singles: Vec::new(),
            waiting: Vec::new(),
        };
        this.record(Fact::Supposed(supposed), NeedSet::NONE);
        this
    }

    fn event(&self, id: EventId) -> &Event<WORDS> {
        &self.events[usize::from(id.0)]
    }

    /// The last event, if it is a contradiction.
    pub(super) fn contradiction(&self) -> Option<EventId> {
        let last = EventId(self.events.len() as u16 - 1);
        matches!(self.event(last).fact, Fact::Contradiction(_)).then_some(last)
    }

    /// The event that made a candidate false.
    pub(super) fn killer(&self, candidate: Candidate) -> Option<EventId> {
        Some(self.killers[self.start.table().number_of(candidate)]).filter(|&event| event != ALIVE)
    }

    /// The candidate that an event makes true, if it does.
    pub(super) fn truth(&self, id: EventId) -> Option<Candidate> {
        match self.event(id).fact {
            Fact::Supposed(placed) | Fact::Forced(placed, _) => Some(placed),
            Fact::Refuted(..) | Fact::Contradiction(_) => None,
        }
    }

    pub(super) fn premises_of_event(&self, id: EventId) -> NeedSet<WORDS> {
        self.event(id).premises
    }

    /// How many beats it takes to reach an event, if no inner proof is involved.
    pub(super) fn beats_to(&self, id: EventId) -> usize {
        1 + self.event(id).premises.len()
    }

    /// The argument that the supposed candidate leads to this contradiction.
    pub(super) fn refutation(&self, end: EventId) -> Move {
        Move::refute(Candidates::only(self.supposed), self.moves_to(end))
    }

    /// A move for an event and for each that it relies on, in their order.
    pub(super) fn moves_to(&self, end: EventId) -> Vec<Move> {
        let mut is_needed = vec![false; usize::from(end.0) + 1];
        is_needed[usize::from(end.0)] = true;
        let mut moves = Vec::new();
        for id in (0..=end.0).rev().map(EventId) {
            if !is_needed[usize::from(id.0)] {
                continue;
            }
            let (step, reads) = match self.event(id).fact {
                Fact::Supposed(_) => continue,
                Fact::Forced(_, need) | Fact::Contradiction(need) => {
                    (Move::Use(self.start.table().need(need)), NeedSet::only(need))
                }
                Fact::Refuted(_, number) => {
                    let inner = &self.inner_proofs[number];
                    (inner.refutation.clone(), inner.premises)
                }
            };
            moves.push(step);
            let options = reads.iter().flat_map(|need| self.start.options(need));
            for cause in options.filter_map(|option| self.killer(option)).filter(|&cause| cause < id) {
                is_needed[usize::from(cause.0)] = true;
            }
        }
        moves.reverse();
        moves
    }

    /// Places singles, the one with the fewest premises first, while that is at most `most`.
    pub(super) fn follow(&mut self, most: usize) {
        while self.contradiction().is_none() {
            self.waiting.retain(|single| self.now.count(single.need).is_some());
            let cheapest = self.waiting.iter().enumerate().min_by_key(|(_, single)| single.premise_count);
            let Some((position, _)) = cheapest.filter(|(_, single)| single.premise_count <= most) else {
                return;
            };
            let Waiting { need, premises, .. } = self.waiting.remove(position);
            if let Some(last) = self.now.options(need).next() {
                self.record(Fact::Forced(last, need), premises);
            }
        }
    }

    /// Strikes a candidate that an inner proof has refuted.
    pub(super) fn refute(&mut self, candidate: Candidate, proof: Disproof<WORDS>) {
        let premises =
            proof.premises.iter().fold(proof.premises, |all, need| all.union(self.premises_of(need)));
        self.inner_proofs.push(proof);
        self.record(Fact::Refuted(candidate, self.inner_proofs.len() - 1), premises);
    }

    /// A need, and all that the loss of its options rests on.
    fn premises_of(&self, need: usize) -> NeedSet<WORDS> {
        let killers = self.start.options(need).filter_map(|option| self.killer(option));
        killers.fold(NeedSet::only(need), |all, killer| all.union(self.event(killer).premises))
    }

    fn record(&mut self, fact: Fact, premises: NeedSet<WORDS>) {
        let id = EventId(self.events.len() as u16);
        self.events.push(Event { fact, premises });
        let mut kill = |gone: Candidate| {
            self.killers[self.start.table().number_of(gone)] = id;
            self.killed.insert(gone);
        };
        let outcome: Result<(), Unmet> = match fact {
            Fact::Supposed(placed) | Fact::Forced(placed, _) => {
                let rivals = self.now.met_by(placed).flat_map(|need| self.now.options(need));
                rivals.filter(|&rival| rival != placed).for_each(kill);
                self.now.place(placed, &mut self.singles)
            }
            Fact::Refuted(gone, _) => {
                kill(gone);
                self.now.eliminate(gone, &mut self.singles)
            }
            Fact::Contradiction(_) => return,
        };
        if let Err(need) = outcome {
            return self.record(Fact::Contradiction(need), self.premises_of(need));
        }
        for need in self.singles.iter().map(|&need| usize::from(need)) {
            let premises = self.premises_of(need);
            self.waiting.push(Waiting { need, premises, premise_count: premises.len() });
        }
        self.singles.clear();
    }
}
