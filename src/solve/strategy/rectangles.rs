//! Unique and hidden rectangles. Four cells in two rows, two columns and two boxes cannot end up
//! with just two digits, since swapping those would give a second solution.

use super::Shortlist;
use super::shortlist::combinations;
use crate::board::{Board, Candidates, Cell, Cells, Digit, Digits, House, HouseKind, Need};
use crate::solve::words::{all_of, any_of, capitalized, lines};
use crate::solve::{Deduction, Evidence, Link, Role};

struct Rectangle<'a> {
    board: &'a Board,
    corners: Cells,
    pair: Digits,
    /// The corners that can take a digit besides the pair.
    roof: Cells,
}

/// Every rectangle with a corner that holds just the pair, and that the pair could still fill.
fn rectangles(board: &Board) -> Vec<Rectangle<'_>> {
    let mut found = Vec::new();
    for anchor in board.cells_with_count(2).iter() {
        let pair = board.marks(anchor);
        for opposite in
            (board.empty() - anchor.house(HouseKind::Row).area() - anchor.house(HouseKind::Column).area())
                .iter()
        {
            let is_same_band = (anchor.row() - 1) / 3 == (opposite.row() - 1) / 3;
            let is_same_stack = (anchor.column() - 1) / 3 == (opposite.column() - 1) / 3;
            let sides =
                [Cell::new(anchor.row(), opposite.column()), Cell::new(opposite.row(), anchor.column())];
            let sides: Cells = sides.into_iter().flatten().collect();
            let can_fill = |digit| {
                board.marks(opposite).contains(digit)
                    && pair.without(digit).iter().all(|other| sides.is_within(board.cells_with(other)))
            };
            if is_same_band != is_same_stack && pair.iter().any(can_fill) {
                let corners = sides | Cells::only(anchor) | Cells::only(opposite);
                if corners.iter().find(|&corner| board.marks(corner) == pair) == Some(anchor) {
                    let roof =
                        corners.iter().filter(|&corner| !board.marks(corner).is_within(pair)).collect();
                    found.push(Rectangle { board, corners, pair, roof });
                }
            }
        }
    }
    found
}

pub(super) fn unique(board: &Board, shortlist: &mut Shortlist) {
    for rectangle in rectangles(board) {
        if rectangle.roof.len() == 1 {
            rectangle.lone_roof(shortlist);
            continue;
        }
        rectangle.one_extra_digit(shortlist);
        if rectangle.roof.len() == 2 {
            for house in rectangle.roof.shared_houses() {
                rectangle.extras_in_a_subset(shortlist, house);
                rectangle.digit_locked_in_roof(shortlist, house);
            }
            rectangle.digit_locked_in_sides(shortlist);
        }
    }
}

pub(super) fn hidden(board: &Board, shortlist: &mut Shortlist) {
    for rectangle in rectangles(board) {
        for corner in rectangle.roof.iter() {
            let sides = [HouseKind::Row, HouseKind::Column].map(|kind| corner.house(kind));
            if !((rectangle.corners - sides[0].area() - sides[1].area()) & rectangle.roof).is_empty() {
                continue;
            }
            for (locked, other) in rectangle.digits_locked_in(&sides) {
                shortlist.offer(6, Cells::only(corner).with(other), || {
                    let reason = format!(
                        "{} and {} have their {locked}s only there, so {other} in {corner} would force just that.",
                        capitalized(sides[0]), sides[1]
                    );
                    rectangle.explain("Hidden rectangle", &reason, locked, &sides)
                });
            }
        }
    }
}

