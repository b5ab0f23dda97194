//! Finding the puzzles in a JSON value, in time and memory that grow no faster than its length.

use std::borrow::Cow;
use std::collections::HashMap;

use super::value::Json;
use super::{array, cells, rules, trace};
use crate::input::document::{Packed, packed};
use crate::input::draft::{self, Draft, Found};
use crate::input::error::excerpt;
use crate::input::packed::{LARGEST_JSON, fpuzzles, sudokupad};
use crate::input::shape::Shape;
use crate::input::stated::Stated;
use crate::input::{InputError, text};

/// Parts of keys that name a puzzle. Beside one of these, unrelated grids are masks and the like.
const PUZZLE_KEYS: [&str; 12] = [
    "puzzle", "given", "clue", "quiz", "problem", "mission", "init", "orig", "start", "sudoku", "board",
    "grid",
];
/// Parts of keys whose grids are no puzzles.
const OTHER_KEYS: [&str; 6] = ["solution", "solved", "answer", "candidate", "notes", "color"];
/// An object with this many grids is a collection, not a saved game.
const FEWEST_IN_A_COLLECTION: usize = 5;

/// The puzzles in a value. `path` says where it is.
pub(super) fn puzzles(value: Json, path: &str) -> Vec<Packed> {
    let found = if let Some(found) = of_a_setter(value).or_else(|| cells::puzzle(value)) {
        vec![found]
    } else if value.is_object() {
        return object(value, path);
    } else if let Some(text) = value.as_str() {
        string(&text)
    } else if let Some(grid) = array::grid(value) {
        vec![grid]
    } else {
        let mut found = Vec::new();
        for (index, item) in value.items().enumerate() {
            if item.text().starts_with(['[', '{', '"']) {
                found.append(&mut puzzles(item, &format!("{path}[{index}]")));
            }
        }
        return found;
    };
    found.into_iter().map(|found| packed(found.map_err(|error| error.within(path)))).collect()
}

/// The puzzle, if the value is the JSON of f-puzzles or SudokuPad.
fn of_a_setter(value: Json) -> Option<Found> {
    let rows = || value.get("grid").or_else(|| value.get("cells"));
    let may_be = value.text().len() <= LARGEST_JSON && rows()?.items().next()?.items().next()?.is_object();
    let puzzle = may_be.then(|| value.decoded())??;
    fpuzzles::read(&puzzle).or_else(|| sudokupad::read(&puzzle))
}

fn string(text: &str) -> Vec<Found> {
    /// With fewer cells than this, a string is a small puzzle only if it is just like one.
    const FEWEST_CELLS: usize = 30;
    if text.matches(' ').count() > 16
        && let Ok(entries) = Shape::CLASSIC.run(&text.replace(' ', "."))
        && entries.len() == 81
    {
        return vec![Draft::of(&entries)];
    }
    let count = |shape: Shape| text.chars().filter(|&c| shape.cell(c).is_some()).count();
    let cells = count(Shape::CLASSIC);
    if count(Shape::LARGEST) < 16 || (cells < 6 && text.len() > 2 * count(Shape::LARGEST) + 1) {
        return Vec::new();
    }
    let is_mostly_cells = cells >= FEWEST_CELLS && 4 * cells > 3 * text.len();
    let is_meant = |found: &Found| match found {
        Ok(draft) => {
            cells >= FEWEST_CELLS || cells == text.len() || draft.is_plausible() || draft.as_map().is_some()
        }
        Err(_) => is_mostly_cells,
    };
    text::puzzles_in(text)
        .into_iter()
        .filter(is_meant)
        .map(|found| found.map_err(InputError::unplaced))
        .collect()
}

/// The puzzles under one key of an object.
struct Field {
    /// Whether its key says that it holds a puzzle.
    is_named: bool,
    found: Vec<Packed>,
}

fn has_part(key: &str, parts: &[&str]) -> bool {
    let key = key.to_ascii_lowercase().replace("unsolved", "");
    parts.iter().any(|part| key.contains(part))
}

/// The path to a key. It is cut as an error would cut it, so that a long key is not copied for each item.
fn below(path: &str, key: &str) -> String {
    if path.is_empty() { excerpt(key) } else { excerpt(&format!("{path}.{}", excerpt(key))) }
}

