//! Which of the lines that look like rows make a grid, and what is wrong when none do.
//!
//! Borders, labels and padding can look just like rows. They are told apart only where one reading
//! alone gives a whole grid; anything else is an error, never a guess.

use super::draft::{Draft, Found};
use super::entry::{self, Entry};
use super::row::{Row, counts_up};
use super::{InputError, boxes};
use crate::board::Rules;
use crate::sorting::Sort;

/// Makes grids with this many rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub(super) side: usize,
}

impl Table {
    /// The one grid that these rows make.
    pub(super) fn one(self, rows: &[Row]) -> Found {
        let side = self.side;
        let mut rows = self.without_borders(rows);
        if rows.len() == side + 1 && rows[0].is_heading && rows[0].may_be_spare(side) {
            rows.remove(0);
        }
        let spare: Vec<_> = rows.iter().map(|row| row.may_be_spare(side)).collect();
        match self.real_lines(&spare) {
            Some(chosen) => {
                self.of_real_rows(&chosen.into_iter().map(|place| rows[place]).collect::<Vec<_>>())
            }
            None => Err(self.diagnose(&rows)),
        }
    }

    /// The one grid that these rows make or the several that stand side by side in them, if nothing is wrong.
    pub(super) fn sound(self, rows: &[Row]) -> Option<Vec<Found>> {
        self.one(rows).ok().map(|draft| vec![Ok(draft)]).or_else(|| self.side_by_side(rows))
    }

    /// The grids of rows that are as wide as several, in reading order.
    pub(super) fn side_by_side(self, rows: &[Row]) -> Option<Vec<Found>> {
        const WIDEST_GAP: usize = 4;
        let side = self.side;
        let width = rows.first()?.cells.len();
        if width < 2 * side || rows.iter().any(|row| row.cells.len() != width || row.stranger.is_some()) {
            return None;
        }
        let is_used = |column: &usize| rows.iter().any(|row| row.cells[*column] != Entry::EMPTY);
        let used: Vec<_> = (0..width).filter(is_used).collect();
        let mut ways = Vec::new();
        for first in used.first()?.saturating_sub(side - 1)..=used[0] {
            for pitch in side..=side + WIDEST_GAP {
                let starts: Vec<_> = (first..=used[used.len() - 1]).step_by(pitch).collect();
                let fits = used.iter().all(|column| (column - first) % pitch < side);
                if fits && starts.len() > 1 && starts[starts.len() - 1] + side <= width {
                    ways.extend(self.in_columns(rows, &starts));
                }
            }
        }
        // Empty columns may be a grid's or a gap, and then there is no telling.
        ways.pop().filter(|_| ways.is_empty())
    }

    fn in_columns(self, rows: &[Row], starts: &[usize]) -> Option<Vec<Found>> {
        let mut grids = Vec::new();
        for &start in starts {
            let part = |row: &Row| Row {
                cells: row.cells[start..start + self.side].to_vec(),
                text: String::new(),
                ..row.clone()
            };
            let rows: Vec<_> = rows.iter().map(part).collect();
            let column = self.one(&rows).ok().map(|draft| vec![Ok(draft)]).or_else(|| self.several(&rows))?;
            grids.extend(column.into_iter().map(Result::ok).collect::<Option<Vec<_>>>()?);
        }
        grids.order_by_key(|draft| draft.line);
        grids.iter().all(Draft::is_convincing).then(|| grids.into_iter().map(Ok).collect())
    }

    /// The grids of an unbroken run of rows that holds several.
    pub(super) fn several(self, rows: &[Row]) -> Option<Vec<Found>> {
        let side = self.side;
        let mut rows = self.without_borders(rows);
        let has_spacers = [0, side].contains(&(rows.len() % (side + 1)))
            && rows.iter().skip(side).step_by(side + 1).all(|row| row.may_be_spare(side));
        if has_spacers {
            rows = rows.chunks(side + 1).flat_map(|grid| &grid[..side]).copied().collect();
        } else if !rows.len().is_multiple_of(side) {
            rows.retain(|row| !row.may_be_spare(side));
        }
        let is_several = rows.len() > side && rows.len().is_multiple_of(side);
        is_several.then(|| rows.chunks(side).map(|grid| self.of_real_rows(grid)).collect())
    }

