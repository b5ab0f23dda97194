//! What several strategies need to know of a board. Each part is worked out once, when it is first wanted.

use std::cell::OnceCell;

use super::almost_locked::{AlmostLocked, Contests, SetIndex};
use super::links::{self, StrongLink};
use super::open::OpenCandidates;
use crate::board::{Board, Cells, Digit, LARGEST_SIZE};

pub(in crate::solve) struct Groundwork<'a> {
    pub(in crate::solve) board: &'a Board,
    open: OnceCell<OpenCandidates>,
    two_digit_cells: OnceCell<Cells>,
    pairs: [OnceCell<Vec<StrongLink>>; LARGEST_SIZE],
    sets: OnceCell<Vec<AlmostLocked<'a>>>,
    set_index: OnceCell<SetIndex>,
}

impl<'a> Groundwork<'a> {
    pub(in crate::solve) fn of(board: &'a Board) -> Self {
        Self {
            board,
            open: OnceCell::new(),
            two_digit_cells: OnceCell::new(),
            pairs: [const { OnceCell::new() }; LARGEST_SIZE],
            sets: OnceCell::new(),
            set_index: OnceCell::new(),
        }
    }

    pub(super) fn open(&self) -> &OpenCandidates {
        self.open.get_or_init(|| OpenCandidates::of(self.board))
    }

    pub(super) fn two_digit_cells(&self) -> Cells {
        *self.two_digit_cells.get_or_init(|| self.board.cells_with_count(2))
    }

    /// The links of the houses with exactly two places for a digit, in both directions.
    pub(super) fn pairs(&self, digit: Digit) -> &[StrongLink] {
        self.pairs[digit.index()].get_or_init(|| links::pairs(self.board, digit))
    }

    /// Every almost locked set, smallest first.
    pub(super) fn sets(&self) -> &[AlmostLocked<'a>] {
        self.sets.get_or_init(|| AlmostLocked::all(self.board))
    }

    pub(super) fn contests(&self) -> Contests<'_> {
        Contests::new(self.set_index.get_or_init(|| SetIndex::of(self.sets(), self.board)), self.board)
    }
}
