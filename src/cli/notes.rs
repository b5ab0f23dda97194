//! What was left unused in one puzzle's run: a part of its file, or an option that it gave no work.

use sudoku_render::{StepRange, Trace};

use crate::report::counted;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    StoredSteps,
    ProgressNotResumed,
    NothingToResume,
    StepsPastTheEnd,
    NothingToWalk,
}

/// The options whose effect depends on the puzzle.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub resume: bool,
    pub steps: StepRange,
    pub walk: bool,
}

impl Note {
    pub fn all_for(trace: &Trace, Wishes { resume, steps, walk }: Wishes) -> Vec<Self> {
        let puzzle = trace.puzzle();
        let has_progress = !puzzle.placed().is_empty() || !puzzle.struck().is_empty();
        let notes = [
            (Self::StoredSteps, puzzle.has_stored_steps()),
            (Self::ProgressNotResumed, has_progress && !resume),
            (Self::NothingToResume, resume && !has_progress),
            (Self::StepsPastTheEnd, steps.numbered_ends().any(|step| step > trace.steps().len())),
            (Self::NothingToWalk, walk && trace.steps().iter().all(|step| step.level() <= 3)),
        ];
        notes.into_iter().filter(|(_, applies)| *applies).map(|(note, _)| note).collect()
    }

    /// For a puzzle that is run by itself.
    pub fn alone(self, trace: &Trace) -> String {
        match self {
            Self::StepsPastTheEnd => {
                format!("{}, which has {}", self.text(), counted(trace.steps().len(), "step"))
            }
            _ => self.text().to_owned(),
        }
    }

    /// For so many puzzles of a batch.
    pub fn in_batch(self, puzzles: usize) -> String {
        format!("for {}, {}", counted(puzzles, "puzzle"), self.text())
    }

    fn text(self) -> &'static str {
        match self {
            Self::StoredSteps => {
                "the input is a trace, and its steps are not used: the puzzle is solved anew"
            }
            Self::ProgressNotResumed => {
                "the saved progress in the input is not used; --resume starts from it"
            }
            Self::NothingToResume => "--resume has no effect, since the input holds no saved progress",
            Self::StepsPastTheEnd => "--steps goes past the end of the solve",
            Self::NothingToWalk => "--walk has no effect, since the solve has no step above level 3",
        }
    }
}
