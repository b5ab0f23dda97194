//! HoDoKu's library lines: `:code:digits:grid:struck:...`, with `+` before each placed digit, and their short
//! form, `grid:struck`.

use crate::board::{Candidate, Cell, Digit};
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::error::excerpt;
use crate::input::grid_size::GridSize;

pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    let mut fields = line.trim_matches([' ', '\t', '"']).strip_prefix(':')?.split(':');
    let (code, grid, struck) = (fields.next()?, fields.nth(1)?, fields.next().unwrap_or_default());
    let is_code = code.starts_with(|c: char| c.is_ascii_digit());
    (is_code && grid.len() > 40).then(|| vec![position(grid.trim(), struck)])
}

pub(super) fn read_short(line: &str) -> Option<Vec<Found>> {
    let (grid, struck) = line.trim_matches([' ', '\t', '"']).split_once(':')?;
    let grid = grid.trim_end();
    let struck = struck.trim_end_matches(':');
    let entries = GridSize::CLASSIC.run(grid).ok().filter(|entries| entries.len() == 81)?;
    // A number after a puzzle may as well be its rating, so at least half must be candidates of empty cells.
    let is_struck = |code: &&str| {
        let index = |cell: Cell| usize::from(cell.row() - 1) * 9 + usize::from(cell.column() - 1);
        candidate(code).is_some_and(|one| entries[index(one.cell())].is_blank())
    };
    let codes = || struck.split_whitespace();
    let is_a_list = codes().all(|code| code.bytes().all(|byte| byte.is_ascii_digit()))
        && 2 * codes().filter(is_struck).count() >= codes().count().max(1);
    is_a_list.then(|| vec![position(grid, struck)])
}

fn position(grid: &str, struck: &str) -> Found {
    let entries =
        GridSize::CLASSIC.run(grid).map_err(|stranger| InputError::not_a_cell(&stranger.to_string(), 9))?;
    let draft = Draft::of(&entries)?;
    let read = |code: &str| {
        let error = || InputError::malformed(format!("{:?} is no struck candidate", excerpt(code)));
        candidate(code).ok_or_else(|| error().hint("write digit, row and column: 436 is the 4 in r3c6"))
    };
    let struck = struck.split_whitespace().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(Draft { struck, ..draft })
}

fn candidate(code: &str) -> Option<Candidate> {
    let [digit, row, column] = <[u8; 3]>::try_from(code.as_bytes()).ok()?.map(|byte| byte.wrapping_sub(b'0'));
    Some(Cell::new(row, column)?.with(Digit::new(digit)?))
}
