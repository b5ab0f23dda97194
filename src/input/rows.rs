//! Which of the lines that look like rows make a grid, and what is wrong when none do.
//!
//! Borders, labels and padding can look just like rows. They are told apart only where one reading
//! alone gives nine rows; anything else is an error, never a guess.

use super::InputError;
use super::entry::{self, Entry, Found};
use crate::board::{Digit, Puzzle};

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) cells: Vec<Entry>,
    /// The first thing in it that is no cell. It counts as a blank.
    pub(super) stranger: Option<String>,
    /// Whether a Markdown table's separator follows it.
    pub(super) is_heading: bool,
    pub(super) line: u64,
    pub(super) text: String,
}

impl Row {
    /// A row of some pieces of text, each of which should be a cell.
    pub(super) fn of<T: ToString>(
        pieces: impl IntoIterator<Item = T>,
        read: impl Fn(&T) -> Option<Entry>,
    ) -> Self {
        let mut row = Self::default();
        for piece in pieces {
            row.push(read(&piece), &piece);
        }
        row
    }

    /// Adds what a piece of text was read as.
    pub(super) fn push(&mut self, entry: Option<Entry>, piece: &(impl ToString + ?Sized)) {
        if entry.is_none() && self.stranger.is_none() {
            self.stranger = Some(piece.to_string());
        }
        self.cells.push(entry.unwrap_or(Entry::EMPTY));
    }

    fn blanks(&self) -> impl Iterator<Item = char> {
        self.cells.iter().filter_map(|cell| cell.blank())
    }

    /// The character that it is made of, if it may be a border or padding instead of an empty row.
    fn filler(&self) -> Option<char> {
        let symbol = self.cells.first()?.blank().filter(|symbol| "-_* ".contains(*symbol))?;
        (self.stranger.is_none() && self.cells.iter().all(|cell| cell.blank() == Some(symbol)))
            .then_some(symbol)
    }

    pub(super) fn may_be_spare(&self) -> bool {
        self.filler().is_some() || counts_up(self.cells.iter().copied().filter(|&cell| cell != Entry::EMPTY))
    }

    /// Whether it is more likely a date or a number than a row, if it stands beside nine rows.
    pub(super) fn is_odd(&self) -> bool {
        let mut blanks = self.blanks().filter(|&symbol| symbol != ' ');
        let is_padded = self.cells.len() > 9 && self.cells.contains(&Entry::EMPTY);
        let is_mixed = blanks.next().is_some_and(|first| blanks.any(|other| other != first));
        self.stranger.is_some() || (self.cells.len() != 9 && !is_padded) || is_mixed
    }

    fn fault(&self, error: InputError) -> InputError {
        error.at(self.line, &self.text)
    }
}

/// Whether these are the labels 1 to 9, or 0 to 8.
fn counts_up(cells: impl Iterator<Item = Entry> + Clone) -> bool {
    let from_one = || Digit::all().map(Entry::Digit);
    cells.clone().eq(from_one()) || cells.eq([Entry::Blank('0')].into_iter().chain(from_one().take(8)))
}

/// The positions of the nine real rows or columns, given which may be spare, if only one choice fits.
fn nine_of(spare: &[bool]) -> Option<Vec<usize>> {
    let real: Vec<_> = (0..spare.len()).filter(|&position| !spare[position]).collect();
    if real.len() == 9 {
        return Some(real);
    }
    let fits = |chosen: &Vec<usize>| real.iter().all(|position| chosen.contains(position));
    let ruled = |first: usize| (0..9).map(|place| first + place + place / 3).collect();
    let ruled = match spare.len() {
        11 => Some(ruled(0)),
        13 => Some(ruled(1)),
        _ => None,
    };
    let mut windows = (9..=spare.len()).map(|end| (end - 9..end).collect()).filter(fits);
    ruled.filter(fits).or_else(|| windows.next().filter(|_| windows.next().is_none()))
}

/// The rows without the fillers that cannot be rows, since this grid writes its blanks another way.
fn without_borders(rows: &[Row]) -> Vec<&Row> {
    let mut symbols: Vec<char> =
        rows.iter().filter(|row| !row.may_be_spare()).flat_map(Row::blanks).collect();
    symbols.dedup();
    rows.iter()
        .filter(|row| row.filler().is_none_or(|symbol| symbols.is_empty() || symbols.contains(&symbol)))
        .collect()
}

/// The one grid that these rows make.
pub(super) fn grid(rows: &[Row]) -> Found {
    let mut rows = without_borders(rows);
    if rows.len() == 10 && rows[0].is_heading && rows[0].may_be_spare() {
        rows.remove(0);
    }
    let choose = |rows: &[&Row]| nine_of(&rows.iter().map(|row| row.may_be_spare()).collect::<Vec<_>>());
    let start = rows.iter().position(|row| !row.is_odd()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_odd()).map_or(0, |last| last + 1);
    match [&rows[..], &rows[start..end]].into_iter().find_map(|rows| Some((rows, choose(rows)?))) {
        Some((rows, chosen)) => {
            nine_rows(&chosen.into_iter().map(|position| rows[position]).collect::<Vec<_>>())
        }
        None => Err(diagnose(&rows)),
    }
}

