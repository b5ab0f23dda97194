//! Unique and hidden rectangles. Four cells in two rows, two columns and two boxes cannot end up
//! with just two digits, since swapping those would give a second solution. On any board, every house
//! must hold none of the corners or two on one side, so that the swap leaves its digits as they were.

mod telling;

use super::Shortlist;
use super::choices::{each_choice, largest_set};
use crate::board::{Board, Candidates, Cell, Cells, Digit, Digits, Geometry, House, HouseKind};

// The types are ranked by how plain they are. Types 4 and 6 break up the rectangle, so they wait until
// type 3, which adds the number of its other cells, has had its use of it.
const TYPE_1_EFFORT: usize = 3;
const TYPE_2_EFFORT: usize = 4;
const TYPE_3_EFFORT: usize = 5;
const TYPE_4_EFFORT: usize = 12;
const TYPE_6_EFFORT: usize = 13;

struct Rectangle<'a> {
    board: &'a Board,
    corners: Cells,
    pair: Digits,
    /// The corners that can take a digit besides the pair. The others are the floor.
    roof: Cells,
}

/// Every rectangle with a corner that holds just the pair, and that the pair could still fill.
fn rectangles(board: &Board) -> Vec<Rectangle<'_>> {
    let geometry = board.geometry();
    let mut found = Vec::new();
    for anchor in board.cells_with_count(2).iter() {
        let pair = board.marks(anchor);
        let with_either = pair.iter().fold(Cells::NONE, |cells, digit| cells | board.cells_with(digit));
        // The opposite corner shares a line with each of the other two, which have a digit of the pair as well.
        let crossing = |along, across| {
            let sides = (with_either & geometry.area(anchor.line(along))).without(anchor);
            geometry.area_of(sides.iter().map(|side| side.line(across)))
        };
        let in_reach =
            crossing(HouseKind::Row, HouseKind::Column) & crossing(HouseKind::Column, HouseKind::Row);
        for opposite in ((with_either & in_reach) - geometry.peers(anchor)).iter() {
            let sides = [
                Cell::in_lines(anchor.row(), opposite.column()),
                Cell::in_lines(opposite.row(), anchor.column()),
            ];
            let can_fill = |digit| {
                let in_both_sides = |other| sides.iter().all(|&side| board.marks(side).contains(other));
                board.marks(opposite).contains(digit) && pair.without(digit).iter().all(in_both_sides)
            };
            if !pair.iter().any(can_fill) || geometry.are_peers(sides[0], sides[1]) {
                continue;
            }
            let corners: Cells = [anchor, opposite, sides[0], sides[1]].into_iter().collect();
            // A rectangle with several such corners counts under the first.
            let is_first = corners.iter().find(|&corner| board.marks(corner) == pair) == Some(anchor);
            if is_first && can_swap(geometry, corners) {
                let roof = corners.iter().filter(|&corner| !board.marks(corner).is_within(pair)).collect();
                found.push(Rectangle { board, corners, pair, roof });
            }
        }
    }
    found
}

/// Whether each house of a corner holds exactly two of them.
fn can_swap(geometry: &Geometry, corners: Cells) -> bool {
    let mut houses = corners.iter().flat_map(|corner| geometry.houses_of(corner));
    houses.all(|&house| (geometry.area(house) & corners).len() == 2)
}

pub(super) fn unique(board: &Board, shortlist: &mut Shortlist) {
    for rectangle in rectangles(board) {
        if rectangle.roof.len() == 1 {
            rectangle.lone_roof(shortlist);
            continue;
        }
        rectangle.one_extra_digit(shortlist);
        if rectangle.roof.len() == 2 {
            for house in board.geometry().shared_houses(rectangle.roof) {
                rectangle.extras_in_a_subset(shortlist, house);
                rectangle.digit_locked_in_roof(shortlist, house);
            }
            rectangle.digit_locked_in_sides(shortlist);
        }
    }
}