fn object(object: Json, path: &str) -> Vec<Packed> {
    if let Some(found) = as_a_trace(object, path) {
        return vec![packed(found)];
    }
    let mut fields: Vec<Field> = fields(object, path).into_iter().map(|(_, field)| field).collect();
    // An object with a grid that was not understood may still name a rule that is not offered.
    if fields.is_empty() && object.get("grid").is_none() {
        return Vec::new();
    }
    let mut stated = rules::of(object);
    if let Some(refusal) = stated.refusal {
        return vec![Err(refusal.within(path))];
    }
    if let Some(labels) = take_map(&mut fields) {
        stated.add(Stated::of_map(labels));
    }
    // A saved game holds one puzzle twice, once with the player's digits in it.
    while let Some((start, later, game)) = saved_game(&fields) {
        let is_named = fields[start].is_named || fields[later].is_named;
        fields[start] = Field { is_named, found: vec![packed(Ok(game))] };
        fields.remove(later);
    }
    if fields.iter().any(|field| field.is_named) {
        fields.retain(|field| field.is_named);
    }
    let mut found = draft::without_solutions(fields.into_iter().flat_map(|field| field.found).collect());
    found.iter_mut().flatten().for_each(|draft| draft.stated.add(stated.clone()));
    found
}

/// Takes out the field that is a map of regions for the puzzles in the others.
fn take_map(fields: &mut Vec<Field>) -> Option<Vec<u8>> {
    if fields.len() < 2 {
        return None;
    }
    let as_map = |field: &Field| if let [Ok(draft)] = &field.found[..] { draft.as_map() } else { None };
    let (position, labels) =
        fields.iter().enumerate().find_map(|(position, field)| Some((position, as_map(field)?)))?;
    fields.remove(position);
    Some(labels)
}

/// The fields that hold a puzzle, by their keys. A repeated key replaces the earlier one, as in JavaScript.
fn fields<'a>(object: Json<'a>, path: &str) -> Vec<(Cow<'a, str>, Field)> {
    let (mut fields, mut positions) = (Vec::<(Cow<str>, Field)>::new(), HashMap::<Cow<str>, usize>::new());
    for (key, value) in object.fields() {
        if has_part(&key, &OTHER_KEYS) || rules::is_refused(&key) {
            continue;
        }
        let (mut found, is_named) = (puzzles(value, &below(path, &key)), has_part(&key, &PUZZLE_KEYS));
        if !is_named
            && value
                .as_str()
                .is_some_and(|text| text.len() < 81 && text.bytes().all(|byte| byte.is_ascii_digit()))
        {
            found.retain(|found| {
                found.as_ref().map_or(true, |draft| draft.is_no_mere_number() || draft.as_map().is_some())
            });
        }
        if let Some(&position) = positions.get(&key) {
            fields[position].1.found = found;
        } else if !found.is_empty() {
            positions.insert(key.clone(), fields.len());
            fields.push((key, Field { is_named, found }));
        }
    }
    fields.retain(|(_, field)| !field.found.is_empty());
    fields
}

/// Two fields of which the second's grid is the first's with more digits, and the puzzle that they make.
fn saved_game(fields: &[Field]) -> Option<(usize, usize, Draft)> {
    let mut grids = Vec::new();
    for (position, field) in fields.iter().enumerate() {
        if let [Ok(puzzle)] = &field.found[..] {
            grids.push((position, puzzle));
        }
    }
    if grids.len() >= FEWEST_IN_A_COLLECTION {
        return None;
    }
    for &(start, puzzle) in &grids {
        for &(later, position) in grids.iter().filter(|(later, _)| *later != start) {
            if let Some(game) = puzzle.continued_in(position) {
                return Some((start, later, game));
            }
        }
    }
    None
}

/// The puzzle and starting position of one of our own traces, if the object is one.
fn as_a_trace(object: Json, path: &str) -> Option<Found> {
    let steps = trace::steps_of(object)?;
    // Each key that is looked up means a pass over the object, and the steps are nearly all of it.
    let rest = object.without("steps");
    let object = Json::parse(&rest).ok()?;
    let under = |key: &str| {
        let value = object.get(key)?;
        trace::grid(value)
            .or_else(|| Some(puzzles(value, &below(path, key)).into_iter().next()?.map(|draft| *draft)))
    };
    Some(trace::read(object, steps, under("puzzle")?.ok()?, under("start")))
}
