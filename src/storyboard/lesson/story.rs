//! What is worth telling of a solve: its techniques, and the step that it turns on.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::solve::{Step, Trace};
use crate::storyboard::Script;
use crate::words::{Phrase, phrase};

pub(super) struct Story<'a> {
    pub(super) trace: &'a Arc<Trace>,
    pub(super) script: &'a Script,
    /// The numbers of the steps to tell.
    pub(super) steps: Vec<usize>,
    /// The first of them for each technique.
    pub(super) firsts: Vec<usize>,
    /// Of the hardest steps, the one that frees the most singles. Singles alone have none.
    pub(super) crux: Option<usize>,
    /// The first step after the crux that places a digit.
    pub(super) payoff: Option<usize>,
}

/// A technique, and how often some steps use it.
pub(super) struct Use {
    pub(super) name: Phrase,
    pub(super) level: u8,
    pub(super) first: usize,
    pub(super) count: usize,
}

impl<'a> Story<'a> {
    pub(super) fn of(trace: &'a Arc<Trace>, script: &'a Script) -> Self {
        let steps = script.chosen(trace);
        let step = |number: usize| &trace.steps()[number - 1];
        let firsts = uses(trace, steps.iter().copied()).iter().map(|used| used.first).collect();
        let hard_steps = steps.iter().copied().filter(|&number| step(number).is_hard());
        let crux = hard_steps
            .max_by_key(|&number| (step(number).level(), singles_after(trace, number), Reverse(number)));
        let next_digit =
            |crux| (crux + 1..=trace.steps().len()).find(|&number| !step(number).placements().is_empty());
        let payoff = crux.and_then(next_digit).filter(|payoff| steps.contains(payoff));
        Self { trace, script, steps, firsts, crux, payoff }
    }

    pub(super) fn step(&self, number: usize) -> &'a Step {
        &self.trace.steps()[number - 1]
    }
}

/// How many singles follow a step before the next hard one.
pub(super) fn singles_after(trace: &Trace, number: usize) -> usize {
    trace.steps()[number..].iter().take_while(|step| !step.is_hard()).count()
}

/// The techniques of some steps, as they first appear.
pub(super) fn uses(trace: &Trace, numbers: impl IntoIterator<Item = usize>) -> Vec<Use> {
    let mut uses: Vec<Use> = Vec::new();
    for number in numbers {
        let step = &trace.steps()[number - 1];
        let name = technique_of(trace, step);
        match uses.iter_mut().find(|known| known.name == name) {
            Some(known) => known.count += 1,
            None => uses.push(Use { name, level: step.level(), first: number, count: 1 }),
        }
    }
    uses
}

/// A single in a row and one in a column are the same thing to learn.
fn technique_of(trace: &Trace, step: &Step) -> Phrase {
    if step.is_hard() {
        return step.heading().phrase().clone();
    }
    let kinds = Phrase::kinds_at_level(trace.puzzle().rules(), step.level());
    phrase!("key-level", level = usize::from(step.level()), kinds)
}
