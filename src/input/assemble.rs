//! Gathering rows, as they stream past, into the groups that should each be a grid.

use std::mem::take;

use super::InputError;
use super::draft::Found;
use super::row::Row;
use super::rows::Grids;

pub(super) enum Outcome {
    Grid(Box<Found>),
    /// Too little to be a damaged puzzle; worth telling only if the input has no puzzle at all.
    Scrap(InputError),
}

pub(super) struct Assembler {
    grids: Grids,
    /// The rows since the last empty line, and the rows before it that are not yet a grid.
    run: Vec<Row>,
    pending: Vec<Row>,
    /// The last grid and its rows, kept back in case a stray further row follows.
    held: Option<(Found, Vec<Row>)>,
    pub(super) outcomes: Vec<Outcome>,
}

impl Assembler {
    pub(super) fn new(side: usize) -> Self {
        Self { grids: Grids { side }, run: Vec::new(), pending: Vec::new(), held: None, outcomes: Vec::new() }
    }

    pub(super) fn row(&mut self, row: Row) {
        self.run.push(row);
        // An unbroken run is cut, so that memory stays bounded. Grids with or without a line between them
        // both end at this length.
        let side = self.grids.side;
        if self.run.len() + self.pending.len() >= side * (side + 1) * (side + 2) {
            self.end();
        }
    }

    pub(super) fn heading_rule(&mut self) {
        if let [heading] = &mut self.run[..] {
            heading.is_heading = true;
        }
    }

    /// Whether the last lines were rows of a grid, with no empty line since.
    pub(super) fn is_in_a_run(&self) -> bool {
        self.run.iter().any(|row| row.is_likely(self.grids.side))
    }

    /// Whether a grid has begun and is not yet whole.
    pub(super) fn is_in_a_grid(&self) -> bool {
        self.is_in_a_run() || self.pending.iter().any(|row| row.is_likely(self.grids.side))
    }

    /// Whether every row so far has found its grid.
    pub(super) fn is_between_grids(&self) -> bool {
        self.run.is_empty() && self.pending.is_empty()
    }

    /// Whether it holds some rows, but fewer than a grid has.
    pub(super) fn lacks_rows(&self) -> bool {
        (1..self.grids.side).contains(&(self.real_count(&self.pending) + self.real_count(&self.run)))
    }

    /// Whether the run of rows has begun a grid, and stops short of its end.
    pub(super) fn is_unfinished(&self) -> bool {
        self.is_in_a_run() && self.pending.len() + self.run.len() < self.grids.side
    }

    /// An empty line, which may lie between bands or between grids.
    pub(super) fn gap(&mut self) {
        if self.run.is_empty() {
            return;
        }
        let (side, earlier) = (self.grids.side, self.pending.len());
        let mut rows = take(&mut self.pending);
        rows.append(&mut self.run);
        let (real, width) = (self.real_count(&rows), rows[rows.len() - 1].cells.len());
        if rows.len() < side || rows.iter().all(|row| row.filler().is_some()) {
            self.pending = rows;
            return;
        }
        let found = self.grids.one(&rows);
        // A board too large to be offered must also come in whole, to be named for what it is.
        let may_go_on = real < side || (real < width && width > side + 2);
        if found.is_ok() {
            self.hold(found, rows);
        } else if may_go_on {
            self.pending = rows;
        } else if earlier > 0 && self.stand_alone(&rows[earlier..]) {
            // What came before the last gap was a fragment.
            self.run = rows.split_off(earlier);
            self.fragment(rows);
            self.gap();
        } else if let Some(grids) = self.grids.several(&rows)
            && earlier == 0
            && real != width
        {
            self.release();
            self.outcomes.extend(grids.into_iter().map(Box::new).map(Outcome::Grid));
        } else {
            self.hold(found, rows);
        }
    }

    /// Prose, or the end of the input: no grid goes on past it.
    pub(super) fn end(&mut self) {
        self.gap();
        let rest = take(&mut self.pending);
        self.fragment(rest);
        self.release();
    }

    fn real_count(&self, rows: &[Row]) -> usize {
        rows.iter().filter(|row| !row.may_be_spare(self.grids.side)).count()
    }

    /// Whether some rows make one or more grids without any others.
    fn stand_alone(&self, rows: &[Row]) -> bool {
        self.grids.one(rows).is_ok() || self.grids.several(rows).is_some()
    }

    fn hold(&mut self, found: Found, rows: Vec<Row>) {
        self.release();
        self.held = Some((found, rows));
    }

    fn release(&mut self) {
        self.outcomes.extend(self.held.take().map(|(found, _)| Outcome::Grid(Box::new(found))));
    }

    /// Rows that will get no more company.
    fn fragment(&mut self, rows: Vec<Row>) {
        let (side, real) = (self.grids.side, self.real_count(&rows));
        if real == 0 && rows.len() != side {
            return;
        }
        let likely = rows.iter().filter(|row| row.is_likely(side)).count();
        // A row or two after a grid make that one too long.
        if let Some((_, mut grid)) = self.held.take_if(|_| (1..=(side / 4).min(2)).contains(&likely)) {
            grid.extend(rows);
            return self.hold(self.grids.one(&grid), grid);
        }
        self.release();
        self.outcomes.push(match self.grids.one(&rows) {
            Err(error) if likely < 2 && real < 4 => Outcome::Scrap(error),
            found => Outcome::Grid(Box::new(found)),
        });
    }
}
