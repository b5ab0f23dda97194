//! A board as a user has it: its digits may be wrong, and may be erased.

use super::mistake::{self, Mistake};
use super::{Placement, SolveError, Step};
use crate::board::{Board, Candidate, Candidates, Cell, Digits, Grid, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) board: Board,
    /// These stay out when the digit that also blocks them is erased.
    struck: Candidates,
    /// The digits on the board that steps put there, oldest first.
    pub(super) placed: Vec<Placement>,
}

impl Position {
    pub(super) fn of_digits(board: Board) -> Self {
        Self { board, struck: Candidates::NONE, placed: Vec::new() }
    }

    /// A puzzle's saved progress, on the board that has only its givens.
    pub(super) fn saved_in(puzzle: &Puzzle, given: &Board) -> Result<Self, SolveError> {
        let mut board = given.clone();
        for &placed in puzzle.placed() {
            if let Some(other) = board.grid().get(placed.cell()).filter(|&other| other != placed.digit()) {
                let [other, digit] = [other, placed.digit()].map(|digit| puzzle.symbols().of(digit));
                let fault = format!("holds both {other} and {digit}");
                return Err(SolveError::WrongProgress { cell: placed.cell(), fault });
            }
            board.place(placed);
        }
        let listed: Candidates = puzzle.struck().iter().copied().collect();
        // Pencil marks leave out all that a placed digit blocks, even a wrong one. That is no strike of
        // the user's. They can be told from a list of strikes, which omits what the givens block.
        let has_pencil_marks =
            |cell: Cell| listed.digits_in(cell).iter().any(|digit| !given.is_open(cell.with(digit)));
        let is_only_left_out = |mark: Candidate| !board.is_open(mark) && has_pencil_marks(mark.cell());
        let is_a_strike = |&mark: &Candidate| board.empty().contains(mark.cell()) && !is_only_left_out(mark);
        let struck: Candidates = listed.iter().filter(is_a_strike).collect();
        struck.iter().for_each(|gone| board.eliminate(gone));
        Ok(Self { board, struck, placed: Vec::new() })
    }

    pub(super) fn apply(&mut self, step: &Step) {
        self.erase(step.erased().iter().copied().chain(step.placements().iter().map(Placement::cell)));
        for &placed in step.placements() {
            self.board.place(placed.candidate());
            self.struck.remove(placed.candidate());
            self.placed.push(placed);
        }
        for &gone in step.eliminations() {
            if !self.board.grid().holds(gone) {
                self.board.eliminate(gone);
                self.struck.insert(gone);
            }
        }
    }

    pub(super) fn erase(&mut self, cells: impl Iterator<Item = Cell>) {
        let mut grid = *self.board.grid();
        cells.for_each(|cell| grid.set(cell, None));
        if grid != *self.board.grid() {
            self.placed.retain(|placed| grid.get(placed.cell()).is_some());
            self.board = self.board_with(&grid, self.struck);
        }
    }

    /// The board as it would be had no mistake been made.
    pub(super) fn without_mistakes(&self, solution: &Grid) -> Board {
        let mut grid = *self.board.grid();
        let mut struck = self.struck;
        for right in solution.digits() {
            struck.remove(right);
            if !grid.holds(right) {
                grid.set(right.cell(), None);
            }
        }
        self.board_with(&grid, struck)
    }

    pub(super) fn mistakes(&self, solution: &Grid) -> Vec<Mistake> {
        mistake::mistakes(&self.board, &self.struck, solution)
    }

    /// The candidates struck from empty cells, whether or not a digit blocks them too.
    pub(super) fn strikes(&self) -> Candidates {
        self.struck & self.board.empty().with_each(Digits::ALL)
    }

    fn board_with(&self, grid: &Grid, struck: Candidates) -> Board {
        let mut board = self.board.with_only(grid);
        (struck & *board.open()).iter().for_each(|gone| board.eliminate(gone));
        board
    }
}
