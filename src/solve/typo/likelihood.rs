//! Which correction is likeliest to give the puzzle that was meant. Each gets points for being a slip that
//! people make, and for leaving a puzzle that a setter would publish.

use std::cmp::Reverse;

use super::{Change, ChangeKind, Correction};
use crate::board::{Board, Cell, Digit, Grid, Symbols};
use crate::sorting::Sort;

/// Most setters place the givens symmetrically, and chance hardly ever does.
const FOR_SYMMETRY: i64 = 20;
const FOR_AN_EASY_SLIP: i64 = 2;
const FOR_A_STRAY_DIGIT: i64 = -6;
const FOR_A_SHIFTED_DIGIT: i64 = -3;
/// A puzzle that is unique by accident tends to have more givens than it needs, and so to be easier.
const FOR_EACH_SPARE_GIVEN: i64 = -2;
const FOR_EACH_DOUBLING_OF_GUESSES: i64 = 2;

const LOOK_ALIKES: [[&str; 2]; 13] = [
    ["1", "7"],
    ["2", "7"],
    ["3", "5"],
    ["3", "8"],
    ["4", "9"],
    ["6", "8"],
    ["0", "8"],
    ["0", "D"],
    ["6", "G"],
    ["8", "B"],
    ["B", "D"],
    ["C", "G"],
    ["D", "O"],
];

pub(super) fn likeliest_first(
    mut corrections: Vec<Correction>,
    board: &Board,
    symbols: Symbols,
) -> Vec<Change> {
    corrections.order_by_key(|&Correction { change, guesses }| {
        let givens = change.applied_to(board.grid());
        let mut points = points_for_the_slip(change, symbols);
        points += FOR_EACH_DOUBLING_OF_GUESSES * i64::from((guesses + 1).ilog2());
        if is_symmetric(&givens) {
            points += FOR_SYMMETRY;
        }
        points += FOR_EACH_SPARE_GIVEN * spare_givens(&givens, board);
        (Reverse(points), change.given)
    });
    corrections.into_iter().map(|correction| correction.change).collect()
}

fn points_for_the_slip(change: Change, symbols: Symbols) -> i64 {
    match change.kind {
        ChangeKind::Remove => FOR_A_STRAY_DIGIT,
        ChangeKind::MoveTo(_) => FOR_A_SHIFTED_DIGIT,
        ChangeKind::ReplaceWith(meant) if is_an_easy_slip(change.given.digit(), meant, symbols) => {
            FOR_AN_EASY_SLIP
        }
        ChangeKind::ReplaceWith(_) => 0,
    }
}

/// Whether two digits follow one another, lie one above the other on a keypad, or look alike.
fn is_an_easy_slip(typed: Digit, meant: Digit, symbols: Symbols) -> bool {
    let apart = typed.get().abs_diff(meant.get());
    let written = [typed, meant].map(|digit| symbols.of(digit));
    let is_on_a_keypad = written.iter().all(|symbol| matches!(symbol.as_bytes(), [b'1'..=b'9']));
    let look_alike = LOOK_ALIKES.iter().any(|pair| written.iter().all(|symbol| pair.contains(symbol)));
    apart == 1 || (apart == 3 && is_on_a_keypad) || look_alike
}

/// Whether the filled cells are the same after a half turn, or in a mirror.
fn is_symmetric(givens: &Grid) -> bool {
    let opposite = |line: u8| givens.size() + 1 - line;
    let images = |cell: Cell| {
        let row = cell.row();
        let column = cell.column();
        [
            Cell::in_lines(opposite(row), opposite(column)),
            Cell::in_lines(row, opposite(column)),
            Cell::in_lines(opposite(row), column),
            Cell::in_lines(column, row),
            Cell::in_lines(opposite(column), opposite(row)),
        ]
    };
    let mut holds = [true; 5];
    for given in givens.digits() {
        for (holds, image) in holds.iter_mut().zip(images(given.cell())) {
            *holds &= givens.get(image).is_some();
        }
    }
    holds.contains(&true)
}

/// How many givens would be singles if they were left out.
fn spare_givens(givens: &Grid, board: &Board) -> i64 {
    let geometry = board.geometry();
    let full = board.with_only(givens);
    let mut count = 0;
    for given in givens.digits() {
        let cell = given.cell();
        let is_only_digit = full.digits_in(geometry.peers(cell)) == geometry.digits().without(given.digit());
        let mut places = full.empty();
        for other in full.holding(given.digit(), geometry.cells()).without(cell).iter() {
            places = places - geometry.peers(other);
        }
        let is_only_place = geometry.houses_of(cell).iter().any(|&house| !geometry.area(house).meets(places));
        if is_only_digit || is_only_place {
            count += 1;
        }
    }
    count
}
