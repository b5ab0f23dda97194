//! One sheet as lines of fields, with a line for each row.
//!
//! A workbook stores no empty cells, so a grid's blank edges may lie outside the cells that it has.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::RangeInclusive;

use calamine::Data;

use crate::input::block::Block;
use crate::input::draft::Draft;
use crate::input::{InputError, text};

/// So many empty lines before the first value are kept. With those, a grid that could start in several is refused.
const MARGIN: u32 = 3;
/// In a larger sheet, the cells that there are must do.
const LARGEST_TO_TRY: u64 = 5000;
/// So many cells of a row are enough to tell that it is prose.
const MOST_TITLES: usize = 20;

pub(super) struct Sheet {
    name: String,
    /// By row and column, from 0.
    cells: BTreeMap<(u32, u32), String>,
}

impl Sheet {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), cells: BTreeMap::new() }
    }

    /// Returns the length of the value's text.
    pub(super) fn add(&mut self, position: (u32, u32), value: &Data) -> u64 {
        let text = match value {
            // Its serial number would pass for pencil marks, and an error's `#` for a comment.
            Data::DateTime(_) => "date".to_owned(),
            Data::Error(error) => error.to_string().replace('#', ""),
            value => value.to_string().replace(['\t', '\r', '\n'], " "),
        };
        let length = text.len() as u64;
        if !text.trim().is_empty() {
            self.cells.insert(position, text);
        }
        length
    }

    fn texts_of(&self, row: u32) -> impl Iterator<Item = &str> {
        self.cells.range((row, 0)..=(row, u32::MAX)).map(|(_, text)| text.as_str())
    }

    /// Whether a row has only words, as a title has. Their columns say nothing of the grid's.
    fn is_prose(&self, row: u32) -> bool {
        let is_words = |text: &str| text.len() > 3 && text.starts_with(char::is_alphabetic);
        self.texts_of(row).next().is_some() && self.texts_of(row).take(MOST_TITLES).all(is_words)
    }

    /// The last row that has a value, and the columns that the rows other than prose take.
    fn bounds(&self) -> (u32, RangeInclusive<u32>) {
        let columns = self.cells.keys().filter(|&&(row, _)| !self.is_prose(row)).map(|&(_, column)| column);
        let columns: Vec<u32> = columns.collect();
        let bottom = self.cells.keys().next_back().map_or(0, |&(row, _)| row);
        (bottom, *columns.iter().min().unwrap_or(&0)..=*columns.iter().max().unwrap_or(&0))
    }

    pub(super) fn area(&self) -> u64 {
        let (bottom, columns) = self.bounds();
        (u64::from(bottom) + 1) * columns.count() as u64
    }

    pub(super) fn into_blocks(self) -> impl Iterator<Item = Block> {
        let blocks = text::blocks_in(Cursor::new(self.best_text())).map(move |mut block| {
            match &mut block {
                Block::Grid(Err(error), _)
                | Block::List { found: Err(error), .. }
                | Block::LastResort(Err(error)) => {
                    *error = self.place(error.clone());
                }
                Block::Note(note) => *note = format!("in sheet {:?}, {note}", self.name),
                _ => {}
            }
            block
        });
        blocks.chain([Block::Gap])
    }

    fn place(&self, error: InputError) -> InputError {
        let row = error.line().map(|row| format!(", row {row}")).unwrap_or_default();
        error.within(&format!("sheet {:?}{row}", self.name))
    }

    /// The cells that have values, or else a larger part of the sheet if only that makes whole grids.
    fn best_text(&self) -> String {
        let (bottom, columns) = self.bounds();
        let used = self.text(bottom + 1, columns.clone());
        if self.area() > LARGEST_TO_TRY || text::puzzles_in(&used).iter().all(Result::is_ok) {
            return used;
        }
        // A grid that is alone in the sheet's corner.
        let last = bottom.max(*columns.end());
        let corner = (last < 16).then(|| self.text(last, 0..=last));
        let fills_it = |text: &String| matches!(&text::puzzles_in(text)[..], [Ok(draft)] if draft.side() == last as usize + 1 && draft.is_plausible());
        let padded = || self.text(bottom + 1, columns.start().saturating_sub(MARGIN)..=columns.end() + 1);
        corner.filter(fills_it).or_else(|| Some(padded()).filter(|text| is_convincing(text))).unwrap_or(used)
    }

    fn text(&self, last_row: u32, columns: RangeInclusive<u32>) -> String {
        let top = self.cells.keys().next().map_or(last_row + 1, |&(row, _)| row.saturating_sub(MARGIN));
        let mut text = "\n".repeat(top as usize);
        for row in top..=last_row {
            let field = |column| self.cells.get(&(row, column)).map_or("", String::as_str);
            let fields: Vec<_> = if self.is_prose(row) {
                self.texts_of(row).collect()
            } else {
                columns.clone().map(field).collect()
            };
            text += &line_of(&fields);
            text.push('\n');
        }
        text
    }
}

/// With margins, a damaged grid can pass for a larger one. It then lacks that one's higher digits.
fn is_convincing(text: &str) -> bool {
    text::puzzles_in(text).iter().all(|found| found.as_ref().is_ok_and(Draft::is_plausible))
}

/// A row as a line of a CSV. A lone field stays as it is, since it may be any line of text.
fn line_of(fields: &[&str]) -> String {
    let quoted = |field: &&str| {
        if fields.len() > 1 && field.contains([',', '"']) {
            format!("\"{}\"", field.replace('"', "\"\""))
        } else {
            field.to_string()
        }
    };
    fields.iter().map(quoted).collect::<Vec<_>>().join(",")
}
