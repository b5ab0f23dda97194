//! Why a puzzle was not solved.

use crate::board::{Candidate, Cell, Digit, House, HouseKind, Rules, Symbols};
use crate::words::plain::any_of;

/// A puzzle that has no single solution, or a strategy that misbehaved.
///
/// Getting stuck is no error: see [`Trace::is_solved`](crate::Trace::is_solved).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// One house is given the same digit twice.
    #[error("the givens clash: {first} and {second} are both {}, in {house}{}{advice}", symbols.of(*digit), rules_hint(unique_under).unwrap_or_default())]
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
        /// The lines of the message that say how either could be corrected.
        advice: String,
        /// Slightly different rules, if it has exactly one solution under those.
        unique_under: Option<Box<Rules>>,
        /// How the puzzle writes its digits.
        symbols: Symbols,
    },
    /// No givens clash, yet the board cannot be completed.
    #[error("the puzzle has no solution, although no two givens clash{}{advice}", rules_hint(unique_under).unwrap_or_default())]
    #[non_exhaustive]
    NoSolution {
        /// Each given that leaves exactly one solution if it is changed, removed or moved one cell to the side.
        /// The likeliest typo comes first.
        suspects: Vec<Candidate>,
        /// The lines of the message that say how each could be corrected.
        advice: String,
        /// Slightly different rules, if it has exactly one solution under those.
        unique_under: Option<Box<Rules>>,
        /// How the puzzle writes its digits.
        symbols: Symbols,
    },
    /// A variant's clues and givens cannot all hold.
    #[error("the puzzle has no solution: {fault}\nhint: look for a clue or a given that is mistyped")]
    #[non_exhaustive]
    BrokenRule {
        /// Where the fault lies, if that is known.
        cells: Vec<Cell>,
        /// What it is.
        fault: String,
    },
    /// The givens alone do not decide the puzzle, and its candidates rule out every solution.
    #[error("the puzzle has no solution within its candidates{}", candidates_hint(suspects))]
    #[non_exhaustive]
    NoSolutionInCandidates {
        /// Each cell that would leave a solution if it could take any digit.
        suspects: Vec<Cell>,
    },
    /// The board can be completed in more than one way.
    #[error(
        "the puzzle has more than one solution{}: {cell} can be {} or {}{}",
        if *is_within_candidates { ", even within its candidates" } else { "" },
        symbols.of(digits[0]), symbols.of(digits[1]), rules_hint(unique_under).unwrap_or(MAY_BE_A_VARIANT.to_owned())
    )]
    #[non_exhaustive]
    SeveralSolutions {
        /// A cell in which two solutions differ.
        cell: Cell,
        /// Two digits that it can take.
        digits: [Digit; 2],
        /// Whether the puzzle has candidates, which both solutions keep to.
        is_within_candidates: bool,
        /// Slightly different rules, if it has exactly one solution under those.
        unique_under: Option<Box<Rules>>,
        /// How the puzzle writes its digits.
        symbols: Symbols,
    },
    /// The saved progress to resume from disagrees with the solution.
    #[error(
        "the saved position contradicts the solution: {cell} {fault}\nhint: correct that cell, or start from the givens; --hint shows every mistake"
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
    /// A given or a part of the progress lies outside the board, or its digit is too high for it.
    #[error("a {size}x{size} board has no room for the {candidate}")]
    #[non_exhaustive]
    OffTheBoard {
        /// The digit and its cell.
        candidate: Candidate,
        /// The board's size.
        size: u8,
    },
    /// The check for a single solution reached its limit. Only a large board with few givens gets there, or a very hard variant.
    #[error(
        "could not tell in {guesses} guesses whether the puzzle has exactly one solution\nhint: look for a given that is wrong or missing"
    )]
    #[non_exhaustive]
    Undecided {
        /// The limit.
        guesses: u64,
    },
    /// A step to replay is no step of this puzzle. One that is merely wrong gets a verdict instead.
    #[error("step {step} {fault}")]
    #[non_exhaustive]
    BadReplay {
        /// Its number, from 1.
        step: usize,
        /// What it does.
        fault: String,
    },
}

impl SolveError {
    /// The cells that are at fault, or most likely to be.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Clash { first, second, .. } => vec![*first, *second],
            Self::NoSolution { suspects, unique_under: None, .. } => {
                suspects.iter().map(|given| given.cell()).collect()
            }
            Self::NoSolutionInCandidates { suspects } => suspects.clone(),
            Self::BrokenRule { cells, .. } => cells.clone(),
            Self::SeveralSolutions { cell, .. } | Self::WrongProgress { cell, .. } => vec![*cell],
            _ => Vec::new(),
        }
    }
}

const MAY_BE_A_VARIANT: &str = "\nhint: a given may be missing, or it may be a variant with rules of its own";

fn rules_hint(unique_under: &Option<Box<Rules>>) -> Option<String> {
    let rules = unique_under.as_deref()?;
    let extras = [(HouseKind::Diagonal, "diagonal"), (HouseKind::Window, "windoku")];
    let extras: Vec<_> =
        extras.into_iter().filter(|(kind, _)| rules.has(*kind)).map(|(_, name)| name).collect();
    let mut options = Vec::new();
    if let Some((rows, columns)) = rules.box_shape().filter(|(rows, columns)| rows != columns) {
        options.push(format!("--boxes {rows}x{columns}"));
    }
    if !extras.is_empty() {
        options.push(format!("--rules {}", extras.join(",")));
    }
    let options = options.join(" ");
    Some(format!("\nhint: it has exactly one solution under other rules. If those are meant, add {options}"))
}

fn candidates_hint(suspects: &[Cell]) -> String {
    if suspects.is_empty() {
        return "\nhint: look for candidates that are missing, or digits that are wrong".to_owned();
    }
    format!("\nhint: if just one cell lacks its right digit, it is {}", any_of(suspects))
}
