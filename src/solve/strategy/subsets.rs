//! Pairs, triples and quads: N cells of a house with only N digits, or N digits with only N places.

use super::Shortlist;
use super::choices::each_choice;
use crate::board::{Board, Cells, Digits, House, LARGEST_SIZE};
use crate::solve::argument::{Count, Move};
use crate::solve::{Deduction, Diagram, Part, Pattern};
use crate::words::{Hue, Phrase, phrase};

pub(super) fn naked<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    let geometry = board.geometry();
    let mut small_cells = Vec::with_capacity(geometry.size());
    for house in geometry.houses_meeting(shortlist.changed_cells()) {
        small_cells.clear();
        let marked = (geometry.area(house) & board.empty()).iter().map(|cell| (cell, board.marks(cell)));
        small_cells.extend(marked.filter(|(_, digits)| (2..=SIZE).contains(&digits.len())));
        each_choice(&small_cells, SIZE, &|digits: Digits| digits.len() <= SIZE, &mut |cells, digits| {
            let cells: Cells = cells.iter().copied().collect();
            let rest = geometry.area_of(geometry.shared_houses(cells)) - cells;
            shortlist.offer(SIZE, rest.with_each(digits), || naked_deduction(board, cells, digits));
        });
    }
}

pub(super) fn hidden<const SIZE: usize>(board: &Board, shortlist: &mut Shortlist) {
    let mut rare_digits = Vec::with_capacity(LARGEST_SIZE);
    for house in board.geometry().houses_meeting(shortlist.changed_cells()) {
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
                    hidden_deduction(board, house, places, digits)
                });
            },
        );
    }
}

fn naked_deduction(board: &Board, cells: Cells, digits: Digits) -> Deduction {
    let geometry = board.geometry();
    let size = cells.len();
    let has_a_target = |&house: &House| board.marks_in(geometry.area(house) - cells).meets(digits);
    let houses: Vec<House> = geometry.shared_houses(cells).filter(has_a_target).collect();
    let words = phrase!(
        "naked-subset",
        cells = Phrase::from(cells).in_hue(Hue::Case(0)),
        digits,
        count = size,
        houses = Phrase::and(houses.iter().copied()),
    );
    Deduction::of_pattern(
        phrase!("title-naked-subset", size),
        phrase!("look-naked-subset", count = size, kinds = Phrase::any_kind(board.rules())),
        pattern(board, houses, cells, digits, words),
        vec![Move::Count(Count::Cells(cells))],
    )
}

fn hidden_deduction(board: &Board, house: House, cells: Cells, digits: Digits) -> Deduction {
    let size = cells.len();
    let named = Phrase::from(digits).in_hue(Hue::Case(0));
    let words = phrase!("count-digits", house, digits = named, cells, count = size);
    Deduction::of_pattern(
        phrase!("title-hidden-subset", size),
        phrase!("look-hidden-subset", count = size, kinds = Phrase::any_kind(board.rules())),
        pattern(board, vec![house], cells, digits, words),
        vec![Move::Count(Count::Digits(house, digits))],
    )
}

fn pattern(board: &Board, houses: Vec<House>, cells: Cells, digits: Digits, words: Phrase) -> Pattern {
    let mut diagram = Diagram { paragraphs: vec![words], ..Diagram::default() };
    diagram.mark_each(cells.with_each(digits) & *board.open(), Hue::Case(0));
    let parts = vec![Part::unnamed(cells, Hue::Case(0))];
    Pattern { houses, parts, diagram: Some(diagram), ..Pattern::default() }
}
