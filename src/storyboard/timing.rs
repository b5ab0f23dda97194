//! How long frames last and how often they play.

use std::num::NonZeroU16;
use std::time::Duration;

use super::{Caption, Moment, View};
use crate::solve::Trace;

/// How many times an animation plays in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plays {
    /// It loops without end.
    #[default]
    Forever,
    /// It stops on its last frame after this many plays.
    Times(NonZeroU16),
}

impl Plays {
    /// The number of plays, with 0 for forever, as most formats write it.
    pub(crate) fn count(self) -> u16 {
        if let Self::Times(plays) = self { plays.get() } else { 0 }
    }
}

/// Whether every frame lasts as long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Every frame lasts the delay.
    #[default]
    Even,
    /// The delay is stretched, up to eight times, by how much there is to read.
    Reading,
}

const USUAL_DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timing {
    pub(crate) delay: Option<Duration>,
    pub(crate) hold: Option<Duration>,
    pub(crate) plays: Plays,
    pub(crate) pace: Pace,
}

impl Timing {
    /// Each moment's duration in a format that can show frames from `shortest` to `longest`.
    pub(crate) fn durations(
        &self,
        trace: &Trace,
        moments: &[Moment],
        shortest: Duration,
        longest: Duration,
    ) -> Vec<Duration> {
        let delay = self.delay.unwrap_or(USUAL_DELAY).clamp(shortest, longest);
        let paced = |moment: &Moment| match self.pace {
            Pace::Even => delay,
            Pace::Reading => {
                (delay / 10).saturating_mul(reading_tenths(trace, *moment)).clamp(delay, longest)
            }
        };
        let mut durations: Vec<_> = moments.iter().map(paced).collect();
        if let Some(last) = durations.last_mut() {
            *last = self.hold.unwrap_or(delay.saturating_mul(3).max(*last)).clamp(shortest, longest);
        }
        durations
    }
}

/// How long a moment takes to read, in tenths of a delay.
fn reading_tenths(trace: &Trace, moment: Moment) -> u32 {
    const TO_THINK: usize = 20;
    let tenths = match moment.view {
        View::Question => TO_THINK,
        View::Step | View::Beat { .. } => {
            Caption::of(trace, moment).sentence.split_whitespace().count() * 10 / 16
        }
        _ => 0,
    };
    tenths.clamp(10, 80) as u32
}

/// Durations in whole ticks. Rounding the running total keeps the error from adding up.
pub(crate) fn ticks(durations: &[Duration], per_second: u32) -> Vec<u64> {
    const SECOND: u128 = 1_000_000_000;
    let (mut elapsed, mut shown) = (0, 0);
    let next = |duration: &Duration| {
        elapsed += duration.as_nanos();
        let due = (elapsed * u128::from(per_second) + SECOND / 2) / SECOND;
        (due - std::mem::replace(&mut shown, due)) as u64
    };
    durations.iter().map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_keeps_the_total_true() {
        assert_eq!(ticks(&[Duration::from_millis(25); 4], 100), [3, 2, 3, 2]);
        assert_eq!(ticks(&[Duration::from_millis(333); 300], 100).iter().sum::<u64>(), 9990);
    }
}
