//! The boards of a replay. It may have a million steps, so few are kept, and the rest made when asked for.

use std::borrow::Cow;

use super::Step;
use super::position::Position;
use crate::words::Memo;

const STEPS_BETWEEN_CHECKPOINTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    checkpoints: Vec<Position>,
    pub(super) last: Position,
    /// For the start and after each step, the position, if someone has borrowed it.
    lent: Vec<Memo<Box<Position>>>,
}

impl History {
    pub(super) fn new(start: Position) -> Self {
        Self { checkpoints: vec![start.clone()], last: start, lent: vec![Memo::default()] }
    }

    pub(super) fn start(&self) -> &Position {
        &self.checkpoints[0]
    }

    pub(super) fn push(&mut self, step: &Step) {
        self.last.apply(step);
        if self.lent.len().is_multiple_of(STEPS_BETWEEN_CHECKPOINTS) {
            self.checkpoints.push(self.last.clone());
        }
        self.lent.push(Memo::default());
    }

    /// The position after some first steps, which is kept from now on.
    pub(super) fn lend(&self, steps: &[Step]) -> &Position {
        self.lent[steps.len()].get(|| Box::new(self.after(steps).into_owned()))
    }

    /// The same, without keeping it.
    pub(super) fn after(&self, steps: &[Step]) -> Cow<'_, Position> {
        let checkpoint = steps.len() / STEPS_BETWEEN_CHECKPOINTS;
        let mut position = Cow::Borrowed(&self.checkpoints[checkpoint]);
        steps[checkpoint * STEPS_BETWEEN_CHECKPOINTS..].iter().for_each(|step| position.to_mut().apply(step));
        position
    }
}
