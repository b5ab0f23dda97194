//! A spreadsheet's row with one field for each cell of a puzzle.

use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::Entry;
use crate::input::grid_size::GridSize;
use crate::input::row::{Row, sheet};

const FEWEST_CELLS: usize = 25;
/// A row of a grid may be padded this far.
const WIDEST_ROW: usize = 49;

pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    let mut fields = sheet::fields(line).filter(|fields| fields.len() >= FEWEST_CELLS)?;
    let grid_size = if fields.len() > 130 { GridSize::LARGEST } else { GridSize::CLASSIC };
    sheet::drop_label(&mut fields, grid_size);
    let mut row = Row::of(fields, |field| grid_size.field(field));
    if GridSize::with_cells(row.cells.len() - 1).is_some() {
        row.cells.pop_if(|last| *last == Entry::EMPTY);
    }
    let digits = row.cells.len() - row.blanks().count();
    let found = match row.stranger {
        None if row.cells.len() <= WIDEST_ROW => {
            Ok(Draft::of(&row.cells).ok().filter(Draft::is_plausible)?)
        }
        _ if row.cells.len() <= WIDEST_ROW || digits <= 8 => return None,
        Some(stranger) => Err(InputError::not_a_cell(&stranger, grid_size.side)),
        None => Draft::of(&row.cells),
    };
    Some(vec![found])
}
