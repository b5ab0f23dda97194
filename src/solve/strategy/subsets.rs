//! Pairs, triples and quads: N cells of a house with only N digits, or N digits with only N places.

use super::Shortlist;
use super::choices::each_choice;
use crate::board::{Board, Cells, Digit, Digits, House};
use crate::solve::Deduction;
use crate::solve::argument::{Count, Move};
use crate::words::phrase;

pub(super) fn naked<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    let mut small_cells = Vec::new();
    for house in House::all() {
        small_cells.clear();
        let marked = house.cells().map(|cell| (cell, board.marks(cell)));
        small_cells.extend(marked.filter(|(_, digits)| (2..=SIZE).contains(&digits.len())));
        each_choice(&small_cells, SIZE, &|digits: Digits| digits.len() <= SIZE, &mut |cells, digits| {
            let cells: Cells = cells.iter().copied().collect();
            let rest = Cells::in_houses(cells.shared_houses()) - cells;
            shortlist.offer(SIZE, rest.with_each(digits), || {
                Deduction::outlined(
                    phrase!("title-naked-subset", size = SIZE),
                    vec![Move::Count(Count::Cells(cells))],
                )
            });
        });
    }
}

pub(super) fn hidden<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    let mut rare_digits = Vec::new();
    for house in House::all() {
        rare_digits.clear();
        let placed = Digit::all().map(|digit| (digit, board.spots(house, digit)));
        rare_digits.extend(placed.filter(|(_, places)| (2..=SIZE).contains(&places.len())));
        each_choice(&rare_digits, SIZE, &|places: Cells| places.len() <= SIZE, &mut |digits, places| {
            let digits: Digits = digits.iter().copied().collect();
            shortlist.offer(SIZE, places.with_each(Digits::ALL - digits), || {
                let count = Move::Count(Count::Digits(house, digits));
                Deduction::outlined(phrase!("title-hidden-subset", size = SIZE), vec![count])
            });
        });
    }
}
