//! Spreadsheet rows, separated by commas, semicolons or tabs, in which a blank may be an empty field.

use super::Reading;
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::Entry;
use crate::input::row::Row;
use crate::input::shape::Shape;

/// `&` is for LaTeX's tabular.
const SEPARATORS: [u8; 4] = *b"&,;\t";

pub(super) fn read(line: &str, shape: Shape) -> Option<Reading> {
    let line = line.split("\\\\").next().unwrap_or(line);
    let count = |separator: u8| line.bytes().filter(|&byte| byte == separator).count();
    // Semicolons and tabs go first, since numbers beside them may hold commas.
    let separator = SEPARATORS.into_iter().max_by_key(|&separator| count(separator).min(8))?;
    if count(separator) < 3 {
        return None;
    }
    let mut fields = fields(line, separator)?;
    if let Some(found) = whole_puzzle(&fields) {
        return Some(Reading::Puzzles(vec![found]));
    }
    drop_label(&mut fields, shape);
    let strangers = fields.iter().filter(|field| shape.field(field).is_none()).count();
    let row = Row::of(fields, |field| shape.field(field));
    let is_damaged = row.has_digit() && row.cells.len() + 2 > shape.side && 2 * strangers < row.cells.len();
    (strangers == 0 || is_damaged).then_some(Reading::Row(row))
}

fn drop_label(fields: &mut Vec<String>, shape: Shape) {
    if fields.len() > shape.side
        && shape.field(&fields[0]).is_none()
        && fields[0].contains(char::is_alphabetic)
    {
        fields.remove(0);
    }
}

/// The puzzle of a line with one field for each of its cells.
fn whole_puzzle(fields: &[String]) -> Option<Found> {
    /// A sheet's row may be padded this far.
    const WIDEST_ROW: usize = 49;
    if fields.len() < 25 {
        return None;
    }
    let (shape, mut fields) =
        (if fields.len() > 130 { Shape::LARGEST } else { Shape::CLASSIC }, fields.to_vec());
    drop_label(&mut fields, shape);
    let mut row = Row::of(fields, |field| shape.field(field));
    if Shape::with_cells(row.cells.len() - 1).is_some() {
        row.cells.pop_if(|last| *last == Entry::EMPTY);
    }
    let (found, digits) = (Draft::of(&row.cells), row.cells.len() - row.blanks().count());
    match row.stranger {
        None if row.cells.len() <= WIDEST_ROW => found.ok().filter(Draft::is_plausible).map(Ok),
        _ if row.cells.len() <= WIDEST_ROW || digits <= 8 => None,
        Some(stranger) => Some(Err(InputError::not_a_cell(&stranger, shape.side))),
        None => Some(found),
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
