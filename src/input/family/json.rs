//! JSON: arrays of rows, flat arrays, strings, lists of those, any of them under a key, and our own traces.

use std::io::Read;

use serde_json::{Map, Value};

use crate::board::{Candidate, Cell, Digit, Puzzle};
use crate::input::entry::{self, Entry, Found};
use crate::input::rows::{self, Row};
use crate::input::text::{self, DEEPEST_NESTING, Text};
use crate::input::{InputError, scan};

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

pub(super) fn starts(start: &[u8]) -> bool {
    let Some((&bracket, rest)) = start.split_first() else { return false };
    let rest = rest.trim_ascii_start();
    let first_value = rest.iter().find(|&&byte| byte != b'[' && !byte.is_ascii_whitespace());
    // A short list that closes on its own line is one row of a grid, or a date.
    let end = start.iter().position(|byte| b"]\n\r".contains(byte)).filter(|&end| start[end] == b']');
    let is_one_row = end.is_some_and(|end| {
        end < 81
            && !rest[..end.saturating_sub(start.len() - rest.len())].iter().any(|byte| b"[{".contains(byte))
    });
    // NumPy prints an array without its commas.
    let is_numpy = rest.starts_with(b"[")
        && rest.iter().position(|&byte| byte == b']').is_some_and(|end| {
            end > 8
                && rest[1..end].iter().all(|byte| b" .0123456789".contains(byte))
                && rest[..end].contains(&b' ')
        });
    match bracket {
        b'[' if is_numpy => false,
        b'{' => rest.starts_with(b"\""),
        b'[' if rest.starts_with(b"[") && first_value.is_none_or(|&byte| byte == b']') => true,
        b'[' => {
            !is_one_row && first_value.is_some_and(|byte| byte.is_ascii_digit() || b"\"{nN".contains(byte))
        }
        _ => false,
    }
}

/// Reads one value, so that a file with one on each line is streamed.
pub(super) fn read(text: &mut Text<impl Read>) -> Result<Vec<Found>, InputError> {
    let (first_line, mut depth, mut is_in_string, mut is_escaped) = (text.line, 0_usize, false, false);
    let source = text.document(|byte| {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = is_in_string,
            b'"' => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            // A string cannot go on past its line, so a damaged line takes no others with it.
            b'\n' if is_in_string => return true,
            _ => {}
        }
        depth > DEEPEST_NESTING || (depth == 0 && matches!(byte, b']' | b'}'))
    })?;
    if depth > DEEPEST_NESTING {
        return Err(text::too_deep().at(first_line, ""));
    }
    let line = |number: usize| source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    Ok(match serde_json::from_str(&source.replace('\u{a0}', " ")) {
        Ok(value) => {
            walk(&value, "").into_iter().map(|found| found.map_err(|error| error.at(1, line(1)))).collect()
        }
        Err(error) => {
            let cause = error.to_string();
            let message = format!(
                "this is not valid JSON: {}, at column {}",
                cause.split(" at line ").next().unwrap_or_default(),
                error.column()
            );
            vec![Err(InputError::malformed(message).at(error.line() as u64, line(error.line())))]
        }
    })
}

/// The puzzles in a value. `path` says where it is.
fn walk(value: &Value, path: &str) -> Vec<Found> {
    let found = match value {
        Value::String(text) => string(text),
        Value::Array(items) => match grid(items) {
            Some(found) => vec![found],
            None => {
                let inner = items.iter().enumerate().filter(|(_, item)| !item.is_number());
                return inner.flat_map(|(index, item)| walk(item, &format!("{path}[{index}]"))).collect();
            }
        },
        Value::Object(fields) => return object(fields, path),
        _ => Vec::new(),
    };
    found.into_iter().map(|found| found.map_err(|error| error.within(path))).collect()
}

fn string(text: &str) -> Vec<Found> {
    let cells = text.chars().filter(|&c| Entry::of_char(c).is_some()).count();
    let spaced = Entry::of_run(&text.replace(' ', "."))
        .ok()
        .filter(|entries| entries.len() == 81 && text.matches(' ').count() > 16);
    match spaced {
        Some(entries) => vec![entry::puzzle(&entries)],
        None if cells < 30 => Vec::new(),
        None => scan::embedded(text)
            .into_iter()
            .filter(|found| found.is_ok() || 4 * cells > 3 * text.len())
            .map(|found| found.map_err(InputError::unplaced))
            .collect(),
    }
}

fn cell(value: &Value) -> Option<Entry> {
    match value {
        Value::Null => Some(Entry::EMPTY),
        Value::Number(number) => Entry::of_field(&number.to_string()),
        Value::String(text) => Entry::of_field(&text::plain(text)),
        _ => None,
    }
}

