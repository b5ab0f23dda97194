//! Places on a board and the digits that go in them. Public numbers start at 1.
//!
//! A place means the same on every board, so a smaller board is the top left corner of the largest. The
//! public constructors and lists here are those of the classic board; [`Rules`](super::Rules) has them
//! for any other.

use std::fmt;

/// The side of the largest board.
pub(crate) const LARGEST_SIZE: usize = 16;
const STRIDE: u8 = LARGEST_SIZE as u8;

/// A digit from 1 to the size of its board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9. [`Rules::digit`](super::Rules::digit) goes higher.
    pub fn new(value: u8) -> Option<Self> {
        (1..=9).contains(&value).then(|| Self(value - 1))
    }

    /// The digits from 1 to 9.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The value, from 1.
    pub fn get(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table of digits its bounds check.
        self.0 as usize % LARGEST_SIZE
    }
}

/// A place on a board. It prints as `r5c9`: row 5, column 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of a table with a place for every cell of any board.
    pub(crate) const COUNT: usize = LARGEST_SIZE * LARGEST_SIZE;

    /// The cell in this row and column, if both are from 1 to 9. [`Rules::cell`](super::Rules::cell) goes further.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        let on_board = (1..=9).contains(&row) && (1..=9).contains(&column);
        on_board.then(|| Self::in_lines(row, column))
    }

    /// Every cell of a 9x9 board, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::of_square(9)
    }

    /// The row, from 1 at the top.
    pub const fn row(self) -> u8 {
        self.0 / STRIDE + 1
    }

    /// The column, from 1 at the left.
    pub const fn column(self) -> u8 {
        self.0 % STRIDE + 1
    }

    /// Its row or its column. Which other houses it lies in depends on the rules.
    pub(crate) fn line(self, kind: HouseKind) -> House {
        match kind {
            HouseKind::Row => House::numbered(kind, self.row()),
            HouseKind::Column => House::numbered(kind, self.column()),
            _ => unreachable!("only rows and columns are the same on every board"),
        }
    }

    /// Every cell of a board of this size, in reading order.
    pub(crate) fn of_square(size: u8) -> impl Iterator<Item = Self> + Clone {
        (1..=size).flat_map(move |row| (1..=size).map(move |column| Self::in_lines(row, column)))
    }

    /// Where a row and a column cross. Both must be from 1 to 16.
    pub(crate) const fn in_lines(row: u8, column: u8) -> Self {
        Self((row - 1) * STRIDE + (column - 1))
    }

    /// How many rows and columns apart two cells are.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    pub(crate) const fn with(self, digit: Digit) -> Candidate {
        Candidate::new(self, digit)
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The kinds of house. A classic board has the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Cells side by side.
    Row,
    /// Cells one above another.
    Column,
    /// A rectangular block. Boxes are numbered in reading order.
    Box,
    /// What a jigsaw has in place of a box. Regions are numbered in the reading order of their first cells.
    Region,
    /// Number 1 falls from the top left corner, and number 2 rises from the bottom left.
    Diagonal,
    /// One of a windoku's four extra blocks, numbered in reading order.
    Window,
}

impl HouseKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Row, Self::Column, Self::Box, Self::Region, Self::Diagonal, Self::Window];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
        }
    }

    /// Its key in a trace, where a jigsaw's regions are its boxes.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Column => "col",
            Self::Region => "box",
            _ => self.name(),
        }
    }

    /// Whether its cells lie on a straight line.
    pub(crate) fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Diagonal)
    }
}

/// Cells that hold each digit once, such as a row, a column or a box. It prints as `box 3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The length of a table with a place for every house of any board.
    pub(crate) const COUNT: usize = HouseKind::ALL.len() * LARGEST_SIZE;

    /// The classic board's rows, then its columns, then its boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box].into_iter();
        kinds.flat_map(|kind| (1..=9).map(move |number| Self::numbered(kind, number)))
    }

    /// Whether this is a row, a column, a box or another kind.
    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / LARGEST_SIZE]
    }

    /// The number among houses of its kind, from 1.
    pub fn number(self) -> u8 {
        self.0 % STRIDE + 1
    }

    /// Its cells on the classic board, in reading order. [`Rules::cells_of`](super::Rules::cells_of) gives
    /// them on another.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(move |cell| match self.kind() {
            HouseKind::Row => cell.row() == self.number(),
            HouseKind::Column => cell.column() == self.number(),
            HouseKind::Box => (cell.row() - 1) / 3 * 3 + cell.column().div_ceil(3) == self.number(),
            _ => false,
        })
    }

    pub(crate) const fn numbered(kind: HouseKind, number: u8) -> Self {
        Self(kind as u8 * STRIDE + (number - 1))
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A digit in a cell, whether possible, placed or ruled out. It prints as `9 in r5c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    cell: Cell,
    digit: Digit,
}

impl Candidate {
    /// The length of a table with a place for every candidate of any board.
    pub(crate) const COUNT: usize = Cell::COUNT * LARGEST_SIZE;

    /// This digit in this cell.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The digit.
    pub const fn digit(self) -> Digit {
        self.digit
    }

    pub(crate) const fn index(self) -> usize {
        self.cell.index() * LARGEST_SIZE + self.digit.index()
    }
}

macro_rules! printed_as {
    ($type:ty, |$value:ident| $($format:tt)*) => {
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $value = *self;
                write!(formatter, $($format)*)
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }
    };
}

printed_as!(Digit, |digit| "{}", digit.get());
printed_as!(Cell, |cell| "r{}c{}", cell.row(), cell.column());
printed_as!(House, |house| "{} {}", house.kind().name(), house.number());
printed_as!(Candidate, |candidate| "{} in {}", candidate.digit, candidate.cell);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_are_numbered_in_reading_order() {
        let box_of = |row, column| {
            let holds_it = |house: &House| house.cells().any(|cell| Some(cell) == Cell::new(row, column));
            House::all().filter(holds_it).last().unwrap().number()
        };
        assert_eq!([box_of(1, 1), box_of(3, 7), box_of(4, 3), box_of(9, 9)], [1, 3, 4, 9]);
    }

    #[test]
    fn a_house_has_the_cells_that_the_classic_rules_give_it() {
        for house in House::all() {
            assert!(house.cells().eq(crate::Rules::CLASSIC.cells_of(house)));
        }
    }

    #[test]
    fn constructors_refuse_numbers_off_the_board() {
        assert_eq!((Digit::new(0), Digit::new(10)), (None, None));
        assert_eq!((Cell::new(0, 1), Cell::new(1, 10)), (None, None));
    }
}
