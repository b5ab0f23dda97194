//! Why a puzzle was not solved.

use crate::board::{Candidate, Cell, Digit, House};
use crate::words::plain::any_of;

/// A puzzle that has no single solution, or a strategy that misbehaved.
///
/// Getting stuck is no error: see [`Trace::is_solved`](crate::Trace::is_solved).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// One house is given the same digit twice.
    #[error("the givens clash: {first} and {second} are both {digit}, in {house}")]
    #[non_exhaustive]
    Clash {
        /// The repeated digit.
        digit: Digit,
        /// The house that holds both cells.
        house: House,
        /// The earlier cell in reading order.
        first: Cell,
        /// The later cell.
        second: Cell,
    },
    /// No givens clash, yet the board cannot be completed.
    #[error("the puzzle has no solution, although no two givens clash{}", typo_hint(suspects))]
    #[non_exhaustive]
    NoSolution {
        /// Each given whose removal would leave exactly one solution.
        suspects: Vec<Candidate>,
    },
    /// The board can be completed in more than one way.
    #[error(
        "the puzzle has more than one solution: {cell} can be {} or {}\nhint: a given may be missing, or it may be a variant with rules of its own",
        digits[0], digits[1]
    )]
    #[non_exhaustive]
    SeveralSolutions {
        /// A cell in which two solutions differ.
        cell: Cell,
        /// Two digits that it can take.
        digits: [Digit; 2],
    },
    /// The saved progress to resume from disagrees with the solution.
    #[error(
        "the saved position contradicts the solution: {cell} {fault}\nhint: correct that cell, or start from the givens"
    )]
    #[non_exhaustive]
    WrongProgress {
        /// The cell with the wrong digit, or with its right digit struck out.
        cell: Cell,
        /// What is wrong with it.
        fault: String,
    },
    /// A strategy returned a step that is wrong or changes nothing.
    #[error("the strategy {strategy:?} {fault}")]
    #[non_exhaustive]
    BadStep {
        /// The strategy's name.
        strategy: String,
        /// What it did.
        fault: String,
    },
}

fn typo_hint(suspects: &[Candidate]) -> String {
    if suspects.is_empty() {
        return String::new();
    }
    let suspects = any_of(suspects.iter().map(|given| format!("the {given}")));
    format!(
        "\nhint: look for a typo. If there is just one, it may be {suspects}, without which there is \
         exactly one solution. If there are several, that given may well be right."
    )
}
