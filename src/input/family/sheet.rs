//! Spreadsheet rows, separated by commas, semicolons or tabs, in which a blank may be an empty field.

use super::{Reading, inside_brackets};
use crate::input::InputError;
use crate::input::entry::{self, Entry};
use crate::input::rows::Row;

/// `&` is for LaTeX's tabular.
const SEPARATORS: [u8; 4] = *b"&,;\t";

pub(super) fn read(line: &str) -> Option<Reading> {
    let line = inside_brackets(line.split("\\\\").next().unwrap_or(line));
    let count = |separator: u8| line.bytes().filter(|&byte| byte == separator).count();
    // Semicolons and tabs go first, since numbers beside them may hold commas.
    let separator = SEPARATORS.into_iter().max_by_key(|&separator| count(separator).min(8))?;
    if count(separator) < 3 {
        return None;
    }
    let mut fields = fields(line, separator)?;
    let is_stranger = |field: &String| Entry::of_field(field).is_none();
    if fields.len() > 9 && is_stranger(&fields[0]) && fields[0].contains(char::is_alphabetic) {
        fields.remove(0);
    }
    let strangers = fields.iter().filter(|field| is_stranger(field)).count();
    let mut row = Row::of(fields, |field| Entry::of_field(field));
    if row.cells.len() == 82 {
        row.cells.pop_if(|last| *last == Entry::EMPTY);
    }
    let digits = row.cells.iter().filter(|cell| cell.blank().is_none()).count();
    match row.cells.len() {
        // A whole puzzle, one field a cell.
        50.. if digits > 8 => Some(Reading::Puzzles(vec![match row.stranger {
            Some(stranger) => Err(InputError::not_a_cell(&stranger)),
            None => entry::puzzle(&row.cells),
        }])),
        length => (strangers == 0 || (digits > 0 && length > 7 && 2 * strangers < length))
            .then_some(Reading::Row(row)),
    }
}

fn fields(line: &str, separator: u8) -> Option<Vec<String>> {
    if !line.contains('"') {
        // A CSV reader costs more to build than a line without quotes takes to split.
        return Some(line.split(char::from(separator)).map(|field| field.trim().to_owned()).collect());
    }
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(line.as_bytes());
    Some(reader.records().next()?.ok()?.iter().map(|field| field.trim().to_owned()).collect())
}
