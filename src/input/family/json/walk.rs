//! Finding the puzzles in a JSON value, in time and memory that grow no faster than its length.

use std::borrow::Cow;
use std::collections::HashMap;

use super::value::Json;
use crate::board::{Candidate, Cell, Digit, Puzzle};
use crate::input::entry::{self, Entry, Found};
use crate::input::error::excerpt;
use crate::input::family::{Packed, packed};
use crate::input::rows::{self, Row};
use crate::input::{InputError, scan, text};

/// Parts of keys that name a puzzle. Beside one of these, unrelated grids are masks and the like.
const PUZZLE_KEYS: [&str; 12] = [
    "puzzle", "given", "clue", "quiz", "problem", "mission", "init", "orig", "start", "sudoku", "board",
    "grid",
];
/// Parts of keys whose grids are no puzzles.
const OTHER_KEYS: [&str; 6] = ["solution", "solved", "answer", "candidate", "notes", "color"];
/// Parts of keys that add a rule, unless their value is false or empty.
const VARIANT_KEYS: [&str; 16] = [
    "anti",
    "diagonal",
    "cage",
    "killer",
    "thermo",
    "arrow",
    "sandwich",
    "kropki",
    "jigsaw",
    "magic",
    "orth_adj",
    "consec",
    "whisper",
    "renban",
    "windoku",
    "palindrome",
];
const TRACE_VERSION: u64 = 1;
/// A 25x25 board's. No longer array is read as one grid's cells, and no more of its rows are looked at.
const MOST_CELLS: usize = 625;
/// An object with this many grids is a collection, not a saved game.
const FEWEST_IN_A_COLLECTION: usize = 5;

/// The puzzles in a value. `path` says where it is.
pub(super) fn puzzles(value: Json, path: &str) -> Vec<Packed> {
    let found = if value.is_object() {
        return object(value, path);
    } else if let Some(text) = value.as_str() {
        string(&text)
    } else if let Some(grid) = grid(value) {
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

fn string(text: &str) -> Vec<Found> {
    if text.matches(' ').count() > 16
        && let Ok(entries) = Entry::of_run(&text.replace(' ', "."))
        && entries.len() == 81
    {
        return vec![entry::puzzle(&entries)];
    }
    let cells = text.chars().filter(|&c| Entry::of_char(c).is_some()).count();
    if cells < 30 {
        return Vec::new();
    }
    let is_mostly_cells = 4 * cells > 3 * text.len();
    let found = scan::embedded(text).into_iter().filter(|found| found.is_ok() || is_mostly_cells);
    found.map(|found| found.map_err(InputError::unplaced)).collect()
}

fn cell(value: Json) -> Option<Entry> {
    match value.text().as_bytes() {
        b"null" => Some(Entry::EMPTY),
        [b'0'..=b'9'] => Entry::of_field(value.text()),
        [b'"', ..] => Entry::of_field(&text::plain(&value.as_str()?)),
        _ => Entry::of_field(&value.decoded::<serde_json::Number>()?.to_string()),
    }
}

/// An array as a row of cells, if it holds nothing larger than a cell and has at most `most` items.
fn cells(array: Json, most: usize) -> Option<Row> {
    let mut row = Row::default();
    for item in array.items() {
        let is_large =
            item.is_array() || item.is_object() || item.as_str().is_some_and(|text| text.len() > 3);
        if is_large || row.cells.len() == most {
            return None;
        }
        row.push(cell(item), item.text());
    }
    Some(row)
}

/// An array or a string as one row of a grid.
fn row(value: Json) -> Option<Row> {
    let Some(text) = value.as_str() else {
        return cells(value, 29).filter(|row| row.cells.len() >= 4);
    };
    let strangers = text.len() - text.chars().filter(|&c| Entry::of_char(c).is_some() || c == ' ').count();
    if !(4..30).contains(&text.len()) || strangers > 1 {
        return None;
    }
    let text = if text.len() == 9 { text.replace(' ', ".") } else { text.replace(' ', "") };
    Some(Row::of(text.chars(), |&symbol| Entry::of_char(symbol)))
}

/// The grid, sound or damaged, that an array seems meant to be.
fn grid(array: Json) -> Option<Found> {
    if let Some(Row { cells, stranger, .. }) = cells(array, MOST_CELLS) {
        return match (cells.len(), stranger) {
            (81, Some(stranger)) => Some(Err(InputError::not_a_cell(&stranger))),
            (36 | 60.., _) => Some(entry::puzzle(&cells)),
            _ => None,
        };
    }
    let (mut rows, mut count) = (Vec::new(), 0);
    for item in array.items() {
        let row = row(item)?;
        count += 1;
        if count <= MOST_CELLS {
            rows.push(row);
        }
    }
    (count > 3).then(|| rows::exactly(&rows, count))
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
    let fields = fields(object, path);
    if let Some(puzzle) = trace(object, &fields) {
        return vec![packed(puzzle)];
    }
    let mut fields: Vec<Field> = fields.into_iter().map(|(_, field)| field).collect();
    // A saved game holds one puzzle twice, once with the player's digits in it.
    while let Some((start, later, puzzle)) = saved_game(&fields) {
        let is_named = fields[start].is_named || fields[later].is_named;
        fields[start] = Field { is_named, found: vec![packed(Ok(puzzle))] };
        fields.remove(later);
    }
    if fields.iter().any(|field| field.is_named) {
        fields.retain(|field| field.is_named);
    }
    let found = entry::without_solutions(fields.into_iter().flat_map(|field| field.found).collect());
    match variant_rule(object) {
        Some(rule) if !found.is_empty() => vec![Err(InputError::variant(&rule).within(path))],
        _ => found,
    }
}

/// The fields that hold a puzzle, by their keys. A repeated key replaces the earlier one, as in JavaScript.
fn fields<'a>(object: Json<'a>, path: &str) -> Vec<(Cow<'a, str>, Field)> {
    let (mut fields, mut positions) = (Vec::<(Cow<str>, Field)>::new(), HashMap::<Cow<str>, usize>::new());
    for (key, value) in object.fields() {
        if has_part(&key, &OTHER_KEYS) || has_part(&key, &VARIANT_KEYS) {
            continue;
        }
        let found = puzzles(value, &below(path, &key));
        if let Some(&position) = positions.get(&key) {
            fields[position].1.found = found;
        } else if !found.is_empty() {
            positions.insert(key.clone(), fields.len());
            let is_named = has_part(&key, &PUZZLE_KEYS);
            fields.push((key, Field { is_named, found }));
        }
    }
    fields.retain(|(_, field)| !field.found.is_empty());
    fields
}

/// Two fields of which the second's grid is the first's with more digits, and the puzzle that they make.
fn saved_game(fields: &[Field]) -> Option<(usize, usize, Puzzle)> {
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
            if let Some(game) = entry::continued(puzzle, position) {
                return Some((start, later, game));
            }
        }
    }
    None
}