/// The grid, sound or damaged, that an array seems meant to be.
fn grid(items: &[Value]) -> Option<Found> {
    let is_flat = |items: &[Value]| {
        items.iter().all(|item| {
            !item.is_array() && !item.is_object() && item.as_str().is_none_or(|text| text.len() < 4)
        })
    };
    let row = |value: &Value| match value {
        Value::Array(cells) if (4..30).contains(&cells.len()) && is_flat(cells) => {
            Some(Row::of(cells, |value| cell(value)))
        }
        Value::String(text)
            if (4..30).contains(&text.len())
                && text.chars().filter(|&c| Entry::of_char(c).is_some() || c == ' ').count() + 1
                    >= text.len() =>
        {
            let text = if text.len() == 9 { text.replace(' ', ".") } else { text.replace(' ', "") };
            Some(Row::of(text.chars(), |&symbol| Entry::of_char(symbol)))
        }
        _ => None,
    };
    if is_flat(items) {
        let Row { cells, stranger, .. } = (items.len() == 36 || (60..=625).contains(&items.len()))
            .then(|| Row::of(items, |value| cell(value)))?;
        return Some(
            stranger
                .filter(|_| cells.len() == 81)
                .map_or_else(|| entry::puzzle(&cells), |text| Err(InputError::not_a_cell(&text))),
        );
    }
    let rows: Vec<Row> =
        items.iter().map(row).collect::<Option<_>>().filter(|rows: &Vec<_>| rows.len() > 3)?;
    Some(rows::exactly(&rows))
}

fn object(fields: &Map<String, Value>, path: &str) -> Vec<Found> {
    let has_part = |key: &str, parts: &[&str]| {
        parts.iter().any(|part| key.to_ascii_lowercase().replace("unsolved", "").contains(part))
    };
    let under =
        |key: &str, value| walk(value, &format!("{path}{}{key}", if path.is_empty() { "" } else { "." }));
    if ["puzzle", "start", "steps"].iter().all(|key| fields.contains_key(*key))
        && let [Ok(puzzle)] = &under("puzzle", &fields["puzzle"])[..]
    {
        return vec![trace(puzzle, fields)];
    }
    let keys = fields.iter().filter(|(key, _)| !has_part(key, &OTHER_KEYS) && !has_part(key, &VARIANT_KEYS));
    let mut grids: Vec<_> =
        keys.map(|(key, value)| (has_part(key, &PUZZLE_KEYS), under(key, value))).collect();
    // A saved game holds one puzzle twice, once with the player's digits in it.
    while let Some((start, later, puzzle)) = saved_game(&grids) {
        grids[start] = (grids[start].0 || grids[later].0, vec![Ok(puzzle)]);
        grids.remove(later);
    }
    let has_named = grids.iter().any(|(is_named, found)| *is_named && !found.is_empty());
    let found =
        grids.into_iter().filter(|(is_named, _)| *is_named || !has_named).flat_map(|(_, found)| found);
    match (variant_rule(fields), entry::without_solutions(found.collect())) {
        (Some(rule), found) if !found.is_empty() => vec![Err(InputError::variant(rule).within(path))],
        (_, found) => found,
    }
}

/// Two keys of which the second's grid is the first's with more digits, and the puzzle that they make.
fn saved_game(grids: &[(bool, Vec<Found>)]) -> Option<(usize, usize, Puzzle)> {
    let single = |(key, (_, found)): (usize, &(bool, Vec<Found>))| {
        if let [Ok(puzzle)] = &found[..] { Some((key, puzzle.clone())) } else { None }
    };
    // An object with more grids than this is a collection.
    let singles: Vec<_> = grids.iter().enumerate().filter_map(single).take(5).collect();
    let mut pairs = singles.iter().flat_map(|start| singles.iter().map(move |later| (start, later)));
    pairs.find_map(|(start, later)| {
        Some((
            start.0,
            later.0,
            entry::continued(&start.1, &later.1).filter(|_| start.0 != later.0 && singles.len() < 5)?,
        ))
    })
}

fn variant_rule(fields: &Map<String, Value>) -> Option<&str> {
    fields.iter().find_map(|(key, value)| {
        let is_set = match value {
            Value::Bool(is_set) => *is_set,
            Value::Array(items) => !items.is_empty(),
            Value::Object(inner) if ["rules", "constraints", "options"].contains(&key.as_str()) => {
                return variant_rule(inner);
            }
            Value::String(name) if key == "variant" || key == "type" => {
                return is_variant(name).then_some(name.as_str());
            }
            _ => false,
        };
        (is_set && is_variant(key)).then_some(key.as_str())
    })
}

fn is_variant(name: &str) -> bool {
    VARIANT_KEYS.iter().any(|part| name.to_ascii_lowercase().contains(part))
}

/// One of our own traces, with the position that it started from.
fn trace(puzzle: &Puzzle, fields: &Map<String, Value>) -> Found {
    if fields.get("version").and_then(Value::as_u64).is_some_and(|version| version > TRACE_VERSION) {
        return Err(InputError::unsupported("this trace is of a later version").hint("upgrade sudoku-render"));
    }
    let start = walk(&fields["start"], "start").into_iter().next().transpose()?;
    let placed: Vec<_> = start
        .iter()
        .flat_map(|start| start.givens().digits())
        .filter(|&digit| !puzzle.givens().holds(digit))
        .collect();
    let candidate = |item: &Value| -> Option<Candidate> {
        let number = |key: &str| u8::try_from(item.get(key)?.as_u64()?).ok();
        Some(Cell::new(number("row")?, number("col")?)?.with(Digit::new(number("digit")?)?))
    };
    let struck: Option<Vec<_>> =
        fields.get("struck").and_then(Value::as_array).into_iter().flatten().map(candidate).collect();
    let struck = struck.ok_or_else(|| {
        InputError::malformed("each candidate needs a row, a col and a digit from 1 to 9").within("struck")
    })?;
    Ok(puzzle.clone().with_progress(placed, struck))
}
