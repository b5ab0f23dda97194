//! How long frames last and how often they play.

use std::num::NonZeroU16;
use std::time::Duration;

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

/// Whether every frame lasts as long. With no pace, delay or duration, the explained frames above level 3 go by
/// `Reading`, and the others by `Even`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Every frame lasts the delay.
    #[default]
    Even,
    /// A frame lasts a quarter of the delay for each new word, and half a delay more to look at the board.
    Reading,
}

/// In which of the formats that play lines draw themselves and marks ease in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Moves {
    #[default]
    Never,
    /// There it costs little, and adds no frame that a viewer could count.
    InVideosAndPages,
    Always,
}

const USUAL_DELAY: Duration = Duration::from_secs(1);
/// A frame's share of the time is counted in words. This many take one delay.
pub(crate) const WORDS_A_DELAY: u32 = 4;
/// How long a word takes to read.
pub(crate) const A_WORD: Duration = Duration::from_millis(250);
const DELAYS_HELD: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timing {
    pub(crate) delay: Option<Duration>,
    pub(crate) hold: Option<Duration>,
    /// The length of one play, which takes the place of the delay.
    pub(crate) length: Option<Duration>,
    pub(crate) plays: Plays,
    pub(crate) pace: Option<Pace>,
    pub(crate) moves: Moves,
}

/// A moment, by its index, and how long it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedMoment {
    pub(crate) moment: usize,
    pub(crate) duration: Duration,
}

/// How briefly and how long a format can show a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) shortest: Duration,
    pub(crate) longest: Duration,
}

impl Limits {
    pub(crate) const NONE: Self = Self { shortest: Duration::ZERO, longest: Duration::MAX };
    /// Browsers slow anything shorter to 100 ms. The longest is the most that GIF can hold but for one
    /// hundredth, which LibreOffice reads as "wait for a click". The other timed formats keep to it too, so
    /// that one command line suits them all.
    pub(crate) const TIMED: Self =
        Self { shortest: Duration::from_millis(20), longest: Duration::from_millis(655_340) };
}

impl Timing {
    /// Whether nothing was said about time, so that a hard step may take what its words need.
    pub(crate) fn is_left_to_us(&self) -> bool {
        self.delay.is_none() && self.length.is_none() && self.pace.is_none()
    }

    /// Shares the time among moments that each deserve so many words' worth of it.
    ///
    /// A set length is kept even if a turn is then too long for the limits.
    pub(crate) fn turns(&self, shares: &[u32], limits: Limits) -> Vec<TimedMoment> {
        match self.length {
            Some(length) => self.turns_in(length, shares, limits.shortest),
            None => self.turns_by_delay(shares, limits),
        }
    }

    fn turns_by_delay(&self, shares: &[u32], Limits { shortest, longest }: Limits) -> Vec<TimedMoment> {
        let delay = self.delay.unwrap_or(USUAL_DELAY).clamp(shortest, longest);
        let paced = |share: u32| (delay.saturating_mul(share) / WORDS_A_DELAY).clamp(delay, longest);
        let mut turns: Vec<_> = (0..)
            .zip(shares)
            .map(|(moment, &share)| TimedMoment { moment, duration: paced(share) })
            .collect();
        if let Some(last) = turns.last_mut() {
            let usual = delay.saturating_mul(DELAYS_HELD).max(last.duration);
            last.duration = self.hold.unwrap_or(usual).clamp(shortest, longest);
        }
        turns
    }

    /// As many of the moments as fit in `length`, evenly spread from the first to the last.
    fn turns_in(&self, length: Duration, shares: &[u32], shortest: Duration) -> Vec<TimedMoment> {
        let last = shares.len() - 1;
        if last == 0 {
            return vec![TimedMoment { moment: 0, duration: length.max(shortest) }];
        }
        // No more turns than this can fit, so the search for the most that do starts there.
        let room = length.as_nanos().checked_div(shortest.as_nanos()).unwrap_or(u128::MAX);
        let least_share = shares.iter().copied().min().unwrap_or_default();
        let shared = length - self.hold_within(length, shortest).unwrap_or_default();
        for gaps in (1..=last).rev().filter(|&gaps| (gaps as u128) < room) {
            let kept_shares = evenly_spread(last, gaps).map(|moment| shares[moment]);
            if is_surely_crowded(kept_shares, gaps, least_share, shared, shortest) {
                continue;
            }
            let kept: Vec<_> = evenly_spread(last, gaps).chain([last]).collect();
            let turns = self.in_proportion(length, &kept, shares, shortest);
            if turns.iter().all(|turn| turn.duration >= shortest) {
                return turns;
            }
        }
        let rest = length.saturating_sub(shortest).max(shortest);
        vec![TimedMoment { moment: 0, duration: shortest }, TimedMoment { moment: last, duration: rest }]
    }

    fn hold_within(&self, length: Duration, shortest: Duration) -> Option<Duration> {
        self.hold.map(|hold| hold.max(shortest).min(length))
    }

