//! Which moments of a solve are shown, and for how long.

mod caption;
mod fold;
mod list;
mod range;
mod reel;
mod timing;

use std::ops::RangeInclusive;

pub(crate) use caption::{Caption, words_to_read};
pub use list::StepList;
pub use range::{StepRange, StepRangeError};
pub(crate) use reel::{Exposure, exposures, motion_time};
pub(crate) use timing::{A_WORD, Limits, Timing, Turn, WORDS_A_DELAY};
pub use timing::{Pace, Plays};

use crate::board::Candidate;
use crate::solve::{Evidence, Placement, Role, Step, Trace};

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
    /// Where a step argues from them, and when the solve is stuck.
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
}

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
        let is_pending = matches!(
            self.view,
            View::Question | View::Reason { .. } | View::Beat { with_effects: false, .. }
        );
        self.step - usize::from(is_pending)
    }

    /// The step whose reason is on show, if one's is.
    pub(crate) fn shown_step(self, trace: &Trace) -> Option<&Step> {
        self.view.shows_a_step().then(|| &trace.steps()[self.step - 1])
    }

    /// The first of the steps that it shows.
    pub(crate) fn first_step(self) -> usize {
        if let View::Folded { first } = self.view { first } else { self.step }
    }

    /// The digits that it places, in order.
    pub(crate) fn new_digits(self, trace: &Trace) -> Vec<Placement> {
        if matches!(self.view, View::Board | View::Closing) {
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
        let shows_removals = |before: &Self| before.steps_done() == before.step;
        let is_next = |before: &Self| self.first_step() <= before.step + 1;
        let step = before.filter(shows_removals).filter(is_next).and_then(|before| before.shown_step(trace));
        step.map_or(&[], Step::eliminations)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    /// The board as it stands.
    Board,
    /// Where to look for the next step.
    Question,
    /// The evidence of a step that has no argument, up to this many of its links, without its effects.
    Reason { links: usize },
    /// One beat of the step's argument.
    Beat { index: usize, with_effects: bool },
    /// The step's reason and its effects.
    Step,
    /// The board with all but this many of the step's digits placed.
    Placing { to_come: usize },
    /// The digits of a run of singles, from its first step to this one.
    Folded { first: usize },
    /// The last board, with a summary.
    Closing,
}

impl View {
    pub(crate) fn shows_a_step(self) -> bool {
        matches!(self, Self::Question | Self::Reason { .. } | Self::Beat { .. } | Self::Step)
    }
}

/// The moments of a solve that a script chooses. There are none only if it chooses by level or strategy
/// alone, and the solve has no such step.
pub(crate) fn moments(trace: &Trace, script: &Script) -> Vec<Moment> {
    let (list, last_step) = (&script.steps, trace.steps().len());
    let moment = |step, view| script.moment(trace, step, view);
    let mut moments = Vec::new();
    if list.ranges().any(|range| range.contains(0)) {
        moments.push(moment(0, View::Board));
    }
    for stretch in script.stretches(trace) {
        let (first, last) = stretch.into_inner();
        if first == last {
            moments
                .extend(script.views_of(&trace.steps()[last - 1]).into_iter().map(|view| moment(last, view)));
        } else if !script.ask || script.style == Style::Plain {
            // A folded run asks nothing, so among questions alone it has no frame.
            moments.push(moment(last, View::Folded { first }));
        }
    }
    // A plain solve ends on its last digit, and any other on a frame of its own.
    let ending = if script.style == Style::Plain && trace.is_solved() {
        moment(last_step, if last_step == 0 { View::Board } else { View::Placing { to_come: 0 } })
    } else {
        moment(last_step, View::Closing)
    };
    // After questions alone, the ending would answer the last.
    let asks = moments.last().is_some_and(|last| last.view == View::Question);
    let has_ended = |last: &Moment| match (last.view, ending.view) {
        (View::Folded { .. }, View::Placing { .. }) => last.step == last_step,
        _ => *last == ending,
    };
    if list.ranges().any(StepRange::reaches_end) && !moments.last().is_some_and(has_ended) && !asks {
        moments.push(ending);
    }
    // A range always shows something, and so does a step that a plain board has no frame for.
    if moments.is_empty() {
        let first = list
            .ranges()
            .find_map(|range| range.first_within(last_step))
            .or(script.chosen(trace).first().copied());
        let past_the_end = list.ranges().next().map(|_| ending);
        moments.extend(first.map(|step| moment(step, View::Board)).or(past_the_end));
    }
    moments
}

impl Script {
    /// The numbers of the steps that it shows.
    pub(crate) fn chosen(&self, trace: &Trace) -> Vec<usize> {
        let numbered = (1..).zip(trace.steps());
        numbered
            .filter(|&(number, step)| self.steps.selects(number, step))
            .map(|(number, _)| number)
            .collect()
    }

    /// The same steps, each by itself or in a folded run.
    pub(crate) fn stretches(&self, trace: &Trace) -> Vec<RangeInclusive<usize>> {
        let chosen = self.chosen(trace);
        if self.fold {
            fold::stretches(trace, &chosen)
        } else {
            chosen.iter().map(|&step| step..=step).collect()
        }
    }

    fn views_of(&self, step: &Step) -> Vec<View> {
        if self.style == Style::Plain {
            (0..step.placements().len()).rev().map(|to_come| View::Placing { to_come }).collect()
        } else if self.ask {
            vec![View::Question]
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
            PencilMarks::Auto if view == View::Closing => !trace.is_solved(),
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
    let all = step.shown().iter().filter(|evidence| matches!(evidence, Evidence::Link(..))).count();
    let fewest = if all < SHORTEST_CHAIN { all } else { 1 };
    (fewest..=all).map(|links| View::Reason { links }).collect()
}

fn argues_from_candidates(step: &Step) -> bool {
    let is_open_mark =
        |evidence: &Evidence| matches!(evidence, Evidence::Mark(_, role) if *role != Role::RemovedEarlier);
    !step.eliminations().is_empty() || step.shown().iter().any(is_open_mark) || !step.argument().is_empty()
}
