//! Telling a forcing chain: what to draw of it, and its sentence.

use super::nesting::inner_chains;
use super::supposition::{Fact, NeedSet, Supposition};
use crate::board::{Candidate, Need};
use crate::solve::words::{a, all_of, any_of, capitalized, counted, sequence};
use crate::solve::{Deduction, Evidence, Link, Role};

/// With more consequences than this in a frame, only the main line is drawn.
const MOST_DRAWN: usize = 10;
/// A longer line's middle is left to the picture.
const MOST_NAMED: usize = 4;

/// The events of a supposition that lead to one of them.
struct Thread<'a> {
    supposition: &'a Supposition<'a>,
    /// The events to draw, in order, from the supposition to the end.
    drawn: Vec<usize>,
    /// How many forced digits the argument uses that are not drawn.
    left_out: usize,
}

impl<'a> Thread<'a> {
    fn new(supposition: &'a Supposition, end: usize, most_drawn: usize) -> Self {
        let causes = |event| supposition.grounds(event).map(|(_, cause)| cause);
        let mut used = vec![end];
        for event in (0..=end).rev() {
            if used.contains(&event) {
                used.extend(causes(event));
            }
        }
        used.push(0);
        used.sort_unstable();
        used.dedup();
        let mut drawn = used.clone();
        if used.len() > most_drawn + 2 {
            // The main line goes back through the cause that took the most to establish.
            let weightiest =
                |&event: &usize| causes(event).max_by_key(|&cause| supposition.events[cause].premises.len());
            drawn =
                std::iter::successors(Some(end), weightiest).filter(|&event| event > 0).chain([0]).collect();
            drawn.reverse();
            let excess = drawn.len().saturating_sub(most_drawn + 2);
            drawn.drain((drawn.len() - excess).div_ceil(2)..(drawn.len() + excess).div_ceil(2));
        }
        let is_left_out = |event: &&usize| {
            !drawn.contains(event) && matches!(supposition.events[**event].fact, Fact::Forced(_))
        };
        Self { supposition, left_out: used.iter().filter(is_left_out).count(), drawn }
    }

    fn candidate(&self, event: usize) -> Option<Candidate> {
        match self.supposition.events[event].fact {
            Fact::Supposed(candidate) | Fact::Forced(candidate) | Fact::Refuted(candidate, _) => {
                Some(candidate)
            }
            Fact::Contradiction(_) => None,
        }
    }

    fn facts(&self) -> impl Iterator<Item = Fact> {
        self.drawn.iter().map(|&event| self.supposition.events[event].fact)
    }

    /// Marks for the events and for the candidates that they strike, and arrows between them.
    fn evidence(&self, forced: Role) -> Vec<Evidence> {
        let mut evidence = Vec::new();
        for (&event, fact) in self.drawn.iter().zip(self.facts()) {
            let grounds = || self.supposition.grounds(event);
            let drawn_grounds = || grounds().filter(|(_, cause)| self.drawn.contains(cause));
            // One arrow, from the cause that came last, keeps the picture a line to follow.
            if let Some((struck, cause)) = drawn_grounds().max_by_key(|&(_, cause)| cause) {
                let to = self.candidate(event).unwrap_or(struck);
                let from = self.candidate(cause).filter(|&from| from != to);
                evidence.extend(from.map(|from| Evidence::Link(from, to, Link::Forces)));
            }
            // An inner chain reads too much of the board to mark.
            if !matches!(fact, Fact::Refuted(..)) {
                evidence.extend(grounds().map(|(struck, _)| Evidence::Mark(struck, Role::False)));
            }
        }
        evidence.extend(self.facts().map(|fact| match fact {
            Fact::Supposed(candidate) if forced == Role::True => Evidence::Mark(candidate, Role::Supposed),
            Fact::Supposed(candidate) | Fact::Forced(candidate) => Evidence::Mark(candidate, forced),
            Fact::Refuted(candidate, _) => Evidence::Mark(candidate, Role::Refuted),
            Fact::Contradiction(need) => Evidence::Contradiction(need),
        }));
        evidence
    }
}

