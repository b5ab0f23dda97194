//! Places on the board and the digits that go in them. Public numbers start at 1.

use std::fmt;

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub fn new(value: u8) -> Option<Self> {
        (1..=9).contains(&value).then(|| Self(value - 1))
    }

    /// Every digit, ascending.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The value, from 1 to 9.
    pub fn get(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    pub(crate) fn to_char(self) -> char {
        char::from(b'1' + self.0)
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the 81 cells. It prints as `r5c9`: row 5, column 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in this row and column, if both are from 1 to 9.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        let on_board = (1..=9).contains(&row) && (1..=9).contains(&column);
        on_board.then(|| Self((row - 1) * 9 + column - 1))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The row, from 1 at the top.
    pub fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column, from 1 at the left.
    pub fn column(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The row, column or box that holds this cell.
    pub const fn house(self, kind: HouseKind) -> House {
        let (row, column) = (self.0 / 9, self.0 % 9);
        House(match kind {
            HouseKind::Row => row,
            HouseKind::Column => 9 + column,
            HouseKind::Box => 18 + row / 3 * 3 + column / 3,
        })
    }

    /// Whether the two are different cells of one row, column or box.
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    /// How many rows and columns apart two cells are.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    pub(crate) const fn houses(self) -> [House; 3] {
        [self.house(HouseKind::Row), self.house(HouseKind::Column), self.house(HouseKind::Box)]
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

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above another.
    Column,
    /// A three-by-three block. Boxes are numbered in reading order.
    Box,
}

impl HouseKind {
    pub(crate) fn houses(self) -> impl Iterator<Item = House> + Clone {
        (0..9).map(move |offset| House(self as u8 * 9 + offset))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// A row, column or box: nine cells that hold each digit once. It prints as `box 3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The house of this kind and number, if the number is from 1 to 9.
    pub fn new(kind: HouseKind, number: u8) -> Option<Self> {
        kind.houses().find(|house| house.number() == number)
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Whether this is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The number among houses of its kind, from 1.
    pub fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..9).map(move |offset| self.cell(offset))
    }

    pub(crate) const fn cell(self, offset: usize) -> Cell {
        let number = self.index() % 9;
        Cell::at(match self.kind() {
            HouseKind::Row => number * 9 + offset,
            HouseKind::Column => offset * 9 + number,
            HouseKind::Box => (number / 3 * 3 + offset / 3) * 9 + number % 3 * 3 + offset % 3,
        })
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
        self.cell.index() * 9 + self.digit.index()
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
        let box_of = |row, column| Cell::new(row, column).unwrap().house(HouseKind::Box).number();
        assert_eq!([box_of(1, 1), box_of(3, 7), box_of(4, 3), box_of(9, 9)], [1, 3, 4, 9]);
    }

    #[test]
    fn a_house_holds_the_cells_that_name_it() {
        for house in House::all() {
            assert!(house.cells().all(|cell| cell.house(house.kind()) == house));
        }
    }

    #[test]
    fn constructors_refuse_numbers_off_the_board() {
        assert_eq!((Digit::new(0), Digit::new(10)), (None, None));
        assert_eq!((Cell::new(0, 1), Cell::new(1, 10)), (None, None));
        assert_eq!(House::new(HouseKind::Box, 10), None);
    }
}
