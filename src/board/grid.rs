//! The digits on a board, without pencil marks.

use std::fmt::{self, Write};

use super::{Candidate, Cell, Digit};

/// A digit or a blank for each cell. It prints as 81 characters, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.0[cell.index()]
    }

    /// Fills or clears a cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit;
    }

    /// The filled cells, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        Cell::all().filter_map(|cell| Some(cell.with(self.get(cell)?)))
    }

    pub(crate) fn holds(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell()) == Some(candidate.digit())
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self([None; 81])
    }
}

impl FromIterator<Candidate> for Grid {
    fn from_iter<I: IntoIterator<Item = Candidate>>(digits: I) -> Self {
        let mut grid = Self::default();
        digits.into_iter().for_each(|placed| grid.set(placed.cell(), Some(placed.digit())));
        grid
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|digit| formatter.write_char(digit.map_or('.', Digit::to_char)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