fn phrase(fact: Fact) -> String {
    match fact {
        Fact::Supposed(placed) | Fact::Forced(placed) => format!("{} is {}", placed.cell(), placed.digit()),
        Fact::Refuted(gone, _) => format!("{} cannot be {}", gone.cell(), gone.digit()),
        Fact::Contradiction(Need::Cell(cell)) => format!("{cell} has no digit left"),
        Fact::Contradiction(Need::House(house, digit)) => format!("{house} has no place for {}", a(digit)),
    }
}

fn omissions(forced_digits: usize, inner_chains: usize) -> String {
    let counts = [(inner_chains, "inner chain"), (forced_digits, "more forced digit")];
    match all_of(counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun)))
    {
        none if none.is_empty() => none,
        some => format!(" (Not shown: {some}.)"),
    }
}

/// The step for a supposition that ends in a contradiction.
pub(super) fn contradiction(supposition: &Supposition) -> Deduction {
    let end = supposition.events.len() - 1;
    let thread = Thread::new(supposition, end, MOST_DRAWN);
    let mut phrases: Vec<_> = thread.facts().map(phrase).collect();
    let (supposed, outcome) = (phrases.remove(0), phrases.pop().unwrap_or_default());
    let consequences = match sequence(phrases, "then", MOST_NAMED) {
        none if none.is_empty() => outcome,
        some => format!("{some}. That is impossible: {outcome}"),
    };
    let sentence = format!(
        "Suppose {supposed}. Then {consequences}. So {}.{}",
        supposed.replace(" is ", " is not "),
        omissions(thread.left_out, inner_chains(supposition)),
    );
    let order = thread.drawn.iter().filter_map(|&event| thread.candidate(event)).zip(0..);
    Deduction::new(sentence)
        .premises(supposition.events[end].premises.iter().map(Need::at))
        .show(
            thread
                .drawn
                .iter()
                .filter_map(|&event| thread.candidate(event))
                .map(|on_line| Evidence::Cell(on_line.cell())),
        )
        .show(thread.evidence(Role::True))
        .show(order.map(|(candidate, place)| Evidence::Order(candidate, place)))
}

/// The step for a need whose every option leads to an event that rules out the same candidates.
pub(super) fn cases(need: Need, ends: &[(&Supposition, usize)], premises: NeedSet) -> Deduction {
    let threads: Vec<_> =
        ends.iter().map(|&(case, end)| Thread::new(case, end, (MOST_DRAWN + 2) / ends.len())).collect();
    let options = || threads.iter().filter_map(|thread| thread.candidate(0));
    let (opening, tint) = match need {
        Need::Cell(cell) => {
            (format!("{cell} is {}.", any_of(options().map(Candidate::digit))), Evidence::Cell(cell))
        }
        Need::House(house, digit) => (
            format!("{} has its {digit} in {}.", capitalized(house), any_of(options().map(Candidate::cell))),
            Evidence::House(house),
        ),
    };
    let tell = |(thread, letter): (&Thread, char)| {
        let outcome = thread.drawn[1..].last().and_then(|&end| thread.candidate(end));
        let outcome =
            outcome.map(|placed| format!(", which leads to {} in {}", a(placed.digit()), placed.cell()));
        format!(
            "Case {letter}: {}{}.",
            phrase(thread.supposition.events[0].fact),
            outcome.unwrap_or_default()
        )
    };
    let told: Vec<_> = threads.iter().zip('A'..).map(tell).collect();
    let left_out = omissions(threads.iter().map(|thread| thread.left_out).sum(), 0);
    let evidence = threads.iter().zip(0..).flat_map(|(thread, number)| thread.evidence(Role::Case(number)));
    Deduction::new(format!("{opening} {}{left_out} One of these cases holds.", told.join(" ")))
        .premises([need].into_iter().chain(premises.iter().map(Need::at)))
        .show([tint])
        .show(evidence)
}