/// The grid of some rows of which none is spare. A fault is told by its row, since they have no lines.
/// They are the first of `count`.
pub(super) fn exactly(rows: &[Row], count: usize) -> Found {
    let width = rows[0].cells.len();
    let fault = |(row, number): (&Row, usize)| {
        let count = (row.cells.len() != 9).then(|| wrong_count(row));
        Some(row.stranger.as_deref().map(InputError::not_a_cell).or(count)?.within(&format!("row {number}")))
    };
    if width != 9 && rows.len() == width && rows.iter().all(|row| row.cells.len() == width) {
        Err(InputError::other_size(width))
    } else if let Some(error) = rows.iter().zip(1..).find_map(fault) {
        Err(error)
    } else if count != 9 {
        Err(InputError::malformed(format!("the grid has {count} rows, not 9")).hint(COUNT_ROWS))
    } else {
        entry::puzzle(&rows.iter().flat_map(|row| row.cells.clone()).collect::<Vec<_>>())
    }
}

/// The grids of an unbroken run of rows that holds several.
pub(super) fn grids(rows: &[Row]) -> Option<Vec<Found>> {
    let mut rows = without_borders(rows);
    if matches!(rows.len() % 10, 0 | 9) && rows.iter().skip(9).step_by(10).all(|row| row.may_be_spare()) {
        rows = rows.chunks(10).flat_map(|grid| &grid[..9]).copied().collect();
    } else if !rows.len().is_multiple_of(9) {
        rows.retain(|row| !row.may_be_spare());
    }
    (rows.len() > 9 && rows.len().is_multiple_of(9)).then(|| rows.chunks(9).map(nine_rows).collect())
}

fn nine_rows(rows: &[&Row]) -> Result<Puzzle, InputError> {
    let has_marks = |row: &&&Row| row.cells.iter().any(|cell| matches!(cell, Entry::Marks(_)));
    if let Some(row) = rows.iter().find(has_marks)
        && rows.iter().any(|row| row.blanks().next().is_some())
    {
        return Err(
            row.fault(InputError::malformed("this row has several digits in one cell").hint(COUNT_CELLS))
        );
    }
    match columns(rows).filter(|_| rows.iter().all(|row| row.stranger.is_none())) {
        Some(entries) => entry::puzzle(&entries).map(|puzzle| puzzle.on_line(Some(rows[0].line))),
        None => Err(diagnose(rows)),
    }
}

/// The cells of nine rows, without columns of labels or a spreadsheet's empty margins.
fn columns(rows: &[&Row]) -> Option<Vec<Entry>> {
    let written =
        |row: &Row| row.cells.iter().copied().filter(|&cell| cell != Entry::EMPTY).collect::<Vec<_>>();
    if rows.iter().all(|row| written(row).len() == 9) {
        return Some(rows.iter().flat_map(|row| written(row)).collect());
    }
    let width = rows[0].cells.len();
    if rows.iter().any(|row| row.cells.len() != width) {
        return None;
    }
    let column = |number: usize| rows.iter().map(move |row| row.cells[number]);
    let first = usize::from(width > 9 && counts_up(column(0)));
    let width = width - usize::from(width > first + 9 && counts_up(column(width - 1)));
    let chosen = nine_of(
        &(first..width).map(|number| column(number).all(|cell| cell == Entry::EMPTY)).collect::<Vec<_>>(),
    )?;
    Some(rows.iter().flat_map(|row| chosen.iter().map(|number| row.cells[first + number])).collect())
}

pub(super) const COUNT_CELLS: &str = "every row needs nine cells, blanks included";
const COUNT_ROWS: &str = "a grid has nine rows, and an empty one needs its nine blanks too";

fn wrong_count(row: &Row) -> InputError {
    InputError::malformed(format!("this row has {} cells, not 9", row.cells.len())).hint(COUNT_CELLS)
}

fn diagnose(rows: &[&Row]) -> InputError {
    let real: Vec<_> = rows.iter().copied().filter(|row| !row.may_be_spare()).collect();
    let (Some(first), Some(last)) = (real.first().or(rows.first()), real.last().or(rows.last())) else {
        return InputError::malformed("the grid has no rows");
    };
    let width = first.cells.len();
    let is_even = real.iter().all(|row| row.cells.len() == width);
    let is_padded = is_even && width > 9 && real.iter().any(|row| row.cells.ends_with(&[Entry::EMPTY]));
    if is_even && width != 9 && (real.len() == width || rows.len() == width) {
        first.fault(InputError::other_size(width))
    } else if rows.len() == 1 && width == 16 && first.stranger.is_none() {
        first.fault(InputError::other_size(4))
    } else if let Some((row, stranger)) = real.iter().find_map(|row| Some((row, row.stranger.as_ref()?))) {
        row.fault(InputError::not_a_cell(stranger))
    } else if let Some(row) = rows
        .iter()
        .find(|row| row.cells.len() != 9 && (rows.len() == 9 || !row.may_be_spare()))
        .filter(|_| !is_padded || rows.len() == 9)
    {
        row.fault(wrong_count(row))
    } else if real.len() < 9 && rows.len() > 9 {
        let error =
            InputError::malformed("cannot tell which of the empty rows belong to the grid that starts here");
        first.fault(error.hint("remove the spare rows and borders, or write blanks as 0"))
    } else {
        let count = if real.len() > 9 { real.len() } else { rows.len() };
        let error = InputError::malformed(format!(
            "the grid that ends here has {count} row{}, not 9",
            if count == 1 { "" } else { "s" }
        ));
        last.fault(error.hint(COUNT_ROWS))
    }
}
