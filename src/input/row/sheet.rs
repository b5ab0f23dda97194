//! Spreadsheet rows, separated by commas, semicolons or tabs, in which a blank may be an empty field.

use super::cells::Row;
use crate::input::entry::Entry;
use crate::input::grid_size::GridSize;

/// `&` is for LaTeX's tabular.
const SEPARATORS: [u8; 4] = *b"&,;\t";

pub(super) fn read(line: &str, grid_size: GridSize) -> Option<Row> {
    of_fields(fields(line)?, grid_size)
}

/// The row that a table's cells make, unless they are rather words.
pub(in crate::input) fn of_fields(mut fields: Vec<String>, grid_size: GridSize) -> Option<Row> {
    // A line that starts with words too is a line of titles.
    if !fields.first().is_some_and(|first| is_words(first)) {
        fields.iter_mut().skip(grid_size.side).filter(|field| is_words(field)).for_each(String::clear);
    }
    drop_label(&mut fields, grid_size);
    let may_have_marks = fields.len() >= grid_size.side && grid_size.side <= 9;
    let cell = |field: &String| {
        grid_size.field(field).or_else(|| marks(field, grid_size).filter(|_| may_have_marks))
    };
    let strangers = fields.iter().filter(|field| cell(field).is_none()).count();
    let row = Row::of(fields, cell);
    let is_damaged =
        row.has_digit() && row.cells.len() + 2 > grid_size.side && 2 * strangers < row.cells.len();
    (strangers == 0 || is_damaged).then_some(row)
}

/// Whether a field is too long to be a mistyped cell, and so is a remark if it stands past a grid's width.
fn is_words(field: &str) -> bool {
    field.chars().filter(|c| c.is_alphabetic()).count() > 3 && !field.starts_with(['#', '='])
}

/// A cell's candidates, as `256`, `2 5 6` or `2,5,6`.
fn marks(field: &str, grid_size: GridSize) -> Option<Entry> {
    let digits = field.strip_suffix(".0").unwrap_or(field).replace([' ', ',', '/'], "");
    grid_size.candidates(&digits).filter(|marks| marks.len() > 1).map(Entry::Marks)
}

pub(in crate::input) fn drop_label(fields: &mut Vec<String>, grid_size: GridSize) {
    if fields.len() > grid_size.side
        && grid_size.field(&fields[0]).is_none()
        && fields[0].contains(char::is_alphabetic)
    {
        fields.remove(0);
    }
}

/// There are none in a line with fewer than four.
pub(in crate::input) fn fields(line: &str) -> Option<Vec<String>> {
    let line = line.split("\\\\").next().unwrap_or(line);
    let count = |separator: u8| line.bytes().filter(|&byte| byte == separator).count();
    // Semicolons and tabs go first, since numbers beside them may hold commas.
    let separator = SEPARATORS.into_iter().max_by_key(|&separator| count(separator).min(8))?;
    if count(separator) < 3 {
        return None;
    } else if !line.contains('"') {
        // A CSV reader costs more to build than a line without quotes takes to split.
        return Some(line.split(char::from(separator)).map(|field| field.trim().to_owned()).collect());
    }
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(line.as_bytes());
    Some(reader.records().next()?.ok()?.iter().map(|field| field.trim().to_owned()).collect())
}
