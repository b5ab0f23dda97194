//! A killer's cages from a map of them, and the empty board that clues stand on when no grid is given.

use std::fmt::Display;

use super::InputError;
use super::draft::Draft;
use super::error::excerpt;
use super::stated::Stated;
use crate::board::{Cell, Cells, Clue, ClueKind, Grid, Rules};

/// The cells with each label, in the order in which the labels first appear. `labels` is a square.
pub(super) fn groups<Label: PartialEq>(labels: &[Label]) -> Vec<(&Label, Vec<Cell>)> {
    let mut groups: Vec<(&Label, Vec<Cell>)> = Vec::new();
    for (cell, label) in Cell::of_square(labels.len().isqrt() as u8).zip(labels) {
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups
}

/// The cages of a map, each with its total written in one of its cells.
pub(super) fn with_totals_in_cells<Label: PartialEq>(
    labels: &[Label],
    totals: &[Option<u16>],
) -> Result<Vec<Clue>, InputError> {
    let side = labels.len().isqrt();
    let total_in = |cell: &Cell| totals[usize::from(cell.row() - 1) * side + usize::from(cell.column() - 1)];
    let mut cages = Vec::new();
    for (_, cells) in groups(labels) {
        let written: Vec<u16> = cells.iter().filter_map(total_in).collect();
        cages.push(cage(cells, &written)?);
    }
    Ok(cages)
}

/// The cages of a map, whose totals are listed by label.
pub(super) fn with_listed_totals<Label: PartialEq + Display>(
    labels: &[Label],
    totals: &[(Label, u16)],
) -> Result<Vec<Clue>, InputError> {
    if let Some((stray, _)) = totals.iter().find(|(label, _)| !labels.contains(label)) {
        let stray = excerpt(&stray.to_string());
        return Err(InputError::malformed(format!(
            "there is a total for {stray:?}, but the map has no such cage"
        )));
    }
    let mut cages = Vec::new();
    for (label, cells) in groups(labels) {
        let written: Vec<u16> =
            totals.iter().filter(|(own, _)| own == label).map(|&(_, total)| total).collect();
        cages.push(cage(cells, &written)?);
    }
    Ok(cages)
}

fn cage(cells: Vec<Cell>, totals: &[u16]) -> Result<Clue, InputError> {
    let cage = Clue::new(ClueKind::Cage, cells, totals.first().copied());
    match totals {
        [] => Err(InputError::malformed(format!("{cage} has no total"))),
        [first, rest @ ..] if rest.iter().all(|other| other == first) => Ok(cage),
        _ => Err(InputError::malformed(format!("{cage} has more than one total"))),
    }
}

/// The size of the board that the cages fill, but for a cage or two that may be forgotten or mistyped.
pub(super) fn filled_side(stated: &Stated) -> Option<u8> {
    let cages = stated
        .clues
        .iter()
        .map(|(clue, _)| clue)
        .filter(|clue| clue.kind == ClueKind::Cage && clue.value.is_some());
    let caged = cages.fold(Cells::NONE, |caged, cage| caged | cage.area());
    let differences = |&side: &u8| {
        let board: Cells = Cell::of_square(side).collect();
        (board - caged).len() + (caged - board).len()
    };
    let closest = (4..=16).filter(|&side| Rules::offers_size(usize::from(side))).min_by_key(differences)?;
    (differences(&closest) <= usize::from(closest)).then_some(closest)
}

/// A puzzle with no givens. Its board is the one that its cages nearly fill, or else a 9x9 unless its clues need more.
pub(super) fn without_a_grid(stated: Stated) -> Draft {
    let cells = stated.clues.iter().flat_map(|(clue, _)| &clue.cells);
    let reach = cells.map(|cell| cell.row().max(cell.column())).max().unwrap_or(0);
    let side = filled_side(&stated).or([9, 12, 16].into_iter().find(|&side| side >= reach)).unwrap_or(16);
    let line = stated.clues.first().and_then(|&(_, line)| line);
    Draft { stated, line, ..Draft::of_givens(Grid::of_size(side)) }
}
