//! Grids that are written row by row: how far the rows go, and where one grid ends and the next begins.
//!
//! Rows come in paragraphs, with empty lines between. The fewest whole paragraphs that make whole grids are
//! taken, so a missing row is never made up for by the next grid's first.

use std::ops::Range;

use super::sizing;
use crate::input::block::{Block, Cut, Form};
use crate::input::draft::Found;
use crate::input::error::excerpt;
use crate::input::grid_size::GridSize;
use crate::input::line;
use crate::input::lines::{Line, Lines};
use crate::input::row::{self, Part, Row};
use crate::input::table::Table;

/// So many lines without a row end a grid.
const LONGEST_GAP: usize = 50;

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let grid_size = sizing::size_ahead(lines)?;
    let mut passage = Passage { grid_size, rows: Vec::new(), ends: Vec::new(), place: 0 };
    if !matches!(passage.part(lines, 0), Some(Part::Row(_))) {
        return None;
    }
    while passage.add_paragraph(lines) {
        if let Some(cut) = passage.whole_grids(lines) {
            return Some(cut);
        } else if !passage.may_go_on() {
            break;
        }
    }
    passage.damaged(lines)
}

/// The rows that have been read so far.
struct Passage {
    grid_size: GridSize,
    rows: Vec<Row>,
    /// After how many rows each paragraph ends.
    ends: Vec<usize>,
    /// The next line to look at.
    place: usize,
}

impl Passage {
    fn table(&self) -> Table {
        Table { side: self.grid_size.side }
    }

    /// What a line is in a grid of this shape, unless it is something else by itself.
    fn part(&self, lines: &mut Lines, place: usize) -> Option<Part> {
        let number = lines.number(place);
        let text = lines.line(place)?;
        let mut part = row::read(text, self.grid_size)?;
        let is_plain =
            matches!(&part, Part::Row(row) if row.cells.len() == self.grid_size.side && !row.has_aside);
        if !is_plain && line::read(text, number).iter().any(|block| self.is_ended_by(block)) {
            return None;
        }
        if let Part::Row(row) = &mut part {
            row.line = number;
            row.text = excerpt(text);
        }
        Some(part)
    }

    fn is_ended_by(&self, block: &Block) -> bool {
        let is_unfinished =
            self.rows.len() > self.ends.last().copied().unwrap_or(0) && self.rows.len() < self.grid_size.side;
        match block {
            // In the midst of a grid, what looks like a smaller puzzle is a damaged row.
            Block::Grid(Ok(draft), _) => !(is_unfinished && draft.side() < self.grid_size.side),
            Block::Grid(..) | Block::Step(_) | Block::Rules(..) => true,
            _ => false,
        }
    }

    /// Reads up to the next empty line after a row, and says whether there was a row.
    fn add_paragraph(&mut self, lines: &mut Lines) -> bool {
        let side = self.grid_size.side;
        // An unbroken run is cut, so that memory stays bounded. Grids with or without a line between them
        // both end at this length.
        let most_rows = side * (side + 1) * (side + 2);
        let before = self.rows.len();
        let mut last_row = self.place;
        while self.rows.len() < most_rows && self.place < last_row + LONGEST_GAP {
            match self.part(lines, self.place) {
                Some(Part::Row(row)) => {
                    self.rows.push(row);
                    last_row = self.place;
                }
                Some(Part::Gap) if self.rows.len() == before => {}
                Some(Part::HeadingRule) if self.rows.len() == before + 1 => {
                    self.rows[before].is_heading = true
                }
                Some(Part::Border | Part::HeadingRule) => {}
                Some(Part::Gap) | None => break,
            }
            self.place += 1;
        }
        self.ends.extend(Some(self.rows.len()).filter(|&end| end > before));
        self.rows.len() > before
    }

    fn real_count(&self, rows: &[Row]) -> usize {
        rows.iter().filter(|row| !row.may_be_spare(self.grid_size.side)).count()
    }

    fn likely_count(&self, rows: &[Row]) -> usize {
        rows.iter().filter(|row| row.is_likely(self.grid_size.side)).count()
    }

    /// Whether every empty line so far lies between two bands or two grids, as in files that were joined.
    fn is_in_bands(&self) -> bool {
        let side = self.grid_size.side;
        let is_a_band = |height: usize| {
            side.is_multiple_of(height) && self.ends.iter().all(|end| end.is_multiple_of(height))
        };
        (2..side).any(is_a_band) && self.likely_count(&self.rows) + side > self.rows.len()
    }

    fn may_go_on(&self) -> bool {
        let real = self.real_count(&self.rows);
        let width = self.rows[self.rows.len() - 1].cells.len();
        // A board too large to be offered must also come in whole, to be named for what it is.
        let is_too_large = real < width && width > self.grid_size.side + 2;
        real < self.grid_size.side
            || is_too_large
            || (self.is_in_bands() && !self.rows.len().is_multiple_of(self.grid_size.side))
    }

