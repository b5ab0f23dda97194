//! HTML tables, turned into the rows of a Markdown table where they hold a grid.

use crate::input::sections;

/// More than a grid with labels around it has.
const MOST_LINES: usize = 30;
const LONGEST_CELL: usize = 12;

type Cells = Vec<Vec<String>>;

/// The tables that are open, the innermost last.
#[derive(Default)]
pub(super) struct Tables(Vec<Table>);

struct Table {
    /// Where it starts in the page's text.
    start: usize,
    rows: Vec<Vec<Cell>>,
    is_too_large: bool,
}

enum Cell {
    Text(String),
    /// A box may be a table of its own.
    Table(Cells),
}

impl Tables {
    /// Notes an element's start, which is so far into the page's text.
    pub(super) fn open(&mut self, name: &str, start: usize) {
        match (name, self.0.last_mut()) {
            ("table", _) => self.0.push(Table { start, rows: Vec::new(), is_too_large: false }),
            ("tr", Some(table)) if table.rows.len() < MOST_LINES => table.rows.push(Vec::new()),
            ("td" | "th", Some(table)) => match table.rows.last_mut() {
                Some(row) if row.len() < MOST_LINES => row.push(Cell::Text(String::new())),
                _ => table.is_too_large = true,
            },
            ("tr", Some(table)) => table.is_too_large = true,
            _ => {}
        }
    }

    pub(super) fn add_text(&mut self, text: &str) {
        if let Some(Cell::Text(cell)) = self.current_cell() {
            cell.extend(
                text.chars().filter(|c| !c.is_whitespace()).take(LONGEST_CELL.saturating_sub(cell.len())),
            );
        }
    }

    fn current_cell(&mut self) -> Option<&mut Cell> {
        self.0.last_mut()?.rows.last_mut()?.last_mut()
    }

    /// Ends a table. If it is a grid, its rows take the place of its text.
    pub(super) fn close(&mut self, page_text: &mut String) {
        let Some(table) = self.0.pop().filter(|table| !table.is_too_large) else { return };
        let (start, cells) = (table.start, table.into_cells());
        let markdown: String = cells.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
        let is_near_nine = |count: usize| (8..=10).contains(&count);
        let is_short = |row: &Vec<String>| row.iter().all(|cell| cell.len() <= 2);
        let is_meant =
            is_near_nine(cells.len()) && cells.iter().all(|row| is_near_nine(row.len()) && is_short(row));
        if is_meant
            || (cells.len() >= 4
                && sections::read_all(&markdown).iter().any(|found| {
                    found.as_ref().is_ok_and(|draft| draft.side() + 2 >= cells.len() && draft.is_plausible())
                }))
        {
            page_text.truncate(start);
            page_text.extend(["\n", &markdown, "end of table\n"]);
        } else if let Some(cell) = self.current_cell().filter(|_| cells.len() <= 4) {
            *cell = Cell::Table(cells);
        }
    }
}

impl Table {
    /// Its cells, with those of inner tables in their places.
    fn into_cells(self) -> Cells {
        let mut cells = Cells::new();
        for row in self.rows {
            let top = cells.len();
            for cell in row {
                let part = match cell {
                    Cell::Text(text) => vec![vec![text]],
                    Cell::Table(inner) => inner,
                };
                cells.resize(cells.len().max(top + part.len()), Vec::new());
                cells[top..].iter_mut().zip(part).for_each(|(line, more)| line.extend(more));
            }
        }
        cells
    }
}
