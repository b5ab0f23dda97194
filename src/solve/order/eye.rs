//! The single that a person sees first.

use std::cmp::Reverse;

use crate::board::{Board, Candidate, HouseKind, Need};
use crate::solve::Deduction;
use crate::solve::strategy::{Rung, Single};

/// How a single is seen, the easiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sight {
    LastInItsHouse,
    /// The same, where the strategies have no hidden single of that house to tell it with.
    LastAsNakedSingle,
    InABox,
    InAnotherHouse,
    Naked,
}

impl Sight {
    /// For a single that does not complete a house.
    pub(super) fn of(kind: Single) -> Self {
        match kind {
            Single::Hidden(HouseKind::Box) => Self::InABox,
            Single::Hidden(_) => Self::InAnotherHouse,
            Single::Naked => Self::Naked,
        }
    }
}

/// How a single follows from the digit that was placed just before, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Continuation {
    SameDigit,
    SameHouse,
    Elsewhere,
}

/// Among singles of one sight, lower is seen sooner, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    continuation: Continuation,
    /// Such a single does not show in the digits alone.
    needs_pencil_marks: bool,
    /// The empty cells of its house, each of which must be ruled out.
    empty_cells: usize,
    /// The more often a digit is on the board, the more it catches the eye.
    times_placed: Reverse<usize>,
    distance: usize,
}

/// The single to take after placing `last`, and its rung.
pub(in crate::solve) fn first_seen<'a>(
    ladder: &'a [Rung],
    board: &Board,
    last: Option<Candidate>,
) -> Option<(&'a Rung, Deduction)> {
    let mut singles = Vec::new();
    for rung in ladder {
        let Some(kind) = rung.single else { continue };
        singles.extend(kind.all(board).into_iter().map(|(found, need)| Seen { rung, kind, found, need }));
    }
    let easiest = singles.iter().map(|single| single.sight(board)).min()?;
    singles.retain(|single| single.sight(board) == easiest);
    let first = singles.into_iter().min_by_key(|single| single.rank(board, last))?;
    Some((first.rung, first.kind.giving(board, first.found, Some(&[first.need]))?))
}

/// A single, with one of its reasons.
struct Seen<'a> {
    rung: &'a Rung,
    kind: Single,
    found: Candidate,
    need: Need,
}

impl Seen<'_> {
    fn sight(&self, board: &Board) -> Sight {
        match self.kind {
            _ if self.empty_cells(board) > 1 => Sight::of(self.kind),
            Single::Hidden(_) => Sight::LastInItsHouse,
            Single::Naked => Sight::LastAsNakedSingle,
        }
    }

    fn rank(&self, board: &Board, last: Option<Candidate>) -> Rank {
        Rank {
            continuation: last.map_or(Continuation::Elsewhere, |last| self.continuation(board, last)),
            needs_pencil_marks: !board.struck_from(self.need).is_empty(),
            empty_cells: self.empty_cells(board),
            times_placed: Reverse(board.holding(self.found.digit(), board.geometry().cells()).len()),
            distance: last.map_or(0, |last| last.cell().distance(self.found.cell()).into()),
        }
    }

    fn continuation(&self, board: &Board, last: Candidate) -> Continuation {
        let shares_the_house = match self.need {
            Need::House(house, _) => board.geometry().area(house).contains(last.cell()),
            Need::Cell(cell) => board.geometry().are_peers(cell, last.cell()),
        };
        if self.found.digit() == last.digit() {
            Continuation::SameDigit
        } else if shares_the_house {
            Continuation::SameHouse
        } else {
            Continuation::Elsewhere
        }
    }

    /// Those of its house or, for a naked single, of its cell's fullest house.
    fn empty_cells(&self, board: &Board) -> usize {
        let geometry = board.geometry();
        let empty_in = |&house| (geometry.area(house) & board.empty()).len();
        match self.need {
            Need::House(house, _) => empty_in(&house),
            Need::Cell(cell) => geometry.houses_of(cell).iter().map(empty_in).min().unwrap_or(0),
        }
    }
}
