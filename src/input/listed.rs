//! A puzzle from a list of its cells, whose rows and columns count from 0 or from 1.

use std::collections::HashSet;

use super::InputError;
use super::draft::{Draft, Found};
use super::entry::{Entry, Glyph};

const SIDES: [u8; 6] = [4, 6, 8, 9, 12, 16];
/// Fewer cells with a fault among them may be any numbers.
const FEWEST_TO_TELL: usize = 17;

#[derive(Clone, Copy)]
pub(super) struct Listed {
    pub(super) row: u8,
    pub(super) column: u8,
    /// A 0 is a blank.
    pub(super) digit: u8,
    pub(super) is_given: bool,
}

impl Listed {
    pub(super) fn is_in_cell_of(&self, other: &Self) -> bool {
        (self.row, self.column) == (other.row, other.column)
    }

    fn entry(&self) -> Entry {
        match self.digit {
            0 => Entry::EMPTY,
            digit if self.is_given => Entry::Given(Glyph::Number(digit)),
            digit => Entry::Placed(Glyph::Number(digit)),
        }
    }
}

/// The puzzle, sound or damaged, unless the numbers seem to be other data.
pub(super) fn puzzle(list: &[Listed]) -> Option<Found> {
    let lines = || list.iter().flat_map(|cell| [cell.row, cell.column]);
    let first = lines().min()?.min(1);
    let last = lines().max()?;
    let highest_digit = list.iter().map(|cell| cell.digit).max()?;
    let side = SIDES.into_iter().find(|&side| side > last - first && side >= highest_digit)?;
    let cells: HashSet<_> = list.iter().map(|cell| (cell.row, cell.column)).collect();
    // A list with blanks lists every cell.
    let has_stray_zero = list.iter().any(|cell| cell.digit == 0) && cells.len() < usize::from(side).pow(2);
    if cells.len() < usize::from(side) || cells.len() + 1 < list.len() || has_stray_zero {
        return None;
    }

    let mut entries = vec![Entry::EMPTY; usize::from(side).pow(2)];
    let mut twice = None;
    for cell in list {
        let entry = &mut entries
            [usize::from(cell.row - first) * usize::from(side) + usize::from(cell.column - first)];
        if !entry.is_blank() && *entry != cell.entry() {
            twice = Some(cell);
        } else {
            *entry = cell.entry();
        }
    }
    let draft = Draft::of(&entries).ok()?;
    let is_a_mistyped_classic = || side == 9 && draft.is_distinctive() && has_few_clashes(list);
    if !draft.is_plausible() && !is_a_mistyped_classic() {
        return None;
    }
    Some(match twice {
        Some(Listed { row, column, .. }) => Err(InputError::malformed(format!(
            "this list gives row {row}, column {column} two different digits"
        ))),
        None if first == 1 && last < side => {
            let error =
                InputError::malformed("cannot tell whether this list counts rows and columns from 0 or 1");
            Err(error.hint("write the puzzle as a grid"))
        }
        None => Ok(draft),
    })
}

/// The error for a list that would be a puzzle without one of its cells.
pub(super) fn spoiled_by_one(list: &[Listed]) -> Option<InputError> {
    let cells: HashSet<_> = list.iter().map(|cell| (cell.row, cell.column)).collect();
    if cells.len() + 2 < list.len() || list.len() < FEWEST_TO_TELL {
        return None;
    }
    let is_the_spoiler = |&place: &usize| puzzle(&[&list[..place], &list[place + 1..]].concat()).is_some();
    let Listed { row, column, digit, .. } = list[(0..list.len()).find(is_the_spoiler)?];
    let message = format!("row {row}, column {column}, digit {digit} does not fit the rest of this list");
    Some(InputError::malformed(message))
}

/// Whether a typo can account for the digits that stand twice in a row or a column.
fn has_few_clashes(list: &[Listed]) -> bool {
    let digits = || list.iter().filter(|cell| cell.digit > 0);
    let in_rows: HashSet<_> = digits().map(|cell| (cell.row, cell.digit)).collect();
    let in_columns: HashSet<_> = digits().map(|cell| (cell.column, cell.digit)).collect();
    in_rows.len() + in_columns.len() + 2 >= 2 * digits().count()
}
