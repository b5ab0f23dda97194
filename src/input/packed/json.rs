//! What f-puzzles and SudokuPad share: JSON that is packed by lz-string, and cells that are objects in it.

use serde_json::Value;

use super::{LARGEST_JSON, damaged, too_large};
use crate::input::InputError;
use crate::input::entry::{Entry, Glyphs};
use crate::input::grid_size::GridSize;

/// What is unpacked can grow with the square of this: to some 10 million characters.
const LONGEST_LINK: usize = 8 << 10;

/// Those of SudokuPad's short keys that we look at.
const SHORT_KEYS: [(&str, &str); 14] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("ct", "center"),
    ("h", "height"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("te", "text"),
    ("u", "underlays"),
    ("v", "value"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

pub(super) fn unpack(packed: &str, what: &str) -> Result<Value, InputError> {
    if packed.len() > LONGEST_LINK {
        return Err(too_large(what, "is longer than 8 KiB"));
    }
    // A `+` in a query often comes back as a space.
    let units = lz_str::decompress_from_base64(&packed.replace(' ', "+")).unwrap_or_default();
    if units.len() > LARGEST_JSON {
        return Err(too_large(what, "unpacks to more than 1 MiB"));
    }
    let text = String::from_utf16_lossy(&units);
    let parsed = serde_json::from_str(&text).or_else(|_| serde_json::from_str(&spelled_out(&text)));
    parsed.map_err(|_| damaged(what, "a puzzle"))
}

/// The JSON of SudokuPad's shorthand, which has single quotes, bare short keys, bare colors, `t` and `f` for
/// truth values, and nothing at all for an empty object in a list.
fn spelled_out(shorthand: &str) -> String {
    const SIGNS: [char; 6] = [',', ':', '[', ']', '{', '}'];
    let mut json = String::new();
    for (index, part) in shorthand.replace("\\'", "’").split('\'').enumerate() {
        if index % 2 == 1 {
            json.extend(["\"", part, "\""]);
            continue;
        }
        for piece in part.split_inclusive(SIGNS) {
            let (word, sign) = piece.split_at(piece.trim_end_matches(SIGNS).len());
            let is_a_color = word.starts_with('#') || (word.len() == 6 && !word.contains(['.', '-']));
            match word {
                "" if matches!(sign, "," | "]") && json.ends_with(['[', ',']) => json += "{}",
                "" => {}
                _ if sign == ":" || is_a_color => {
                    let key = SHORT_KEYS.iter().find(|(short, _)| *short == word);
                    json.extend(["\"", key.map_or(word, |(_, long)| long), "\""]);
                }
                "t" => json += "true",
                "f" => json += "false",
                _ => json += word,
            }
            json += sign;
        }
    }
    json
}

pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_true) => *is_true,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

/// The items of an array; none for any other value.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The fields of an object that are set; none for any other value.
pub(super) fn set_fields(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let fields = value.as_object().into_iter().flatten();
    fields.filter(|(_, value)| is_set(value)).map(|(key, value)| (key.as_str(), value))
}

/// The cells in reading order, if the rows are a square of objects that have only keys of this format.
pub(super) fn square(rows: &Value, is_own_key: impl Fn(&str) -> bool) -> Option<Vec<&Value>> {
    let rows = items(rows);
    let is_a_cell =
        |cell: &Value| cell.as_object().is_some_and(|cell| cell.keys().all(|key| is_own_key(key)));
    let is_a_row = |row: &Value| items(row).len() == rows.len() && items(row).iter().all(is_a_cell);
    (!rows.is_empty() && rows.iter().all(is_a_row)).then(|| rows.iter().flat_map(items).collect())
}

/// A cell with a digit, or else with a list of candidates.
pub(super) fn entry(digit: &Value, is_given: bool, marks: &Value, side: usize) -> Result<Entry, InputError> {
    let read = |value: &Value| {
        let text = value.to_string();
        GridSize::with_letters(side).field(&text).ok_or_else(|| InputError::not_a_cell(&text, side))
    };
    let mut candidates = Vec::new();
    for mark in items(marks) {
        if let Entry::Bare(glyph) = read(mark)? {
            candidates.push(glyph);
        }
    }
    Ok(match read(digit)? {
        Entry::Bare(glyph) if is_given => Entry::Given(glyph),
        Entry::Bare(glyph) => Entry::Placed(glyph),
        _ if !candidates.is_empty() => Entry::Marks(Glyphs::from_iter(candidates)),
        blank => blank,
    })
}