    /// The grid of some rows of which none is spare. A fault is told by its row, since they have no lines.
    /// They are the first of `count`.
    pub(super) fn exactly(self, rows: &[Row], count: usize) -> Found {
        let side = self.side;
        let width = rows[0].cells.len();
        if !Rules::offers_size(width)
            && rows.len() == width
            && rows.iter().all(|row| row.cells.len() == width)
        {
            return Err(InputError::other_size(width));
        }
        for (row, number) in rows.iter().zip(1..) {
            let miscounted = (row.cells.len() != side).then(|| self.wrong_width(row));
            if let Some(error) = self.not_a_cell(row).or(miscounted) {
                return Err(error.within(&format!("row {number}")));
            }
        }
        if count != side {
            return Err(self.wrong_height("the grid", count));
        }
        Draft::of(&rows.iter().flat_map(|row| row.cells.clone()).collect::<Vec<_>>())
    }

    /// The positions of the real rows or columns, given which may be spare, if only one choice fits.
    fn real_lines(self, spare: &[bool]) -> Option<Vec<usize>> {
        let side = self.side;
        let real: Vec<_> = (0..spare.len()).filter(|&position| !spare[position]).collect();
        if real.len() == side {
            return Some(real);
        }
        let fits = |chosen: &Vec<usize>| real.iter().all(|position| chosen.contains(position));
        // There may be a rule between the bands, and then one on each side too.
        for band in (2..side).filter(|&band| side.is_multiple_of(band)) {
            for outer in [0, 1] {
                let ruled = (0..side).map(|place| outer + place + place / band).collect();
                if spare.len() == side + side / band - 1 + 2 * outer && fits(&ruled) {
                    return Some(ruled);
                }
            }
        }
        let mut unbroken = (side..=spare.len()).map(|end| (end - side..end).collect()).filter(fits);
        let only = unbroken.next()?;
        unbroken.next().is_none().then_some(only)
    }

    /// The rows without the fillers that cannot be rows, since this grid writes its blanks another way.
    fn without_borders(self, rows: &[Row]) -> Vec<&Row> {
        let mut blanks: Vec<char> =
            rows.iter().filter(|row| !row.may_be_spare(self.side)).flat_map(Row::blanks).collect();
        blanks.dedup();
        // Where blanks are written out, empty fields are margins.
        if rows.iter().any(|row| {
            row.has_digit() && row.written().count() == self.side && row.written().any(Entry::is_blank)
        }) {
            blanks.retain(|&blank| blank != ' ');
        }
        let may_be_row =
            |row: &&Row| row.filler().is_none_or(|symbol| blanks.is_empty() || blanks.contains(&symbol));
        rows.iter().filter(may_be_row).collect()
    }

    fn of_real_rows(self, rows: &[&Row]) -> Found {
        if let Some(error) = self.run_together(rows) {
            return Err(error);
        }
        let is_sound = rows.iter().all(|row| self.not_a_cell(row).is_none());
        let Some(entries) = self.cells(rows).filter(|_| is_sound) else { return Err(self.diagnose(rows)) };
        if let Err(misfit) = entry::symbols(&entries, self.side) {
            let has_it = |row: &&&Row| entry::glyphs_in(&row.cells).iter().any(|glyph| glyph == misfit);
            let row =
                rows.iter().find(has_it).or_else(|| rows.iter().find(|row| row.cells.contains(&Entry::ZERO)));
            return Err(row.unwrap_or(&rows[0]).fault(entry::misfit(misfit, self.side)));
        }
        let mut draft = Draft::of(&entries)?.on_line(Some(rows[0].line));
        draft.stated.boxes = boxes::as_drawn(rows);
        let first = rows[0];
        let is_like_a_heading = first.may_be_spare(self.side) && (first.is_heading || first.has_digit());
        if is_like_a_heading && !draft.is_full() && draft.as_map().is_none() {
            draft
                .note(format!("line {} may be a heading, and is taken for the grid's first row", first.line));
        }
        Ok(draft)
    }

