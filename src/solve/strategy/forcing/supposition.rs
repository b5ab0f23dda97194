//! Following one supposition, shortest chains first, and keeping the reason for everything that it forces.

use std::ops::Range;

use super::agenda::{Agenda, Entry, Prospect};
use super::group::Group;
use super::starting_board::StartingBoard;
use crate::board::{Candidate, Candidates, NeedTable};
use crate::solve::argument::Move;
use crate::solve::propagate::Needs;
use crate::solve::strategy::bit_rows::bits_of;

/// The moves that lead to one event of a supposition.
pub(super) struct Chain {
    pub(super) moves: Vec<Move>,
    /// The candidates that it takes to be false, and leaves to an outer supposition to rule out.
    pub(super) outer_losses: Vec<Candidate>,
}

#[derive(Clone, Copy)]
pub(super) enum Fact {
    Supposed(Candidate),
    /// The last option of the need with this number.
    Forced(Candidate, u16),
    Group(Group),
    /// False, by the inner chain with this number.
    Refuted(Candidate, u16),
    /// The need with this number has no option left.
    Contradiction(u16),
}

/// An event's place in its supposition. The first is the supposition itself.
pub(super) type EventId = u16;

/// Marks a candidate that no event has made false. The table of them is large, so it holds no `Option`s.
const ALIVE: EventId = EventId::MAX;

/// The inferences that lead to an event, one bit each. Past 128 events the bits are used again, which is
/// harmless: they only measure chains, and no proof is made from them.
type Support = u128;

struct Event {
    fact: Fact,
    support: Support,
    /// Its part of the supposition's list.
    narrowed: Range<u32>,
}

/// A need that an event left with few enough options for a single or a group.
#[derive(Clone, Copy)]
struct Narrowed {
    need: u16,
    left: u16,
}

pub(super) struct Supposition<'a> {
    pub(super) supposed: Candidate,
    pub(super) starting_board: &'a StartingBoard<'a>,
    pub(super) now: Needs<'a>,
    pub(super) killed: Candidates,
    pub(super) inner_chains: Vec<Chain>,
    events: Vec<Event>,
    /// For each open candidate by its position, the event that made it false.
    killers: Vec<EventId>,
    narrowed: Vec<Narrowed>,
    agenda: Agenda,
    /// What the event at hand rules out. It is kept only to spare the allocation.
    victims: Vec<Candidate>,
}

impl<'a> Supposition<'a> {
    /// `start` is the starting board, or what an outer supposition has made of it.
    pub(super) fn new(starting_board: &'a StartingBoard<'a>, start: &Needs<'a>, supposed: Candidate) -> Self {
        let mut this = Self {
            supposed,
            starting_board,
            now: start.clone(),
            killed: Candidates::NONE,
            inner_chains: Vec::new(),
            events: Vec::with_capacity(16),
            killers: vec![ALIVE; starting_board.open.all.len()],
            narrowed: Vec::with_capacity(240),
            agenda: Agenda::new(),
            victims: Vec::with_capacity(32),
        };
        this.record(Fact::Supposed(supposed), 0);
        this
    }

    pub(super) fn fact(&self, id: EventId) -> Fact {
        self.events[usize::from(id)].fact
    }

    /// How many inferences it takes to reach an event. An inner chain counts as one.
    pub(super) fn inferences_to(&self, id: EventId) -> usize {
        self.events[usize::from(id)].support.count_ones() as usize
    }

    /// The last event, if it is a contradiction.
    pub(super) fn contradiction(&self) -> Option<EventId> {
        let last = self.events.len() as EventId - 1;
        matches!(self.fact(last), Fact::Contradiction(_)).then_some(last)
    }

    /// The first event that made a candidate false.
    #[inline]
    pub(super) fn killer(&self, candidate: Candidate) -> Option<EventId> {
        Some(self.killers[self.starting_board.open.position_of(candidate)]).filter(|&event| event != ALIVE)
    }

    /// All that an event rules out, on the board or not.
    pub(super) fn ruled_out_by(&self, id: EventId) -> Candidates {
        let geometry = self.starting_board.geometry;
        match self.fact(id) {
            Fact::Supposed(placed) | Fact::Forced(placed, _) => geometry.rivals(placed),
            Fact::Group(group) => group.ruled_out(geometry),
            Fact::Refuted(gone, _) => Candidates::only(gone),
            Fact::Contradiction(_) => Candidates::NONE,
        }
    }

    /// Visits the board's candidates that must be false for a fact to follow.
    #[inline]
    pub(super) fn each_loss_behind(&self, fact: Fact, mut visit: impl FnMut(Candidate)) {
        let board = &self.starting_board.needs;
        let lost_to = |need: usize, left: u16| board.table().options(need, board.left(need) & !left);
        match fact {
            Fact::Supposed(_) => {}
            Fact::Forced(placed, need) => {
                lost_to(need.into(), 0).filter(|&lost| lost != placed).for_each(visit)
            }
            Fact::Group(group) => {
                group.needs().for_each(|need| lost_to(need, group.left).for_each(&mut visit))
            }
            Fact::Refuted(_, number) => {
                self.inner_chains[usize::from(number)].outer_losses.iter().copied().for_each(visit)
            }
            Fact::Contradiction(need) => lost_to(need.into(), 0).for_each(visit),
        }
    }