    /// The grids that all the rows so far make, but for odd ones such as a date at either end.
    fn whole_grids(&mut self, lines: &mut Lines) -> Option<Cut> {
        let side = self.grid_size.side;
        if self.rows.len() < side || self.rows.iter().all(|row| row.filler().is_some()) {
            return None;
        }
        let mut used = 0..self.rows.len();
        let grids = match self.grids_of(&self.rows) {
            Some(grids) => grids,
            None => {
                used = self.without_odd_ends()?;
                self.grids_of(&self.rows[used.clone()])?
            }
        };
        if self.rows[used.clone()].iter().any(|row| row.has_aside) && !are_believable(&grids) {
            return None;
        }
        let mut blocks: Vec<_> = self.rows[..used.start].iter().map(|row| stray(row, side)).collect();
        let is_at_the_end = used.end == self.rows.len();
        self.rows = self.rows[used].to_vec();
        let grids = if is_at_the_end && self.has_a_row_too_many(lines) {
            vec![self.table().one(&self.rows)]
        } else {
            grids
        };
        blocks.extend(grids.into_iter().map(|found| Block::Grid(found, Form::Rows)));
        Some(Cut { lines: lines_up_to(&self.rows, lines), blocks })
    }

    /// The grid or the grids that just these rows make.
    fn grids_of(&self, rows: &[Row]) -> Option<Vec<Found>> {
        // As many rows as columns are one board of another size.
        let is_square = self.real_count(rows) == rows.first()?.cells.len();
        let may_be_several = !is_square && (self.ends.len() == 1 || self.is_in_bands());
        match self.table().sound(rows) {
            None if may_be_several => self.table().several(rows),
            sound => sound,
        }
    }

    /// The rows that are left without the odd ones at either end, if there are such and they can be spared.
    fn without_odd_ends(&self) -> Option<Range<usize>> {
        let side = self.grid_size.side;
        let first = self.rows.iter().position(|row| !row.is_odd(side))?;
        let last = self.rows.iter().rposition(|row| !row.is_odd(side))?;
        let kept = first..last + 1;
        // An odd row at one end and an empty one at the other may just as well be a typo and a margin.
        let has_an_empty_end = [first, last].iter().any(|&place| self.rows[place].filler() == Some(' '));
        let is_in_doubt = kept.len() == side && has_an_empty_end;
        (kept.len() < self.rows.len() && !is_in_doubt).then_some(kept)
    }

    /// Takes in a row or two that stand alone after the grid, if there are any.
    fn has_a_row_too_many(&mut self, lines: &mut Lines) -> bool {
        let count = self.rows.len();
        let most = (self.grid_size.side / 4).min(2);
        while self.rows.len() <= count + most && self.add_paragraph(lines) {}
        let extra = &self.rows[count..];
        let is_too_many =
            count < 2 * self.grid_size.side && extra.len() <= most && self.likely_count(extra) > 0;
        if !is_too_many {
            self.rows.truncate(count);
        }
        is_too_many
    }

    /// The paragraphs that come nearest to one grid, as an error.
    fn damaged(self, lines: &Lines) -> Option<Cut> {
        let side = self.grid_size.side;
        let width = self.rows.last()?.cells.len();
        let height = if self.real_count(&self.rows) == width { width } else { side };
        let mut end =
            *self.ends.iter().min_by_key(|&&end| self.real_count(&self.rows[..end]).abs_diff(height))?;
        // A paragraph that is a grid by itself is no part of the damage.
        if let Some(&before) = self.ends.iter().rev().find(|&&before| before < end)
            && (self.table().sound(&self.rows[before..end]).is_some()
                || self.table().several(&self.rows[before..end]).is_some())
        {
            end = before;
        }
        let rows = &self.rows[..end];
        let in_the_open = rows.iter().filter(|row| !row.may_be_spare(side) && !row.has_aside).count();
        let found = self.table().one(rows);
        let is_empty_grid = rows.len() == side && found.is_ok() && !rows.iter().any(|row| row.has_aside);
        let blocks = if self.likely_count(rows) >= 2 || in_the_open >= 4 || is_empty_grid {
            vec![Block::Grid(found, Form::Rows)]
        } else if rows.iter().all(|row| row.may_be_spare(side)) {
            Vec::new()
        } else if rows.iter().any(|row| row.has_aside || row.cells.len() > side + 2) {
            // Its first line may be something else.
            return None;
        } else {
            let reason = found.err().map(|error| Block::LastResort(Err(error)));
            rows.iter().map(|row| stray(row, side)).chain(reason).collect()
        };
        Some(Cut { lines: lines_up_to(rows, lines), blocks })
    }
}

/// With words beside its rows, a table of another size than 9x9 must be just like a puzzle.
fn are_believable(grids: &[Found]) -> bool {
    grids.iter().all(|found| found.as_ref().is_ok_and(|draft| draft.side() == 9 || draft.is_convincing()))
}

fn lines_up_to(rows: &[Row], lines: &Lines) -> usize {
    rows.last().map_or(1, |last| (last.line - lines.number(0)) as usize + 1)
}

/// A note on a row that belongs to no grid, unless it is rather a number or some words.
fn stray(row: &Row, side: usize) -> Block {
    let blanks: Vec<_> = row.blanks().collect();
    let is_like_a_row = row.cells.len().abs_diff(side) <= 1
        && row.has_digit()
        && !row.has_aside
        && !row.may_be_spare(side)
        && blanks.len() > 2
        && blanks.iter().all(|&blank| blank == blanks[0]);
    if is_like_a_row {
        Block::Note(format!("line {} looks like a row, but belongs to no grid", row.line))
    } else {
        Block::Prose(Line { number: row.line, text: row.text.as_str().into() })
    }
}
