//! Skyscraper, two-string kite and empty rectangle: two strong links on one digit, joined by a weak one.

use super::Shortlist;
use super::links::{self, StrongLink};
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

    fn is_of_pairs(&self) -> bool {
        !self.chain.iter().any(|link| link.has_group())
    }

    fn kinds(&self) -> [HouseKind; 3] {
        [self.houses[0].kind(), self.joint.kind(), self.houses[1].kind()]
    }

    fn either_end(&self) -> String {
        format!("So {} or {} is {}.", self.chain[0].from, self.chain[1].to, self.digit())
    }
}

fn search(board: &Board, shortlist: &mut Shortlist, title: &str, is_wanted: fn(&Pattern) -> bool, reason: fn(&Pattern) -> String) {
    for digit in Digit::all() {
        let links = links::in_houses(board, digit);
        for (&first, &second) in links.iter().flat_map(|first| links.iter().map(move |second| (first, second))) {
            let (Some(one), Some(other)) = (first.house(), second.house()) else { continue };
            if !((first.from.cells | first.to.cells) & (second.from.cells | second.to.cells)).is_empty() {
                continue;
            }
            for joint in (first.to.cells | second.from.cells).shared_houses() {
                let pattern = Pattern { chain: [first, second], houses: [one, other], joint };
                if is_wanted(&pattern) {
                    let explain = || links::with_pattern(Deduction::new(reason(&pattern)).title(title), &pattern.chain);
                    shortlist.offer(2, links::ruled_out(&pattern.chain), explain);
                }
            }
        }
    }
}

pub(super) fn skyscraper(board: &Board, shortlist: &mut Shortlist) {
    use HouseKind::{Column, Row};
    let is_wanted = |pattern: &Pattern| {
        pattern.is_of_pairs() && pattern.houses[0] < pattern.houses[1] && matches!(pattern.kinds(), [Row, Column, Row] | [Column, Row, Column])
    };
    search(board, shortlist, "Skyscraper", is_wanted, |pattern| {
        let (houses, digit, joint) = (capitalized(lines(&pattern.houses)), a(pattern.digit()), pattern.joint);
        format!("{houses} each have two places for {digit}, and only one of them can use {joint}. {}", pattern.either_end())
    });
}

pub(super) fn kite(board: &Board, shortlist: &mut Shortlist) {
    let is_wanted = |pattern: &Pattern| pattern.is_of_pairs() && pattern.kinds() == [HouseKind::Row, HouseKind::Box, HouseKind::Column];
    search(board, shortlist, "Two-string kite", is_wanted, |pattern| {
        let (houses, digit, joint) = (capitalized(all_of(pattern.houses)), a(pattern.digit()), pattern.joint);
        format!("{houses} each have two places for {digit}, and only one of them can use {joint}. {}", pattern.either_end())
    });
}

/// The line through the box that the outer end lies in, across the joint.
fn other_arm(pattern: &Pattern) -> Option<House> {
    pattern.chain[0].from.cells.shared_houses().find(|house| house.kind() == pattern.houses[1].kind())
}

pub(super) fn empty_rectangle(board: &Board, shortlist: &mut Shortlist) {
    use HouseKind::{Box, Column, Row};
    let is_wanted = |pattern: &Pattern| {
        let [in_box, in_line] = pattern.chain;
        matches!(pattern.kinds(), [Box, Row, Column] | [Box, Column, Row])
            && !in_line.has_group()
            && (pattern.houses[0].area() & pattern.houses[1].area()).is_empty()
            && (in_box.from.cells & pattern.joint.area()).is_empty()
            && other_arm(pattern).is_some()
    };
    search(board, shortlist, "Empty rectangle", is_wanted, |pattern| {
        let ([square, line], digit, joint) = (pattern.houses, pattern.digit(), pattern.joint);
        let (arm, near, far) = (all_of(other_arm(pattern)), pattern.chain[1].from, pattern.chain[1].to);
        format!(
            "The {digit} of {line} is in {far} or {near}. If it is in {near}, {square} cannot use {joint} \
             and must put its {digit} in {arm}."
        )
    });
}
