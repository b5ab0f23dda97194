//! Pointing and claiming: a house's places for a digit all lie in a second house.

use super::Shortlist;
use crate::board::{Board, Digit, House, HouseKind};
use crate::solve::words::{a, capitalized};
use crate::solve::{Deduction, Evidence, Role};

pub(super) fn pointing(board: &Board, shortlist: &mut Shortlist) {
    confined(board, shortlist, HouseKind::Box.houses());
}

pub(super) fn claiming(board: &Board, shortlist: &mut Shortlist) {
    confined(board, shortlist, HouseKind::Row.houses().chain(HouseKind::Column.houses()));
}

fn confined(board: &Board, shortlist: &mut Shortlist, houses: impl Iterator<Item = House>) {
    for (house, digit) in houses.flat_map(|house| Digit::all().map(move |digit| (house, digit))) {
        let places = board.spots(house, digit);
        let Some(cover) = places.shared_houses().find(|&other| other != house && places.len() > 1) else {
            continue;
        };
        shortlist.offer(1, (cover.area() - house.area()).with(digit), || {
            let needs = format!("{} needs {}", capitalized(house), a(digit));
            Deduction::new(format!(
                "{needs}, and its only places lie in {cover}. So the rest of {cover} cannot have one."
            ))
            .resting_on_house(house, digit)
            .show([Evidence::Cover(cover)])
            .mark(places.with(digit), Role::Pattern)
        });
    }
}