impl Rectangle<'_> {
    fn extras(&self) -> Candidates {
        self.roof.with_each(Digits::ALL - self.pair) & self.board.open()
    }

    /// Each digit of the pair that these houses can place only in the corners, with the other digit.
    fn digits_locked_in(&self, houses: &[House]) -> impl Iterator<Item = (Digit, Digit)> {
        let is_locked = move |&digit: &Digit| {
            houses.iter().all(|&house| self.board.spots(house, digit) == house.area() & self.corners)
        };
        self.pair
            .iter()
            .filter(is_locked)
            .filter_map(|digit| Some((digit, self.pair.without(digit).single()?)))
    }

    fn outline(&self, title: &str, reason: &str) -> Deduction {
        let sentence = format!(
            "If {} held only {}, those could swap, giving a second solution. {reason}",
            all_of(self.corners.iter()),
            all_of(self.pair.iter()),
        );
        Deduction::new(sentence)
            .title(title)
            .assuming_unique()
            .resting_on_cells(self.corners)
            .mark(self.corners.with_each(self.pair) & self.board.open(), Role::Pattern)
    }

    /// The outline, with the strong links of a digit that some houses keep within the corners.
    fn explain(&self, title: &str, reason: &str, digit: Digit, houses: &[House]) -> Deduction {
        let link = |&house: &House| {
            let mut ends = self.board.places(house, digit).map(|cell| cell.with(digit));
            Some(Evidence::Link(ends.next()?, ends.next()?, Link::Strong))
        };
        self.outline(title, reason)
            .premises(houses.iter().map(|&house| Need::House(house, digit)))
            .show(houses.iter().filter_map(link))
    }

    /// Type 1.
    fn lone_roof(&self, shortlist: &mut Shortlist) {
        shortlist.offer(3, self.roof.with_each(self.pair), || {
            let reason =
                format!("Only {} can prevent that, by being another digit.", all_of(self.roof.iter()));
            self.outline("Unique rectangle, type 1", &reason)
        });
    }

    /// Types 2 and 5.
    fn one_extra_digit(&self, shortlist: &mut Shortlist) {
        let Some(extra) = (self.board.marks_in(self.roof) - self.pair).single() else { return };
        shortlist.offer(4, self.roof.seeing_all().with(extra), || {
            let number = if self.roof.shared_houses().next().is_some() { 2 } else { 5 };
            let reason = format!("To prevent that, {} is {extra}.", any_of(self.roof.iter()));
            self.outline(&format!("Unique rectangle, type {number}"), &reason)
                .mark(self.extras(), Role::Extra)
        });
    }

    /// Type 3: the roof acts as one cell of a naked subset.
    fn extras_in_a_subset(&self, shortlist: &mut Shortlist, house: House) {
        let extras = self.board.marks_in(self.roof) - self.pair;
        let others: Vec<_> = ((house.area() & self.board.empty()) - self.roof)
            .iter()
            .map(|cell| (cell, self.board.marks(cell)))
            .collect();
        for size in 1..others.len() {
            combinations(
                &others,
                size,
                &|digits| (digits | extras).len() <= size + 1,
                &mut |cells, digits| {
                    let (cells, digits): (Cells, _) = (cells.iter().copied().collect(), digits | extras);
                    let area = Cells::in_houses((cells | self.roof).shared_houses());
                    shortlist.offer(5 + size, (area - cells - self.roof).with_each(digits), || {
                        let reason = format!(
                            "So {} is {}. With {}, it uses up {} in {}.",
                            any_of(self.roof.iter()),
                            any_of(extras.iter()),
                            all_of(cells.iter()),
                            all_of(digits.iter()),
                            all_of((cells | self.roof).shared_houses()),
                        );
                        self.outline("Unique rectangle, type 3", &reason)
                            .resting_on_cells(cells)
                            .show((cells | self.roof).shared_houses().map(Evidence::Cover))
                            .mark(self.extras(), Role::Extra)
                            .mark(cells.with_each(digits) & self.board.open(), Role::Support)
                    });
                },
            );
        }
    }

    /// Type 4. It breaks up the rectangle, so it waits until type 3 has had its use of it.
    fn digit_locked_in_roof(&self, shortlist: &mut Shortlist, house: House) {
        let is_locked = |&digit: &Digit| self.board.spots(house, digit) == self.roof;
        for locked in self.pair.iter().filter(is_locked) {
            let other = self.pair.without(locked);
            shortlist.offer(12, self.roof.with_each(other), || {
                let (roof, other) = (any_of(self.roof.iter()), all_of(other.iter()));
                let reason = format!("The {locked} of {house} is in {roof}, so neither can be {other}.");
                self.explain("Unique rectangle, type 4", &reason, locked, &[house])
            });
        }
    }

    /// Type 6: the roof cells are diagonally opposite.
    fn digit_locked_in_sides(&self, shortlist: &mut Shortlist) {
        if self.roof.shared_houses().next().is_some() {
            return;
        }
        for kind in [HouseKind::Row, HouseKind::Column] {
            let mut sides: Vec<_> = self.roof.iter().map(|cell| cell.house(kind)).collect();
            sides.sort();
            for (locked, _) in self.digits_locked_in(&sides) {
                shortlist.offer(13, self.roof.with(locked), || {
                    let (lines, roof) = (capitalized(lines(&sides)), any_of(self.roof.iter()));
                    let reason = format!("{lines} have their {locked}s only there, so {locked} in {roof} would force just that.");
                    self.explain("Unique rectangle, type 6", &reason, locked, &sides)
                });
            }
        }
    }
}
