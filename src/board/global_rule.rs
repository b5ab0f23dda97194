//! A variant's rules for the whole board.

use super::{Cell, ClueKind};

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
