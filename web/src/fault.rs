//! An error on its way to the page.

use std::fmt::Display;

use serde::Serialize;
use sudoku_render::{Cell, Failure, FailureKind, OptionError};

#[derive(Debug, Serialize)]
pub struct Fault {
    /// The page has a sentence in each language for each kind.
    pub kind: &'static str,
    /// The command's own, in English.
    pub message: String,
    pub cells: Vec<[u8; 2]>,
}

/// Each cell's row and column.
pub fn places(cells: &[Cell]) -> Vec<[u8; 2]> {
    cells.iter().map(|cell| [cell.row(), cell.column()]).collect()
}

impl Fault {
    pub fn choice(message: impl Display) -> Self {
        Self { kind: "choice", message: message.to_string(), cells: Vec::new() }
    }
}

impl From<OptionError> for Fault {
    fn from(error: OptionError) -> Self {
        Self::choice(error)
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        let kind = match failure.kind() {
            FailureKind::Usage | FailureKind::Resource => "choice",
            FailureKind::Unreadable => "unreadable",
            FailureKind::Clash => "clash",
            FailureKind::NoSolution => "no-solution",
            FailureKind::SeveralSolutions => "several-solutions",
            FailureKind::WrongProgress => "wrong-digit",
            FailureKind::NoSuchSteps => "no-such-steps",
            FailureKind::NoSuchPuzzle => "not-generated",
            _ => "failed",
        };
        Self { kind, message: failure.reason().to_owned(), cells: places(failure.cells()) }
    }
}
