//! The moments of a hint, as frames and as one still.

use super::{FramePlan, Moment, Script, Style, View};
use crate::board::Need;
use crate::solve::{Step, Subject, Trace};
use crate::words::{Phrase, phrase};

/// A hint ends on its digit, and its question alone is the first one. Without steps it has one frame.
pub(super) fn moments(trace: &Trace, script: &Script) -> Vec<Moment> {
    if trace.steps().is_empty() {
        return vec![script.moment(trace, 0, View::Closing)];
    }
    let chosen = script.chosen(trace);
    if script.ask && !chosen.is_empty() {
        return vec![script.moment(trace, chosen[0], View::Question)];
    }
    let mut moments = Vec::new();
    for step in chosen {
        moments.extend(script.moments_of(trace, step));
    }
    if script.steps.ranges().any(|range| range.contains(0)) {
        moments.insert(0, script.moment(trace, 0, View::Board));
    }
    if moments.is_empty() && script.steps.ranges().next().is_some() {
        moments.extend(script.moments_of(trace, trace.steps().len()).pop());
    }
    moments
}

/// What one still should hold of some frames: the last or, of a hint, each step whole. A single joins the step
/// that makes way for it, so the usual hint takes one board.
pub(crate) fn still_frames(frames: &[FramePlan], script: &Script) -> Vec<FramePlan> {
    let trace = &frames[0].trace;
    let mut steps: Vec<usize> =
        frames.iter().map(|frame| frame.moment.step).filter(|&step| step > 0).collect();
    steps.dedup();
    if trace.subject() != Subject::Hint || script.ask || script.style == Style::Plain || steps.is_empty() {
        return frames[frames.len() - 1..].to_vec();
    }
    let mut moments: Vec<Moment> = Vec::new();
    for step in steps {
        match moments.last_mut() {
            Some(before) if before.step + 1 == step && conclusion(&trace.steps()[step - 1]).is_some() => {
                before.view = View::StepAndDigit;
            }
            _ => moments.push(script.moment(trace, step, View::Step)),
        }
    }
    moments.into_iter().map(|moment| FramePlan::new(trace, moment)).collect()
}

/// A single in few words, to follow the step that makes way for it. Any other step has none.
pub(super) fn conclusion(step: &Step) -> Option<Phrase> {
    let [placed] = step.placements() else { return None };
    let cell = placed.cell();
    let digit = placed.digit();
    match *step.premises() {
        _ if step.is_hard() || !step.eliminations().is_empty() => None,
        [Need::Cell(_)] => Some(phrase!("hint-only-digit", cell, digit)),
        [Need::House(house, _)] => Some(phrase!("hint-only-place", cell, digit, house)),
        _ => None,
    }
}
