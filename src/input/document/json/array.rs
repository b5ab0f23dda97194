//! An array as a grid: a list of its cells, or a list of its rows.

use super::cells::CellObject;
use super::value::Json;
use crate::board::Rules;
use crate::input::draft::{Draft, Found};
use crate::input::entry::{self, Entry};
use crate::input::grid_size::GridSize;
use crate::input::row::Row;
use crate::input::table::Table;
use crate::input::{InputError, plain};

/// A 25x25 board's. No longer array is read as one grid's cells, and no more of its rows are looked at.
const MOST_CELLS: usize = 625;
const LONGEST_ROW: usize = 29;

/// The grid, sound or damaged, that an array seems meant to be.
pub(super) fn grid(array: Json) -> Option<Found> {
    let first = array.items().next();
    let found = if first.is_some_and(is_cell) { of_cells(array) } else { of_rows(array) }?;
    // Objects with a value can be anything.
    let has_objects = first.is_some_and(|first| first.text().contains('{'));
    let is_meant = |draft: &Draft| draft.is_distinctive() || draft.is_plausible();
    (!has_objects || found.as_ref().is_ok_and(is_meant)).then_some(found)
}

fn of_cells(array: Json) -> Option<Found> {
    let count = array.items().take(MOST_CELLS + 1).count();
    let grid_size = GridSize::with_cells(count).unwrap_or(GridSize::CLASSIC);
    let Row { cells, stranger, .. } = cells(array, MOST_CELLS, grid_size)?;
    match (count, stranger) {
        (81 | 144 | 256, Some(stranger)) => Some(Err(InputError::not_a_cell(&stranger, grid_size.side))),
        (_, Some(_)) if GridSize::with_cells(count).is_some() => None,
        (36 | 60.., _) => Some(Draft::of(&cells)),
        // So few numbers could be anything.
        _ => Draft::of(&cells).ok().filter(|draft| draft.is_plausible() || draft.as_map().is_some()).map(Ok),
    }
}

fn of_rows(array: Json) -> Option<Found> {
    let count = array.items().count();
    // It is as large as it is tall, unless its rows agree that it is a 9x9 with some missing.
    let read = |grid_size| {
        array.items().take(MOST_CELLS).map(|item| row(item, grid_size)).collect::<Option<Vec<_>>>()
    };
    let is_square = |rows: &Vec<Row>| 2 * rows.iter().filter(|row| row.cells.len() == count).count() > count;
    let in_own_size =
        if Rules::offers_size(count) && count != 9 { read(GridSize::with_letters(count)) } else { None };
    let (rows, side) = match in_own_size.filter(is_square) {
        Some(rows) => (rows, count),
        None => (read(GridSize::CLASSIC).or_else(|| read(GridSize::with_letters(9)))?, 9),
    };
    if count <= 3 || is_list_of_smallest(&rows) {
        return None;
    }
    let found = Table { side }.exactly(&rows, count);
    // Nine rows of letters are a puzzle or a map too.
    let in_letters = || Table { side }.exactly(&read(GridSize::with_letters(side))?, count).ok();
    Some(found.or_else(|error| in_letters().ok_or(error)))
}

/// Whether what look like rows of a 16x16 are rather 4x4 puzzles.
fn is_list_of_smallest(rows: &[Row]) -> bool {
    let repeats = |row: &Row| entry::glyphs_in(&row.cells).len() < row.cells.len() - row.blanks().count();
    rows.iter().all(|row| row.cells.len() == 16 && row.too_high_for(4).is_none())
        && (rows.len() != 16 || rows.iter().any(repeats))
}

fn is_cell(value: Json) -> bool {
    if value.is_object() {
        return CellObject::of(value).is_some();
    }
    !value.is_array() && value.as_str().is_none_or(|text| text.len() <= 3)
}

fn cell(value: Json, grid_size: GridSize) -> Option<Entry> {
    match value.text().as_bytes() {
        b"null" => Some(Entry::EMPTY),
        [b'{', ..] => {
            let object = CellObject::of(value)?;
            match object.digit.map_or(Some(Entry::EMPTY), |digit| cell(digit, grid_size))? {
                Entry::Bare(glyph) if object.is_given == Some(false) => Some(Entry::Placed(glyph)),
                entry => Some(entry),
            }
        }
        [b'0'..=b'9'] => grid_size.field(value.text()),
        [b'"', ..] => grid_size.field(&plain::plain(&value.as_str()?)),
        _ => grid_size.field(&value.decoded::<serde_json::Number>()?.to_string()),
    }
}

/// An array as a row of cells, if it holds nothing larger than a cell and has at most `most` items.
fn cells(array: Json, most: usize, grid_size: GridSize) -> Option<Row> {
    let mut row = Row::default();
    for item in array.items() {
        if !is_cell(item) || row.cells.len() == most {
            return None;
        }
        row.push(cell(item, grid_size), item.text());
    }
    Some(row)
}

/// An array or a string as one row of a grid.
fn row(value: Json, grid_size: GridSize) -> Option<Row> {
    let Some(text) = value.as_str() else {
        return cells(value, LONGEST_ROW, grid_size)
            .filter(|row| row.cells.len() >= 4.min(grid_size.side - 1));
    };
    let words: Vec<_> = text.split_whitespace().take(LONGEST_ROW).collect();
    if grid_size.side > 9 && words.len() == grid_size.side {
        return Some(Row::of(words, |word| grid_size.field(word)));
    }
    let strangers = text.len() - text.chars().filter(|&c| grid_size.cell(c).is_some() || c == ' ').count();
    if !(4..=LONGEST_ROW).contains(&text.len()) || strangers > 1 {
        return None;
    }
    let text = if text.len() == grid_size.side { text.replace(' ', ".") } else { text.replace(' ', "") };
    Some(Row::of(text.chars(), |&symbol| grid_size.cell(symbol)))
}
