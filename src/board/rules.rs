//! The size of a board, and which of its cells must differ.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Candidate, Cell, ClueKind, Digit, GlobalRule, House, HouseKind};

/// Each size that has boxes, with the usual rows and columns of one.
const USUAL_BOXES: [(u8, u8); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];
const JIGSAW_SIZES: RangeInclusive<u8> = 4..=9;
const MOST_JIGSAW_CELLS: usize = 81;

/// A board's size and its houses: rows, columns, boxes or a jigsaw's regions, and any diagonals or windows. A
/// variant's rules also have its [global rules](GlobalRule), and know which kinds of clue its puzzle has.
///
/// ```
/// use sudoku_render::{HouseKind, Rules};
///
/// let rules = Rules::with_boxes(2, 3)?.with_diagonals();
/// assert_eq!((rules.size(), rules.houses().count()), (6, 20));
/// let corner = rules.cell(6, 6).unwrap();
/// assert_eq!(rules.houses_of(corner).last().map(|house| house.kind()), Some(HouseKind::Diagonal));
/// assert_eq!(rules.to_string(), "6x6 diagonal");
/// # Ok::<(), sudoku_render::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    division: Division,
    has_diagonals: bool,
    has_windows: bool,
    /// A bit for each of [`GlobalRule::ALL`].
    global_rules: u8,
    /// A bit for each of [`ClueKind::ALL`]. The clues themselves are the puzzle's.
    clue_kinds: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Division {
    Boxes {
        rows: u8,
        columns: u8,
    },
    /// The number of each cell's region, in reading order.
    Regions([u8; MOST_JIGSAW_CELLS]),
}

/// Rules that make no board, or none that is offered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RulesError(String);

impl Rules {
    /// A 9x9 board with rows, columns and 3x3 boxes.
    pub const CLASSIC: Self = Self::boxed(3, 3);

    const fn boxed(rows: u8, columns: u8) -> Self {
        Self::divided(rows * columns, Division::Boxes { rows, columns })
    }

    const fn divided(size: u8, division: Division) -> Self {
        Self { size, division, has_diagonals: false, has_windows: false, global_rules: 0, clue_kinds: 0 }
    }

    /// A board whose boxes have so many rows and columns. Their product is its size: 4, 6, 8, 9, 12 or 16.
    pub fn with_boxes(rows: u8, columns: u8) -> Result<Self, RulesError> {
        if rows.min(columns) < 2 || rows.checked_mul(columns).and_then(Self::usual).is_none() {
            return Err(RulesError(format!(
                "boxes of {rows}x{columns} are not supported; a box has at least two rows and two columns, \
                 and 4, 6, 8, 9, 12 or 16 cells"
            )));
        }
        Ok(Self::boxed(rows, columns))
    }

    /// A jigsaw from 4x4 to 9x9, from a label for each cell in reading order. Cells with the same label
    /// are a region. Regions that are just boxes give the same rules as [`with_boxes`](Self::with_boxes).
    pub fn with_regions(labels: &[u8]) -> Result<Self, RulesError> {
        let mut distinct = Vec::new();
        let mut number_of = |label: u8| {
            if !distinct.contains(&label) {
                distinct.push(label);
            }
            distinct.iter().take_while(|&&known| known != label).count().saturating_add(1) as u8
        };
        let numbers: Vec<u8> = labels.iter().copied().map(&mut number_of).collect();
        let size = u8::try_from(labels.len().isqrt()).unwrap_or(0);
        let mut boxed = (2..size).filter_map(|rows| Self::with_boxes(rows, size / rows).ok());
        if let Some(rules) = boxed
            .find(|rules| rules.cells().map(|cell| rules.box_of(cell).number()).eq(numbers.iter().copied()))
        {
            return Ok(rules);
        } else if !JIGSAW_SIZES.contains(&size) || usize::from(size).pow(2) != labels.len() {
            let count = labels.len();
            return Err(RulesError(format!("a jigsaw goes from 4x4 to 9x9, and this has {count} cells")));
        }
        for (cell, label) in Cell::of_square(size).zip(labels) {
            let count = labels.iter().filter(|&other| other == label).count();
            if count != usize::from(size) {
                let cells = if count == 1 { "cell" } else { "cells" };
                return Err(RulesError(format!("the region of {cell} has {count} {cells}, not {size}")));
            }
        }
        let regions = std::array::from_fn(|place| numbers.get(place).copied().unwrap_or(0));
        Ok(Self::divided(size, Division::Regions(regions)))
    }

    /// Makes the two long diagonals houses too.
    #[must_use]
    pub fn with_diagonals(self) -> Self {
        Self { has_diagonals: true, ..self }
    }

    /// Adds a windoku's four 3x3 windows, which start at r2c2, r2c6, r6c2 and r6c6. The board must be 9x9.
    pub fn with_windows(self) -> Result<Self, RulesError> {
        match self.size {
            9 => Ok(Self { has_windows: true, ..self }),
            size => Err(RulesError(format!("a windoku is 9x9, and this puzzle is {size}x{size}"))),
        }
    }

