//! How a run ends, and why it fails.

use std::fmt::Display;
use std::io;

use crate::animation::SettingsError;
use crate::board::Cell;
use crate::generate::GenerateError;
use crate::golden::{CheckError, Difference};
use crate::input::InputError;
use crate::options::OptionError;
use crate::output::{DestinationError, WriteError};
use crate::solve::SolveError;
use crate::speech::SpeechError;

/// How a run ended. Of the outcomes of its puzzles, the one that comes first here counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// The options were wrong.
    Usage,
    /// An input was bad, a write failed, or nothing was found.
    Failed,
    /// A golden file differs or is missing.
    Differs,
    /// The last board of a hint or a replay holds a mistake.
    Mistaken,
    /// The chosen strategies did not finish.
    Stuck,
    /// All went well, or the reader of standard output closed it early.
    #[default]
    Done,
}

impl Status {
    /// The command's exit code.
    pub fn code(self) -> u8 {
        match self {
            Self::Usage => 2,
            Self::Failed => 1,
            Self::Differs => 4,
            Self::Mistaken => 5,
            Self::Stuck => 3,
            Self::Done => 0,
        }
    }
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FailureKind {
    /// An option or a path cannot be used as it is.
    Usage,
    /// A theme, a font, a catalog or a voice cannot be used.
    Resource,
    /// The input cannot be read as a puzzle.
    Unreadable,
    /// Two givens clash.
    Clash,
    /// The puzzle has no solution.
    NoSolution,
    /// The puzzle has several solutions.
    SeveralSolutions,
    /// The saved progress contradicts the solution.
    WrongProgress,
    /// The solver refused the puzzle or its steps for another reason.
    Unsolvable,
    /// The solve has none of the chosen steps.
    NoSuchSteps,
    /// No puzzle was found or made that is as asked.
    NoSuchPuzzle,
    /// The chosen strategies do not finish a puzzle, so a sheet leaves it out.
    Unfinished,
    /// An output cannot be written, or a golden file cannot be read.
    Write,
    /// A golden file differs or is missing.
    Differs,
    /// The monitor stopped the run.
    Cancelled,
}

/// Why a run, or one of its puzzles, failed. It prints as the command's message, in English.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    kind: FailureKind,
    message: String,
    reason: String,
    cells: Vec<Cell>,
    input_error: Option<InputError>,
    option: Option<&'static str>,
}

impl Failure {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> FailureKind {
        self.kind
    }

    /// What went wrong, without the name of the input that the puzzle came from, or a picture's grid.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The cells that are at fault or in doubt.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What is wrong with the input, if that cannot be read.
    pub fn input_error(&self) -> Option<&InputError> {
        self.input_error.as_ref()
    }

    /// The option at fault, without its dashes, where its value could be read but cannot be used.
    pub fn option(&self) -> Option<&'static str> {
        self.option
    }

    /// How a run ends that has only this failure.
    pub fn status(&self) -> Status {
        match self.kind {
            FailureKind::Usage => Status::Usage,
            FailureKind::Differs => Status::Differs,
            FailureKind::Unfinished => Status::Stuck,
            _ => Status::Failed,
        }
    }

    pub(super) fn new(kind: FailureKind, message: impl Display) -> Self {
        let message = message.to_string();
        Self { kind, reason: message.clone(), message, cells: Vec::new(), input_error: None, option: None }
    }

    pub(super) fn usage(message: impl Display) -> Self {
        Self::new(FailureKind::Usage, message)
    }

    pub(super) fn cancelled() -> Self {
        Self::new(FailureKind::Cancelled, "the run was cancelled")
    }

    pub(super) fn about(self, option: &'static str) -> Self {
        Self { option: Some(option), ..self }
    }

    /// Adds a line of advice for the command's user.
    pub(super) fn with_hint(self, hint: &str) -> Self {
        Self { message: format!("{}\nhint: {hint}", self.message), ..self }
    }

    /// Puts the place where it happened before the message.
    pub(super) fn at(self, place: &str) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        Self::usage(error)
    }
}

impl From<DestinationError> for Failure {
    fn from(error: DestinationError) -> Self {
        Self::usage(error)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self {
            reason: if error.best_reading().is_some() { error.reason() } else { error.to_string() },
            cells: error.cells(),
            input_error: Some(error.clone()),
            ..Self::new(FailureKind::Unreadable, error)
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        let kind = match error {
            SolveError::Clash { .. } => FailureKind::Clash,
            SolveError::NoSolution { .. } | SolveError::NoSolutionInCandidates { .. } => {
                FailureKind::NoSolution
            }
            SolveError::SeveralSolutions { .. } => FailureKind::SeveralSolutions,
            SolveError::WrongProgress { .. } => FailureKind::WrongProgress,
            _ => FailureKind::Unsolvable,
        };
        Self { cells: error.cells(), ..Self::new(kind, error) }
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        Self::new(FailureKind::NoSuchPuzzle, error)
    }
}

impl From<SettingsError> for Failure {
    fn from(error: SettingsError) -> Self {
        match error {
            // Which strategies a solve uses depends on the puzzle, so the options were not wrong.
            SettingsError::NoSuchSteps { .. } => Self::new(FailureKind::NoSuchSteps, error),
            SettingsError::TooSmall { .. } => Self::usage(error).about("size"),
            _ => Self::usage(error),
        }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::TooSlow { .. }
            | WriteError::Destination(_)
            | WriteError::IsAnInput { .. }
            | WriteError::WrittenTwice { .. } => Self::usage(error),
            _ => Self::new(FailureKind::Write, error),
        }
    }
}

impl From<SpeechError> for Failure {
    fn from(error: SpeechError) -> Self {
        match error {
            SpeechError::Cancelled => Self::cancelled(),
            SpeechError::TemporaryFolder(cause) => WriteError::in_temporary_folder(cause).into(),
            SpeechError::TooLittleTime { .. } | SpeechError::NoSuchVoice { .. } => Self::usage(error),
            _ => Self::new(FailureKind::Resource, error),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        WriteError::from(cause).into()
    }
}

impl From<CheckError> for Failure {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Differs(difference) => {
                Self::new(FailureKind::Differs, format!("{difference}{}", evidence(&difference)))
            }
            CheckError::Write(error) => error.into(),
            CheckError::ThroughFfmpeg(_) | CheckError::Destination(_) => Self::usage(error),
            CheckError::Unreadable { .. } => Self::new(FailureKind::Write, error),
        }
    }
}

/// Saves what shows a difference in a new folder, away from the golden files, and says where.
fn evidence(difference: &Difference) -> String {
    match difference.save_evidence_in_a_new_folder() {
        Ok(files) => files.iter().map(|file| format!("\n  see {}", file.display())).collect(),
        Err(cause) => {
            let folder = std::env::temp_dir();
            format!(
                "\n  its pictures could not be saved in the temporary folder {}: {cause}",
                folder.display()
            )
        }
    }
}
