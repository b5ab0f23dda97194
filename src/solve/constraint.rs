//! One thing that a variant demands, and what it rules out on a board.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::board::{Board, Candidates, Cells, Cut, Demand, Digit, Digits, Geometry, Remainder};

/// Nobody can check a sum of more, and neither may a trace have one.
pub(super) const MOST_OPEN_IN_A_SUM: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    /// By its index in the puzzle.
    Clue(usize),
    Sum(Arc<Remainder>),
}

/// What a step does with a constraint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClueUse {
    /// It drops the candidates that no filling has.
    Narrow(Constraint),
    /// The same, where a cage's total gives the digit of its one empty cell.
    Complete(Constraint),
    /// It finds a digit in every filling, and drops that wherever all its places are seen.
    Hold(Constraint, Digit),
}

impl Constraint {
    pub(crate) fn demand<'a>(&'a self, geometry: &'a Geometry) -> &'a Demand {
        match self {
            Self::Clue(index) => geometry.demand(*index),
            Self::Sum(remainder) => &remainder.demand,
        }
    }

    /// Each of its cells' digit or, if it is empty, those of its candidates that are `alive`.
    pub(super) fn options(&self, board: &Board, alive: &Candidates) -> Vec<Digits> {
        let of_a_cell = |&cell| board.grid().get(cell).map_or_else(|| alive.digits_in(cell), Digits::only);
        self.demand(board.geometry()).cells.iter().map(of_a_cell).collect()
    }

    fn options_on(&self, board: &Board) -> Vec<Digits> {
        let of_a_cell = |&cell| board.grid().get(cell).map_or_else(|| board.marks(cell), Digits::only);
        self.demand(board.geometry()).cells.iter().map(of_a_cell).collect()
    }

    /// Those of some options that no filling has. There is no answer if nothing fills it.
    pub(super) fn unfit(&self, geometry: &Geometry, options: &[Digits]) -> Option<Candidates> {
        let demand = self.demand(geometry);
        let mut fitting = options.to_vec();
        if !demand.narrow(&mut fitting) {
            return None;
        }
        let mut unfit = Candidates::NONE;
        for ((&cell, &before), after) in demand.cells.iter().zip(options).zip(fitting) {
            (before - after).iter().for_each(|digit| unfit.insert(cell.with(digit)));
        }
        Some(unfit)
    }
}

impl ClueUse {
    pub(crate) fn constraint(&self) -> &Constraint {
        let (Self::Narrow(constraint) | Self::Complete(constraint) | Self::Hold(constraint, _)) = self;
        constraint
    }

    /// The candidates that it rules out on a board, unless they are all gone.
    pub(super) fn removals(&self, board: &Board) -> Candidates {
        let geometry = board.geometry();
        let demand = self.constraint().demand(geometry);
        let open = demand.area() & board.empty();
        let is_too_long = matches!(self.constraint(), Constraint::Sum(_)) && open.len() > MOST_OPEN_IN_A_SUM;
        if open.is_empty() || is_too_long {
            return Candidates::NONE;
        }
        match *self {
            Self::Complete(_) if open.has_several() => Candidates::NONE,
            Self::Narrow(ref constraint) | Self::Complete(ref constraint) => {
                constraint.unfit(geometry, &constraint.options_on(board)).unwrap_or(Candidates::NONE)
            }
            Self::Hold(ref constraint, digit) => {
                let places = open & board.cells_with(digit);
                let seeing = geometry.seeing_all(places);
                if places.is_empty() || !seeing.meets(board.cells_with(digit)) {
                    return Candidates::NONE;
                }
                let mut without = constraint.options_on(board);
                for (options, &cell) in without.iter_mut().zip(&demand.cells) {
                    if open.contains(cell) {
                        options.remove(digit);
                    }
                }
                if demand.narrow(&mut without) { Candidates::NONE } else { seeing.with(digit) }
            }
        }
    }
}

/// The sums that the rule of 45 gives with so many open cells. Of several on the same cells, the smallest zone's counts.
pub(super) fn remainders(board: &Board, open_cells: RangeInclusive<usize>) -> Vec<Remainder> {
    let geometry = board.geometry();
    let open = board.empty();
    let mut known: Vec<[Cells; 2]> = Vec::new();
    let mut found = Vec::new();
    for zone in geometry.zones() {
        for cut in [Cut::Inside, Cut::Outside, Cut::Closest] {
            let Some((inside, outside)) = zone.left_by(cut, open) else { continue };
            let sides = [inside & open, outside & open];
            let is_new = || !known.contains(&sides) && !known.contains(&[sides[1], sides[0]]);
            if open_cells.contains(&(sides[0] | sides[1]).len()) && is_new() {
                known.push(sides);
                found.extend(zone.remainder(cut, open, geometry));
            }
        }
    }
    found
}
