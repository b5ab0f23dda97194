//! What is to be shown of a solve, and the moments that each step then has.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::fold;
use super::list::StepList;
use super::moment::{Moment, View};
use super::range::StepRange;
use crate::board::Need;
use crate::solve::{Evidence, Outcome, Role, Step, Subject, Trace};

/// What a frame shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// The board with each step's reason drawn on it, beside a sentence and a legend.
    #[default]
    Explain,
    /// The board alone, one frame for each placed digit.
    Plain,
    /// The explained board with its labels and marks, and no words beside it.
    Board,
}

/// When empty cells show their candidates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PencilMarks {
    /// Where a step argues from them, when the solve is stuck, and throughout a variant or a puzzle that only they decide.
    #[default]
    Auto,
    /// In every frame.
    Always,
    /// Never. The candidates that take part in a step are still marked.
    Never,
}

/// The choices that decide which moments there are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    pub(crate) style: Style,
    pub(crate) steps: StepList,
    pub(crate) pencil_marks: PencilMarks,
    pub(crate) walk: bool,
    pub(crate) reveal: bool,
    pub(crate) ask: bool,
    pub(crate) fold: bool,
    pub(crate) lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lesson {
    pub(crate) most_frames: Option<NonZeroUsize>,
}

impl Script {
    /// The numbers of the steps that it shows.
    pub(crate) fn chosen(&self, trace: &Trace) -> Vec<usize> {
        // Questions have no closing frame, so among them `last` is the last step.
        let asks_the_last = self.ask && self.steps.ranges().any(|range| range == StepRange::LAST);
        let mut chosen = Vec::new();
        for (number, step) in (1..).zip(trace.steps()) {
            if self.steps.selects(number, step) || (asks_the_last && number == trace.steps().len()) {
                chosen.push(number);
            }
        }
        chosen
    }

    /// Those of them that are above level 3.
    pub(crate) fn hard_steps(&self, trace: &Trace) -> Vec<usize> {
        let mut chosen = self.chosen(trace);
        chosen.retain(|&number| trace.steps()[number - 1].is_hard());
        chosen
    }

    /// The chosen steps, each by itself or in a folded run.
    pub(crate) fn stretches(&self, trace: &Trace) -> Vec<RangeInclusive<usize>> {
        let chosen = self.chosen(trace);
        // Only proved steps fold, so the questions that were left would point at the wrong ones.
        let would_tell = self.ask && trace.subject() == Subject::Replay;
        if self.fold && !would_tell {
            fold::stretches(trace, &chosen)
        } else {
            chosen.iter().map(|&step| step..=step).collect()
        }
    }

    /// A plain solve ends on its last digit, and any other on a frame of its own.
    pub(super) fn ending(&self, trace: &Trace) -> Moment {
        let last_step = trace.steps().len();
        let view = if self.style != Style::Plain || !trace.is_solved() {
            View::Closing
        } else if last_step == 0 {
            View::Board
        } else {
            View::Placing { to_come: 0 }
        };
        self.moment(trace, last_step, view)
    }

    /// What to show for a choice that has no frame: the board at its first step or, for a range past the
    /// end of the solve, the ending. Among questions, it is that step's question or the last one's.
    pub(super) fn stand_in(&self, trace: &Trace) -> Option<Moment> {
        let last = trace.steps().len();
        let in_a_range = self.steps.ranges().find_map(|range| range.first_within(last));
        let has_a_range = self.steps.ranges().next().is_some();
        match in_a_range.or_else(|| self.chosen(trace).first().copied()) {
            Some(step) if self.ask => Some(self.moment(trace, step, View::Question)),
            Some(step) => Some(self.moment(trace, step, View::Board)),
            None if !has_a_range => None,
            None if self.ask && last > 0 => Some(self.moment(trace, last, View::Question)),
            None => Some(self.ending(trace)),
        }
    }

    /// The moments of one step.
    pub(crate) fn moments_of(&self, trace: &Trace, step: usize) -> Vec<Moment> {
        let views = self.views_of(&trace.steps()[step - 1]);
        views.into_iter().map(|view| self.moment(trace, step, view)).collect()
    }

    fn views_of(&self, step: &Step) -> Vec<View> {
        if self.style == Style::Plain {
            let frames = step.placements().len().max(usize::from(!step.erased().is_empty()));
            if self.ask && frames > 0 {
                return vec![View::Question];
            }
            (0..frames).rev().map(|to_come| View::Placing { to_come }).collect()
        } else if self.ask {
            vec![View::Question]
        } else if step.is_obscured() || step.level() == 0 {
            // It has no reason to draw, but to come without a question would give its verdict away.
            let is_asked = self.reveal && step.verdict().is_some();
            if is_asked { vec![View::Question, View::Step] } else { vec![View::Step] }
        } else if self.reveal {
            [vec![View::Question], reasons(step), vec![View::Step]].concat()
        } else if self.walk && !step.argument().is_empty() {
            let count = step.argument().len();
            (0..count).map(|index| View::Beat { index, with_effects: index + 1 == count }).collect()
        } else {
            vec![View::Step]
        }
    }

    pub(super) fn moment(&self, trace: &Trace, step: usize, view: View) -> Moment {
        let pencil_marks = match self.pencil_marks {
            PencilMarks::Auto if trace.rests_on_candidates() => {
                view != View::Closing || !trace.end().is_full()
            }
            PencilMarks::Auto if view == View::Closing => trace.outcome() == Outcome::Stuck,
            PencilMarks::Auto if self.style == Style::Plain => false,
            // Most of a variant's steps argue from them, so they would only flicker.
            PencilMarks::Auto if trace.puzzle().rules().is_variant() && view != View::Question => step > 0,
            PencilMarks::Auto
                if trace.puzzle().rules().is_variant() && trace.subject() != Subject::Replay =>
            {
                true
            }
            PencilMarks::Auto if view == View::Question && trace.subject() == Subject::Replay => {
                !trace.steps()[step - 1].eliminations().is_empty() || has_strikes(trace, step - 1)
            }
            PencilMarks::Auto => view.shows_a_step() && argues_from_candidates(&trace.steps()[step - 1]),
            choice => choice == PencilMarks::Always,
        };
        Moment { step, view, pencil_marks }
    }
}

/// What comes between a step's question and its answer: its beats or, if it has none, its evidence.
fn reasons(step: &Step) -> Vec<View> {
    /// Evidence with fewer links than this is revealed at once.
    const SHORTEST_CHAIN: usize = 3;
    if !step.argument().is_empty() {
        return (0..step.argument().len()).map(|index| View::Beat { index, with_effects: false }).collect();
    }
    let all = step.evidence().iter().filter(|evidence| matches!(evidence, Evidence::Link(..))).count();
    let fewest = if all < SHORTEST_CHAIN { all } else { 1 };
    (fewest..=all).map(|links| View::Reason { links }).collect()
}

fn argues_from_candidates(step: &Step) -> bool {
    let is_open_mark =
        |evidence: &Evidence| matches!(evidence, Evidence::Mark(_, role) if *role != Role::RemovedEarlier);
    // The argument is not told for this, since a long replay shows few of its steps.
    let reads_marks = step.evidence().iter().any(is_open_mark) || step.has_argument();
    !step.eliminations().is_empty() || (reads_marks && !step.is_obscured())
}

/// Whether the board after so many steps lacks candidates that its digits alone would allow.
fn has_strikes(trace: &Trace, steps: usize) -> bool {
    let board = trace.board_after(steps);
    board.empty().iter().any(|cell| !board.struck_from(Need::Cell(cell)).is_empty())
}