    /// Makes every inference that could serve an argument of at most `longest` inferences. A need that runs
    /// out of options waits its turn like any other, since a shorter way to a contradiction may yet be found.
    pub(super) fn follow(&mut self, longest: usize) {
        while let Some(next) = self.agenda.next_within(longest) {
            let Some(fact) = self.look_at(next.prospect()) else { continue };
            let support = self.support_of(fact);
            // An entry is made before all that it rests on is counted, since most are never looked at.
            let measured = Entry::new(support.count_ones(), next.prospect());
            if measured > next {
                self.agenda.add(measured);
                continue;
            }
            self.record(fact, support);
            if matches!(fact, Fact::Group(_)) {
                // The need may be part of a second group.
                self.agenda.add(next);
            }
        }
    }

    /// Strikes a candidate that an inner chain has refuted.
    pub(super) fn refute(&mut self, candidate: Candidate, chain: Chain) {
        let fact = Fact::Refuted(candidate, self.inner_chains.len() as u16);
        self.inner_chains.push(chain);
        self.record(fact, self.support_of(fact));
    }

    /// The fact that a prospect comes to, unless it has been overtaken or only adds to the agenda.
    fn look_at(&mut self, prospect: Prospect) -> Option<Fact> {
        let overlaps = &self.starting_board.overlaps;
        match prospect {
            Prospect::Contradiction(need) => Some(Fact::Contradiction(need as u16)),
            Prospect::Single(need) => Some(Fact::Forced(self.now.options(need).next()?, need as u16)),
            Prospect::Group(need) => Group::including(&self.now, need, overlaps).map(Fact::Group),
            Prospect::GroupsAfter(event) => {
                let event = &self.events[event];
                let narrowed = &mut self.narrowed[event.narrowed.start as usize..event.narrowed.end as usize];
                // A need that has changed again is listed again.
                let count = move_to_front(narrowed, |Narrowed { need, left }| {
                    (self.now.left(need.into()) == left) & Group::may_have(left)
                });
                for need in narrowed[..count].iter().map(|narrowed| usize::from(narrowed.need)) {
                    if Group::including(&self.now, need, overlaps).is_some() {
                        self.agenda.add(Entry::new(event.support.count_ones() + 1, Prospect::Group(need)));
                    }
                }
                None
            }
        }
    }

    /// The support that a fact would have as the next event.
    fn support_of(&self, fact: Fact) -> Support {
        let mut support = Support::rotate_left(1, self.events.len() as u32);
        self.each_loss_behind(fact, |lost| {
            if let Some(killer) = self.killer(lost) {
                support |= self.events[usize::from(killer)].support;
            }
        });
        support
    }

    fn record(&mut self, fact: Fact, support: Support) {
        let id = self.events.len();
        let victims = &mut self.victims;
        victims.clear();
        match fact {
            Fact::Supposed(placed) | Fact::Forced(placed, _) => self.now.meet_needs_of(placed, victims),
            Fact::Group(group) => group.add_victims(&self.now, victims),
            Fact::Refuted(gone, _) => victims.push(gone),
            Fact::Contradiction(_) => self.agenda.clear(),
        }
        let narrowed = self.take_out_victims(id as EventId);
        let inferences = support.count_ones() + 1;
        if !narrowed.is_empty() {
            self.note_short_needs(narrowed.clone(), inferences);
            self.agenda.add(Entry::new(inferences, Prospect::GroupsAfter(id)));
        }
        self.events.push(Event { fact, support, narrowed: narrowed.start as u32..narrowed.end as u32 });
    }

    /// Returns the part of the list of narrowed needs that this adds.
    fn take_out_victims(&mut self, killer: EventId) -> Range<usize> {
        let first = self.narrowed.len();
        // No processor can foresee which needs are narrowed, so each is written down before that is known.
        let room = first + NeedTable::MOST_MEMBERSHIPS * self.victims.len() + 1;
        self.narrowed.resize(room, Narrowed { need: 0, left: 0 });
        let narrowed = &mut self.narrowed[..];
        let mut count = first;
        for &gone in &self.victims {
            self.killers[self.starting_board.open.position_of(gone)] = killer;
            self.killed.insert(gone);
            self.now.take_out(
                gone,
                #[inline(always)]
                |need, had_it, left| {
                    narrowed[count] = Narrowed { need, left };
                    count += usize::from(had_it & Group::has_few_enough(left));
                },
            );
        }
        self.narrowed.truncate(count);
        first..count
    }

    /// Puts those of some narrowed needs that have one option or none on the agenda.
    fn note_short_needs(&mut self, narrowed: Range<usize>, inferences: u32) {
        let is_short = |Narrowed { left, .. }: &Narrowed| left & left.wrapping_sub(1) == 0;
        for batch in self.narrowed[narrowed].chunks(u64::BITS as usize) {
            let short =
                batch.iter().rev().fold(0, |bits, narrowed| bits << 1 | u64::from(is_short(narrowed)));
            for Narrowed { need, left } in bits_of(short).map(|place| batch[place]) {
                let need = usize::from(need);
                let prospect = if left == 0 { Prospect::Contradiction(need) } else { Prospect::Single(need) };
                self.agenda.add(Entry::new(inferences, prospect));
            }
        }
    }
}

/// Overwrites the first items with those that are wanted, and returns their number. It takes no branch on which.
#[inline]
fn move_to_front<T: Copy>(items: &mut [T], is_wanted: impl Fn(T) -> bool) -> usize {
    let mut count = 0;
    for position in 0..items.len() {
        let item = items[position];
        items[count] = item;
        count += usize::from(is_wanted(item));
    }
    count
}
