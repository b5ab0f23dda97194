//! Pointing and claiming: a house's places for a digit all lie in a second house. With regions, diagonals or
//! windows, a cell can also share a different house with each place, and it loses the digit just the same.

use super::Shortlist;
use crate::board::{Board, House, HouseKind, Need};
use crate::solve::argument::Move;
use crate::solve::pattern::Ending;
use crate::solve::{Deduction, Diagram, Node, Pattern, UsedUp};
use crate::words::{Hue, Phrase, phrase};

/// From boxes, regions and windows.
pub(super) fn pointing(board: &Board, shortlist: &mut Shortlist) {
    let blocks = board.geometry().houses().filter(|house| !house.kind().is_line());
    confined(board, shortlist, blocks, phrase!("title-pointing"));
}

/// From rows, columns and diagonals.
pub(super) fn claiming(board: &Board, shortlist: &mut Shortlist) {
    let lines = board.geometry().houses().filter(|house| house.kind().is_line());
    confined(board, shortlist, lines, phrase!("title-claiming"));
}

fn confined(board: &Board, shortlist: &mut Shortlist, houses: impl Iterator<Item = House>, title: Phrase) {
    let geometry = board.geometry();
    for house in houses {
        for digit in (board.marks_in(geometry.area(house)) & shortlist.changed_digits()).iter() {
            let places = board.spots(house, digit);
            let ruled_out = geometry.seeing_all(places) - geometry.area(house);
            if !ruled_out.meets(board.cells_with(digit)) || !places.has_several() {
                continue;
            }
            // One house that holds all the places is the plainer sight.
            let targets = ruled_out & board.cells_with(digit);
            let second = geometry.shared_houses(places).find(|&other| geometry.area(other).meets(targets));
            shortlist.offer(if second.is_some() { 1 } else { places.len() }, ruled_out.with(digit), || {
                deduction(title.clone(), house, Node { cells: places, digit }, second)
            });
        }
    }
}

/// `second` is the other house in which all the places lie.
fn deduction(title: Phrase, house: House, places: Node, second: Option<House>) -> Deduction {
    let digit = places.digit;
    let cells = places.places().in_hue(Hue::Case(0));
    let words = match second {
        Some(second) => phrase!("overlap", house, digit, cells, second),
        None => phrase!("fact-house-has", house, digit, cells).sentence(),
    };
    let is_straight = |house: House| matches!(house.kind(), HouseKind::Row | HouseKind::Column);
    let look_for = match second {
        Some(line) if is_straight(line) && !house.kind().is_line() => {
            phrase!("look-pointing", kind = house.kind().name())
        }
        Some(block) if is_straight(house) && !block.kind().is_line() => {
            phrase!("look-claiming", kind = block.kind().name())
        }
        _ => phrase!("look-overlap", kind = house.kind().name()),
    };
    let diagram = Diagram {
        nodes: vec![(places, Hue::Case(0))],
        ties: Vec::new(),
        reasons: vec![vec![places]],
        paragraphs: vec![words],
        ending: Ending::seeing_all(places.cells.len()),
    };
    let pattern = Pattern {
        digit: Some(digit),
        houses: vec![house],
        used_up: second.map(|second| UsedUp { houses: vec![second], label: phrase!("key-used-up") }),
        diagram: Some(diagram),
        ..Pattern::default()
    };
    Deduction::of_pattern(title, look_for, pattern, vec![Move::Use(Need::House(house, digit))])
}
