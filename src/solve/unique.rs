//! The check that a puzzle has exactly one solution, and the hints for one that does not.

use super::SolveError;
use super::search::{Budget, Solutions, solutions};
use crate::board::{Board, Candidate, Cell, Grid, House, LARGEST_SIZE, Puzzle, Rules};

/// A puzzle's board with only its givens, and its one solution.
pub(crate) fn solution(puzzle: &Puzzle) -> Result<(Board, Grid), SolveError> {
    let (rules, symbols) = (*puzzle.rules(), puzzle.symbols());
    let progress = puzzle.placed().iter().chain(puzzle.struck()).copied();
    if let Some(candidate) = puzzle.givens().digits_anywhere().chain(progress).find(|&one| !rules.holds(one))
    {
        return Err(SolveError::OffTheBoard { candidate, size: rules.size() });
    }
    let board = Board::with_rules(puzzle.givens(), &rules);
    let unique_under = || other_rules(&board).map(Box::new);
    if let Some((house, [first, second])) = clash(&board) {
        let (digit, first, second) = (first.digit(), first.cell(), second.cell());
        return Err(SolveError::Clash { digit, house, first, second, unique_under: unique_under(), symbols });
    }
    match solutions(&board, &mut Budget::for_a_verdict()) {
        Solutions::One(only) => Ok((board, only)),
        Solutions::Several(one, other) => {
            let (a, b) = one.digits().zip(other.digits()).find(|(a, b)| a != b).expect("the two differ");
            let digits = [a.digit().min(b.digit()), a.digit().max(b.digit())];
            Err(SolveError::SeveralSolutions {
                cell: a.cell(),
                digits,
                unique_under: unique_under(),
                symbols,
            })
        }
        Solutions::None => {
            Err(SolveError::NoSolution { suspects: suspects(&board), unique_under: unique_under(), symbols })
        }
        Solutions::Undecided => Err(SolveError::Undecided { guesses: Budget::for_a_verdict().0 }),
    }
}

#[expect(clippy::large_enum_variant, reason = "it is matched at once, and never stored")]
pub(crate) enum Uniqueness {
    None,
    One(Grid),
    Several,
}

/// A quick answer for classic givens, of which there may be hundreds to try.
pub(crate) fn uniqueness(givens: &Grid) -> Uniqueness {
    let board = Board::with_rules(givens, &Rules::CLASSIC);
    if clash(&board).is_some() {
        return Uniqueness::None;
    }
    match solutions(&board, &mut Budget::for_a_hint()) {
        Solutions::None => Uniqueness::None,
        Solutions::One(only) => Uniqueness::One(only),
        Solutions::Several(..) | Solutions::Undecided => Uniqueness::Several,
    }
}

/// The first two givens of one digit in one house.
fn clash(board: &Board) -> Option<(House, [Candidate; 2])> {
    for house in board.geometry().houses() {
        let mut seen: [Option<Cell>; LARGEST_SIZE] = [None; LARGEST_SIZE];
        for second in (board.geometry().area(house) - board.empty()).iter() {
            let digit = board.grid().get(second)?;
            if let Some(first) = seen[digit.index()].replace(second) {
                return Some((house, [first.with(digit), second.with(digit)]));
            }
        }
    }
    None
}

fn has_one_solution(board: &Board, budget: &mut Budget) -> bool {
    clash(board).is_none() && matches!(solutions(board, budget), Solutions::One(_))
}

/// The rules with the boxes turned, or with diagonals or windows added, if those leave exactly one solution.
fn other_rules(board: &Board) -> Option<Rules> {
    let (rules, mut budget) = (*board.rules(), Budget::for_a_hint());
    let with_windows = rules.with_windows().ok();
    let changed = [
        rules.with_boxes_turned(),
        Some(rules.with_diagonals()),
        with_windows,
        with_windows.map(Rules::with_diagonals),
    ];
    let mut others = changed.into_iter().flatten().filter(|&other| other != rules);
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
