//! Following one supposition, and keeping the reason for everything that it forces.

use crate::board::{Candidate, Candidates, Need};
use crate::solve::propagate::{Needs, Unmet};

/// A set of needs, by index.
#[derive(Clone, Copy, Default)]
pub(super) struct NeedSet([u64; Need::COUNT.div_ceil(64)]);

impl NeedSet {
    pub(super) fn only(need: usize) -> Self {
        let mut set = Self::default();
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
        (0..Need::COUNT).filter(move |need| self.0[need / 64] >> (need % 64) & 1 == 1)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Fact {
    Supposed(Candidate),
    /// The last option of a need.
    Forced(Candidate),
    /// False, because supposing it too leads to a contradiction; that takes this many inner chains.
    Refuted(Candidate, usize),
    /// A need has no option left.
    Contradiction(Need),
}

#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) fact: Fact,
    /// The needs that this event's own argument reads.
    pub(super) reads: NeedSet,
    /// Those, and the ones that the events before it rest on.
    pub(super) premises: NeedSet,
}

const ALIVE: u16 = u16::MAX;

pub(super) struct Supposition<'a> {
    start: &'a Needs,
    pub(super) now: Needs,
    pub(super) events: Vec<Event>,
    /// For each candidate, the event that made it false.
    killers: [u16; 729],
    pub(super) killed: Candidates,
    /// Needs with one option left, and the premises that placing it would rest on.
    waiting: Vec<(usize, NeedSet, usize)>,
    singles: Vec<u16>,
}

impl<'a> Supposition<'a> {
    pub(super) fn new(start: &'a Needs, supposed: Candidate) -> Self {
        let mut this = Self {
            start,
            now: start.clone(),
            events: Vec::with_capacity(16),
            killers: [ALIVE; 729],
            killed: Candidates::NONE,
            singles: Vec::new(),
            waiting: Vec::new(),
        };
        this.record(Event {
            fact: Fact::Supposed(supposed),
            reads: NeedSet::default(),
            premises: NeedSet::default(),
        });
        this
    }

    /// The last event, if it is a contradiction.
    pub(super) fn contradiction(&self) -> Option<&Event> {
        self.events.last().filter(|event| matches!(event.fact, Fact::Contradiction(_)))
    }

    /// The event that made a candidate false.
    pub(super) fn killer(&self, candidate: Candidate) -> Option<usize> {
        Some(self.killers[candidate.index()]).filter(|&event| event != ALIVE).map(usize::from)
    }

    /// The candidates whose falseness an event relies on, each with the event that made it so.
    pub(super) fn grounds(&self, event: usize) -> impl Iterator<Item = (Candidate, usize)> {
        let options = self.events[event].reads.iter().flat_map(|need| self.start.options(need));
        options
            .filter_map(move |option| Some((option, self.killer(option).filter(|&killer| killer < event)?)))
    }

    /// Places singles, the one with the fewest premises first, while that is at most `most`.
    pub(super) fn follow(&mut self, most: usize) {
        while self.contradiction().is_none() {
            self.waiting.retain(|&(need, ..)| self.now.count(need).is_some());
            let cheapest = (0..self.waiting.len()).min_by_key(|&position| self.waiting[position].2);
            let Some(position) = cheapest.filter(|&position| self.waiting[position].2 <= most) else {
                return;
            };
            let (need, premises, _) = self.waiting.remove(position);
            if let Some(last) = self.now.options(need).next() {
                self.record(Event { fact: Fact::Forced(last), reads: NeedSet::only(need), premises });
            }
        }
    }

    /// Strikes a candidate that an inner argument, reading these needs, has refuted.
    pub(super) fn refute(&mut self, candidate: Candidate, reads: NeedSet, chains: usize) {
        let premises = reads.iter().fold(reads, |all, need| all.union(self.premises_of(need)));
        self.record(Event { fact: Fact::Refuted(candidate, chains), reads, premises });
    }

    /// A need, and all that the loss of its options rests on.
    fn premises_of(&self, need: usize) -> NeedSet {
        let killers = self.start.options(need).filter_map(|option| self.killer(option));
        killers.fold(NeedSet::only(need), |all, killer| all.union(self.events[killer].premises))
    }

    fn record(&mut self, event: Event) {
        let number = self.events.len() as u16;
        self.events.push(event);
        let mut kill = |gone: Candidate| {
            self.killers[gone.index()] = number;
            self.killed.insert(gone);
        };
        let outcome: Result<(), Unmet> = match event.fact {
            Fact::Supposed(placed) | Fact::Forced(placed) => {
                let rivals = Needs::met_by(placed).into_iter().flat_map(|need| self.now.options(need));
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
            let premises = self.premises_of(need);
            return self.record(Event {
                fact: Fact::Contradiction(Need::at(need)),
                reads: NeedSet::only(need),
                premises,
            });
        }
        for need in self.singles.iter().map(|&need| usize::from(need)) {
            let premises = self.premises_of(need);
            self.waiting.push((need, premises, premises.len()));
        }
        self.singles.clear();
    }
}
