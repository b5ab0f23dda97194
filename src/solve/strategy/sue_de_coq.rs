//! Sue de Coq: cells where a line crosses a box, with helpers in each, that use up as many digits as cells.

use super::Shortlist;
use super::choices::{Subset, largest_set, subsets};
use crate::board::{Board, Cells, Digits, House, HouseKind, Need};
use crate::solve::argument::{Count, Move};
use crate::solve::pattern::Ending;
use crate::solve::{Beat, Deduction, Diagram, Node, Part, Pattern};
use crate::words::{Hue, Phrase, phrase};

/// The most cells in the crossing. A region can share more with a line, but they would be hard to follow.
const LARGEST_CORE: usize = 4;
/// The most digits, and so cells, of the whole pattern.
const MOST_DIGITS: usize = 9;

/// A few cells that lie in both a line and a box, with at least two digits to spare.
#[derive(Clone, Copy)]
struct Crossing {
    core: Subset,
    line: House,
    square: House,
}

pub(super) fn find(board: &Board, shortlist: &mut Shortlist) {
    let geometry = board.geometry();
    let changed = shortlist.changed_cells();
    for square in geometry.houses_of_kind(HouseKind::Box) {
        for line in geometry.houses().filter(|house| house.kind().is_line()) {
            let crossing = geometry.area(square) & geometry.area(line) & board.empty();
            if !crossing.has_several() || !changed.meets(geometry.area(square) | geometry.area(line)) {
                continue;
            }
            let has_two_to_spare = |digits: Digits, size| size > 1 && digits.len() >= size + 2;
            for core in subsets(board, crossing, LARGEST_CORE, MOST_DIGITS, has_two_to_spare) {
                Crossing { core, line, square }.search(board, shortlist);
            }
        }
    }
}

impl Crossing {
    /// The other cells of a house that bring more cells than new digits, and are not locked by themselves.
    fn helpers(self, board: &Board, house: House) -> Vec<Subset> {
        let others = board.geometry().area(house) - self.core.cells;
        let helps = |digits: Digits, size| size > (digits - self.core.digits).len() && digits.len() > size;
        subsets(board, others, largest_set(board) - 1, MOST_DIGITS, helps).collect()
    }

    fn search(self, board: &Board, shortlist: &mut Shortlist) {
        let [line, square] = [self.line, self.square].map(|house| board.geometry().area(house));
        let square_helpers = self.helpers(board, self.square);
        if square_helpers.is_empty() {
            return;
        }
        for in_line in self.helpers(board, self.line) {
            // With no digit in both helpers, each digit's cells share a house, so none can repeat.
            for in_square in square_helpers.iter().filter(|in_square| !in_line.digits.meets(in_square.digits))
            {
                let cells = self.core.cells | in_line.cells | in_square.cells;
                let digits = self.core.digits | in_line.digits | in_square.digits;
                if self.core.size + in_line.size + in_square.size != digits.len()
                    || digits.len() > MOST_DIGITS
                {
                    continue;
                }
                let ruled_out = (line - cells).with_each(digits - in_square.digits)
                    | (square - cells).with_each(digits - in_line.digits);
                shortlist.offer(cells.len(), ruled_out, || {
                    self.deduction(board, cells, digits - in_square.digits, in_square.digits)
                });
            }
        }
    }

    /// `along` and `inside` are the digits that lie in the line and in the box.
    fn deduction(self, board: &Board, cells: Cells, along: Digits, inside: Digits) -> Deduction {
        let Self { line, square, .. } = self;
        let marks = cells.with_each(Digits::ALL) & *board.open();
        let mut diagram = Diagram::default();
        diagram.mark_each(cells.with_each(along) & marks, Hue::Case(0));
        diagram.mark_each(cells.with_each(inside) & marks, Hue::Case(1));

        let named = Phrase::from(cells).in_hue(Hue::Set(0));
        let line_digits = Phrase::from(along).in_hue(Hue::Case(0));
        let box_digits = Phrase::from(inside).in_hue(Hue::Case(1));
        let in_line = Phrase::from(line).in_hue(Hue::Case(0));
        let in_box = Phrase::from(square).in_hue(Hue::Case(1));
        let no_repeats =
            phrase!("sue-de-coq-no-repeats", line_digits, box_digits, line = in_line, box = in_box);
        let places = |digit| Node { cells: marks.cells(digit), digit };
        diagram.reasons = (along | inside).iter().map(|digit| vec![places(digit)]).collect();
        diagram.ending = Ending::ByHouse;
        diagram.paragraphs = vec![
            phrase!("sue-de-coq-count", cells = named.clone(), count = cells.len()),
            Phrase::sentences([no_repeats.clone(), phrase!("sue-de-coq-all-used")]),
        ];
        let remark = |text, recap| {
            Move::say(Beat::saying(text).recapped(recap).pointing_at(cells.iter().map(Need::Cell)))
        };
        let moves = vec![
            remark(
                phrase!("sue-de-coq", cells = named, line, box = square),
                phrase!("sue-de-coq-recap", cells),
            ),
            remark(no_repeats, phrase!("sue-de-coq-no-repeats-recap")),
            Move::Count(Count::Cells(cells)),
        ];
        let parts = vec![Part::unnamed(cells, Hue::Set(0))];
        let outlined = vec![(line, Hue::Case(0)), (square, Hue::Case(1))];
        let pattern = Pattern { outlined, parts, diagram: Some(diagram), ..Pattern::default() };
        let look_for = phrase!("look-sue-de-coq", kind = square.kind().name());
        Deduction::of_pattern(phrase!("title-sue-de-coq"), look_for, pattern, moves)
    }
}
