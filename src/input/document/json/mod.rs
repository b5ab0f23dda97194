//! JSON: arrays of rows, flat arrays, strings, lists of those, any of them under a key, and our own traces.

mod array;
mod cells;
mod game;
mod mask;
mod rules;
mod trace;
mod value;
mod walk;

use super::{Packed, Source};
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
pub(super) fn read(text: &mut Lines) -> Result<Vec<Packed>, InputError> {
    let first_line = text.number(0);
    let mut depth = 0_usize;
    let mut is_in_string = false;
    let mut is_escaped = false;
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
    let source = Source::new(source, first_line);
    Ok(match Json::parse(&source.text) {
        Ok(value) => walk::puzzles(value, "", &source),
        Err(error) => as_source_code(&source).unwrap_or_else(|| vec![Err(invalid(&error, &source))]),
    })
}

/// The puzzles of what starts like JSON but is an array in another language, if all are sound.
fn as_source_code(source: &Source) -> Option<Vec<Packed>> {
    let is_an_array = !source.text.contains("\":") && source.text.trim_end().ends_with([']', '}']);
    let found = is_an_array.then(|| text::puzzles_in(&source.text))?;
    found.iter().all(Result::is_ok).then(|| found.into_iter().map(|found| source.placed(found, 0)).collect())
}

fn invalid(error: &serde_json::Error, source: &Source) -> InputError {
    let text = &source.text;
    let start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let read = text.get(..start + error.column()).unwrap_or_default();
    let told = error.to_string();
    // A parser that only checks a document has no word of its own for this most common mistake.
    let cause = match read.strip_suffix([']', '}']) {
        Some(before) if before.trim_end().ends_with(',') => "trailing comma",
        _ => told.split(" at line ").next().unwrap_or_default(),
    };
    InputError::malformed(format!("this is not valid JSON: {cause}, at column {}", error.column()))
        .at(source.line_of(start), text[start..].lines().next().unwrap_or_default())
}
