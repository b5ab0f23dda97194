//! JSON: arrays of rows, flat arrays, strings, lists of those, any of them under a key, and our own traces.

mod array;
mod cells;
mod rules;
mod trace;
mod value;
mod walk;

use super::{Finds, Packed, packed};
use crate::input::lines::{self, DEEPEST_NESTING, Lines};
use crate::input::{InputError, text};
use value::Json;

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
pub(super) fn read(text: &mut Lines) -> Result<Finds, InputError> {
    let (first_line, mut depth, mut is_in_string, mut is_escaped) = (text.number(0), 0_usize, false, false);
    let mut source = text.document(|byte| {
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
        return Err(lines::too_deep().at(first_line, ""));
    }
    if source.contains('\u{a0}') {
        source = source.replace('\u{a0}', " ");
    }
    let line = |number: usize| source.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    let parsed = Json::parse(&source);
    if parsed.is_err()
        && let Some(found) = as_source_code(&source)
    {
        return Ok(Finds::new(found, first_line, ""));
    }
    Ok(match parsed {
        Ok(value) => Finds::new(walk::puzzles(value, ""), first_line, line(1)),
        Err(error) => {
            let message =
                format!("this is not valid JSON: {}, at column {}", cause(&error, &source), error.column());
            let error = InputError::malformed(message).at(error.line() as u64, line(error.line()));
            Finds::new(vec![Err(error)], first_line, "")
        }
    })
}

/// The puzzles of what starts like JSON but is an array in another language, if all are sound.
fn as_source_code(source: &str) -> Option<Vec<Packed>> {
    let is_an_array = !source.contains("\":") && source.trim_end().ends_with([']', '}']);
    let found = is_an_array.then(|| text::puzzles_in(source))?;
    found.iter().all(Result::is_ok).then(|| found.into_iter().map(packed).collect())
}

fn cause(error: &serde_json::Error, source: &str) -> String {
    // A parser that only checks a document has no word of its own for this most common mistake.
    let lines_above: usize =
        source.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let read = source.get(..lines_above + error.column()).unwrap_or_default();
    if read.strip_suffix([']', '}']).is_some_and(|before| before.trim_end().ends_with(',')) {
        return "trailing comma".to_owned();
    }
    error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}
