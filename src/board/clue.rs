//! What a variant adds to the houses: clues on some cells, and rules for the whole board.

use std::fmt;

use super::{Cell, Cells, Digit, Rules};

/// What a clue demands of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ClueKind {
    /// They differ, and have its total if it has one.
    Cage,
    /// They rise from the first.
    Thermometer,
    /// Those along it add up to the number in its circle.
    Arrow,
    /// A diagonal has a total.
    LittleKiller,
    /// Two add up to 10 or 5.
    Xv,
    /// Two have a difference.
    WhiteDot,
    /// Two have a ratio.
    BlackDot,
    /// One is odd.
    Odd,
    /// One is even.
    Even,
    /// Neighbors on it are far apart.
    Whisper,
    /// They are consecutive, in any order.
    Renban,
    /// They read the same from both ends.
    Palindrome,
    /// They lie between those at its ends.
    Between,
    /// Four hold its digits.
    Quadruple,
}

impl ClueKind {
    pub(crate) const ALL: [Self; 14] = [
        Self::Cage,
        Self::Thermometer,
        Self::Arrow,
        Self::LittleKiller,
        Self::Xv,
        Self::WhiteDot,
        Self::BlackDot,
        Self::Odd,
        Self::Even,
        Self::Whisper,
        Self::Renban,
        Self::Palindrome,
        Self::Between,
        Self::Quadruple,
    ];

    /// Its name in traces and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cage => "cage",
            Self::Thermometer => "thermometer",
            Self::Arrow => "arrow",
            Self::LittleKiller => "little-killer",
            Self::Xv => "xv",
            Self::WhiteDot => "white-dot",
            Self::BlackDot => "black-dot",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::Whisper => "whisper",
            Self::Renban => "renban",
            Self::Palindrome => "palindrome",
            Self::Between => "between",
            Self::Quadruple => "quadruple",
        }
    }

    /// What a puzzle with such clues is called.
    pub(crate) fn name_of_its_puzzle(self) -> &'static str {
        if self == Self::Cage { "killer" } else { self.name() }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// The value of a clue that gives none.
    pub(crate) fn usual_value(self) -> Option<u16> {
        match self {
            Self::Arrow | Self::WhiteDot => Some(1),
            Self::BlackDot => Some(2),
            Self::Whisper => Some(5),
            _ => None,
        }
    }

    pub(crate) fn takes_a_value(self) -> bool {
        self.usual_value().is_some() || matches!(self, Self::Cage | Self::LittleKiller | Self::Xv)
    }

    /// Whether it stands on the edge between two cells.
    pub(crate) fn is_on_an_edge(self) -> bool {
        matches!(self, Self::Xv | Self::WhiteDot | Self::BlackDot)
    }

    /// Whether it is drawn as a line through its cells, in their order.
    pub(crate) fn is_a_line(self) -> bool {
        matches!(
            self,
            Self::Thermometer | Self::Arrow | Self::Whisper | Self::Renban | Self::Palindrome | Self::Between
        )
    }
}

/// `docs/variants.md` says what each kind demands, and what its value is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub(crate) kind: ClueKind,
    pub(crate) cells: Vec<Cell>,
    pub(crate) value: Option<u16>,
    /// Those of a quadruple.
    pub(crate) digits: Vec<Digit>,
}

impl Clue {
    pub(crate) fn new(kind: ClueKind, mut cells: Vec<Cell>, value: Option<u16>) -> Self {
        // So that its pairs of digits are listed as they stand on the board.
        if kind.is_on_an_edge() {
            cells.sort();
        }
        Self { kind, cells, value: value.or(kind.usual_value()), digits: Vec::new() }
    }

    /// `Cage 15: r1c1 r1c2`
    pub(crate) fn line(&self) -> String {
        let name = self.kind.name().replace('-', " ").replace("xv", "XV");
        let value = self.value.filter(|_| self.value != self.kind.usual_value());
        let numbers = value.into_iter().chain(self.digits.iter().map(|digit| digit.get().into()));
        let numbers: String = numbers.map(|number| format!(" {number}")).collect();
        let cells: Vec<String> = self.cells.iter().map(Cell::to_string).collect();
        format!("{}{}{numbers}: {}", name[..1].to_uppercase(), &name[1..], cells.join(" "))
    }

