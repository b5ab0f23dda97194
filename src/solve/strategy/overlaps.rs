//! Pointing and claiming: a house's places for a digit all lie in a second house.

use super::Shortlist;
use crate::board::{Board, Digit, House, HouseKind, Need};
use crate::solve::Deduction;
use crate::solve::argument::Move;
use crate::words::{Phrase, phrase};

pub(super) fn pointing(board: &Board, shortlist: &mut Shortlist) {
    confined(board, shortlist, HouseKind::Box.houses(), phrase!("title-pointing"));
}

pub(super) fn claiming(board: &Board, shortlist: &mut Shortlist) {
    let lines = HouseKind::Row.houses().chain(HouseKind::Column.houses());
    confined(board, shortlist, lines, phrase!("title-claiming"));
}

fn confined(board: &Board, shortlist: &mut Shortlist, houses: impl Iterator<Item = House>, title: Phrase) {
    for house in houses {
        for digit in Digit::all() {
            let places = board.spots(house, digit);
            if places.has_several()
                && let Some(cover) = places.shared_houses().find(|&other| other != house)
            {
                shortlist.offer(1, (cover.area() - house.area()).with(digit), || {
                    Deduction::outlined(title.clone(), vec![Move::Use(Need::House(house, digit))])
                });
            }
        }
    }
}