pub(super) fn hidden(board: &Board, shortlist: &mut Shortlist) {
    for rectangle in rectangles(board) {
        for corner in rectangle.corners.iter() {
            let sides = [HouseKind::Row, HouseKind::Column].map(|kind| corner.line(kind));
            let opposite = rectangle.corners - board.geometry().area_of(sides);
            if opposite.is_within(rectangle.roof) {
                continue;
            }
            for (locked, other) in rectangle.digits_locked_in(&sides) {
                let supposed = Candidates::only(corner.with(other));
                shortlist.offer(sides.len(), supposed, || {
                    rectangle.hidden_step(corner.with(other), sides, locked)
                });
            }
        }
    }
}

impl Rectangle<'_> {
    fn geometry(&self) -> &Geometry {
        self.board.geometry()
    }

    fn extras(&self) -> Candidates {
        self.roof.with_each(Digits::ALL - self.pair) & *self.board.open()
    }

    /// Each digit of the pair, with the other.
    fn digits(&self) -> impl Iterator<Item = (Digit, Digit)> {
        self.pair.iter().filter_map(|digit| Some((digit, self.pair.without(digit).single()?)))
    }

    /// Those that these houses can place only in the corners.
    fn digits_locked_in(&self, houses: &[House]) -> impl Iterator<Item = (Digit, Digit)> {
        self.digits().filter(move |&(digit, _)| {
            houses
                .iter()
                .all(|&house| self.board.spots(house, digit) == self.geometry().area(house) & self.corners)
        })
    }

    /// Type 1.
    fn lone_roof(&self, shortlist: &mut Shortlist) {
        shortlist.offer(TYPE_1_EFFORT, self.roof.with_each(self.pair), || self.lone_roof_step());
    }

    /// Types 2 and 5.
    fn one_extra_digit(&self, shortlist: &mut Shortlist) {
        let Some(extra) = (self.board.marks_in(self.roof) - self.pair).single() else { return };
        shortlist.offer(TYPE_2_EFFORT, self.geometry().seeing_all(self.roof).with(extra), || {
            self.one_extra_digit_step(extra)
        });
    }

    /// Type 3: the roof acts as one cell of a naked subset.
    fn extras_in_a_subset(&self, shortlist: &mut Shortlist, house: House) {
        let extras = self.board.marks_in(self.roof) - self.pair;
        let others = (self.geometry().area(house) & self.board.empty()) - self.roof;
        let others: Vec<_> = others.iter().map(|cell| (cell, self.board.marks(cell))).collect();
        for size in 1..others.len().min(largest_set(self.board)) {
            let is_viable = |digits: Digits| (digits | extras).len() <= size + 1;
            each_choice(&others, size, &is_viable, &mut |cells, digits| {
                let cells: Cells = cells.iter().copied().collect();
                let rest = self.geometry().area_of(self.geometry().shared_houses(cells | self.roof))
                    - cells
                    - self.roof;
                shortlist.offer(TYPE_3_EFFORT + size, rest.with_each(digits | extras), || {
                    self.subset_step(house, cells, digits | extras)
                });
            });
        }
    }

    /// Type 4: one digit of the pair must go in the roof, so the other cannot.
    fn digit_locked_in_roof(&self, shortlist: &mut Shortlist, house: House) {
        for (digit, other) in self.digits().filter(|&(digit, _)| self.board.spots(house, digit) == self.roof)
        {
            shortlist.offer(TYPE_4_EFFORT, self.roof.with(other), || {
                self.locked_in_roof_step(house, digit, other)
            });
        }
    }

    /// Type 6: the roof cells are diagonally opposite, and a digit in one would force it into the other.
    fn digit_locked_in_sides(&self, shortlist: &mut Shortlist) {
        let [one, other] = self.roof.iter().collect::<Vec<_>>()[..] else { return };
        if self.geometry().are_peers(one, other) {
            return;
        }
        for kind in [HouseKind::Row, HouseKind::Column] {
            for (locked, _) in self.digits_locked_in(&[one.line(kind), other.line(kind)]) {
                shortlist.offer(TYPE_6_EFFORT, self.roof.with(locked), || {
                    self.locked_in_sides_step([one, other], kind, locked)
                });
            }
        }
    }
}
