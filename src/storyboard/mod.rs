//! Which moments of a solve are shown, and for how long.

mod range;
mod timing;

pub use range::{StepRange, StepRangeError};
pub use timing::{Pace, Plays};
pub(crate) use timing::{Timing, ticks};

use crate::solve::{Evidence, Role, Step, Trace};

/// What a frame shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// The board with each step's reason drawn on it, beside a sentence and a legend.
    #[default]
    Explain,
    /// The board alone, one frame for each placed digit.
    Plain,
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
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Script {
    pub(crate) style: Style,
    pub(crate) steps: StepRange,
    pub(crate) pencil_marks: PencilMarks,
    pub(crate) reveal: bool,
}

/// One frame's worth of a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// How many steps have been taken, counting the one on show.
    pub(crate) step: usize,
    pub(crate) view: View,
    pub(crate) pencil_marks: bool,
    /// How many delays it takes to read, in tenths.
    pub(crate) reading: u32,
}

impl Moment {
    /// How many steps' effects are on show.
    pub(crate) fn steps_done(self) -> usize {
        self.step - usize::from(matches!(self.view, View::Question | View::Reason { .. }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    /// The board as it stands.
    Board,
    /// Where to look for the next step.
    Question,
    /// The step's reason up to this many of its links, without its effects.
    Reason { links: usize },
    /// The step's reason and its effects.
    Step,
    /// The board with all but this many of the step's digits placed.
    Placing { to_come: usize },
    /// The last board, with a summary.
    Closing,
}

impl View {
    pub(crate) fn shows_a_step(self) -> bool {
        matches!(self, Self::Question | Self::Reason { .. } | Self::Step)
    }
}

/// A pattern with fewer links than this is revealed at once.
const SHORTEST_CHAIN: usize = 3;

/// The moments of a solve that fall in a range. There is always at least one.
pub(crate) fn moments(trace: &Trace, script: Script) -> Vec<Moment> {
    let (style, range) = (script.style, script.steps);
    let last_step = trace.steps().len();
    let mut views = vec![(0, View::Board)];
    for (number, step) in (1..).zip(trace.steps()) {
        match style {
            Style::Explain if script.reveal => {
                let all = step.link_count();
                let reasons =
                    (if all < SHORTEST_CHAIN { all } else { 1 }..=all).map(|links| View::Reason { links });
                views.extend(
                    [View::Question]
                        .into_iter()
                        .chain(reasons)
                        .chain([View::Step])
                        .map(|view| (number, view)),
                );
            }
            Style::Explain => views.push((number, View::Step)),
            Style::Plain => {
                views.extend(
                    (0..step.placements().len()).rev().map(|to_come| (number, View::Placing { to_come })),
                );
            }
        }
    }
    if style == Style::Explain || !trace.is_solved() {
        views.push((last_step, View::Closing));
    }
    let ending = views[views.len() - 1];
    views.retain(|&(step, view)| {
        (view != View::Closing && range.contains(step)) || ((step, view) == ending && range.reaches_end())
    });
    if views.is_empty() {
        views.push(range.first_within(last_step).map_or(ending, |step| (step, View::Board)));
    }
    let shows_marks = |step: usize, view| match (script.pencil_marks, view) {
        (PencilMarks::Auto, View::Closing) => !trace.is_solved(),
        (PencilMarks::Auto, view) if view.shows_a_step() => argues_from_candidates(&trace.steps()[step - 1]),
        (choice, _) => choice == PencilMarks::Always,
    };
    let reading = |step: usize, view: View| {
        if view.shows_a_step() { reading_time(&trace.steps()[step - 1], view, script.reveal) } else { 10 }
    };
    let moment = |(step, view)| Moment {
        step,
        view,
        pencil_marks: shows_marks(step, view),
        reading: reading(step, view),
    };
    views.into_iter().map(moment).collect()
}

/// In tenths of a delay: one delay for a short single, about five for a long chain.
fn reading_time(step: &Step, view: View, is_revealed: bool) -> u32 {
    const TO_THINK: usize = 20;
    let to_read = |text: &str| text.split_whitespace().count() * 10 / 16;
    let reason = step.reason().map_or(0, to_read);
    // A revealed step gives each frame the time for what is new in it.
    let tenths = match view {
        View::Question => TO_THINK,
        View::Reason { links } if links < step.link_count() => 0,
        View::Reason { .. } => reason,
        _ if is_revealed => to_read(step.text()) - reason,
        _ => to_read(step.text()) + 2 * step.link_count(),
    };
    tenths.clamp(10, 80) as u32
}

fn argues_from_candidates(step: &Step) -> bool {
    let is_open_mark =
        |evidence: &Evidence| matches!(evidence, Evidence::Mark(_, role) if *role != Role::RemovedEarlier);
    !step.eliminations().is_empty() || step.evidence().iter().any(is_open_mark)
}
