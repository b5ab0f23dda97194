//! The JSON of f-puzzles, and its links, which hold that JSON packed by lz-string.

use serde_json::{Map, Value};

use crate::board::Rules;
use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyph};
use crate::input::stated::Stated;
use crate::input::{InputError, InputErrorKind};

/// What is unpacked can grow with the square of this: to some 10 million characters.
const LONGEST_LINK: usize = 8 << 10;
pub(in crate::input) const LARGEST_JSON: usize = 1 << 20;

/// Keys that add no rule. Every other one that is set does, or draws one.
const HARMLESS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

pub(in crate::input) fn read_link(packed: &str) -> Found {
    let too_large = |what| {
        InputError::new(InputErrorKind::TooLarge, format!("this f-puzzles link {what}, which is the limit"))
    };
    if packed.len() > LONGEST_LINK {
        return Err(too_large("is longer than 8 KiB"));
    }
    let units = lz_str::decompress_from_base64(packed).unwrap_or_default();
    if units.len() > LARGEST_JSON {
        return Err(too_large("unpacks to more than 1 MiB"));
    }
    let damaged = || {
        InputError::malformed("this f-puzzles link does not unpack to a puzzle")
            .hint("copy the whole link again")
    };
    read_json(&String::from_utf16_lossy(&units)).unwrap_or_else(|| Err(damaged()))
}

/// The puzzle, if the text is an object with a size and a grid of objects of that size.
pub(in crate::input) fn read_json(text: &str) -> Option<Found> {
    let puzzle: Map<String, Value> = serde_json::from_str(text).ok()?;
    let side = usize::try_from(puzzle.get("size")?.as_u64()?).ok()?;
    let rows = puzzle.get("grid")?.as_array().filter(|rows| rows.len() == side)?;
    let mut cells = Vec::new();
    for row in rows {
        for cell in row.as_array().filter(|row| row.len() == side)? {
            cells.push(cell.as_object()?);
        }
    }
    // Other programs have a size and a grid too, but name a cell's parts differently.
    let is_own = |key: &String| {
        ["value", "given", "region", "c", "cArray", "highlight", "highlightArray"].contains(&key.as_str())
            || key.ends_with("PencilMarks")
    };
    cells.iter().all(|cell| cell.keys().all(is_own)).then(|| draft(&puzzle, &cells, side))
}

fn draft(puzzle: &Map<String, Value>, cells: &[&Map<String, Value>], side: usize) -> Found {
    if !Rules::offers_size(side) {
        return Err(InputError::other_size(side));
    }
    let marks_givens = cells.iter().any(|cell| cell.contains_key("given"));
    let entry = |cell: &&Map<String, Value>| {
        let Some(value) = cell.get("value").filter(|value| is_set(value)) else { return Ok(Entry::EMPTY) };
        let digit = value.as_u64().filter(|&digit| digit <= side as u64);
        let glyph =
            Glyph::Number(digit.ok_or_else(|| InputError::not_a_cell(&value.to_string(), side))? as u8);
        Ok(if cell.get("given").is_some_and(is_set) || !marks_givens {
            Entry::Given(glyph)
        } else {
            Entry::Placed(glyph)
        })
    };
    let entries = cells.iter().map(entry).collect::<Result<Vec<_>, InputError>>()?;
    let mut stated = rules(puzzle, side);
    if cells.iter().any(|cell| cell.get("givenPencilMarks").is_some_and(is_set)) {
        stated.add(Stated::refused("givenPencilMarks"));
    }
    match stated.refusal {
        Some(refusal) => Err(refusal),
        None => Ok(Draft { stated: Stated { map: regions(cells, side)?, ..stated }, ..Draft::of(&entries)? }),
    }
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_true) => *is_true,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

fn rules(puzzle: &Map<String, Value>, side: usize) -> Stated {
    let has = |key: &str| puzzle.get(key).is_some_and(is_set);
    let mut stated = Stated::default();
    for (key, value) in
        puzzle.iter().filter(|(key, value)| is_set(value) && !HARMLESS.contains(&key.as_str()))
    {
        match key.as_str() {
            "diagonal+" | "diagonal-" if has("diagonal+") && has("diagonal-") => stated.has_diagonals = true,
            "extraregion" if side == 9 && are_windows(value) => stated.has_windows = true,
            _ => stated.add(Stated::refused(key)),
        }
    }
    stated
}

/// Whether some extra regions are just the four windows.
fn are_windows(regions: &Value) -> bool {
    let window = |(top, left): (u8, u8)| -> Vec<String> {
        (0..9).map(|place| format!("R{}C{}", top + place / 3, left + place % 3)).collect()
    };
    let cells = |region: &Value| {
        let mut cells: Vec<String> = serde_json::from_value(region["cells"].clone()).unwrap_or_default();
        cells.sort();
        cells
    };
    let mut regions: Vec<_> = regions.as_array().into_iter().flatten().map(cells).collect();
    regions.sort();
    regions == [(2, 2), (2, 6), (6, 2), (6, 6)].map(window)
}

/// The map of regions, if any cell names its own. The others are in the usual box, which is never tall.
fn regions(cells: &[&Map<String, Value>], side: usize) -> Result<Option<Vec<u8>>, InputError> {
    if !cells.iter().any(|cell| cell.contains_key("region")) {
        return Ok(None);
    }
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
    let region = |(place, cell): (usize, &&Map<String, Value>)| match cell.get("region") {
        None => Ok((place / side / height * height + place % side / (side / height)) as u8),
        Some(region) => {
            let number = region.as_u64().and_then(|number| u8::try_from(number).ok());
            number.ok_or_else(|| InputError::variant("a cell in no region"))
        }
    };
    cells.iter().enumerate().map(region).collect::<Result<_, _>>().map(Some)
}
