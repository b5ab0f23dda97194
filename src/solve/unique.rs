//! The check that a puzzle has exactly one solution, and the hints for one that does not.

use super::SolveError;
use super::search::{Budget, Solutions, solutions};
use crate::board::{Board, Candidate, Cell, Grid, LARGEST_SIZE, Puzzle, Rules, Symbols};

/// A puzzle's board with only its givens, and its one solution.
pub(crate) fn solution(puzzle: &Puzzle) -> Result<(Board, Grid), SolveError> {
    let (rules, symbols) = (*puzzle.rules(), puzzle.symbols());
    let progress = puzzle.placed().iter().chain(puzzle.struck()).copied();
    if let Some(candidate) = puzzle.givens().digits_anywhere().chain(progress).find(|&one| !rules.holds(one))
    {
        return Err(SolveError::OffTheBoard { candidate, size: rules.size() });
    }
    let board = Board::with_rules(puzzle.givens(), &rules);
    if let Some(clash) = clash(&board, symbols) {
        return Err(clash);
    }
    match solutions(&board, &mut Budget::for_a_verdict()) {
        Solutions::One(only) => Ok((board, only)),
        Solutions::Several(one, other) => {
            let (a, b) = one.digits().zip(other.digits()).find(|(a, b)| a != b).expect("the two differ");
            let digits = [a.digit().min(b.digit()), a.digit().max(b.digit())];
            let unique_under = stricter_rules(&board).map(Box::new);
            Err(SolveError::SeveralSolutions { cell: a.cell(), digits, unique_under, symbols })
        }
        Solutions::None => Err(SolveError::NoSolution { suspects: suspects(&board), symbols }),
        Solutions::Undecided => Err(SolveError::Undecided { guesses: Budget::for_a_verdict().0 }),
    }
}

fn clash(board: &Board, symbols: Symbols) -> Option<SolveError> {
    for house in board.geometry().houses() {
        let mut seen: [Option<Cell>; LARGEST_SIZE] = [None; LARGEST_SIZE];
        for second in (board.geometry().area(house) - board.empty()).iter() {
            let digit = board.grid().get(second)?;
            if let Some(first) = seen[digit.index()].replace(second) {
                return Some(SolveError::Clash { digit, house, first, second, symbols });
            }
        }
    }
    None
}

fn has_one_solution(board: &Board, budget: &mut Budget) -> bool {
    clash(board, Symbols::Usual).is_none() && matches!(solutions(board, budget), Solutions::One(_))
}

/// The rules with diagonals or windows added, if those leave exactly one solution.
fn stricter_rules(board: &Board) -> Option<Rules> {
    let (rules, mut budget) = (*board.rules(), Budget::for_a_hint());
    let with_windows = rules.with_windows().ok();
    let stricter = [Some(rules.with_diagonals()), with_windows, with_windows.map(Rules::with_diagonals)];
    let mut others = stricter.into_iter().flatten().filter(|&other| other != rules);
    others.find(|other| has_one_solution(&Board::with_rules(board.grid(), other), &mut budget))
}

/// The givens without which exactly one solution is left: one of them is usually a typo.
fn suspects(board: &Board) -> Vec<Candidate> {
    let mut budget = Budget::for_a_hint();
    let mut is_suspect = |cell| {
        let mut rest = *board.grid();
        rest.set(cell, None);
        has_one_solution(&board.with_only(&rest), &mut budget)
    };
    board.grid().digits().filter(|given| is_suspect(given.cell())).collect()
}
