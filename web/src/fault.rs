//! An error on its way to the page.

use std::fmt::Display;

use serde::Serialize;
use sudoku_render::{GenerateError, InputError, SettingsError, SolveError, WriteError};

/// The page has a sentence in each language for each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Unreadable,
    Clash,
    NoSolution,
    SeveralSolutions,
    WrongDigit,
    NoSuchSteps,
    NotGenerated,
    Choice,
    Failed,
}

#[derive(Debug, Serialize)]
pub struct Fault {
    pub kind: Kind,
    /// The command's own, which names any cells as `r1c2`.
    pub message: String,
}

impl Fault {
    fn new(kind: Kind, message: impl Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    pub fn choice(message: impl Display) -> Self {
        Self::new(Kind::Choice, message)
    }

    pub fn no_puzzle() -> Self {
        Self::new(Kind::Unreadable, "there is no puzzle in it")
    }
}

impl From<InputError> for Fault {
    fn from(error: InputError) -> Self {
        Self::new(Kind::Unreadable, error)
    }
}

impl From<SolveError> for Fault {
    fn from(error: SolveError) -> Self {
        let kind = match error {
            SolveError::Clash { .. } => Kind::Clash,
            SolveError::NoSolution { .. } => Kind::NoSolution,
            SolveError::SeveralSolutions { .. } => Kind::SeveralSolutions,
            SolveError::WrongProgress { .. } => Kind::WrongDigit,
            _ => Kind::Failed,
        };
        Self::new(kind, error)
    }
}

impl From<SettingsError> for Fault {
    fn from(error: SettingsError) -> Self {
        let has_no_steps = matches!(error, SettingsError::NoSuchSteps { .. });
        Self::new(if has_no_steps { Kind::NoSuchSteps } else { Kind::Choice }, error)
    }
}

impl From<GenerateError> for Fault {
    fn from(error: GenerateError) -> Self {
        Self::new(Kind::NotGenerated, error)
    }
}

impl From<WriteError> for Fault {
    fn from(error: WriteError) -> Self {
        Self::new(
            if matches!(error, WriteError::TooSlow { .. }) { Kind::Choice } else { Kind::Failed },
            error,
        )
    }
}
