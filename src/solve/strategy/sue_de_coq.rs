//! Sue de Coq: cells where a line crosses a box, with helpers in each, that use up as many digits as cells.

use super::Shortlist;
use super::linked_sets::subsets;
use crate::board::{Board, Cells, Digits, House, HouseKind};
use crate::solve::words::{all_of, some_cells};
use crate::solve::{Deduction, Evidence, Role};

pub(super) fn find(board: &Board, shortlist: &mut Shortlist) {
    for square in HouseKind::Box.houses() {
        for line in HouseKind::Row.houses().chain(HouseKind::Column.houses()) {
            for (core, digits) in subsets(board, square.area() & line.area()) {
                if core.len() > 1 && digits.len() >= core.len() + 2 {
                    around(board, shortlist, (core, digits), line, square);
                }
            }
        }
    }
}

fn around(
    board: &Board,
    shortlist: &mut Shortlist,
    (core, core_digits): (Cells, Digits),
    line: House,
    square: House,
) {
    let helpers = |house: House| {
        let mut sets = subsets(board, house.area() - core);
        sets.retain(|&(cells, digits)| {
            cells.len() > (digits - core_digits).len() && digits.len() > cells.len()
        });
        sets
    };
    let in_square = helpers(square);
    for (line_cells, line_digits) in helpers(line) {
        for &(square_cells, square_digits) in &in_square {
            let (cells, digits) =
                (core | line_cells | square_cells, core_digits | line_digits | square_digits);
            if !(line_digits & square_digits).is_empty() || cells.len() != digits.len() {
                continue;
            }
            let ruled_out = (line.area() - cells).with_each(digits - square_digits)
                | (square.area() - cells).with_each(digits - line_digits);
            shortlist.offer(cells.len(), ruled_out, || {
                let sentence = format!(
                    "{} cells ({}) share {} digits, and none can repeat among them. So they use up {} in {line}, and {} in {square}.",
                    cells.len(),
                    some_cells(cells, 6),
                    digits.len(),
                    all_of((digits - square_digits).iter()),
                    all_of((digits - line_digits).iter()),
                );
                let among = |digits| cells.with_each(digits) & board.open();
                Deduction::new(sentence)
                    .title("Sue de Coq")
                    .resting_on_cells(cells)
                    .show([Evidence::Cover(line), Evidence::Cover(square)])
                    .mark(among(line_digits), Role::Set(0))
                    .mark(among(square_digits), Role::Set(1))
                    .mark(among(digits - line_digits - square_digits), Role::Pattern)
            });
        }
    }
}
