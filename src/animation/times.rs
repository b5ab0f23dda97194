//! What an animation keeps of its times, and of the speech that they may follow.

use std::sync::OnceLock;

use crate::speech::{Clip, Speech};
use crate::storyboard::TimedMoment;

#[derive(Debug)]
pub(crate) struct Narration {
    pub(crate) speech: Speech,
    /// One for every moment.
    pub(super) turns: Vec<TimedMoment>,
    /// For each moment, whether its speech takes longer than it would show without.
    pub(crate) is_stretched: Vec<bool>,
}

impl Narration {
    pub(crate) fn clip(&self, moment: usize) -> Option<&Clip> {
        self.speech.clips[moment].as_ref()
    }
}

/// What is asked for several times, and takes long to work out for a long replay.
#[derive(Debug, Default)]
pub(super) struct Clock {
    pub(super) words_to_read: OnceLock<Vec<u32>>,
    pub(super) timed_turns: OnceLock<Vec<TimedMoment>>,
    pub(super) narration: Option<Narration>,
}
