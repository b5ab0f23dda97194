//! One of a variant's clues, on its cells.

use std::fmt;

use super::{Cell, Cells, ClueKind, Digit, Rules};
use crate::sorting::Sort;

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
            cells.order();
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

impl Rules {
    /// The same, with just the kinds of these clues.
    pub(crate) fn for_clues(self, clues: &[Clue]) -> Self {
        clues.iter().fold(self.without_clues(), |rules, clue| rules.with_clue(clue.kind))
    }
}
