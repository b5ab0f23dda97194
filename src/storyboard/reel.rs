//! The frames of a format that plays: each moment at rest and, with motion, the frames that lead up to it.

use std::time::Duration;

use super::{FramePlan, TimedMoment, View};

const IN_BETWEEN: Duration = Duration::from_millis(40);
const USUAL_MOTION: Duration = Duration::from_millis(440);
/// A folded run takes this much more for each of its digits.
const A_FOLDED_DIGIT: Duration = Duration::from_millis(80);
/// Motion takes at most one part in this many of a moment's time.
const PARTS: u32 = 3;

/// One frame of a format that plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TimedFrame {
    pub(crate) moment: usize,
    /// How far the motion has come, above 0 and below 1. At rest there is none.
    pub(crate) progress: Option<f32>,
    pub(crate) ticks: u64,
}

/// How long a turn's motion takes, which is no time if nothing would move.
pub(crate) fn motion_time(frames: &[FramePlan], turn: TimedMoment) -> Duration {
    let FramePlan { ref trace, moment, .. } = frames[turn.moment];
    let before = FramePlan::moment_before(frames, turn.moment);
    let marks_go_out = !moment.marks_going_out(trace, before).is_empty();
    let wanted = match moment.view {
        View::Folded { first } => USUAL_MOTION + A_FOLDED_DIGIT * (moment.step - first) as u32,
        View::Board | View::Question | View::Closing if !marks_go_out => Duration::ZERO,
        View::Marks { .. } | View::House(_) | View::Clue(_) | View::Exercise => Duration::ZERO,
        // A whole argument has many lines to follow.
        View::Step | View::Pattern if trace.steps()[moment.step - 1].is_hard() => USUAL_MOTION * 2,
        _ => USUAL_MOTION,
    };
    wanted.min(turn.duration / PARTS)
}

/// The frames of some turns, timed in whole ticks. Each turn lasts as long with motion as without.
pub(crate) fn timed_frames(
    turns: &[TimedMoment],
    per_second: u32,
    motion_time: impl Fn(TimedMoment) -> Duration,
) -> Vec<TimedFrame> {
    let whole_ticks = |time: Duration| (time * per_second).as_secs();
    let stride = whole_ticks(IN_BETWEEN).max(1);
    let mut timed_frames = Vec::new();
    for (&turn, ticks) in turns.iter().zip(ticks(turns.iter().map(|turn| turn.duration), per_second)) {
        let count = whole_ticks(motion_time(turn)).min(ticks / u64::from(PARTS)) / stride;
        for number in 1..=count {
            let progress = Some(number as f32 / (count + 1) as f32);
            timed_frames.push(TimedFrame { moment: turn.moment, progress, ticks: stride });
        }
        timed_frames.push(TimedFrame { moment: turn.moment, progress: None, ticks: ticks - count * stride });
    }
    timed_frames
}

/// Durations in whole ticks. Rounding the running total keeps the error from adding up.
fn ticks(durations: impl IntoIterator<Item = Duration>, per_second: u32) -> Vec<u64> {
    const SECOND: u128 = 1_000_000_000;
    let (mut elapsed, mut shown) = (0, 0);
    let next = |duration: Duration| {
        elapsed += duration.as_nanos();
        let due = (elapsed * u128::from(per_second) + SECOND / 2) / SECOND;
        (due - std::mem::replace(&mut shown, due)) as u64
    };
    durations.into_iter().map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_keeps_the_total_true() {
        assert_eq!(ticks([Duration::from_millis(25); 4], 100), [3, 2, 3, 2]);
        assert_eq!(ticks([Duration::from_millis(333); 300], 100).iter().sum::<u64>(), 9990);
    }

    #[test]
    fn motion_takes_at_most_a_third_of_a_turn_and_adds_no_time() {
        let turn = TimedMoment { moment: 0, duration: Duration::from_millis(500) };
        let frames = timed_frames(&[turn], 100, |_| USUAL_MOTION);
        assert_eq!(frames.iter().map(|frame| frame.ticks).collect::<Vec<_>>(), [4, 4, 4, 4, 34]);
        assert_eq!(frames[4].progress, None);
    }
}
