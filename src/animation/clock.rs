//! An animation's times: how long each moment shows, and whether that is long enough to read it.

use std::time::Duration;

use super::Animation;
use crate::solve::Step;
use crate::storyboard::{
    self, A_WORD, FramePlan, Limits, Moves, Pace, Style, TimedFrame, TimedMoment, Timing, View, WORDS_A_DELAY,
};

// At the reading pace, in words' worth of time.
const TO_LOOK: u32 = 2;
const TO_THINK: u32 = 6;
const TO_SEARCH: u32 = 28;

impl Animation {
    /// If the [duration](crate::Settings::duration) leaves some frame's words too little time, how long
    /// a play takes at the reading pace.
    pub(crate) fn time_to_read(&self) -> Option<Duration> {
        if self.settings.timing.length.is_none() || self.settings.script.style == Style::Plain {
            return None;
        }
        let words = self.words_to_read();
        let is_rushed = self.durations().iter().zip(words).any(|(&time, &words)| time < A_WORD * words);
        if !is_rushed {
            return None;
        }
        let unhurried = Timing { hold: self.settings.timing.hold, ..Timing::default() };
        let turns = unhurried.turns(&self.shares_at(Pace::Reading), Limits::NONE);
        Some(turns.iter().map(|turn| turn.duration).sum())
    }

    /// Every moment's duration, in a format that has no limits.
    pub(crate) fn durations(&self) -> Vec<Duration> {
        self.turns(Limits::NONE).iter().map(|turn| turn.duration).collect()
    }

    /// The moments that a timed format shows, and for how long.
    pub(crate) fn timed_turns(&self) -> &[TimedMoment] {
        self.clock.timed_turns.get_or_init(|| self.turns(Limits::TIMED))
    }

    fn turns(&self, limits: Limits) -> Vec<TimedMoment> {
        self.settings.timing.turns(&self.shares(), limits)
    }

    /// How long a turn's motion takes.
    pub(crate) fn motion_time(&self, turn: TimedMoment) -> Duration {
        if self.settings.timing.moves == Moves::Never {
            return Duration::ZERO;
        }
        storyboard::motion_time(&self.plans, turn)
    }

    /// The frames of an animated picture.
    pub(crate) fn timed_frames(&self, per_second: u32) -> Vec<TimedFrame> {
        let moves = self.settings.timing.moves == Moves::Always;
        let motion_time = |turn| if moves { self.motion_time(turn) } else { Duration::ZERO };
        storyboard::timed_frames(self.timed_turns(), per_second, motion_time)
    }

    fn words_to_read(&self) -> &[u32] {
        let count = || storyboard::words_to_read(&self.plans, self.narrator(), |_| true);
        self.clock.words_to_read.get_or_init(count)
    }

    /// How many words' worth of time each moment deserves.
    pub(super) fn shares(&self) -> Vec<u32> {
        let timing = self.settings.timing;
        if !timing.is_left_to_us() || self.settings.script.style != Style::Explain {
            return self.shares_at(timing.pace.unwrap_or_default());
        }
        // A question about a replayed move must not tell its level by its length.
        let is_hard = |FramePlan { trace, moment, .. }: &FramePlan| {
            moment.shown_step(trace).is_some_and(Step::is_hard) && !moment.asks_for_a_move(trace)
        };
        let words = storyboard::words_to_read(&self.plans, self.narrator(), is_hard);
        let share = |(plan, words)| if words > 0 { share_to_read(plan, words) } else { WORDS_A_DELAY };
        self.plans.iter().zip(words).map(share).collect()
    }

    fn shares_at(&self, pace: Pace) -> Vec<u32> {
        if pace == Pace::Even || self.settings.script.style == Style::Plain {
            return vec![WORDS_A_DELAY; self.plans.len()];
        }
        self.plans.iter().zip(self.words_to_read()).map(|(plan, &words)| share_to_read(plan, words)).collect()
    }
}

fn share_to_read(plan: &FramePlan, words: u32) -> u32 {
    let extra = match plan.moment.view {
        View::Exercise => TO_SEARCH,
        View::Question if plan.section().is_some() => TO_SEARCH / 2,
        View::Question => TO_THINK,
        _ => TO_LOOK,
    };
    let share = (words + extra).max(WORDS_A_DELAY);
    if plan.words.is_none() {
        return share;
    }
    // A lesson is long, and whole half seconds let its video have the lowest frame rate.
    share.next_multiple_of(WORDS_A_DELAY / 2)
}
