//! Which moments of a solve are shown, and for how long.

mod caption;
pub(crate) mod course;
mod fold;
mod hint;
mod lesson;
mod list;
mod marks;
mod moment;
mod plan;
pub(crate) mod question;
mod range;
mod reel;
pub(crate) mod review;
mod timing;
mod variant;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) use caption::{Caption, Telling, cell_names, digit_range, only_digit_shown, words_to_read};
pub(crate) use course::{Chapter, FirstSteps};
pub(crate) use hint::still_frames;
pub(crate) use lesson::Lesson;
pub use list::StepList;
pub(crate) use moment::{Moment, View};
pub(crate) use plan::{FramePlan, LessonWords, Section};
pub use range::{StepRange, StepRangeError};
pub(crate) use reel::{TimedFrame, motion_time, timed_frames};
pub(crate) use timing::{A_WORD, Limits, Moves, TimedMoment, Timing, WORDS_A_DELAY};
pub use timing::{Pace, Plays};
pub(crate) use variant::further_rules;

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

/// The frames of a solve: those of a lesson, if the script asks for one, or else its [`moments`].
pub(crate) fn frames(trace: &Arc<Trace>, script: &Script) -> Vec<FramePlan> {
    match script.lesson {
        Some(lesson) => lesson.frames(trace, script),
        None => moments(trace, script).into_iter().map(|moment| FramePlan::new(trace, moment)).collect(),
    }
}

/// The moments of a solve that a script chooses. There are none only if it chooses by level or strategy
/// alone, and the solve has no such step.
pub(crate) fn moments(trace: &Trace, script: &Script) -> Vec<Moment> {
    if trace.subject() == Subject::Hint {
        return hint::moments(trace, script);
    }
    let mut moments = Vec::new();
    if script.steps.ranges().any(|range| range.contains(0)) {
        moments.push(script.moment(trace, 0, View::Board));
    }
    for stretch in script.stretches(trace) {
        let (first, last) = stretch.into_inner();
        if first == last {
            moments.extend(script.moments_of(trace, last));
        } else if !script.ask {
            // A folded run asks nothing, so among questions alone it has no frame.
            moments.push(script.moment(trace, last, View::Folded { first }));
        }
    }
    // Among questions alone, the ending would answer them all.
    if !script.ask && script.steps.ranges().any(StepRange::reaches_end) {
        let ending = script.ending(trace);
        if !moments.last().is_some_and(|&last| needs_no_ending(last, ending)) {
            moments.push(ending);
        }
    }
    if moments.is_empty() {
        moments.extend(script.stand_in(trace));
    }
    moments
}

fn needs_no_ending(last: Moment, ending: Moment) -> bool {
    match (last.view, ending.view) {
        // A plain board's last run already shows its last digit.
        (View::Folded { .. }, View::Placing { .. }) => last.step == ending.step,
        _ => last == ending,
    }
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
    fn ending(&self, trace: &Trace) -> Moment {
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
    fn stand_in(&self, trace: &Trace) -> Option<Moment> {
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

    fn moment(&self, trace: &Trace, step: usize, view: View) -> Moment {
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
