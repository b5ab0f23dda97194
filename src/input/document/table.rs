//! HTML tables, turned into the rows of a Markdown table where they hold a grid.

use crate::input::text;

/// More than a grid with labels around it has.
const MOST_LINES: usize = 30;
const LONGEST_CELL: usize = 12;

type Cells = Vec<Vec<String>>;

#[derive(Default)]
pub(super) struct Tables {
    /// The innermost is last.
    open: Vec<Table>,
    is_in_a_heading: bool,
    /// Whether some digit cannot be edited. Only then are the others the player's.
    has_fixed_digits: bool,
}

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
        if matches!(name, "td" | "th") {
            self.is_in_a_heading = name == "th";
        }
        self.has_fixed_digits &= !self.open.is_empty();
        match (name, self.open.last_mut()) {
            ("table", _) => self.open.push(Table { start, rows: Vec::new(), is_too_large: false }),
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
        self.has_fixed_digits |=
            !self.is_in_a_heading && text.trim().parse().is_ok_and(|digit: u8| digit > 0);
        self.add_to_cell(text);
    }

    /// Adds the value of a field that the player can edit.
    pub(super) fn add_entry(&mut self, value: &str) {
        if matches!(value.trim().as_bytes(), [b'1'..=b'9']) {
            self.add_to_cell("+");
        }
        self.add_to_cell(value);
    }

    fn add_to_cell(&mut self, text: &str) {
        if let Some(Cell::Text(cell)) = self.current_cell() {
            cell.extend(
                text.chars().filter(|c| !c.is_whitespace()).take(LONGEST_CELL.saturating_sub(cell.len())),
            );
        }
    }

    pub(super) fn is_in_a_cell(&mut self) -> bool {
        self.current_cell().is_some()
    }

    fn current_cell(&mut self) -> Option<&mut Cell> {
        self.open.last_mut()?.rows.last_mut()?.last_mut()
    }

    /// Ends a table. If it is a grid, its rows take the place of its text.
    pub(super) fn close(&mut self, page_text: &mut String) {
        let Some(table) = self.open.pop().filter(|table| !table.is_too_large) else { return };
        let (start, cells) = (table.start, table.into_cells());
        let markdown: String = cells.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
        let markdown = if self.has_fixed_digits { markdown } else { markdown.replace("| +", "| ") };
        let is_near_nine = |count: usize| (8..=10).contains(&count);
        let is_short = |row: &Vec<String>| row.iter().all(|cell| cell.len() <= 2);
        let is_meant =
            is_near_nine(cells.len()) && cells.iter().all(|row| is_near_nine(row.len()) && is_short(row));
        if is_meant
            || (cells.len() >= 4
                && text::puzzles_in(&markdown).iter().any(|found| {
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
