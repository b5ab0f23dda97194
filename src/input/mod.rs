//! Reading a puzzle from a .prb file or a line of 81 cells.

use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use crate::board::{Cell, Digit, Grid, Puzzle};

/// Input that is no puzzle.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct InputError(String);

impl Puzzle {
    /// Reads the puzzle in a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, InputError> {
        let path = path.as_ref();
        let at_path = |problem: &dyn std::fmt::Display| InputError(format!("{}: {problem}", path.display()));
        let mut text = String::new();
        let file = std::fs::File::open(path).map_err(|error| at_path(&error))?;
        file.take(1 << 20).read_to_string(&mut text).map_err(|error| at_path(&error))?;
        let puzzle: Self = text.parse().map_err(|error| at_path(&error))?;
        Ok(puzzle.found_at(path.file_name().map(|name| name.to_string_lossy().into_owned()), 1))
    }
}

impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if let [_, _, _, grid, struck, ..] = text.trim().split(':').collect::<Vec<_>>()[..] {
            let (mut givens, mut placed, mut cells, mut is_placed) =
                (Vec::new(), Vec::new(), Cell::all(), false);
            for character in grid.chars() {
                if character != '+'
                    && let Some(digit) = cells.next().zip(Digit::from_char(character))
                {
                    if is_placed { &mut placed } else { &mut givens }.push(digit.0.with(digit.1));
                }
                is_placed = character == '+';
            }
            let struck = struck.split_whitespace().filter_map(|code| match code.as_bytes() {
                &[digit, row, column] => {
                    Some(Cell::new(row & 15, column & 15)?.with(Digit::new(digit & 15)?))
                }
                _ => None,
            });
            return Ok(Self::new(givens.into_iter().collect()).with_progress(placed, struck));
        }
        let mut cells = Vec::new();
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let before = cells.len();
            for character in line.chars().filter(|character| !character.is_whitespace()) {
                if !matches!(character, '0'..='9' | '_' | '.') {
                    return Err(InputError(format!(
                        "line {number}: {character:?} is neither a digit nor a blank"
                    )));
                }
                cells.push(Digit::from_char(character));
            }
            let count = cells.len() - before;
            if !matches!(count, 0 | 9 | 81) {
                return Err(InputError(format!("line {number}: this row has {count} cells, not 9")));
            }
        }
        if cells.len() != 81 {
            return Err(InputError(format!("found {} rows, not 9", cells.len() / 9)));
        }
        Ok(Self::new(
            Cell::all().zip(cells).filter_map(|(cell, digit)| Some(cell.with(digit?))).collect::<Grid>(),
        ))
    }
}
