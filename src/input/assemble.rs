//! Gathering rows, as they stream past, into the groups that should each be a grid.

use std::mem::take;

use super::InputError;
use super::entry::Found;
use super::rows::{self, Row};

/// An unbroken run of rows is cut here, so that memory stays bounded. Grids of nine rows, with or
/// without a line between them, both end at the cut.
const LONGEST_RUN: usize = 9 * 10 * 11;

pub(super) enum Outcome {
    /// Made of rows.
    Grid(Found),
    Found(Found),
    /// Too little to be a damaged puzzle; worth telling only if the input has no puzzle at all.
    Scrap(InputError),
}

#[derive(Default)]
pub(super) struct Assembler {
    /// The rows since the last empty line, and the rows before it that are not yet a grid.
    run: Vec<Row>,
    pending: Vec<Row>,
    /// The last grid and its rows, kept back in case a stray tenth row follows.
    held: Option<(Found, Vec<Row>)>,
    pub(super) outcomes: Vec<Outcome>,
}

fn real_count(rows: &[Row]) -> usize {
    rows.iter().filter(|row| !row.may_be_spare()).count()
}

impl Assembler {
    pub(super) fn row(&mut self, row: Row) {
        self.run.push(row);
        if self.run.len() + self.pending.len() >= LONGEST_RUN {
            self.end();
        }
    }

    pub(super) fn heading_rule(&mut self) {
        if let [heading] = &mut self.run[..] {
            heading.is_heading = true;
        }
    }

    /// An empty line, which may lie between bands or between grids.
    pub(super) fn gap(&mut self) {
        if self.run.is_empty() {
            return;
        }
        let (mut rows, run) = (take(&mut self.pending), take(&mut self.run));
        let (known, real) = (rows.len(), real_count(&rows) + real_count(&run));
        rows.extend(run);
        let side = rows[rows.len() - 1].cells.len();
        if rows.len() < 9 || real == 0 {
            self.pending = rows;
        } else if let found @ Ok(_) = rows::grid(&rows) {
            self.hold(found, rows);
        } else if real < 9 || (real < side && side > 11) {
            self.pending = rows;
        } else if known > 0 && (rows::grid(&rows[known..]).is_ok() || rows::grids(&rows[known..]).is_some()) {
            self.run = rows.split_off(known);
            self.fragment(rows);
            self.gap();
        } else if let Some(grids) = rows::grids(&rows).filter(|_| known == 0 && real != side) {
            self.release();
            self.outcomes.extend(grids.into_iter().map(Outcome::Grid));
        } else {
            self.hold(rows::grid(&rows), rows);
        }
    }

    /// Prose, or the end of the input: no grid goes on past it.
    pub(super) fn end(&mut self) {
        self.gap();
        let rest = take(&mut self.pending);
        self.fragment(rest);
        self.release();
    }

    fn hold(&mut self, found: Found, rows: Vec<Row>) {
        self.release();
        self.held = Some((found, rows));
    }

    fn release(&mut self) {
        self.outcomes.extend(self.held.take().map(|(found, _)| Outcome::Grid(found)));
    }

    /// Rows that will get no more company.
    fn fragment(&mut self, rows: Vec<Row>) {
        let real = real_count(&rows);
        let likely = rows.iter().filter(|row| !row.may_be_spare() && !row.is_odd()).count();
        if real == 0 && rows.len() != 9 {
            return;
        }
        match self.held.take_if(|_| (1..=2).contains(&likely)) {
            Some((_, mut grid)) => {
                grid.extend(rows);
                self.hold(rows::grid(&grid), grid);
            }
            None => {
                self.release();
                self.outcomes.push(match rows::grid(&rows) {
                    Err(error) if likely < 2 && real < 4 => Outcome::Scrap(error),
                    found => Outcome::Grid(found),
                });
            }
        }
    }
}
