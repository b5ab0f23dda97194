//! The check that a puzzle has exactly one solution, and the hints for one that does not.

use super::budget::{Budget, Solutions};
use super::clues::{first_breach, hidden_breach};
use super::search::solutions;
use super::typo::Typos;
use super::{SolveError, marks};
use crate::board::{Board, Clue, Grid, Puzzle, Rules, first_fault};

/// A puzzle that has exactly one solution.
pub(super) struct Proper {
    /// The board with only its givens.
    pub(super) given: Board,
    pub(super) solution: Grid,
    pub(super) basis: Basis,
}

/// What makes a puzzle's solution the only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    Givens,
    /// The givens alone leave it open, so the saved position is a part of the puzzle.
    Candidates,
}

pub(crate) fn solution_of(puzzle: &Puzzle) -> Result<Grid, SolveError> {
    Ok(check(puzzle)?.solution)
}

pub(super) fn check(puzzle: &Puzzle) -> Result<Proper, SolveError> {
    let (rules, symbols) = (*puzzle.rules(), puzzle.symbols());
    let progress = puzzle.placed().iter().chain(puzzle.struck()).copied();
    if let Some(candidate) = puzzle.givens().digits_anywhere().chain(progress).find(|&one| !rules.holds(one))
    {
        return Err(SolveError::OffTheBoard { candidate, size: rules.size() });
    }
    if let Some((index, fault)) = first_fault(puzzle.clues(), &rules) {
        return Err(SolveError::BrokenRule { cells: puzzle.clues()[index].cells.clone(), fault });
    }
    let board = puzzle.board_with(puzzle.givens());
    if let Some((house, pair)) = board.first_clash() {
        return Err(SolveError::Clash {
            digit: pair[0].digit(),
            house,
            first: pair[0].cell(),
            second: pair[1].cell(),
            advice: Typos::among(pair.into_iter(), &board, symbols).advice(),
            unique_under: other_rules(&board).map(Box::new),
            symbols,
        });
    }
    if rules.is_variant()
        && let Some((cells, fault)) = first_breach(&board)
    {
        return Err(SolveError::BrokenRule { cells, fault });
    }
    let mut found = solutions(&board, &mut Budget::for_a_verdict());
    let mut basis = Basis::Givens;
    let is_open_ended = matches!(found, Solutions::Several(..) | Solutions::Undecided);
    if is_open_ended && puzzle.struck().iter().any(|&struck| board.is_open(struck)) {
        found = marks::solutions_within(puzzle, &board)?;
        basis = Basis::Candidates;
    }
    match found {
        Solutions::One(solution) => Ok(Proper { given: board, solution, basis }),
        Solutions::Several(one, other) => {
            let (a, b) = one.digits().zip(other.digits()).find(|(a, b)| a != b).expect("the two differ");
            Err(SolveError::SeveralSolutions {
                cell: a.cell(),
                digits: [a.digit().min(b.digit()), a.digit().max(b.digit())],
                is_within_candidates: basis == Basis::Candidates,
                unique_under: other_rules(&board).map(Box::new),
                symbols,
            })
        }
        Solutions::None if rules.is_variant() && board.grid().digits().next().is_none() => {
            let (cells, fault) = hidden_breach(board.geometry());
            Err(SolveError::BrokenRule { cells, fault })
        }
        Solutions::None => {
            let typos = Typos::among(board.grid().digits(), &board, symbols);
            Err(SolveError::NoSolution {
                suspects: typos.suspects(),
                advice: typos.advice(),
                unique_under: other_rules(&board).map(Box::new),
                symbols,
            })
        }
        Solutions::Undecided => Err(SolveError::Undecided { guesses: Budget::for_a_verdict().0 }),
    }
}

/// Whether a puzzle has one solution only thanks to its candidates. A trace knows this without a search.
pub(crate) fn rests_on_candidates(puzzle: &Puzzle) -> bool {
    !puzzle.struck().is_empty() && check(puzzle).is_ok_and(|proper| proper.basis == Basis::Candidates)
}

#[expect(clippy::large_enum_variant, reason = "it is matched at once, and never stored")]
pub(crate) enum Uniqueness {
    None,
    One(Grid),
    Several,
    Undecided,
}

/// A quick answer for one reading of a picture, of which there may be hundreds to try.
pub(crate) fn uniqueness(givens: &Grid, rules: &Rules, clues: &[Clue]) -> Uniqueness {
    let rules = rules.for_clues(clues);
    if first_fault(clues, &rules).is_some() {
        return Uniqueness::None;
    }
    let board = Board::with_clues(givens, &rules, clues);
    if board.first_clash().is_some() || (rules.is_variant() && first_breach(&board).is_some()) {
        return Uniqueness::None;
    }
    match solutions(&board, &mut Budget::for_a_hint()) {
        Solutions::None => Uniqueness::None,
        Solutions::One(only) => Uniqueness::One(only),
        Solutions::Several(..) => Uniqueness::Several,
        Solutions::Undecided => Uniqueness::Undecided,
    }
}

/// Whether a short search shows that a board cannot be filled.
pub(crate) fn has_no_solution(board: &Board) -> bool {
    solutions(board, &mut Budget::for_a_hint()) == Solutions::None
}

fn has_one_solution(board: &Board, budget: &mut Budget) -> bool {
    board.first_clash().is_none() && matches!(solutions(board, budget), Solutions::One(_))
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
    let under = |other: &Rules| Board::with_clues(board.grid(), other, board.geometry().clues());
    others.find(|other| has_one_solution(&under(other), &mut budget))
}