    /// Adds a rule for the whole board.
    #[must_use]
    pub fn with_global_rule(self, rule: GlobalRule) -> Self {
        Self { global_rules: self.global_rules | 1 << rule as u8, ..self }
    }

    /// Its rules for the whole board.
    pub fn global_rules(&self) -> impl Iterator<Item = GlobalRule> + Clone + use<> {
        let bits = self.global_rules;
        GlobalRule::ALL.into_iter().filter(move |&rule| bits >> rule as u8 & 1 == 1)
    }

    /// Whether there are clues or global rules, so that the houses are not all that counts.
    pub fn is_variant(&self) -> bool {
        self.global_rules != 0 || self.has_clues()
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whether these are the [classic](Self::CLASSIC) rules.
    pub fn is_classic(&self) -> bool {
        *self == Self::CLASSIC
    }

    /// The rows and columns of a box, unless the board is a jigsaw.
    pub fn box_shape(&self) -> Option<(u8, u8)> {
        match self.division {
            Division::Boxes { rows, columns } => Some((rows, columns)),
            Division::Regions(_) => None,
        }
    }

    /// Whether the board has houses of a kind.
    pub fn has(&self, kind: HouseKind) -> bool {
        self.count_of(kind) > 0
    }

    /// The cell in this row and column, if the board has it.
    pub fn cell(&self, row: u8, column: u8) -> Option<Cell> {
        let lines = 1..=self.size;
        (lines.contains(&row) && lines.contains(&column)).then(|| Cell::in_lines(row, column))
    }

    /// The digit with this value, if the board has it.
    pub fn digit(&self, value: u8) -> Option<Digit> {
        self.digits().find(|digit| digit.get() == value)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::of_square(self.size)
    }

    /// Every digit, ascending.
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        (0..self.size.into()).map(Digit::at)
    }

