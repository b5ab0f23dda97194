//! HTML tables, and the grids that they hold.

use super::page::Page;
use crate::input::draft::{Draft, Found};
use crate::input::grid_size::GridSize;
use crate::input::plain::plain;
use crate::input::row::{Row, sheet};
use crate::input::table::Table;

/// More than a grid with labels around it has.
const MOST_LINES: usize = 30;
const LONGEST_CELL: usize = 12;

#[derive(Default)]
pub(super) struct Tables {
    /// The innermost is last.
    open: Vec<OpenTable>,
    is_in_a_heading: bool,
    /// Whether some digit cannot be edited. Only then are the others the player's.
    has_fixed_digits: bool,
}

#[derive(Default)]
struct OpenTable {
    /// Where it starts in the page's text.
    start: usize,
    /// The line of each row, and its cells.
    rows: Vec<(u64, Vec<Cell>)>,
    is_too_large: bool,
}

enum Cell {
    Text(String),
    /// A box may be a table of its own.
    Table(Vec<Fields>),
}

/// The texts of a row's cells.
struct Fields {
    line: u64,
    texts: Vec<String>,
}

impl Tables {
    pub(super) fn open(&mut self, name: &str, line: u64, page: &Page) {
        self.has_fixed_digits &= !self.open.is_empty();
        match (name, self.open.last_mut()) {
            ("table", _) => self.open.push(OpenTable { start: page.len(), ..OpenTable::default() }),
            ("tr", Some(table)) if table.rows.len() < MOST_LINES => table.rows.push((line, Vec::new())),
            ("tr", Some(table)) => table.is_too_large = true,
            ("td" | "th", Some(table)) => {
                self.is_in_a_heading = name == "th";
                match table.rows.last_mut() {
                    Some((_, cells)) if cells.len() < MOST_LINES => cells.push(Cell::Text(String::new())),
                    _ => table.is_too_large = true,
                }
            }
            _ => {}
        }
    }

    pub(super) fn add_text(&mut self, text: &str, is_editable: bool) {
        let is_a_digit = text.trim().parse().is_ok_and(|digit: u8| digit > 0);
        self.has_fixed_digits |= is_a_digit && !is_editable && !self.is_in_a_heading;
        if let Some(Cell::Text(cell)) = self.current_cell() {
            if is_editable && is_a_digit && text.trim().len() == 1 {
                cell.push('+');
            }
            let room = LONGEST_CELL.saturating_sub(cell.len());
            cell.extend(plain(text).chars().filter(|c| !c.is_whitespace()).take(room));
        }
    }

    pub(super) fn is_in_a_cell(&mut self) -> bool {
        self.current_cell().is_some()
    }

    fn current_cell(&mut self) -> Option<&mut Cell> {
        self.open.last_mut()?.rows.last_mut()?.1.last_mut()
    }

    /// Ends a table. If it holds grids, they take the place of its text.
    pub(super) fn close(&mut self, page: &mut Page) {
        let Some(table) = self.open.pop().filter(|table| !table.is_too_large) else { return };
        let rows = flattened(table.rows);
        if let Some(mut grids) = grids(&rows) {
            for draft in grids.iter_mut().flatten().filter(|_| !self.has_fixed_digits) {
                draft.givens.extend(std::mem::take(&mut draft.placed));
            }
            page.replace_from(table.start, grids);
        } else if let Some(cell) = self.current_cell().filter(|_| rows.len() <= 4) {
            *cell = Cell::Table(rows);
        }
    }
}

/// A table's rows, with the cells of inner tables in their places.
fn flattened(rows: Vec<(u64, Vec<Cell>)>) -> Vec<Fields> {
    let mut all: Vec<Fields> = Vec::new();
    for (line, cells) in rows {
        let top = all.len();
        for cell in cells {
            let part = match cell {
                Cell::Text(text) => vec![Fields { line, texts: vec![text] }],
                Cell::Table(inner) => inner,
            };
            for (more, place) in part.into_iter().zip(top..) {
                match all.get_mut(place) {
                    Some(row) => row.texts.extend(more.texts),
                    None => all.push(more),
                }
            }
        }
    }
    all
}

/// The grids that some rows are, or else the damaged one that they seem meant to be.
fn grids(all: &[Fields]) -> Option<Vec<Found>> {
    let is_convincing = |draft: &Draft| {
        Draft { givens: draft.digits(), ..draft.clone() }.is_convincing() || draft.is_convincing()
    };
    let mut damaged = None;
    for grid_size in [GridSize::CLASSIC].into_iter().chain(GridSize::others()) {
        let side = grid_size.side;
        // There may be a title and labels.
        if !(side - 1..=side + 3).contains(&all.len()) {
            continue;
        }
        let row = |fields: &Fields| {
            let row = sheet::of_fields(fields.texts.clone(), grid_size)?;
            Some(Row { line: fields.line, text: fields.texts.join(" | "), ..row })
        };
        let rows: Vec<_> = all.iter().filter(|fields| fields.texts.len() > 1).filter_map(row).collect();
        let sound = Table { side }.sound(&rows);
        if sound.as_ref().is_some_and(|grids| grids.iter().flatten().all(is_convincing)) {
            return sound;
        } else if damaged.is_none() && are_meant_as_a_grid(&rows, side) {
            damaged = Some(vec![Table { side }.one(&rows)]);
        }
    }
    damaged
}

fn are_meant_as_a_grid(rows: &[Row], side: usize) -> bool {
    let is_near = |count: usize| count.abs_diff(side) <= 1;
    let blanks = rows.iter().flat_map(Row::blanks).count();
    // Tables of other sizes are more often calendars, scores or a larger grid's boxes.
    let is_likely =
        side == 9 || (matches!(side, 6 | 12 | 16) && blanks >= 2 * side && rows.iter().any(Row::has_digit));
    is_likely
        && is_near(rows.len())
        && rows.iter().all(|row| is_near(row.cells.len()) && row.marks().count() < 3)
}
