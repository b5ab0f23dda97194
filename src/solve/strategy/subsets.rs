//! Pairs, triples and quads: N cells of a house with only N digits, or N digits with only N places.

use super::Shortlist;
use super::choices::each_choice;
use crate::board::{Board, Cells, Digits, LARGEST_SIZE};
use crate::solve::Deduction;
use crate::solve::argument::{Count, Move};
use crate::words::phrase;

pub(super) fn naked<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    let (geometry, mut small_cells) = (board.geometry(), Vec::new());
    for house in geometry.houses() {
        small_cells.clear();
        let marked = (geometry.area(house) & board.empty()).iter().map(|cell| (cell, board.marks(cell)));
        small_cells.extend(marked.filter(|(_, digits)| (2..=SIZE).contains(&digits.len())));
        each_choice(&small_cells, SIZE, &|digits: Digits| digits.len() <= SIZE, &mut |cells, digits| {
            let cells: Cells = cells.iter().copied().collect();
            let rest = geometry.area_of(geometry.shared_houses(cells)) - cells;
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
    for house in board.geometry().houses() {
        rare_digits.clear();
        // Within a house, a digit's places fit in one small word, which is quicker to count than a set of cells.
        let mut places = [0_u16; LARGEST_SIZE];
        for (position, cell) in (board.geometry().area(house) & board.empty()).iter().enumerate() {
            board.candidates(cell).for_each(|digit| places[digit.index()] |= 1 << position);
        }
        let placed = board.digits().map(|digit| (digit, places[digit.index()]));
        rare_digits.extend(placed.filter(|(_, places)| (2..=SIZE as u32).contains(&places.count_ones())));
        each_choice(
            &rare_digits,
            SIZE,
            &|places: u16| places.count_ones() <= SIZE as u32,
            &mut |digits, _| {
                let places =
                    digits.iter().fold(Cells::NONE, |places, &digit| places | board.spots(house, digit));
                let digits: Digits = digits.iter().copied().collect();
                shortlist.offer(SIZE, places.with_each(board.geometry().digits() - digits), || {
                    let count = Move::Count(Count::Digits(house, digits));
                    Deduction::outlined(phrase!("title-hidden-subset", size = SIZE), vec![count])
                });
            },
        );
    }
}
