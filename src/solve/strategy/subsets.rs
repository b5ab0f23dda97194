//! Pairs, triples and quads: N needs of a house whose options fit in N cells and N digits.

use super::Shortlist;
use super::shortlist::combinations;
use crate::board::{Board, Candidates, Cells, Digit, Digits, House, Need};
use crate::solve::words::{all_of, capitalized};
use crate::solve::{Deduction, Evidence, Role};

/// The cells and the digits that some needs' options use.
#[derive(Clone, Copy, Default)]
struct Spread(Cells, Digits);

impl std::ops::BitOr for Spread {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

/// Visits each choice of `size` needs in a house that spreads over as many cells and digits.
fn locked_sets(
    size: usize,
    needs_of: impl Fn(House, usize) -> (Need, Spread),
    mut visit: impl FnMut(House, &[Need], Spread),
) {
    let width = |spread: Spread| spread.0.len().max(spread.1.len());
    let mut needs = Vec::new();
    for house in House::all() {
        needs.clear();
        let each =
            (0..9).map(|offset| needs_of(house, offset)).filter(|need| (2..=size).contains(&width(need.1)));
        needs.extend(each);
        combinations(&needs, size, &|spread| width(spread) <= size, &mut |needs, spread| {
            visit(house, needs, spread)
        });
    }
}

pub(super) fn naked<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    let cell_need = |house: House, offset| {
        let cell = house.cell(offset);
        (Need::Cell(cell), Spread(Cells::only(cell), board.marks(cell)))
    };
    locked_sets(SIZE, cell_need, |_, _, Spread(cells, digits)| {
        let area = Cells::in_houses(cells.shared_houses());
        shortlist.offer(SIZE, (area - cells).with_each(digits), || {
            let (names, held, houses) =
                (all_of(cells.iter()), all_of(digits.iter()), all_of(cells.shared_houses()));
            Deduction::new(format!(
                "{names} can hold only {held}, so between them they use up those digits in {houses}."
            ))
            .resting_on_cells(cells)
            .show(cells.shared_houses().map(Evidence::Cover))
            .mark(pattern(board, cells, digits), Role::Pattern)
        });
    });
}

pub(super) fn hidden<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    let digit_need = |house, offset| {
        let digit = Digit::at(offset);
        (Need::House(house, digit), Spread(board.spots(house, digit), Digits::only(digit)))
    };
    locked_sets(SIZE, digit_need, |house, needs, Spread(cells, digits)| {
        shortlist.offer(SIZE, cells.with_each(Digits::ALL - digits), || {
            let (house_name, names, held) = (capitalized(house), all_of(cells.iter()), all_of(digits.iter()));
            Deduction::new(format!("{house_name} needs {held}, which fit only in {names}. So those cells have no room for anything else."))
                .premises(needs.iter().copied())
                .show([Evidence::House(house)])
                .mark(pattern(board, cells, digits), Role::Pattern)
        });
    });
}

fn pattern(board: &Board, cells: Cells, digits: Digits) -> Candidates {
    cells.with_each(digits) & board.open()
}