    /// The rows, the columns, the boxes or regions, and then any diagonals and windows.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        let rules = *self;
        let of_kind = move |kind| (1..=rules.count_of(kind)).map(move |number| House::numbered(kind, number));
        HouseKind::ALL.into_iter().flat_map(of_kind)
    }

    /// The houses that hold a cell, in the same order.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone + use<> {
        let (row, column) = (cell.row(), cell.column());
        let mut houses = [None; 6];
        if self.cell(row, column).is_some() {
            // Lines 1, 5 and 9 run between the windows.
            let is_in_a_window = self.has_windows && row % 4 != 1 && column % 4 != 1;
            houses = [
                Some(cell.line(HouseKind::Row)),
                Some(cell.line(HouseKind::Column)),
                Some(self.box_of(cell)),
                (self.has_diagonals && row == column).then_some(House::numbered(HouseKind::Diagonal, 1)),
                (self.has_diagonals && row + column == self.size + 1)
                    .then_some(House::numbered(HouseKind::Diagonal, 2)),
                is_in_a_window.then(|| House::numbered(HouseKind::Window, 1 + row / 5 * 2 + column / 5)),
            ];
        }
        houses.into_iter().flatten()
    }

    /// Whether the two are different cells of one house.
    pub fn are_peers(&self, one: Cell, other: Cell) -> bool {
        let others = self.houses_of(other);
        one != other && self.houses_of(one).any(|house| others.clone().any(|same| same == house))
    }

    /// The cells of a house, in reading order.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone + use<> {
        let rules = *self;
        self.cells().filter(move |&cell| rules.houses_of(cell).any(|own| own == house))
    }

    pub(crate) fn has_clues(&self) -> bool {
        self.clue_kinds != 0
    }

    pub(crate) fn without_global_rule(self, rule: GlobalRule) -> Self {
        Self { global_rules: self.global_rules & !(1 << rule as u8), ..self }
    }

    /// Whether the puzzle has clues of a kind.
    pub fn has_clue(&self, kind: ClueKind) -> bool {
        self.clue_kinds >> kind as u8 & 1 == 1
    }

    /// Asks a [`Generator`](crate::Generator) for clues of a kind. A puzzle's own rules go by the clues that it has.
    #[must_use]
    pub fn with_clue(self, kind: ClueKind) -> Self {
        Self { clue_kinds: self.clue_kinds | 1 << kind as u8, ..self }
    }

    pub(super) fn without_clues(self) -> Self {
        Self { clue_kinds: 0, ..self }
    }

    /// The cells that share an edge with one.
    pub(crate) fn neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let row = cell.row();
        let column = cell.column();
        [
            self.cell(row - 1, column),
            self.cell(row, column - 1),
            self.cell(row, column + 1),
            self.cell(row + 1, column),
        ]
        .into_iter()
        .flatten()
    }

    /// The rules of a size that has boxes, with the usual ones.
    pub(crate) fn usual(size: u8) -> Option<Self> {
        USUAL_BOXES
            .into_iter()
            .map(|(rows, columns)| Self::boxed(rows, columns))
            .find(|rules| rules.size == size)
    }

    /// The cell so far down and to the right of another, if that is on the board.
    pub(crate) fn cell_beyond(&self, cell: Cell, down: i8, right: i8) -> Option<Cell> {
        self.cell(cell.row().wrapping_add_signed(down), cell.column().wrapping_add_signed(right))
    }

    /// The same with a box's rows and columns swapped, unless it is a jigsaw.
    pub(crate) fn with_boxes_turned(self) -> Option<Self> {
        let (rows, columns) = self.box_shape()?;
        Some(Self { division: Division::Boxes { rows: columns, columns: rows }, ..self })
    }

    /// Whether there are boards of this size, with boxes or as jigsaws.
    pub(crate) fn offers_size(size: usize) -> bool {
        u8::try_from(size).is_ok_and(|size| JIGSAW_SIZES.contains(&size) || Self::usual(size).is_some())
    }

    /// The cell that half a turn of the board puts in a cell's place.
    pub(crate) fn opposite(&self, cell: Cell) -> Cell {
        Cell::in_lines(self.size + 1 - cell.row(), self.size + 1 - cell.column())
    }

    /// A cell's box or region.
    pub(crate) fn box_of(&self, cell: Cell) -> House {
        let (row, column) = (cell.row() - 1, cell.column() - 1);
        match &self.division {
            // A band has as many boxes as a box has rows.
            Division::Boxes { rows, columns } => {
                House::numbered(HouseKind::Box, row / rows * rows + column / columns + 1)
            }
            Division::Regions(numbers) => {
                House::numbered(HouseKind::Region, numbers[usize::from(row * self.size + column)])
            }
        }
    }

    /// [`HouseKind::Box`], or [`HouseKind::Region`] for a jigsaw.
    pub(crate) fn box_kind(&self) -> HouseKind {
        if self.box_shape().is_some() { HouseKind::Box } else { HouseKind::Region }
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = HouseKind> {
        HouseKind::ALL.into_iter().filter(|&kind| self.has(kind))
    }

    /// Whether both the cell and the digit are the board's.
    pub(crate) fn holds(&self, candidate: Candidate) -> bool {
        let cell = candidate.cell();
        cell.row().max(cell.column()).max(candidate.digit().get()) <= self.size
    }

    fn count_of(&self, kind: HouseKind) -> u8 {
        match kind {
            HouseKind::Row | HouseKind::Column => self.size,
            HouseKind::Diagonal if self.has_diagonals => 2,
            HouseKind::Window if self.has_windows => 4,
            _ if kind == self.box_kind() => self.size,
            _ => 0,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// The size, then any of `diagonal`, `windoku` and `jigsaw`, the global rules, and the kinds of clue.
impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{0}x{0}", self.size)?;
        let names = [
            (HouseKind::Diagonal, "diagonal"),
            (HouseKind::Window, "windoku"),
            (HouseKind::Region, "jigsaw"),
        ];
        let houses = names.into_iter().filter(|(kind, _)| self.has(*kind)).map(|(_, name)| name);
        let clues = ClueKind::ALL.into_iter().filter(|&kind| self.has_clue(kind));
        let clues = clues.map(ClueKind::name_of_its_puzzle);
        let mut names = houses.chain(self.global_rules().map(GlobalRule::name)).chain(clues);
        names.try_for_each(|name| write!(formatter, " {name}"))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.division {
            Division::Boxes { rows, columns } => {
                write!(formatter, "Rules({self}, boxes of {rows}x{columns})")
            }
            Division::Regions(numbers) => {
                write!(formatter, "Rules({self}, regions {:?})", &numbers[..usize::from(self.size).pow(2)])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_has_one_cell_for_each_digit() {
        let jigsaw = Rules::with_regions(b"aaabacbbdcbcdddc").unwrap();
        let boxed = USUAL_BOXES.into_iter().flat_map(|(a, b)| [Rules::boxed(a, b), Rules::boxed(b, a)]);
        for rules in boxed.chain([jigsaw, Rules::CLASSIC.with_windows().unwrap()]).map(Rules::with_diagonals)
        {
            assert!(
                rules.houses().all(|house| rules.cells_of(house).count() == rules.digits().count()),
                "{rules:?}"
            );
        }
    }

    #[test]
    fn the_classic_rules_agree_with_the_classic_constructors() {
        assert!(Rules::CLASSIC.houses().eq(House::all()) && Rules::CLASSIC.cells().eq(Cell::all()));
        assert!(House::all().all(|house| Rules::CLASSIC.cells_of(house).eq(house.cells())));
    }

    #[test]
    fn regions_that_are_boxes_are_no_jigsaw() {
        assert_eq!(Rules::with_regions(b"7733773311221122"), Rules::with_boxes(2, 2));
    }

    #[test]
    fn what_makes_no_board_is_refused() {
        let refused = [Rules::with_boxes(1, 4), Rules::with_boxes(2, 5), Rules::with_boxes(200, 200)];
        assert!(refused.iter().all(Result::is_err) && Rules::with_regions(&[]).is_err());
        let uneven = Rules::with_regions(b"aaaaacbbdcbcdddc").unwrap_err();
        assert_eq!(uneven.to_string(), "the region of r1c1 has 5 cells, not 4");
        assert!(Rules::boxed(2, 3).with_windows().is_err());
    }
}
