//! Skyscraper, two-string kite and empty rectangle: two strong links on one digit, joined by a weak one.

use super::Shortlist;
use super::links::{self, StrongLink};
use crate::board::HouseKind::{Column, Row};
use crate::board::{Board, Digit, House, HouseKind};
use crate::solve::Deduction;
use crate::solve::words::{a, all_of, capitalized, lines};

struct Pattern {
    chain: [StrongLink; 2],
    /// The house of each link.
    houses: [House; 2],
    /// The house in which their inner ends meet.
    joint: House,
}

impl Pattern {
    fn digit(&self) -> Digit {
        self.chain[0].from.digit
    }

    fn kinds(&self) -> [HouseKind; 3] {
        [self.houses[0].kind(), self.joint.kind(), self.houses[1].kind()]
    }
}

/// One of the three patterns.
struct Shape {
    title: &'static str,
    /// The kinds of the first link's house, the joint and the second link's house.
    kinds: &'static [[HouseKind; 3]],
    is_wanted: fn(&Pattern) -> bool,
    reason: fn(&Pattern) -> String,
}

fn search(board: &Board, shortlist: &mut Shortlist, shape: &Shape) {
    for digit in Digit::all() {
        let pairs = links::pairs(board, digit);
        let boxes =
            HouseKind::Box.houses().filter(|_| shape.kinds[0][0] == HouseKind::Box && !pairs.is_empty());
        for &first in pairs.iter().chain(&links::grouped(board, digit, boxes)) {
            let Some(one) =
                first.house().filter(|house| shape.kinds.iter().any(|kinds| kinds[0] == house.kind()))
            else {
                continue;
            };
            let (joinable, targets) = (
                first.to.cells.seeing_all() - one.area(),
                first.from.cells.seeing_all() & board.cells_with(digit),
            );
            for &second in pairs.iter().filter(|second| second.from.cells.is_within(joinable)) {
                let Some(other) =
                    second.house().filter(|_| !(targets & second.to.cells.seeing_all()).is_empty())
                else {
                    continue;
                };
                for joint in (first.to.cells | second.from.cells).shared_houses() {
                    let pattern = Pattern { chain: [first, second], houses: [one, other], joint };
                    if shape.kinds.contains(&pattern.kinds())
                        && !second.to.cells.is_within(one.area())
                        && (shape.is_wanted)(&pattern)
                    {
                        let explain = || {
                            links::with_pattern(
                                Deduction::new((shape.reason)(&pattern)).title(shape.title),
                                &pattern.chain,
                            )
                        };
                        shortlist.offer(2, links::ruled_out(&pattern.chain), explain);
                    }
                }
            }
        }
    }
}

fn two_places_each(houses: String, pattern: &Pattern) -> String {
    let (digit, joint, [first, second]) = (pattern.digit(), pattern.joint, pattern.chain);
    format!(
        "{} each have two places for {}, and only one of them can use {joint}. So {} or {} is {digit}.",
        capitalized(houses),
        a(digit),
        first.from,
        second.to,
    )
}

pub(super) fn skyscraper(board: &Board, shortlist: &mut Shortlist) {
    let shape = Shape {
        title: "Skyscraper",
        kinds: &[[Row, Column, Row], [Column, Row, Column]],
        is_wanted: |pattern| pattern.houses[0] < pattern.houses[1],
        reason: |pattern| two_places_each(lines(&pattern.houses), pattern),
    };
    search(board, shortlist, &shape);
}

pub(super) fn kite(board: &Board, shortlist: &mut Shortlist) {
    let shape = Shape {
        title: "Two-string kite",
        kinds: &[[Row, HouseKind::Box, Column]],
        is_wanted: |_| true,
        reason: |pattern| two_places_each(all_of(pattern.houses), pattern),
    };
    search(board, shortlist, &shape);
}

/// The line through the box that the outer end lies in, across the joint.
fn other_arm(pattern: &Pattern) -> Option<House> {
    pattern.chain[0].from.cells.shared_houses().find(|house| house.kind() == pattern.houses[1].kind())
}

pub(super) fn empty_rectangle(board: &Board, shortlist: &mut Shortlist) {
    let shape = Shape {
        title: "Empty rectangle",
        kinds: &[[HouseKind::Box, Row, Column], [HouseKind::Box, Column, Row]],
        is_wanted: |pattern| {
            (pattern.chain[0].from.cells & pattern.joint.area()).is_empty() && other_arm(pattern).is_some()
        },
        reason: |pattern| {
            let ([square, line], digit, joint) = (pattern.houses, pattern.digit(), pattern.joint);
            let (arm, near, far) = (all_of(other_arm(pattern)), pattern.chain[1].from, pattern.chain[1].to);
            format!(
                "The {digit} of {line} is in {far} or {near}. If it is in {near}, {square} cannot use {joint} \
                 and must put its {digit} in {arm}."
            )
        },
    };
    search(board, shortlist, &shape);
}
