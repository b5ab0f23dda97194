//! The JSON of f-puzzles, and its links, which hold that JSON packed.

use serde_json::Value;

use super::json::{self, is_set, items};
use super::rules::{COLORS_NOTE, Gathered};
use super::{damaged, fpuzzles_clues};
use crate::board::GlobalRule;
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::stated::Stated;

/// Keys that add no rule. Every other one that is set does, or draws one.
const HARMLESS: [&str; 9] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

pub(in crate::input) fn read_link(packed: &str) -> Found {
    const WHAT: &str = "f-puzzles link";
    read(&json::unpack(packed, WHAT)?).unwrap_or_else(|| Err(damaged(WHAT, "a puzzle")))
}

/// The puzzle, if the value is an object with a size and a grid of objects of that size.
pub(in crate::input) fn read(puzzle: &Value) -> Option<Found> {
    // Other programs have a size and a grid too, but name a cell's parts differently.
    let is_own = |key: &str| {
        ["value", "given", "region", "c", "cArray", "highlight", "highlightArray"].contains(&key)
            || key.ends_with("PencilMarks")
    };
    let cells = json::square(&puzzle["grid"], is_own)?;
    let side = cells.len().isqrt();
    (puzzle["size"] == side).then(|| draft(puzzle, &cells, side))
}

fn draft(puzzle: &Value, cells: &[&Value], side: usize) -> Found {
    let any_cell_has = |key: &str| cells.iter().any(|cell| is_set(&cell[key]));
    let mut rules = Gathered::new(side)?;
    for (key, value) in json::set_fields(puzzle).filter(|(key, _)| !HARMLESS.contains(key)) {
        match key {
            "ruleset" => rules.add_metadata(key, value),
            "diagonal+" | "diagonal-" => rules.add_diagonal(key == "diagonal+", None),
            "extraregion" | "cage" if value.is_array() => {
                items(value).iter().for_each(|cage| rules.add_cage(key, cage))
            }
            "antiknight" | "antiking" | "nonconsecutive" => rules.add_metadata(key, value),
            "negative" if value.is_array() => {
                for kind in items(value) {
                    match kind.as_str() {
                        Some("xv") => rules.stated.global_rules.push(GlobalRule::NoOtherXv),
                        Some("ratio") => rules.stated.global_rules.push(GlobalRule::NoOtherDoubles),
                        other => rules.refuse(&format!("negative {}", other.unwrap_or_default())),
                    }
                }
            }
            // Such a line only repeats a clue that is given under its own key.
            "line" if value.is_array() && items(value).iter().all(|line| is_set(&line["fromConstraint"])) => {
            }
            _ => match fpuzzles_clues::under(key, value, side) {
                Some(clues) => rules.stated.add(Stated::of_clues(clues?, None)),
                None => rules.refuse(key),
            },
        }
    }
    if any_cell_has("givenPencilMarks") {
        rules.refuse("givenPencilMarks");
    }
    let stated = rules.finish()?;
    let marks_givens = cells.iter().any(|cell| cell.get("given").is_some());
    let mut entries = Vec::new();
    for cell in cells {
        let is_given = is_set(&cell["given"]) || !marks_givens;
        entries.push(json::entry(&cell["value"], is_given, &cell["centerPencilMarks"], side)?);
    }
    let mut draft = Draft { stated: Stated { map: regions(cells, side)?, ..stated }, ..Draft::of(&entries)? };
    if any_cell_has("c") || any_cell_has("cArray") {
        draft.note(COLORS_NOTE.to_owned());
    }
    Ok(draft)
}

/// The map of regions, if any cell names its own. The others are in the usual box, which is never tall.
fn regions(cells: &[&Value], side: usize) -> Result<Option<Vec<u8>>, InputError> {
    if cells.iter().all(|cell| cell.get("region").is_none()) {
        return Ok(None);
    }
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
    let region = |(place, cell): (usize, &&Value)| match cell.get("region") {
        None => Ok((place / side / height * height + place % side / (side / height)) as u8),
        Some(region) => {
            let number = region.as_u64().and_then(|number| u8::try_from(number).ok());
            number.ok_or_else(|| InputError::variant("a cell in no region"))
        }
    };
    cells.iter().enumerate().map(region).collect::<Result<_, _>>().map(Some)
}
