//! Skyscraper, two-string kite and empty rectangle: two strong links on one digit, joined by a weak one.

use super::Shortlist;
use super::links::{self, StrongLink};
use crate::board::HouseKind::{Column, Row};
use crate::board::{Board, Geometry, House, HouseKind};
use crate::solve::Deduction;
use crate::words::{Phrase, phrase};

struct Pattern {
    chain: [StrongLink; 2],
    /// The house of each link.
    houses: [House; 2],
    /// The house in which their inner ends meet.
    joint: House,
}

/// One of the three patterns.
struct Shape {
    title: Phrase,
    /// The kinds of the first link's house, the joint and the second link's house.
    kinds: &'static [[HouseKind; 3]],
    is_wanted: fn(&Pattern, &Geometry) -> bool,
}

pub(super) fn skyscraper(board: &Board, shortlist: &mut Shortlist) {
    let shape = Shape {
        title: phrase!("title-skyscraper"),
        kinds: &[[Row, Column, Row], [Column, Row, Column]],
        // Each is found from both of its lines.
        is_wanted: |pattern, _| pattern.houses[0] < pattern.houses[1],
    };
    shape.search(board, shortlist);
}

pub(super) fn kite(board: &Board, shortlist: &mut Shortlist) {
    let kinds = &[[Row, HouseKind::Box, Column]];
    Shape { title: phrase!("title-two-string-kite"), kinds, is_wanted: |_, _| true }.search(board, shortlist);
}

pub(super) fn empty_rectangle(board: &Board, shortlist: &mut Shortlist) {
    let shape = Shape {
        title: phrase!("title-empty-rectangle"),
        kinds: &[[HouseKind::Box, Row, Column], [HouseKind::Box, Column, Row]],
        // The box's places form a cross: one arm lies in the joint, and the other runs across it.
        is_wanted: |pattern, geometry| {
            let other_arm = pattern.chain[0].from.cells;
            !other_arm.meets(geometry.area(pattern.joint))
                && geometry.shared_houses(other_arm).any(|house| house.kind() == pattern.houses[1].kind())
        },
    };
    shape.search(board, shortlist);
}

/// A region or a window plays the part of a box.
fn kind_of(house: House) -> HouseKind {
    if house.kind().is_line() { house.kind() } else { HouseKind::Box }
}

impl Shape {
    fn search(&self, board: &Board, shortlist: &mut Shortlist) {
        let starts_in_a_box = self.kinds[0][0] == HouseKind::Box;
        for digit in board.digits() {
            let pairs = links::pairs(board, digit);
            // Both links must be of the shape's kinds, which most are not.
            let is_at = |place: usize, link: &StrongLink| {
                link.house()
                    .is_some_and(|house| self.kinds.iter().any(|kinds| kinds[place] == kind_of(house)))
            };
            let seconds: Vec<_> = pairs.iter().filter(|link| is_at(2, link)).collect();
            if seconds.is_empty() {
                continue;
            }
            let boxes = board.geometry().houses_of_kind(HouseKind::Box);
            let grouped = if starts_in_a_box { links::grouped(board, digit, boxes) } else { Vec::new() };
            for &first in pairs.iter().chain(&grouped).filter(|link| is_at(0, link)) {
                self.extend(first, &seconds, board, shortlist);
            }
        }
    }

    /// Offers each pattern that starts with this link.
    fn extend(&self, first: StrongLink, seconds: &[&StrongLink], board: &Board, shortlist: &mut Shortlist) {
        let Some(one) = first.house() else { return };
        let geometry = board.geometry();
        let joinable = geometry.seeing_all(first.to.cells) - geometry.area(one);
        let targets = geometry.seeing_all(first.from.cells) & board.cells_with(first.from.digit);
        for &&second in seconds.iter().filter(|second| second.from.cells.is_within(joinable)) {
            let Some(other) = second.house() else { continue };
            if !targets.meets(geometry.seeing_all(second.to.cells))
                || second.to.cells.is_within(geometry.area(one))
            {
                continue;
            }
            for joint in geometry.shared_houses(first.to.cells | second.from.cells) {
                let pattern = Pattern { chain: [first, second], houses: [one, other], joint };
                if self.kinds.contains(&[one, joint, other].map(kind_of))
                    && (self.is_wanted)(&pattern, geometry)
                {
                    shortlist.offer(2, links::ruled_out(geometry, &pattern.chain), || {
                        Deduction::outlined(self.title.clone(), vec![links::as_cases(&pattern.chain)])
                    });
                }
            }
        }
    }
}