    /// A hold that was asked for stays as it is, and the other moments share the rest.
    fn in_proportion(
        &self,
        length: Duration,
        kept: &[usize],
        shares: &[u32],
        shortest: Duration,
    ) -> Vec<TimedMoment> {
        let hold = self.hold_within(length, shortest);
        let mut weights: Vec<u128> = kept.iter().map(|&moment| shares[moment].into()).collect();
        let last = weights.len() - 1;
        let usual_hold = u128::from(DELAYS_HELD * WORDS_A_DELAY);
        weights[last] = if hold.is_some() { 0 } else { weights[last].max(usual_hold) };
        let shared = (length - hold.unwrap_or_default()).as_nanos();
        let whole: u128 = weights.iter().sum();

        // Each turn ends at its share of the running total, so that rounding never changes the length.
        let (mut passed, mut start, mut turns) = (0, Duration::ZERO, Vec::new());
        for (&moment, weight) in kept.iter().zip(weights) {
            passed += weight;
            let end = Duration::from_nanos(u64::try_from(shared * passed / whole).unwrap_or(u64::MAX));
            turns.push(TimedMoment { moment, duration: end - start });
            start = end;
        }
        turns[last].duration += hold.unwrap_or_default();
        turns
    }
}

/// Where each of so many even gaps from 0 to `last` starts, rounded to the nearest.
fn evenly_spread(last: usize, gaps: usize) -> impl Iterator<Item = usize> {
    let stride = last / gaps;
    let remainder = last % gaps;
    let mut next = 0;
    // The fraction of a moment that is carried on, in parts of `gaps`.
    let mut carried = gaps / 2;
    (0..gaps).map(move |_| {
        let start = next;
        carried += remainder;
        let is_whole = usize::from(carried >= gaps);
        carried -= is_whole * gaps;
        next += stride + is_whole;
        start
    })
}

/// Whether one of `count` moments must get less than `shortest` of the time that they share. The first few
/// often tell, since each of the others has at least `least_share`.
fn is_surely_crowded(
    shares: impl Iterator<Item = u32>,
    count: usize,
    least_share: u32,
    shared: Duration,
    shortest: Duration,
) -> bool {
    // Rounding may add a nanosecond to a turn.
    let too_short = shortest.as_nanos().saturating_sub(1);
    let mut least_total = count as u64 * u64::from(least_share);
    let mut smallest_seen = u32::MAX;
    // With a greater total, the smallest share that was seen gets too little.
    let mut greatest_total = u64::MAX;
    for share in shares {
        if share < smallest_seen {
            smallest_seen = share;
            let total = (shared.as_nanos() * u128::from(share)).checked_div(too_short);
            greatest_total = total.and_then(|total| total.try_into().ok()).unwrap_or(u64::MAX);
        }
        least_total += u64::from(share - least_share);
        if least_total > greatest_total {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMED: Limits = Limits { shortest: Duration::from_millis(20), longest: Duration::MAX };

    fn fitted(length: u64, hold: Option<u64>, shares: &[u32]) -> Vec<(usize, u128)> {
        let (length, hold) = (Some(Duration::from_millis(length)), hold.map(Duration::from_millis));
        let turns = Timing { length, hold, ..Timing::default() }.turns(shares, TIMED);
        turns.iter().map(|turn| (turn.moment, turn.duration.as_millis())).collect()
    }

    #[test]
    fn a_length_keeps_the_proportions_and_includes_the_hold() {
        assert_eq!(fitted(600, None, &[4, 8, 4]), [(0, 100), (1, 200), (2, 300)]);
        assert_eq!(fitted(600, Some(150), &[4, 8, 4]), [(0, 150), (1, 300), (2, 150)]);
    }

    #[test]
    fn frames_that_would_be_too_short_are_dropped_evenly_but_never_the_ends() {
        assert_eq!(fitted(140, None, &[4; 9]), [(0, 20), (2, 20), (4, 20), (6, 20), (8, 60)]);
        assert_eq!(fitted(50, None, &[4; 9]), [(0, 20), (8, 30)]);
        assert_eq!(fitted(0, None, &[4; 9]), [(0, 20), (8, 20)]);
    }

    #[test]
    fn the_most_frames_that_fit_are_kept() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let greatest_share = random.u32(4..40);
            let shares: Vec<_> = (0..random.usize(2..150)).map(|_| random.u32(4..=greatest_share)).collect();
            let length = Duration::from_millis(20 * random.u64(40..200));
            let hold = random.bool().then(|| Duration::from_millis(random.u64(..500)));
            let timing = Timing { length: Some(length), hold, ..Timing::default() };
            let last = shares.len() - 1;
            let with_gaps = |gaps: usize| {
                let kept: Vec<_> = (0..=gaps).map(|number| (number * last + gaps / 2) / gaps).collect();
                timing.in_proportion(length, &kept, &shares, TIMED.shortest)
            };
            let fits = |turns: &Vec<TimedMoment>| turns.iter().all(|turn| turn.duration >= TIMED.shortest);
            assert_eq!(Some(timing.turns(&shares, TIMED)), (1..=last).rev().map(with_gaps).find(fits));
        }
    }
}
