//! What can be seen to be wrong with a variant, without a search.

use crate::board::{Board, Bond, Candidate, Cell, Cells, Clue, Cut, Geometry};
use crate::solve::Constraint;
use crate::words::plain::{all_of, any_of};

/// The cells at fault, and a clause on why. No two digits of the board clash in a house.
pub(in crate::solve) fn first_breach(board: &Board) -> Option<(Vec<Cell>, String)> {
    rival_digits(board).or_else(|| unfillable_clue(board)).or_else(|| wrong_totals(board.geometry()))
}

/// What to say when only a search shows that no digits fit. A few cells in no cage are likely to be forgotten.
pub(in crate::solve) fn hidden_breach(geometry: &Geometry) -> (Vec<Cell>, String) {
    let in_no_clue = geometry.clues().iter().fold(geometry.cells(), |left, clue| left - clue.area());
    let fault = "no digits fit all its clues at once";
    if in_no_clue.is_empty() || in_no_clue.len() > geometry.size() / 2 {
        return (Vec::new(), fault.to_owned());
    }
    (in_no_clue.iter().collect(), format!("{fault}, and none has {}", any_of(in_no_clue.iter())))
}

/// A clue of a cell that nothing can fill around the digits that are placed in it.
pub(in crate::solve) fn broken_clue(board: &Board, cell: Cell) -> Option<usize> {
    let geometry = board.geometry();
    let any_digit = geometry.cells().with_each(geometry.digits());
    (0..geometry.clues().len()).filter(|&index| geometry.clues()[index].cells.contains(&cell)).find(
        |&index| {
            let constraint = Constraint::Clue(index);
            constraint.unfit(geometry, &constraint.options(board, &any_digit)).is_none()
        },
    )
}

fn rival_digits(board: &Board) -> Option<(Vec<Cell>, String)> {
    let geometry = board.geometry();
    let with_a_rival = |one: Candidate| {
        let cell = board.clashing_with(one).first()?;
        Some((one, cell.with(board.grid().get(cell)?)))
    };
    let (one, other) = board.grid().digits().find_map(with_a_rival)?;
    let rule = match geometry.bond_of_rivals(one, other) {
        Bond::House(house) => house.to_string(),
        Bond::Clue(kind) => format!("their {}", kind.name()),
        Bond::Move(rule) => format!("the {} rule", rule.name()),
        Bond::Edge => "the rule for cells that share an edge".to_owned(),
    };
    Some((vec![one.cell(), other.cell()], format!("the {one} and the {other} break {rule}")))
}

fn unfillable_clue(board: &Board) -> Option<(Vec<Cell>, String)> {
    let geometry = board.geometry();
    let is_broken = |&(index, _): &(usize, &Clue)| {
        let constraint = Constraint::Clue(index);
        constraint.unfit(geometry, &constraint.options(board, board.open())).is_none()
    };
    let (_, clue) = geometry.clues().iter().enumerate().find(is_broken)?;
    Some((clue.cells.clone(), format!("no digits fit {clue}")))
}

/// Some houses, or the whole board, that cages fill exactly and with another total.
fn wrong_totals(geometry: &Geometry) -> Option<(Vec<Cell>, String)> {
    for zone in geometry.zones() {
        let Some(remainder) = zone.remainder(Cut::Inside, geometry.cells(), geometry) else { continue };
        let area = geometry.area_of(zone.houses.iter());
        let cages = remainder.clues.iter().map(|&index| &geometry.clues()[index]);
        if remainder.inside.is_empty()
            && let Some(miss) = missed_total(cages, area, geometry)
        {
            return Some((
                area.iter().collect(),
                format!("the totals in {} {miss}", all_of(zone.houses.iter())),
            ));
        }
    }
    let cages = || geometry.clues().iter().filter(|clue| clue.keeps_digits_apart() && clue.total().is_some());
    let caged = cages().fold(Cells::NONE, |caged, cage| caged | cage.area());
    if caged != geometry.cells() {
        return None;
    }
    let miss = missed_total(cages(), caged, geometry)?;
    Some((caged.iter().collect(), format!("the totals in the whole board {miss}")))
}

/// `come to 44, not 45`, for cages that fill some whole houses.
fn missed_total<'a>(
    cages: impl Iterator<Item = &'a Clue>,
    houses: Cells,
    geometry: &Geometry,
) -> Option<String> {
    let total: i32 = cages.filter_map(Clue::total).map(i32::from).sum();
    let due = geometry.total_of_a_house() * (houses.len() / geometry.size()) as i32;
    (total != due).then(|| format!("come to {total}, not {due}"))
}
