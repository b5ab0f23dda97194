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
            let weightiest = |&event: &usize| causes(event).max_by_key(|&cause| supposition.events[cause].premises.len());
            drawn = std::iter::successors(Some(end), weightiest).filter(|&event| event > 0).chain([0]).collect();
            drawn.reverse();
            drawn.drain((most_drawn + 1).min(drawn.len() - 1)..drawn.len() - 1);
        }
        let is_left_out = |event: &&usize| !drawn.contains(event) && matches!(supposition.events[**event].fact, Fact::Forced(_));
        Self { supposition, left_out: used.iter().filter(is_left_out).count(), drawn }
    }

    fn candidate(&self, event: usize) -> Option<Candidate> {
        match self.supposition.events[event].fact {
            Fact::Supposed(candidate) | Fact::Forced(candidate) | Fact::Refuted(candidate, _) => Some(candidate),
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
            let is_inner = matches!(fact, Fact::Refuted(..));
            let mut grounds: Vec<_> = self.supposition.grounds(event).filter(|(_, cause)| self.drawn.contains(cause)).collect();
            if is_inner {
                // An inner chain reads much of the board; one arrow places it in the line.
                grounds = grounds.into_iter().max_by_key(|&(_, cause)| cause).into_iter().collect();
            }
            for (struck, cause) in grounds {
                let (Some(from), to) = (self.candidate(cause), self.candidate(event).unwrap_or(struck)) else { continue };
                evidence.extend((from != to).then_some(Evidence::Link(from, to, Link::Forces)));
                evidence.extend((!is_inner && from != struck).then_some(Evidence::Mark(struck, Role::False)));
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
    match all_of(counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun))) {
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
    let consequences = match sequence(phrases, MOST_NAMED) {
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
        .show(thread.evidence(Role::True))
        .show(order.map(|(candidate, place)| Evidence::Order(candidate, place)))
}

/// The step for a need whose every option leads to an event that rules out the same candidates.
pub(super) fn cases(need: Need, ends: &[(&Supposition, usize)], premises: NeedSet) -> Deduction {
    let threads: Vec<_> = ends.iter().map(|&(case, end)| Thread::new(case, end, MOST_DRAWN / ends.len())).collect();
    let options = || threads.iter().filter_map(|thread| thread.candidate(0));
    let (opening, tint) = match need {
        Need::Cell(cell) => (format!("{cell} is {}.", any_of(options().map(Candidate::digit))), Evidence::Cell(cell)),
        Need::House(house, digit) => {
            (format!("{} has its {digit} in {}.", capitalized(house), any_of(options().map(Candidate::cell))), Evidence::House(house))
        }
    };
    let tell = |(thread, letter): (&Thread, char)| match &thread.facts().map(phrase).collect::<Vec<_>>()[..] {
        [first, .., last] => format!("Case {letter}: {first}, and in the end {last}."),
        only => format!("Case {letter}: {}.", only.concat()),
    };
    let told: Vec<_> = threads.iter().zip('A'..).map(tell).collect();
    let left_out = omissions(threads.iter().map(|thread| thread.left_out).sum(), 0);
    let evidence = threads.iter().zip(0..).flat_map(|(thread, number)| thread.evidence(Role::Case(number)));
    Deduction::new(format!("{opening} {}{left_out} One of these cases holds.", told.join(" ")))
        .premises([need].into_iter().chain(premises.iter().map(Need::at)))
        .show([tint])
        .show(evidence)
}