fn variant_rule(object: Json<'_>) -> Option<Cow<'_, str>> {
    let is_variant = |name: &str| has_part(name, &VARIANT_KEYS);
    object.fields().find_map(|(key, value)| match &*key {
        "rules" | "constraints" | "options" if value.is_object() => variant_rule(value),
        "variant" | "type" => value.as_str().filter(|name| is_variant(name)),
        name if is_variant(name) && (value.text() == "true" || value.items().next().is_some()) => Some(key),
        _ => None,
    })
}

/// The puzzle and starting position of one of our own traces, if the object is one.
fn trace(object: Json, fields: &[(Cow<str>, Field)]) -> Option<Found> {
    let under =
        |wanted: &str| fields.iter().find(|(key, _)| key == wanted).map(|(_, field)| &field.found[..]);
    let [Ok(puzzle)] = under("puzzle")? else { return None };
    let (steps, _) = object.get("steps").zip(object.get("start"))?;
    if object.get("version").and_then(Json::decoded::<u64>).is_some_and(|version| version > TRACE_VERSION) {
        let error = InputError::unsupported("this trace is of a later version");
        return Some(Err(error.hint("upgrade sudoku-render")));
    }
    let placed = match under("start") {
        Some([Err(error), ..]) => return Some(Err(error.clone())),
        Some([Ok(start), ..]) => {
            start.givens().digits().filter(|&digit| !puzzle.givens().holds(digit)).collect()
        }
        _ => Vec::new(),
    };
    let struck = object.get("struck").into_iter().flat_map(Json::items);
    let Some(struck) = struck.map(candidate).collect::<Option<Vec<_>>>() else {
        let error = InputError::malformed("each candidate needs a row, a col and a digit from 1 to 9");
        return Some(Err(error.within("struck")));
    };
    Some(Ok(puzzle.clone().with_progress(placed, struck).with_stored_steps(steps.items().next().is_some())))
}

fn candidate(item: Json) -> Option<Candidate> {
    let number = |key| item.get(key)?.decoded::<u8>();
    Some(Cell::new(number("row")?, number("col")?)?.with(Digit::new(number("digit")?)?))
}
