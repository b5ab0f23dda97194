//! Puzzles whose givens leave several solutions, so that the candidates must decide, as in Sukaku.

use super::SolveError;
use super::budget::{Budget, Solutions};
use super::search::solutions;
use crate::board::{Board, Candidate, Cell, Puzzle};

/// The solutions that a puzzle's candidates allow, on the board that has only its givens. Any placed digits
/// count only if the candidates do not decide without them, so that a wrong one can still be told as a mistake.
pub(super) fn solutions_within(puzzle: &Puzzle, given: &Board) -> Result<Solutions, SolveError> {
    let found = search(given, &[], puzzle.struck(), &mut Budget::for_a_verdict());
    let (placed, found) = match found {
        Solutions::Several(..) | Solutions::Undecided if !puzzle.placed().is_empty() => {
            (puzzle.placed(), search(given, puzzle.placed(), puzzle.struck(), &mut Budget::for_a_verdict()))
        }
        found => (&[][..], found),
    };
    if found == Solutions::None {
        return Err(SolveError::NoSolutionInCandidates {
            suspects: suspects(given, placed, puzzle.struck()),
        });
    }
    Ok(found)
}

fn search(given: &Board, placed: &[Candidate], struck: &[Candidate], budget: &mut Budget) -> Solutions {
    let mut board = given.clone();
    for &digit in placed {
        if !board.is_open(digit) && !board.grid().holds(digit) {
            return Solutions::None;
        }
        board.place(digit);
    }
    for &gone in struck {
        board.eliminate(gone);
    }
    solutions(&board, budget)
}

/// The cells that leave a solution if they may take any digit.
fn suspects(given: &Board, placed: &[Candidate], struck: &[Candidate]) -> Vec<Cell> {
    let mut budget = Budget::for_a_hint();
    let mut suspects = Vec::new();
    for cell in given.empty().iter() {
        let elsewhere = |all: &[Candidate]| -> Vec<Candidate> {
            all.iter().copied().filter(|candidate| candidate.cell() != cell).collect()
        };
        let found = search(given, &elsewhere(placed), &elsewhere(struck), &mut budget);
        if matches!(found, Solutions::One(_) | Solutions::Several(..)) {
            suspects.push(cell);
        }
    }
    suspects
}
