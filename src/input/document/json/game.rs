//! How the grids under an object's keys belong together: puzzles, their regions and the player's work.

use super::mask::Mask;
use crate::input::document::{Packed, packed};
use crate::input::draft::{self, Draft};
use crate::input::position::{self, Kinship};
use crate::input::stated::Stated;
use crate::sorting::Sort;

/// An object with this many grids is a collection, not a saved game.
const FEWEST_IN_A_COLLECTION: usize = 5;
/// Each saved game is compared with each puzzle, unless that makes more pairs than this.
const MOST_PAIRS: usize = 1_000_000;

/// What a key says of the grids under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Work,
    PencilMarks,
    NoPuzzle,
    Unknown,
}

/// The first role that has a part of a key is that key's.
const ROLES: [(Role, &[&str]); 4] = [
    (Role::NoPuzzle, &["solution", "solved", "answer", "color"]),
    (Role::PencilMarks, &["candidate", "notes", "pencil"]),
    (Role::Work, &["current", "saved", "progress", "user", "player", "entries", "moves", "history"]),
    (
        Role::Puzzle,
        &[
            "puzzle", "given", "clue", "quiz", "problem", "mission", "init", "orig", "start", "sudoku",
            "board", "grid",
        ],
    ),
];

impl Role {
    pub(super) fn of(key: &str) -> Self {
        let key = key.to_ascii_lowercase().replace("unsolved", "");
        let known = ROLES.iter().find(|(_, parts)| parts.iter().any(|part| key.contains(part)));
        known.map_or(Self::Unknown, |&(role, _)| role)
    }
}

/// The grids under one key.
pub(super) struct Field {
    pub(super) key: String,
    pub(super) role: Role,
    pub(super) found: Vec<Packed>,
}

impl Field {
    fn only_grid(&self) -> Option<&Draft> {
        if let [Ok(draft)] = &self.found[..] { Some(draft) } else { None }
    }
}

/// The puzzles of one object, each with a note on whatever seems to belong to them and is not used.
pub(super) fn puzzles(mut fields: Vec<Field>, masks: &[Mask]) -> Vec<Packed> {
    let map = take_map(&mut fields);
    // A saved game holds one puzzle twice, once with the player's digits in it.
    while let Some((start, later, game)) = saved_game(&fields) {
        fields[start].found = vec![packed(Ok(game))];
        if fields[later].role != Role::Unknown {
            fields[start].role = Role::Puzzle;
        }
        fields.remove(later);
    }
    let has = |role: &Role| fields.iter().any(|field| field.role == *role);
    let main_role = [Role::Puzzle, Role::Work].into_iter().find(has).unwrap_or(Role::Unknown);
    let (main, others): (Vec<_>, Vec<_>) = fields.into_iter().partition(|field| field.role == main_role);
    let mut found: Vec<_> = main.into_iter().flat_map(|field| field.found).collect();

    let mut notes = Vec::new();
    for mask in masks {
        match &mut found[..] {
            [only @ Ok(_)] if mask.marks_givens.is_some() => {
                *only = only.clone().and_then(|board| packed(mask.apply(&board)));
            }
            _ => notes.push(format!("the mask under {:?} is not used", mask.key)),
        }
    }
    found = draft::without_solutions(found);
    let mut pairs = 0;
    for field in &others {
        pairs += found.len().saturating_mul(field.found.len()).min(MOST_PAIRS + 1);
        if pairs > MOST_PAIRS || !add_work(&mut found, field) {
            notes.push(format!(
                "a grid under {:?} is not used: it is not clearly the work on one puzzle",
                field.key
            ));
        }
    }
    notes.truncate(Draft::MOST_NOTES + 1);
    for draft in found.iter_mut().flatten() {
        draft.stated.add(Stated { map: map.clone(), ..Stated::default() });
        notes.iter().for_each(|note| draft.note(note.clone()));
    }
    found
}

/// Takes out the field that is a map of regions for the puzzles in the others.
fn take_map(fields: &mut Vec<Field>) -> Option<Vec<u8>> {
    if fields.len() < 2 {
        return None;
    }
    let (position, labels) = fields
        .iter()
        .enumerate()
        .find_map(|(position, field)| Some((position, field.only_grid()?.as_map()?)))?;
    fields.remove(position);
    Some(labels)
}

/// Two fields of which the second is work on the first, and the puzzle that they make.
fn saved_game(fields: &[Field]) -> Option<(usize, usize, Draft)> {
    let grids: Vec<_> = fields
        .iter()
        .enumerate()
        .filter_map(|(position, field)| Some((position, field.only_grid()?)))
        .collect();
    if grids.len() >= FEWEST_IN_A_COLLECTION {
        return None;
    }
    for &(start, puzzle) in &grids {
        for &(later, grid) in grids.iter().filter(|(later, _)| *later != start) {
            if let Some(game) = resumed(puzzle, grid, fields[later].role) {
                return Some((start, later, game));
            }
        }
    }
    None
}

/// The puzzle with a grid as its progress, if that is what the grid is. Only its key can tell that a full grid
/// is no mere solution, or that one without the givens is of this puzzle at all.
fn resumed(puzzle: &Draft, grid: &Draft, role: Role) -> Option<Draft> {
    if role != Role::Work {
        return puzzle.continued_in(grid);
    }
    let is_of_it = matches!(position::kinship(puzzle, grid), Kinship::Same | Kinship::Apart);
    (is_of_it && puzzle.is_distinctive()).then(|| position::resumed(puzzle, grid))
}

/// Gives each of a field's grids to its puzzle, where each fits only the other. Says whether all were used.
fn add_work(puzzles: &mut [Packed], field: &Field) -> bool {
    let mut games = Vec::new();
    for grid in field.found.iter().flatten() {
        let mut fitting = puzzles.iter().enumerate().filter_map(|(index, puzzle)| {
            let puzzle = puzzle
                .as_ref()
                .ok()
                .filter(|puzzle| puzzle.placed.is_empty() || puzzle.placed == grid.placed)?;
            Some((index, resumed(puzzle, grid, field.role)?))
        });
        games.extend(fitting.next().filter(|_| fitting.next().is_none()));
    }
    games.order_by_key(|(index, _)| *index);
    let mut used = 0;
    for of_one_puzzle in games.chunk_by(|one, other| one.0 == other.0) {
        if let [(index, game)] = of_one_puzzle {
            puzzles[*index] = packed(Ok(game.clone()));
            used += 1;
        }
    }
    used == field.found.len()
}
