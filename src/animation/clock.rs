//! An animation's times: how long each moment shows, and whether that is long enough to read it.

use std::sync::OnceLock;
use std::time::Duration;

use super::Animation;
use crate::storyboard::{self, A_WORD, Exposure, Limits, Pace, Style, Timing, Turn, View, WORDS_A_DELAY};

// At the reading pace, in words' worth of time.
const TO_LOOK: u32 = 2;
const TO_THINK: u32 = 6;

/// What is asked for several times, and takes long to work out for a long replay.
#[derive(Debug, Default)]
pub(super) struct Clock {
    words_to_read: OnceLock<Vec<u32>>,
    timed_turns: OnceLock<Vec<Turn>>,
}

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
        let turns = unhurried.turns(&self.shares(Pace::Reading), Limits::NONE);
        Some(turns.iter().map(|turn| turn.duration).sum())
    }

    /// Every moment's duration, in a format that has no limits.
    pub(crate) fn durations(&self) -> Vec<Duration> {
        self.turns(Limits::NONE).iter().map(|turn| turn.duration).collect()
    }

    /// The moments that a timed format shows, and for how long.
    pub(crate) fn timed_turns(&self) -> &[Turn] {
        self.clock.timed_turns.get_or_init(|| self.turns(Limits::TIMED))
    }

    fn turns(&self, limits: Limits) -> Vec<Turn> {
        self.settings.timing.turns(&self.shares(self.settings.timing.pace), limits)
    }

    /// How long a turn's motion takes.
    pub(crate) fn motion_time(&self, turn: Turn) -> Duration {
        if self.settings.timing.motion {
            storyboard::motion_time(&self.trace, &self.moments, turn)
        } else {
            Duration::ZERO
        }
    }

    pub(crate) fn exposures(&self, per_second: u32) -> Vec<Exposure> {
        storyboard::exposures(self.timed_turns(), per_second, |turn| self.motion_time(turn))
    }

    fn words_to_read(&self) -> &[u32] {
        let count = || storyboard::words_to_read(&self.trace, &self.moments, self.narrator());
        self.clock.words_to_read.get_or_init(count)
    }

    /// How many words' worth of time each moment deserves.
    fn shares(&self, pace: Pace) -> Vec<u32> {
        if pace == Pace::Even || self.settings.script.style == Style::Plain {
            return vec![WORDS_A_DELAY; self.moments.len()];
        }
        let words = self.words_to_read();
        let extra =
            self.moments.iter().map(|moment| if moment.view == View::Question { TO_THINK } else { TO_LOOK });
        words.iter().zip(extra).map(|(words, extra)| (words + extra).max(WORDS_A_DELAY)).collect()
    }
}
