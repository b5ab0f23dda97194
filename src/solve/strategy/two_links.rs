//! Skyscraper, two-string kite and empty rectangle: two strong links on one digit, joined by a weak one.

use super::Shortlist;
use super::links::{self, StrongLink};
use crate::board::HouseKind::{Column, Row};
use crate::board::{Board, Geometry, House, HouseKind};
use crate::solve::pattern::Ending;
use crate::solve::{Deduction, Diagram, Part, Pattern, Tie, UsedUp};
use crate::words::{Hue, Phrase, phrase};

struct TwoLinks {
    chain: [StrongLink; 2],
    /// The house of each link.
    houses: [House; 2],
    /// The house in which their inner ends meet.
    joint: House,
}

impl TwoLinks {
    /// Each link's two places, of which the inner ones see each other.
    fn of_two_lines(&self, _: &Geometry) -> Pattern {
        let [first, second] = self.chain;
        let digit = first.from.digit;
        let inner = Phrase::and([first.to.places(), second.from.places()]).in_hue(Hue::Ink);
        let ends =
            Phrase::or([first.from.places().in_hue(Hue::Case(0)), second.to.places().in_hue(Hue::Case(1))]);
        let are_parallel = self.houses[0].kind() == self.houses[1].kind();
        let houses = if are_parallel { Phrase::lines(&self.houses) } else { Phrase::and(self.houses) };
        let diagram = Diagram {
            nodes: vec![
                (first.from, Hue::Case(0)),
                (first.to, Hue::Ink),
                (second.from, Hue::Ink),
                (second.to, Hue::Case(1)),
            ],
            ties: vec![
                (first.from, first.to, Tie::Either),
                (first.to, second.from, Tie::Sees),
                (second.from, second.to, Tie::Either),
            ],
            reasons: vec![vec![first.from, second.to]],
            paragraphs: vec![
                phrase!("two-links", houses, digit),
                phrase!("two-links-joint", inner, house = self.joint, digit, ends),
            ],
            ending: Ending::seeing_all(2),
        };
        Pattern {
            digit: Some(digit),
            houses: self.houses.to_vec(),
            diagram: Some(diagram),
            ..Pattern::default()
        }
    }

    /// The box, less the two lines that hold all its places.
    fn of_a_cross(&self, geometry: &Geometry) -> Pattern {
        let [block, line] = self.houses;
        let other_arm = self.chain[0].from;
        let across = geometry.shared_houses(other_arm.cells).filter(|house| house.kind() == line.kind());
        let arms: Vec<House> = across.chain([self.joint]).collect();
        let empty = geometry.area(block) - geometry.area_of(arms.iter().copied());
        let label = phrase!("key-arms", kind = block.kind().name());
        let used_up = Some(UsedUp { houses: arms, label });
        let parts =
            vec![Part::named(empty, Hue::Set(0), phrase!("part-empty-rectangle", digit = other_arm.digit))];
        Pattern {
            digit: Some(other_arm.digit),
            houses: self.houses.to_vec(),
            used_up,
            parts,
            ..Pattern::default()
        }
    }
}

/// One of the three patterns.
struct Form {
    title: Phrase,
    look_for: fn(&TwoLinks, &Board) -> Phrase,
    /// The kinds of the first link's house, the joint and the second link's house.
    kinds: &'static [[HouseKind; 3]],
    is_wanted: fn(&TwoLinks, &Geometry) -> bool,
    pattern: fn(&TwoLinks, &Geometry) -> Pattern,
}

pub(super) fn skyscraper(board: &Board, shortlist: &mut Shortlist) {
    let form = Form {
        title: phrase!("title-skyscraper"),
        look_for: |_, _| phrase!("look-skyscraper"),
        kinds: &[[Row, Column, Row], [Column, Row, Column]],
        // Each is found from both of its lines.
        is_wanted: |found, _| found.houses[0] < found.houses[1],
        pattern: TwoLinks::of_two_lines,
    };
    form.search(board, shortlist);
}

pub(super) fn kite(board: &Board, shortlist: &mut Shortlist) {
    let form = Form {
        title: phrase!("title-two-string-kite"),
        look_for: |_, board| phrase!("look-two-string-kite", kind = board.rules().box_kind().name()),
        kinds: &[[Row, HouseKind::Box, Column]],
        is_wanted: |_, _| true,
        pattern: TwoLinks::of_two_lines,
    };
    form.search(board, shortlist);
}

pub(super) fn empty_rectangle(board: &Board, shortlist: &mut Shortlist) {
    let form = Form {
        title: phrase!("title-empty-rectangle"),
        look_for: |found, board| {
            let line = found.houses[1].kind().name();
            phrase!("look-empty-rectangle", kind = board.rules().box_kind().name(), line)
        },
        kinds: &[[HouseKind::Box, Row, Column], [HouseKind::Box, Column, Row]],
        // The box's places form a cross: one arm lies in the joint, and the other runs across it.
        is_wanted: |found, geometry| {
            let other_arm = found.chain[0].from.cells;
            !other_arm.meets(geometry.area(found.joint))
                && geometry.shared_houses(other_arm).any(|house| house.kind() == found.houses[1].kind())
        },
        pattern: TwoLinks::of_a_cross,
    };
    form.search(board, shortlist);
}

/// A region or a window plays the part of a box.
fn kind_of(house: House) -> HouseKind {
    if house.kind().is_line() { house.kind() } else { HouseKind::Box }
}

impl Form {
    fn search(&self, board: &Board, shortlist: &mut Shortlist) {
        let starts_in_a_box = self.kinds[0][0] == HouseKind::Box;
        let mut seconds = Vec::with_capacity(32);
        let mut grouped = Vec::new();
        for digit in shortlist.changed_digits().iter() {
            let pairs = shortlist.groundwork().pairs(digit);
            // Both links must be of the form's kinds, which most are not.
            let is_at = |place: usize, link: &StrongLink| {
                link.house()
                    .is_some_and(|house| self.kinds.iter().any(|kinds| kinds[place] == kind_of(house)))
            };
            seconds.clear();
            seconds.extend(pairs.iter().filter(|link| is_at(2, link)));
            if seconds.is_empty() {
                continue;
            }
            grouped.clear();
            if starts_in_a_box {
                links::add_grouped(
                    board,
                    digit,
                    board.geometry().houses_of_kind(HouseKind::Box),
                    &mut grouped,
                );
            }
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
                let found = TwoLinks { chain: [first, second], houses: [one, other], joint };
                if self.kinds.contains(&[one, joint, other].map(kind_of))
                    && (self.is_wanted)(&found, geometry)
                {
                    shortlist.offer(2, links::ruled_out(geometry, &found.chain), || {
                        let pattern = (self.pattern)(&found, geometry);
                        let moves = vec![links::as_cases(&found.chain)];
                        Deduction::of_pattern(
                            self.title.clone(),
                            (self.look_for)(&found, board),
                            pattern,
                            moves,
                        )
                    });
                }
            }
        }
    }
}