    /// The fault of a grid with blanks in which a cell or two have several digits. More are pencil marks.
    fn run_together(self, rows: &[&Row]) -> Option<InputError> {
        const FEWEST_MARKED: usize = 3;
        let has_blanks = rows.iter().any(|row| row.blanks().next().is_some());
        let marked: Vec<_> = rows.iter().flat_map(|row| row.marks().map(move |marks| (row, marks))).collect();
        let &(row, marks) = marked.first().filter(|_| has_blanks && marked.len() < FEWEST_MARKED)?;
        let digits: String = marks.iter().map(|glyph| glyph.to_string()).collect();
        Some(row.fault(InputError::not_a_cell(&digits, self.side)))
    }

    /// The cells of a grid's rows, without columns of labels or a spreadsheet's empty margins.
    fn cells(self, rows: &[&Row]) -> Option<Vec<Entry>> {
        let side = self.side;
        if rows.iter().all(|row| row.written().count() == side) {
            return Some(rows.iter().flat_map(|row| row.written()).collect());
        }
        let width = rows[0].cells.len();
        if rows.iter().any(|row| row.cells.len() != width) {
            return None;
        }
        let column = |number: usize| rows.iter().map(move |row| row.cells[number]);
        let first = usize::from(width > side && counts_up(column(0), side));
        let end = width - usize::from(width > first + side && counts_up(column(width - 1), side));
        let is_empty: Vec<_> =
            (first..end).map(|number| column(number).all(|cell| cell == Entry::EMPTY)).collect();
        let chosen = self.real_lines(&is_empty)?;
        Some(rows.iter().flat_map(|row| chosen.iter().map(|number| row.cells[first + number])).collect())
    }

    fn not_a_cell(self, row: &Row) -> Option<InputError> {
        let stranger = row.stranger.clone().or_else(|| Some(row.too_high_for(self.side)?.to_string()))?;
        Some(InputError::not_a_cell(&stranger, self.side))
    }

    fn wrong_width(self, row: &Row) -> InputError {
        let error =
            InputError::malformed(format!("this row has {} cells, not {}", row.cells.len(), self.side));
        error.hint(count_cells(self.side))
    }

    fn wrong_height(self, grid: &str, count: usize) -> InputError {
        let side = self.side;
        let rows = if count == 1 { "row" } else { "rows" };
        let error = InputError::malformed(format!("{grid} has {count} {rows}, not {side}"));
        error
            .hint(format!("a grid has as many rows as columns, and an empty row needs its {side} blanks too"))
    }

    fn diagnose(self, rows: &[&Row]) -> InputError {
        let side = self.side;
        let real: Vec<_> = rows.iter().copied().filter(|row| !row.may_be_spare(side)).collect();
        let (Some(first), Some(last)) = (real.first().or(rows.first()), real.last().or(rows.last())) else {
            return InputError::malformed("the grid has no rows");
        };
        let width = first.cells.len();
        let is_even = real.iter().all(|row| row.cells.len() == width);
        if is_even && !Rules::offers_size(width) && (real.len() == width || rows.len() == width) {
            return first.fault(InputError::other_size(width));
        }
        if let Some(error) = real.iter().find_map(|row| Some(row.fault(self.not_a_cell(row)?))) {
            return error;
        }
        // With the right number of rows, none of them is spare and none is merely padded.
        let is_whole = rows.len() == side;
        let is_padded =
            is_even && width > side && real.iter().any(|row| row.cells.ends_with(&[Entry::EMPTY]));
        let is_miscounted = |row: &&&Row| row.cells.len() != side && (is_whole || !row.may_be_spare(side));
        if let Some(row) = rows.iter().find(is_miscounted)
            && (is_whole || !is_padded)
        {
            return row.fault(self.wrong_width(row));
        }
        if real.len() < side && rows.len() > side {
            let error = InputError::malformed(
                "cannot tell which of the empty rows belong to the grid that starts here",
            );
            return first.fault(error.hint("remove the spare rows and borders, or write blanks as 0"));
        }
        last.fault(
            self.wrong_height(
                "the grid that ends here",
                if real.len() > side { real.len() } else { rows.len() },
            ),
        )
    }
}

/// The hint for a row of the wrong length.
pub(super) fn count_cells(side: usize) -> String {
    let count = if side == 9 { "nine".to_owned() } else { side.to_string() };
    format!("every row needs {count} cells, blanks included")
}
