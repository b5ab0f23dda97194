//! A voice over an animation, and the times of the frames that follow it.

use std::time::Duration;

use super::Animation;
use super::times::Narration;
use crate::speech::{Clip, Commentator, Line, SpeechError, Voice};
use crate::storyboard::{Limits, TimedMoment, Timing, View, WORDS_A_DELAY};
use crate::words::Narrator;

/// From a frame's start to that of its speech, so that the eye gets there first.
pub(crate) const BEFORE_SPEECH: Duration = Duration::from_millis(200);
const AFTER_SPEECH: Duration = Duration::from_millis(300);
const AFTER_A_QUESTION: Duration = Duration::from_secs(2);
const AFTER_AN_EXERCISE: Duration = Duration::from_secs(6);
/// A frame that sums up what was just said needs a look, and not the time to read it all.
const SHARE_OF_A_RECAP: u32 = 2 * WORDS_A_DELAY;
/// Frames of whole tenths of a second let a video have its lowest frame rate.
const TENTH: Duration = Duration::from_millis(100);

impl Animation {
    /// Gives its videos a voice. They and the subtitles then follow it, and other formats keep their times.
    pub(crate) fn narrate(&mut self, voice: &Voice) -> Result<(), SpeechError> {
        let speech = voice.speak(self.spoken_lines(), &self.settings.watcher)?;
        let mut shares = self.shares();
        let mut times_to_speak = Vec::new();
        for (moment, line) in self.spoken_lines().enumerate() {
            if line.is_a_recap {
                shares[moment] = shares[moment].min(SHARE_OF_A_RECAP);
            }
            let clip = speech.clips[moment].as_ref();
            let pause = pause_after(&line, self.plans[moment].moment.view);
            times_to_speak.push(clip.map_or(Duration::ZERO, |clip| time_to_speak(clip, pause)));
        }

        let timing = self.settings.timing;
        let mut turns = Timing { length: None, ..timing }.turns(&shares, Limits::TIMED);
        let mut is_stretched = Vec::new();
        for (turn, time) in turns.iter_mut().zip(times_to_speak) {
            is_stretched.push(time > turn.duration);
            turn.duration = turn.duration.max(time);
        }
        if let Some(length) = timing.length {
            fill(length, &mut turns, timing.hold.is_some())?;
        }
        self.clock.narration = Some(Narration { speech, turns, is_stretched });
        Ok(())
    }

    pub(crate) fn narration(&self) -> Option<&Narration> {
        self.clock.narration.as_ref()
    }

    /// The moments that a video and its subtitles show, and for how long.
    pub(crate) fn video_turns(&self) -> &[TimedMoment] {
        self.narration().map_or_else(|| self.timed_turns(), |narration| &narration.turns)
    }

    /// What a voice says over each frame.
    pub(crate) fn spoken_lines(&self) -> impl ExactSizeIterator<Item = Line> {
        self.lines(0..self.frame_count(), self.narrator().aloud())
    }

    /// The words that go with some moments, if they are shown one after another.
    pub(crate) fn lines<'a>(
        &'a self,
        moments: impl ExactSizeIterator<Item = usize>,
        narrator: Narrator<'a>,
    ) -> impl ExactSizeIterator<Item = Line> {
        let mut commentator = Commentator::new(narrator, self.settings.title.as_deref());
        moments.map(move |index| commentator.line(self.plans[index].caption(narrator)))
    }
}

fn pause_after(line: &Line, view: View) -> Duration {
    if view == View::Exercise {
        AFTER_AN_EXERCISE
    } else if line.is_a_question() {
        AFTER_A_QUESTION
    } else {
        AFTER_SPEECH
    }
}

fn time_to_speak(clip: &Clip, pause: Duration) -> Duration {
    let time = BEFORE_SPEECH + clip.length + pause;
    TENTH * time.div_duration_f64(TENTH).ceil() as u32
}

/// Shares the time that is left of `length` among the pauses. A hold that was asked for gets none of it.
fn fill(length: Duration, turns: &mut [TimedMoment], has_a_hold: bool) -> Result<(), SpeechError> {
    let needed = turns.iter().map(|turn| turn.duration).sum();
    let mut spare = length.checked_sub(needed).ok_or(SpeechError::TooLittleTime { needed })?;
    let sharing = if has_a_hold && turns.len() > 1 { turns.len() - 1 } else { turns.len() };
    for (index, turn) in turns[..sharing].iter_mut().enumerate() {
        let share = spare / (sharing - index) as u32;
        turn.duration += share;
        spare -= share;
    }
    Ok(())
}
