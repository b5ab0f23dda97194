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
mod script;
mod timing;
mod variant;

use std::sync::Arc;

pub(crate) use caption::{Caption, Telling, cell_names, digit_range, only_digit_shown, words_to_read};
pub(crate) use course::{Chapter, FirstSteps};
pub(crate) use hint::still_frames;
pub use list::StepList;
pub(crate) use moment::{Moment, View};
pub(crate) use plan::{FramePlan, LessonWords, Section};
pub use range::{StepRange, StepRangeError};
pub(crate) use reel::{TimedFrame, motion_time, timed_frames};
pub(crate) use script::{Lesson, Script};
pub use script::{PencilMarks, Style};
pub(crate) use timing::{A_WORD, Limits, Moves, TimedMoment, Timing, WORDS_A_DELAY};
pub use timing::{Pace, Plays};
pub(crate) use variant::further_rules;

use crate::solve::{Subject, Trace};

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