    pub(crate) fn area(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    /// Its kind to a reader, for whom a cage without a total is a region, and an X is no V.
    pub(crate) fn form(&self) -> &'static str {
        match (self.kind, self.value) {
            (ClueKind::Cage, None) => "region",
            (ClueKind::Xv, Some(5)) => "v",
            (ClueKind::Xv, _) => "x",
            (kind, _) => kind.name(),
        }
    }

    /// Which way a diagonal runs, down and to the right, each as 1 or -1. One of a single cell cuts across a corner.
    pub(crate) fn direction(&self, rules: &Rules) -> (i8, i8) {
        let sign = |is_forward: bool| if is_forward { 1 } else { -1 };
        match self.cells[..] {
            [first, second, ..] => (sign(first.row() < second.row()), sign(first.column() < second.column())),
            _ => (sign(self.cells[0].row() == 1), sign(self.cells[0].column() == rules.size())),
        }
    }

    /// What its cells add up to, if it can be taken from a house's total.
    pub(crate) fn total(&self) -> Option<u16> {
        self.value.filter(|_| matches!(self.kind, ClueKind::Cage | ClueKind::Xv))
    }

    /// The cells of an arrow's circle, and those along it.
    pub(crate) fn circle_and_shaft(&self) -> (&[Cell], &[Cell]) {
        self.cells.split_at(usize::from(self.value.unwrap_or(1)).min(self.cells.len()))
    }

    pub(crate) fn keeps_digits_apart(&self) -> bool {
        matches!(self.kind, ClueKind::Cage | ClueKind::Renban)
    }
}

/// `the cage at r1c1`
impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the {}", self.kind.name().replace('-', " "))?;
        self.cells.first().map_or(Ok(()), |cell| write!(formatter, " at {cell}"))
    }
}

/// A rule that keeps some digits from neighboring cells all over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GlobalRule {
    /// No digit repeats a knight's move away.
    AntiKnight,
    /// No digit repeats a king's move away.
    AntiKing,
    /// No consecutive digits share an edge that has no dot.
    NonConsecutive,
    /// No digit and its double share an edge that has no dot.
    NoOtherDoubles,
    /// No two digits with a total of 5 or 10 share an edge that has no X or V.
    NoOtherXv,
}

impl GlobalRule {
    pub(crate) const ALL: [Self; 5] =
        [Self::AntiKnight, Self::AntiKing, Self::NonConsecutive, Self::NoOtherDoubles, Self::NoOtherXv];

    /// Its name in traces, in files and on the command line.
    pub fn name(self) -> &'static str {
        ["anti-knight", "anti-king", "non-consecutive", "no-other-doubles", "no-other-xv"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    pub(crate) fn is_about_edges(self) -> bool {
        !matches!(self, Self::AntiKnight | Self::AntiKing)
    }

    /// Whether it keeps one digit from two cells.
    pub(super) fn joins(self, one: Cell, other: Cell) -> bool {
        match self {
            Self::AntiKnight => apart(one, other) == (1, 2),
            Self::AntiKing => apart(one, other) == (1, 1),
            _ => false,
        }
    }

    /// Whether it keeps two digits from an edge that has these clues on it.
    pub(super) fn forbids(self, one: u8, other: u8, on_the_edge: &[ClueKind]) -> bool {
        let has_a_dot =
            on_the_edge.iter().any(|kind| matches!(kind, ClueKind::WhiteDot | ClueKind::BlackDot));
        match self {
            Self::NonConsecutive => !has_a_dot && one.abs_diff(other) == 1,
            Self::NoOtherDoubles => !has_a_dot && (one == 2 * other || other == 2 * one),
            Self::NoOtherXv => !on_the_edge.contains(&ClueKind::Xv) && matches!(one + other, 5 | 10),
            Self::AntiKnight | Self::AntiKing => false,
        }
    }
}

/// How many lines lie from one cell to another, the shorter way first.
pub(super) fn apart(one: Cell, other: Cell) -> (u8, u8) {
    let rows = one.row().abs_diff(other.row());
    let columns = one.column().abs_diff(other.column());
    (rows.min(columns), rows.max(columns))
}

impl Rules {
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
}
