//! The 324 things that a finished board must have.

use super::{Candidate, Candidates, Cell, Cells, Digit, Digits, House};

/// Something that every solution provides. The premises of a step are needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Need {
    /// This cell needs a digit.
    Cell(Cell),
    /// This house needs this digit somewhere.
    House(House, Digit),
}

impl Need {
    pub(crate) const COUNT: usize = 81 + 27 * 9;

    /// The nine candidates that could meet this need on an empty board.
    pub(crate) fn options(self) -> impl Iterator<Item = Candidate> + Clone {
        (0..9).map(move |offset| self.option(offset))
    }

    /// The same as a set.
    pub(crate) fn option_set(self) -> Candidates {
        match self {
            Self::Cell(cell) => Cells::only(cell).with_each(Digits::ALL),
            Self::House(house, digit) => house.area().with(digit),
        }
    }

    /// The cells in which it can be met.
    pub(crate) fn area(self) -> Cells {
        match self {
            Self::Cell(cell) => Cells::only(cell),
            Self::House(house, _) => house.area(),
        }
    }

    pub(crate) const fn option(self, offset: usize) -> Candidate {
        match self {
            Self::Cell(cell) => cell.with(Digit::at(offset)),
            Self::House(house, digit) => house.cell(offset).with(digit),
        }
    }

    pub(crate) const fn at(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::at(index)),
            Some(rest) => Self::House(House::at(rest / 9), Digit::at(rest % 9)),
        }
    }
}
