//! Sue de Coq: cells where a line crosses a box, with helpers in each, that use up as many digits as cells.

use super::Shortlist;
use super::choices::{Subset, subsets};
use crate::board::{Board, Cells, Digits, House, HouseKind, Need};
use crate::solve::argument::{Count, Move};
use crate::solve::{Beat, Deduction};
use crate::words::phrase;

/// Two or three cells that lie in both a line and a box, with at least two digits to spare.
#[derive(Clone, Copy)]
struct Crossing {
    core: Subset,
    line: House,
    square: House,
}

pub(super) fn find(board: &Board, shortlist: &mut Shortlist) {
    for square in HouseKind::Box.houses() {
        for line in HouseKind::Row.houses().chain(HouseKind::Column.houses()) {
            for core in subsets(board, square.area() & line.area()) {
                if core.cells.has_several() && core.digits.len() >= core.cells.len() + 2 {
                    Crossing { core, line, square }.search(board, shortlist);
                }
            }
        }
    }
}

impl Crossing {
    /// The other cells of a house that bring more cells than new digits, and are not locked by themselves.
    fn helpers(self, board: &Board, house: House) -> Vec<Subset> {
        let mut helpers = subsets(board, house.area() - self.core.cells);
        helpers.retain(|&Subset { cells, digits }| {
            cells.len() > (digits - self.core.digits).len() && digits.len() > cells.len()
        });
        helpers
    }

    fn search(self, board: &Board, shortlist: &mut Shortlist) {
        let square_helpers = self.helpers(board, self.square);
        for in_line in self.helpers(board, self.line) {
            for in_square in &square_helpers {
                let cells = self.core.cells | in_line.cells | in_square.cells;
                let digits = self.core.digits | in_line.digits | in_square.digits;
                // With no digit in both helpers, each digit's cells share a house, so none can repeat.
                if !(in_line.digits & in_square.digits).is_empty() || cells.len() != digits.len() {
                    continue;
                }
                let ruled_out = (self.line.area() - cells).with_each(digits - in_square.digits)
                    | (self.square.area() - cells).with_each(digits - in_line.digits);
                shortlist.offer(cells.len(), ruled_out, || {
                    self.deduction(cells, digits - in_square.digits, in_square.digits)
                });
            }
        }
    }

    /// `along` and `inside` are the digits that lie in the line and in the box.
    fn deduction(self, cells: Cells, along: Digits, inside: Digits) -> Deduction {
        let Self { line, square, .. } = self;
        let remark = |text, recap| {
            Move::say(Beat::saying(text).in_short(recap).pointing_at(cells.iter().map(Need::Cell)))
        };
        let moves = vec![
            remark(phrase!("crossing", cells, line, square), phrase!("crossing-recap", cells)),
            remark(phrase!("no-repeats", along, inside, line, square), phrase!("no-repeats-recap")),
            Move::Count(Count::Cells(cells)),
        ];
        let gist = phrase!("crossing-gist", count = cells.len(), along, inside, line, square);
        Deduction::with_gist(phrase!("title-sue-de-coq"), moves, Some(gist))
    }
}
