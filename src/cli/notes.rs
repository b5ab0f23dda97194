//! What was left unused in one puzzle's run: a part of its file, or an option that it gave no work.

use std::time::Duration;

use sudoku_render::{Animation, Format, Pace, StepList, StepRange};

use crate::report::counted;

const RUSHED: &str = "--duration leaves some words too little time to be read";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    StoredSteps,
    ProgressNotResumed,
    ProgressNotCopied,
    NothingToResume,
    StepsPastTheEnd,
    StepsUnused,
    NothingToWalk,
    NothingToFold,
    NothingToHold,
    FramesDropped,
    TooFastToRead,
}

/// The options whose effect depends on the puzzle.
pub struct Wishes {
    /// Whether saved progress is used, and whether `--resume` itself asks for that.
    pub resume: bool,
    pub asks_to_resume: bool,
    /// Whether only the puzzle itself is written.
    pub only_copies: bool,
    pub steps: StepList,
    pub walk: bool,
    pub fold: bool,
    pub pace: Pace,
    pub duration: Option<Duration>,
    pub has_hold: bool,
    /// The formats being written that play.
    pub timed: Vec<Format>,
    pub shows_words: bool,
}

impl Wishes {
    fn dropped_frames(&self, animation: &Animation) -> usize {
        self.timed.first().map_or(0, |&format| animation.dropped_frames(format))
    }
}

impl Note {
    pub fn all_for(animation: &Animation, wishes: &Wishes) -> Vec<Self> {
        let (trace, puzzle) = (animation.trace(), animation.trace().puzzle());
        let has_progress = puzzle.has_progress();
        let mut numbered = wishes.steps.ranges().flat_map(StepRange::numbered_ends);
        let is_read = wishes.shows_words && !wishes.timed.is_empty();
        let notes = [
            (Self::StoredSteps, puzzle.has_stored_steps() && !wishes.only_copies),
            (Self::ProgressNotResumed, has_progress && !wishes.resume && !wishes.only_copies),
            (Self::ProgressNotCopied, has_progress && wishes.only_copies),
            (Self::NothingToResume, wishes.asks_to_resume && !has_progress && !wishes.only_copies),
            (Self::StepsPastTheEnd, numbered.any(|step| step > trace.steps().len())),
            (Self::StepsUnused, !wishes.steps.unused(trace).is_empty()),
            (Self::NothingToWalk, wishes.walk && !animation.has_hard_steps()),
            (Self::NothingToFold, wishes.fold && !animation.has_folds()),
            (
                Self::NothingToHold,
                wishes.has_hold && wishes.duration.is_some() && animation.frame_count() == 1,
            ),
            (Self::FramesDropped, wishes.dropped_frames(animation) > 0),
            (Self::TooFastToRead, is_read && animation.time_to_read().is_some()),
        ];
        notes.into_iter().filter(|(_, applies)| *applies).map(|(note, _)| note).collect()
    }

    /// For a puzzle that is run by itself.
    pub fn alone(self, animation: &Animation, wishes: &Wishes) -> String {
        let (trace, text) = (animation.trace(), self.text());
        match self {
            Self::StepsPastTheEnd => format!("{text}, which has {}", counted(trace.steps().len(), "step")),
            Self::StepsUnused => format!("{text}: {}", wishes.steps.unused(trace).join(", ")),
            Self::FramesDropped => {
                let (dropped, all) = (wishes.dropped_frames(animation), animation.frame_count());
                let hint = match wishes.duration.map(|duration| duration.as_millis()) {
                    Some(bare @ 1..1000) => format!("\nhint: that is {bare} ms; for seconds, write {bare}s"),
                    _ => String::new(),
                };
                format!("{text}: {dropped} of {all}{hint}")
            }
            Self::TooFastToRead => {
                let seconds = animation.time_to_read().unwrap_or_default().as_secs_f64().ceil();
                let pace = if wishes.pace == Pace::Even { "--pace reading " } else { "" };
                let fewer = if wishes.fold { "--steps" } else { "--fold or --steps" };
                format!(
                    "{RUSHED}\nhint: {pace}--duration {seconds}s is enough, and {fewer} can leave less to read"
                )
            }
            _ => text.to_owned(),
        }
    }

    /// For so many puzzles of a batch.
    pub fn in_batch(self, puzzles: usize) -> String {
        format!("for {}, {}", counted(puzzles, "puzzle"), self.text())
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::StoredSteps => {
                "the input holds steps, which are not used: the puzzle is solved anew; --replay shows them"
            }
            Self::ProgressNotResumed => {
                "the saved progress in the input is not used; --resume starts from it"
            }
            Self::ProgressNotCopied => {
                "the saved progress in the input is left out, since prb holds the puzzle alone"
            }
            Self::NothingToResume => "--resume has no effect, since the input holds no saved progress",
            Self::StepsPastTheEnd => "--steps goes past the end of the solve",
            Self::StepsUnused => "--steps asks for a kind of step that the solve does not have",
            Self::FramesDropped => "--duration is too short for every frame, so some are left out",
            Self::TooFastToRead => {
                "--duration leaves some words too little time to be read; --fold leaves fewer"
            }
            Self::NothingToWalk => "--walk has no effect, since no step above level 3 is shown",
            Self::NothingToFold => "--fold has no effect, since no run of singles is shown",
            Self::NothingToHold => "--hold has no effect, since the only frame lasts the whole --duration",
        }
    }
}
