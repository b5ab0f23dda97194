//! Finding the puzzles in a JSON value, in time and memory that grow no faster than its length.

use std::borrow::Cow;
use std::collections::HashMap;

use super::game::{self, Field, Role};
use super::mask::Mask;
use super::value::Json;
use super::{array, cells, rules, trace};
use crate::input::document::{Packed, Source};
use crate::input::draft::{Draft, Found};
use crate::input::error::excerpt;
use crate::input::grid_size::GridSize;
use crate::input::packed::{LARGEST_JSON, fpuzzles, sudokupad};
use crate::input::text;

/// The puzzles in a value. `path` says where it is.
pub(super) fn puzzles(value: Json, path: &str, source: &Source) -> Vec<Packed> {
    let found = if let Some(found) = of_a_setter(value).or_else(|| cells::puzzle(value)) {
        vec![found]
    } else if value.is_object() {
        return object(value, path, source);
    } else if let Some(text) = value.as_str() {
        string(&text)
    } else if let Some(grid) = array::grid(value) {
        vec![grid]
    } else {
        let mut found = Vec::new();
        for (index, item) in value.items().enumerate() {
            if item.text().starts_with(['[', '{', '"']) {
                found.append(&mut puzzles(item, &format!("{path}[{index}]"), source));
            }
        }
        return found;
    };
    let offset = value.offset_in(&source.text);
    found.into_iter().map(|found| source.placed(found.map_err(|error| error.within(path)), offset)).collect()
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
        && let Ok(entries) = GridSize::CLASSIC.run(&text.replace(' ', "."))
        && entries.len() == 81
    {
        return vec![Draft::of(&entries)];
    }
    let count = |grid_size: GridSize| text.chars().filter(|&c| grid_size.cell(c).is_some()).count();
    let cells = count(GridSize::CLASSIC);
    if count(GridSize::LARGEST) < 16 || (cells < 6 && text.len() > 2 * count(GridSize::LARGEST) + 1) {
        return Vec::new();
    }
    let is_mostly_cells = cells >= FEWEST_CELLS && 4 * cells > 3 * text.len();
    let is_meant = |found: &Found| match found {
        Ok(draft) => cells >= FEWEST_CELLS || cells == text.len() || draft.is_convincing(),
        Err(_) => is_mostly_cells,
    };
    let mut found: Vec<_> = text::puzzles_in(text).into_iter().filter(is_meant).collect();
    // By itself a full grid is called a mere solution, but the fields beside it may make it a finished game.
    found.iter_mut().flatten().filter(|draft| draft.is_full()).for_each(|draft| draft.notes.clear());
    found
}

/// The path to a key. It is cut as an error would cut it, so that a long key is not copied for each item.
fn below(path: &str, key: &str) -> String {
    if path.is_empty() { excerpt(key) } else { excerpt(&format!("{path}.{}", excerpt(key))) }
}

fn object(object: Json, path: &str, source: &Source) -> Vec<Packed> {
    let offset = object.offset_in(&source.text);
    if let Some(found) = trace::read(object, |key, value| puzzles(value, &below(path, key), source)) {
        return vec![source.placed(found, offset)];
    }
    let mut contents = Contents::default();
    for (key, value) in object.fields() {
        contents.add(key, value, path, source);
    }
    contents.fields.retain(|field| !field.found.is_empty());
    // An object with a grid that was not understood may still name a rule that is not offered.
    if contents.fields.is_empty() && object.get("grid").is_none() {
        return Vec::new();
    }
    let stated = rules::of(object).with_errors(|error| error.within(path));
    // A puzzle under it may yet have the clues that it names.
    let refusal = if contents.fields.is_empty() { stated.objection() } else { stated.refusal.as_ref() };
    if let Some(refusal) = refusal {
        return vec![source.placed(Err(refusal.clone()), offset)];
    }
    let mut found = game::puzzles(contents.fields, &contents.masks);
    for draft in found.iter_mut().flatten() {
        draft.stated.add(stated.clone());
        contents.unused.iter().take(Draft::MOST_NOTES + 1).for_each(|note| draft.note(note.clone()));
    }
    found
}

/// What the fields of an object hold.
#[derive(Default)]
struct Contents<'a> {
    fields: Vec<Field>,
    /// Where each key's field is. A repeated key replaces the earlier one, as in JavaScript.
    positions: HashMap<Cow<'a, str>, usize>,
    masks: Vec<Mask>,
    unused: Vec<String>,
}

impl<'a> Contents<'a> {
    fn add(&mut self, key: Cow<'a, str>, value: Json, path: &str, source: &Source) {
        let has_members = || value.items().next().is_some() || value.fields().next().is_some();
        // Most values are ids and the like, which are too short for a grid. Their keys need no look.
        if value.text().len() < 16 && !has_members() && !self.positions.contains_key(&key) {
            return;
        }
        let role = Role::of(&key);
        if holds_pencil_marks(role, value) {
            self.note("pencil marks", &key);
        }
        if matches!(role, Role::PencilMarks | Role::NoPuzzle) || rules::is_refused(&key) {
            return;
        } else if let Some(mask) = Mask::of(&key, value) {
            return self.masks.push(mask);
        }
        let mut found = puzzles(value, &below(path, &key), source);
        let is_a_number = |text: Cow<str>| text.len() < 81 && text.bytes().all(|byte| byte.is_ascii_digit());
        if role == Role::Unknown && value.as_str().is_some_and(is_a_number) {
            found.retain(|found| {
                found.as_ref().map_or(true, |draft| draft.is_no_mere_number() || draft.as_map().is_some())
            });
        }
        if role == Role::Work && found.is_empty() && has_members() && value.text().contains(char::is_numeric)
        {
            self.note("entries", &key);
        } else if found.len() == 1 && has_cells_with_pencil_marks(value) {
            self.note("pencil marks", &key);
        }
        if let Some(&position) = self.positions.get(&key) {
            self.fields[position].found = found;
        } else if !found.is_empty() {
            self.positions.insert(key.clone(), self.fields.len());
            self.fields.push(Field { key: excerpt(&key), role, found });
        }
    }

    fn note(&mut self, what: &str, key: &str) {
        self.unused.push(format!("the {what} under {:?} are not used", excerpt(key)));
    }
}

fn holds_pencil_marks(role: Role, value: Json) -> bool {
    role == Role::PencilMarks && value.is_array() && value.text().contains(|c| matches!(c, '1'..='9'))
}

/// The cells may be in one list, or in rows.
fn has_cells_with_pencil_marks(grid: Json) -> bool {
    let cells = grid.items().flat_map(|item| item.items().chain([item]));
    cells.flat_map(Json::fields).any(|(key, value)| holds_pencil_marks(Role::of(&key), value))
}
