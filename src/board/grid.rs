//! The digits on a board, without pencil marks.

use std::fmt;

use super::{Candidate, Cell, Cells, Digit, LARGEST_SIZE, Rules, Symbols};

/// A digit or a blank for each cell. It prints as one character a cell: `.`, `1` to `9` or `A` to `G`.
///
/// It is 9x9 unless it comes from [`Grid::empty`] or from a [`Puzzle`](super::Puzzle) of another size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Each cell's digit, or 0.
    values: [u8; Cell::COUNT],
    size: u8,
}

impl Grid {
    /// A grid of the size of these rules, with no digit.
    pub fn empty(rules: &Rules) -> Self {
        Self::of_size(rules.size())
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        usize::from(self.values[cell.index()]).checked_sub(1).map(Digit::at)
    }

    /// Fills or clears a cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The filled cells, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        self.cells().filter_map(|cell| Some(cell.with(self.get(cell)?)))
    }

    pub(crate) fn of_size(size: u8) -> Self {
        Self { values: [0; Cell::COUNT], size }
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    /// The same digits on a board of another size.
    pub(crate) fn resized(self, size: u8) -> Self {
        Self { size, ..self }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::of_square(self.size)
    }

    pub(crate) fn holds(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell()) == Some(candidate.digit())
    }

    pub(crate) fn cells_holding(&self, digit: Digit) -> Cells {
        let mut cells = Cells::NONE;
        for (row, values) in self.values.as_chunks::<LARGEST_SIZE>().0[..self.size.into()].iter().enumerate()
        {
            // A whole row is compared at once, which the compiler makes a few instructions.
            let mut columns = (0..LARGEST_SIZE)
                .fold(0_u16, |bits, column| bits | u16::from(values[column] == digit.get()) << column);
            while columns != 0 {
                cells.insert(Cell::at(row * LARGEST_SIZE + columns.trailing_zeros() as usize));
                columns &= columns - 1;
            }
        }
        cells
    }

    pub(crate) fn is_full(&self) -> bool {
        self.cells().all(|cell| self.get(cell).is_some())
    }

    /// Every digit that was put in, even outside its size.
    pub(crate) fn digits_anywhere(&self) -> impl Iterator<Item = Candidate> + '_ {
        (0..Cell::COUNT).map(Cell::at).filter_map(|cell| Some(cell.with(self.get(cell)?)))
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::of_size(9)
    }
}

impl Extend<Candidate> for Grid {
    fn extend<I: IntoIterator<Item = Candidate>>(&mut self, digits: I) {
        digits.into_iter().for_each(|placed| self.set(placed.cell(), Some(placed.digit())));
    }
}

impl FromIterator<Candidate> for Grid {
    fn from_iter<I: IntoIterator<Item = Candidate>>(digits: I) -> Self {
        let mut grid = Self::default();
        grid.extend(digits);
        grid
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |cell| self.get(cell).map_or(".", |digit| Symbols::Usual.of(digit));
        self.cells().try_for_each(|cell| formatter.write_str(written(cell)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
