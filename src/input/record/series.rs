//! A board in the middle of a long series, as a program prints it. Asking every reader about each of its
//! lines would take many times as long.

use crate::board::{Cell, Digit, Grid};

/// A board with its borders and gaps takes fewer bytes.
pub(in crate::input) const LONGEST_BOARD: usize = 1024;

pub(in crate::input) struct PlainBoard {
    pub(in crate::input) grid: Grid,
    /// Its bytes, from the start of the text to the end of its last row.
    pub(in crate::input) length: usize,
    /// How many empty lines and borders come before its first row.
    pub(in crate::input) lines_above: u64,
    pub(in crate::input) is_on_one_line: bool,
}

/// The board at the start of a text, if it keeps these givens and holds nothing but figures, blanks and borders.
pub(in crate::input) fn plain_board(text: &[u8], givens: &Grid) -> Option<PlainBoard> {
    let side = givens.size();
    let mut grid = Grid::of_size(side);
    let mut lines_above = 0;
    // The place of the next cell, from 0, and the row that it had when the line began.
    let mut row = 0;
    let mut column = 0;
    let mut first_row = 0;
    let mut is_a_border = false;
    for (position, &byte) in text.iter().take(LONGEST_BOARD).enumerate() {
        match byte {
            b'0'..=b'9' | b'.' | b'_' if row < side => {
                let cell = Cell::in_lines(row + 1, column + 1);
                let digit = byte.checked_sub(b'0').and_then(Digit::new);
                let is_too_high = digit.is_some_and(|digit| digit.get() > side);
                if is_too_high || givens.get(cell).is_some_and(|given| digit != Some(given)) {
                    return None;
                }
                grid.set(cell, digit);
                column += 1;
                if column == side {
                    column = 0;
                    row += 1;
                }
            }
            b' ' | b'|' => {}
            b'\r' if text.get(position + 1) == Some(&b'\n') => {}
            // Beside cells, these are blanks and marks.
            b'-' | b'+' => is_a_border = true,
            b'\n' => {
                let rows = row - first_row;
                if column > 0 || ![0, 1, side].contains(&rows) || (is_a_border && rows > 0) {
                    return None;
                } else if row == side {
                    return Some(PlainBoard {
                        grid,
                        length: position + 1,
                        lines_above,
                        is_on_one_line: rows > 1,
                    });
                }
                lines_above += u64::from(row == 0);
                first_row = row;
                is_a_border = false;
            }
            _ => return None,
        }
    }
    None
}
