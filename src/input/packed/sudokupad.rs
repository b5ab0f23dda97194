//! SudokuPad's JSON and the links that hold it. It states its cages and global rules, and only draws other clues.

use serde_json::Value;

use super::json::{self, is_set, items};
use super::rules::{self, Gathered};
use super::{damaged, exchange};
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::Entry;
use crate::input::stated::Stated;
use crate::sorting::Sort;

const WHAT: &str = "SudokuPad link";
/// Any of these tells its JSON from that of other programs with rows of cells.
const OWN_KEYS: [&str; 6] = ["cellSize", "cages", "lines", "arrows", "overlays", "underlays"];
/// So does metadata, if there are no keys but these.
const BASIC_KEYS: [&str; 5] = ["metadata", "metaData", "id", "cells", "regions"];

/// What follows `scl` or `ctc`.
pub(in crate::input) fn read_link(packed: &str) -> Found {
    let puzzle = json::unpack(packed, WHAT)?;
    let cells = json::square(&puzzle["cells"], |_| true).ok_or_else(|| damaged(WHAT, "a square grid"))?;
    let mut draft = draft(&puzzle, &cells)?;
    if draft.stated.map.is_none() {
        draft.note("it has no boxes or regions, so the usual boxes are assumed".to_owned());
    }
    Ok(draft)
}

/// What follows `scf`: the givens in Sudoku Exchange's form, then `x` for the diagonals and `w` for the windows.
pub(in crate::input) fn read_compact(packed: &str) -> Found {
    let (entries, flags) = exchange::unpack(packed.trim_end_matches(".scf"))
        .filter(|(_, flags)| flags.chars().all(|flag| matches!(flag, 'x' | 'w')))
        .ok_or_else(|| damaged(WHAT, "81 cells"))?;
    let mut draft = Draft::of(&entries)?;
    draft.stated.has_diagonals = flags.contains('x');
    draft.stated.has_windows = flags.contains('w');
    Ok(draft)
}

/// The puzzle, if the value is its JSON.
pub(in crate::input) fn read(puzzle: &Value) -> Option<Found> {
    let cells = json::square(&puzzle["cells"], |key| ["value", "centremarks", "pencilMarks"].contains(&key))?;
    let has = |key: &&str| puzzle.get(key).is_some();
    let is_basic = json::set_fields(puzzle).all(|(key, _)| BASIC_KEYS.contains(&key));
    let is_own = OWN_KEYS.iter().any(has) || (is_basic && (has(&"metadata") || has(&"metaData")));
    is_own.then(|| draft(puzzle, &cells))
}

fn draft(puzzle: &Value, cells: &[&Value]) -> Found {
    let side = cells.len().isqrt();
    let mut rules = Gathered::new(side)?;
    for (key, value) in json::set_fields(puzzle) {
        match key {
            "regions" => {
                rules.stated.map = Some(map(value, side).ok_or_else(|| InputError::variant("regions"))?)
            }
            "metadata" | "metaData" => {
                json::set_fields(value).for_each(|(key, value)| rules.add_metadata(key, value))
            }
            "cages" if value.is_array() => items(value).iter().for_each(|cage| rules.add_cage(key, cage)),
            "lines" if value.is_array() => {
                items(value).iter().for_each(|line| add_line(&mut rules, line, side))
            }
            "underlays" if side == 9 && shade_the_windows(value) => rules.stated.has_windows = true,
            "global" if value.is_array() => {
                for name in items(value).iter().map(|name| name.as_str().unwrap_or(key)) {
                    rules.stated.add(Stated::named(name).unwrap_or_else(|| Stated::refused(name)));
                }
            }
            "lines" | "underlays" | "overlays" | "arrows" | "foglight" | "global" => rules.refuse(key),
            _ => rules.add_metadata(key, value),
        }
    }
    let stated = rules.finish()?;
    let entry = |cell: &&Value| json::entry(&cell["value"], true, &cell["centremarks"], side);
    let entries = cells.iter().map(entry).collect::<Result<Vec<_>, _>>()?;
    if side == 9 && entries.contains(&Entry::ZERO) && entries.contains(&Entry::EMPTY) {
        return Err(InputError::variant("0 as a digit"));
    }
    Ok(Draft { stated, ..Draft::of(&entries)? })
}

/// Each cell's region, if every cell is in one.
fn map(regions: &Value, side: usize) -> Option<Vec<u8>> {
    let mut labels = vec![None; side * side];
    for (label, region) in items(regions).iter().enumerate() {
        for cell in items(region) {
            labels[rules::place(cell, side)?] = u8::try_from(label).ok();
        }
    }
    labels.into_iter().collect()
}

/// A line from corner to corner marks a diagonal. Its points are a row and a column, in cells from the top left.
fn add_line(rules: &mut Gathered, line: &Value, side: usize) {
    let mut ends: Vec<[usize; 2]> = serde_json::from_value(line["wayPoints"].clone()).unwrap_or_default();
    ends.order();
    match ends[..] {
        [[0, 0], end] if end == [side, side] => rules.add_diagonal(false, Some("lines")),
        [[0, right], [bottom, 0]] if right == side && bottom == side => {
            rules.add_diagonal(true, Some("lines"))
        }
        _ => rules.refuse("lines"),
    }
}

/// Whether some shapes are plain squares that cover just the four windows, whole or cell by cell.
fn shade_the_windows(shapes: &Value) -> bool {
    let mut shaded = [false; 81];
    for shape in items(shapes) {
        let is_plain =
            shape["width"] == shape["height"] && !is_set(&shape["rounded"]) && !is_set(&shape["text"]);
        let width = shape["width"].as_f64().filter(|&width| is_plain && width >= 1.0);
        let (Some(width), Some(row), Some(column)) =
            (width, shape["center"][0].as_f64(), shape["center"][1].as_f64())
        else {
            return false;
        };
        let covers = |line: usize, center: f64| (line as f64 + 0.5 - center).abs() < width / 2.0;
        for (place, is_shaded) in shaded.iter_mut().enumerate() {
            *is_shaded |= covers(place / 9, row) && covers(place % 9, column);
        }
    }
    let windows = rules::windows().concat();
    (0..81).all(|place| shaded[place] == windows.contains(&place))
}
