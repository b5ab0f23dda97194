//! An error or a note on its way to the page.

use std::fmt::Display;

use serde::Serialize;
use sudoku_render::{Cell, Failure, FailureKind, InputErrorKind, Notice};

#[derive(Debug, Default, Serialize)]
pub struct Message {
    /// The name of the page's own sentence for it, which each language has.
    pub word: &'static str,
    /// What stands for `{count}` in that sentence.
    pub count: Option<u64>,
    /// The command's own words, in English.
    pub detail: String,
    /// Each cell's row and column.
    pub cells: Vec<[u8; 2]>,
    /// The field that it is about.
    pub control: Option<&'static str>,
}

pub fn places(cells: &[Cell]) -> Vec<[u8; 2]> {
    cells.iter().map(|cell| [cell.row(), cell.column()]).collect()
}

impl Message {
    pub fn new(word: &'static str, detail: impl Display) -> Self {
        Self { word, detail: detail.to_string(), ..Self::default() }
    }

    pub fn at(self, control: &'static str) -> Self {
        Self { control: Some(control), ..self }
    }

    /// There is none for a notice that the page's visitor has no use for.
    pub fn of_notice(notice: &Notice) -> Option<Self> {
        let note = |word| Self::new(word, notice);
        Some(match notice {
            Notice::NoEffect { option: "lang", .. } | Notice::Seed { .. } => return None,
            Notice::NoEffect { option, .. } => note("note-no-effect").at(option),
            Notice::StepsPastTheEnd { count } => {
                Self { count: Some(*count as u64), ..note("note-past-the-end").at("steps") }
            }
            Notice::StepsUnused { .. } => note("note-steps-unused").at("steps"),
            Notice::StillDropsFrames { .. } | Notice::StillCutsHint { .. } => note("note-still"),
            Notice::MissingGlyphs { .. } | Notice::NotShaped { .. } => note("note-letters").at("title"),
            Notice::ExerciseDisguised { .. } => note("note-disguised"),
            Notice::SmallOnPaper { .. } => note("note-small-on-paper").at("layout"),
            Notice::PuzzlesRepeated { .. } => note("note-repeated").at("count"),
            Notice::ExercisesOverlap => note("note-overlap"),
            Notice::SeveralPuzzles { .. } => note("note-several-puzzles"),
            Notice::StoredSteps => note("note-stored-steps"),
            Notice::Unread { .. } => note("note-unread"),
            _ => note("note-other"),
        })
    }
}

impl From<Failure> for Message {
    fn from(failure: Failure) -> Self {
        let fault = |word| Self {
            cells: places(failure.cells()),
            control: failure.option(),
            ..Self::new(word, failure.reason())
        };
        let input_error = failure.input_error();
        match failure.kind() {
            FailureKind::Usage if failure.option() == Some("size") => fault("fault-too-small"),
            FailureKind::Usage | FailureKind::Resource => fault("fault-choice"),
            FailureKind::Unreadable => match input_error.map(|error| (error.kind(), error.line())) {
                Some((InputErrorKind::NoPuzzle, _)) => fault("fault-no-puzzle"),
                Some((InputErrorKind::Unsupported, _)) => fault("fault-unsupported"),
                Some((InputErrorKind::TooLarge, _)) => fault("fault-too-large"),
                Some((_, Some(line))) => Self { count: Some(line), ..fault("fault-line") },
                _ => fault("fault-unreadable"),
            },
            FailureKind::Clash => fault("fault-clash"),
            FailureKind::NoSolution => fault("fault-no-solution"),
            FailureKind::Unsolvable => fault("fault-broken-rule"),
            FailureKind::SeveralSolutions => Self::new("note-unfinished", ""),
            FailureKind::WrongProgress => fault("fault-wrong-digit"),
            FailureKind::NoSuchSteps => fault("fault-no-such-steps").at("steps"),
            FailureKind::NoSuchPuzzle => fault("fault-not-generated"),
            _ => fault("fault-failed"),
        }
    }
}
