//! One frame's worth of a solve, and which part of its step that shows.

use crate::board::{Board, Candidate, Cell, House};
use crate::solve::{Placement, Step, Subject, Trace};

/// One frame's worth of a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// How many steps have been taken, counting the one on show.
    pub(crate) step: usize,
    pub(crate) view: View,
    pub(crate) pencil_marks: bool,
}

impl Moment {
    /// How many steps' effects are on show.
    pub(crate) fn steps_done(self) -> usize {
        match self.view {
            View::Exercise | View::Question | View::Reason { .. } => self.step - 1,
            View::Beat { with_effects: false, .. } | View::Way { .. } => self.step - 1,
            View::StepAndDigit => self.step + 1,
            _ => self.step,
        }
    }

    /// The step whose reason is on show, if one's is.
    pub(crate) fn shown_step(self, trace: &Trace) -> Option<&Step> {
        self.view.shows_a_step().then(|| &trace.steps()[self.step - 1])
    }

    /// The board whose candidates are on show: a step is argued on the board before it.
    pub(crate) fn marked_board(self, trace: &Trace) -> &Board {
        trace.board_after(self.step - usize::from(self.view.shows_a_step()))
    }

    /// Whether it is the question before a replayed step, which must look the same whatever the verdict.
    pub(crate) fn asks_for_a_move(self, trace: &Trace) -> bool {
        self.view == View::Question && trace.subject() == Subject::Replay
    }

    /// The first of the steps that it shows.
    pub(crate) fn first_step(self) -> usize {
        if let View::Folded { first } = self.view { first } else { self.step }
    }

    /// The digits that it places, in order.
    pub(crate) fn new_digits(self, trace: &Trace) -> Vec<Placement> {
        if matches!(
            self.view,
            View::Board | View::Marks { .. } | View::House(_) | View::Clue(_) | View::Closing
        ) {
            return Vec::new();
        }
        let steps = &trace.steps()[self.first_step() - 1..self.steps_done()];
        let mut placements = steps.iter().flat_map(Step::placements).copied();
        match self.view {
            View::Placing { to_come } => placements.nth_back(to_come).into_iter().collect(),
            _ => placements.collect(),
        }
    }

    /// The marks that the frame before showed as removed, unless steps were skipped since.
    pub(crate) fn marks_going_out(self, trace: &Trace, before: Option<Self>) -> &[Candidate] {
        let shows_removals =
            |before: &Self| before.steps_done() == before.step && before.view != View::Pattern;
        let is_next = |before: &Self| self.first_step() <= before.step + 1;
        let step = before.filter(shows_removals).filter(is_next).and_then(|before| before.shown_step(trace));
        step.map_or(&[], Step::eliminations)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    /// The board as it stands.
    Board,
    /// The same with its pencil marks, and all that one cell sees.
    Marks { cell: Cell },
    /// The same with one house picked out, and any mistake.
    House(House),
    /// The board with the clue of this index brought out.
    Clue(usize),
    /// The step's pattern, on a board that is otherwise empty.
    Pattern,
    /// The position in which to find the step, with nothing marked.
    Exercise,
    /// Where to look for the next step.
    Question,
    /// The evidence of a step that has no argument, up to this many of its links, without its effects.
    Reason { links: usize },
    /// One beat of the step's argument.
    Beat { index: usize, with_effects: bool },
    /// One of the two ways to fill the step's pattern, and what that way rules out.
    Way { index: usize },
    /// The step's reason and its effects.
    Step,
    /// The same, with the digit that the next step, a single, then places.
    StepAndDigit,
    /// The board with all but this many of the step's digits placed.
    Placing { to_come: usize },
    /// The digits of a run of steps, from its first step to this one.
    Folded { first: usize },
    /// The last board, with a summary.
    Closing,
}

impl View {
    pub(crate) fn shows_a_step(self) -> bool {
        matches!(
            self,
            Self::Pattern
                | Self::Exercise
                | Self::Question
                | Self::Reason { .. }
                | Self::Beat { .. }
                | Self::Way { .. }
                | Self::Step
                | Self::StepAndDigit
        )
    }
}
