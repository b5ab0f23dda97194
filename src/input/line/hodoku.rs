//! HoDoKu's library lines: `:code:digits:grid:struck:...`, with `+` before each placed digit.

use super::Reading;
use crate::board::{Candidate, Cell, Digit};
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::error::excerpt;
use crate::input::shape::Shape;

pub(super) fn read(line: &str, _: Shape) -> Option<Reading> {
    let mut fields = line.trim_matches([' ', '\t', '"']).strip_prefix(':')?.split(':');
    let (code, grid, struck) = (fields.next()?, fields.nth(1)?, fields.next().unwrap_or_default());
    let is_code = code.starts_with(|c: char| c.is_ascii_digit());
    (is_code && grid.len() > 40).then(|| Reading::Puzzles(vec![position(grid.trim(), struck)]))
}

fn position(grid: &str, struck: &str) -> Found {
    let entries =
        Shape::CLASSIC.run(grid).map_err(|stranger| InputError::not_a_cell(&stranger.to_string(), 9))?;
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
