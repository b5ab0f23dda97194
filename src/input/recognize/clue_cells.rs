//! The cells of a clue: `r1c1 r1c2`, `r1c1-r1c3` or `(0,0) + (0,1)`.

use crate::board::{Cell, LARGEST_SIZE};
use crate::input::InputError;
use crate::input::error::excerpt;

const BETWEEN_NAMES: [char; 6] = [' ', '\t', ',', ';', '+', '>'];

pub(super) fn starts_with_a_cell(text: &str) -> bool {
    let end = match text.find(')') {
        Some(close) if text.starts_with('(') => close + 1,
        _ => text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len()),
    };
    numbers_of(&text[..end]).is_some()
}

/// How many cells a text names, if it has nothing else.
pub(super) fn count(text: &str) -> Option<usize> {
    let names = || words(text).flat_map(|word| word.split('-')).filter(|name| !name.is_empty());
    names().all(|name| numbers_of(name).is_some()).then(|| names().count())
}

/// A hyphen between two cells of one line stands for all the cells from the first to the second.
pub(super) fn read(text: &str, is_from_zero: bool) -> Result<Vec<Cell>, InputError> {
    let mut cells: Vec<Cell> = Vec::new();
    let mut follows_a_hyphen = false;
    for part in words(text).flat_map(|word| word.split_inclusive('-')) {
        let name = part.trim_end_matches('-');
        if !name.is_empty() {
            let cell = cell(name, is_from_zero)?;
            if let Some(&last) = cells.last().filter(|_| follows_a_hyphen) {
                cells.extend(between(last, cell)?);
            }
            cells.push(cell);
        }
        follows_a_hyphen = part.ends_with('-');
    }
    Ok(cells)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separators = if text.starts_with('(') { &['+'][..] } else { &BETWEEN_NAMES };
    text.split(separators).map(str::trim).filter(|word| !word.is_empty())
}

/// The row and the column of `r1c2` or `(1,2)`.
fn numbers_of(name: &str) -> Option<[u32; 2]> {
    let (row, column) = match name.strip_prefix('(') {
        Some(pair) => pair.strip_suffix(')')?.split_once(',')?,
        None => name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?,
    };
    Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
}

fn cell(name: &str, is_from_zero: bool) -> Result<Cell, InputError> {
    let shift = u32::from(is_from_zero && name.starts_with('('));
    let line = |number: u32| {
        Some(number.saturating_add(shift)).filter(|line| (1..=LARGEST_SIZE as u32).contains(line))
    };
    match numbers_of(name).map(|numbers| numbers.map(line)) {
        Some([Some(row), Some(column)]) => Ok(Cell::in_lines(row as u8, column as u8)),
        _ => Err(InputError::malformed(format!("{:?} is no cell", excerpt(name)))
            .hint("write each cell of a clue in full, such as r1c2")),
    }
}

/// The cells strictly between two of one row, column or diagonal.
fn between(first: Cell, last: Cell) -> Result<Vec<Cell>, InputError> {
    let rows = i32::from(last.row()) - i32::from(first.row());
    let columns = i32::from(last.column()) - i32::from(first.column());
    if rows != 0 && columns != 0 && rows.abs() != columns.abs() {
        return Err(InputError::malformed(format!("{first}-{last} is no straight run of cells"))
            .hint("list them one by one"));
    }
    let moved = |line: u8, way: i32, steps: i32| (i32::from(line) + way.signum() * steps) as u8;
    let cell = |steps| Cell::in_lines(moved(first.row(), rows, steps), moved(first.column(), columns, steps));
    Ok((1..rows.abs().max(columns.abs())).map(cell).collect())
}
