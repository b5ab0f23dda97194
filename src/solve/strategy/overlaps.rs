//! Pointing and claiming: a house's places for a digit all lie in a second house. With regions, diagonals or
//! windows, a cell can also share a different house with each place, and it loses the digit just the same.

use super::Shortlist;
use crate::board::{Board, House, Need};
use crate::solve::Deduction;
use crate::solve::argument::Move;
use crate::words::{Phrase, phrase};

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
        for digit in board.marks_in(geometry.area(house)).iter() {
            let places = board.spots(house, digit);
            let ruled_out = geometry.seeing_all(places) - geometry.area(house);
            if !ruled_out.meets(board.cells_with(digit)) || !places.has_several() {
                continue;
            }
            // One house that holds all the places is the plainer sight.
            let further_houses = geometry.shared_houses(places).filter(|&other| other != house);
            let is_in_one_house = geometry.area_of(further_houses).meets(ruled_out & board.cells_with(digit));
            shortlist.offer(if is_in_one_house { 1 } else { places.len() }, ruled_out.with(digit), || {
                Deduction::outlined(title.clone(), vec![Move::Use(Need::House(house, digit))])
            });
        }
    }
}
