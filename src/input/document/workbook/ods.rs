//! Measuring an `.ods` before it is read. A few bytes can repeat a cell a billion times, and its reader would
//! make every copy.

use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{MOST_SHEETS, check_size, damaged, too_large};
use crate::input::InputError;

/// The room that the sheets so far take once their repeats are written out.
#[derive(Default)]
struct Extent {
    sheets: usize,
    cells_of_earlier_sheets: u64,
    /// The rows and columns up to this sheet's last value.
    height: u64,
    width: u64,
    /// The rows and columns up to the current cell, and how often it is repeated in each direction.
    row: u64,
    column: u64,
    rows_repeated: u64,
    columns_repeated: u64,
    /// Empty cells take room too, unless they end their row.
    written: u64,
    /// How often the current cell's content is copied, and the length of all copies so far.
    copies: u64,
    bytes: u64,
}

pub(super) fn check_repeats(content: impl Read) -> Result<(), InputError> {
    let mut reader = Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let mut extent = Extent::default();
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(damaged)?;
        let mut length = event.len() as u64;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => length += extent.add(tag)?,
            Event::Eof => return Ok(()),
            _ => {}
        }
        extent.bytes = extent.bytes.saturating_add(length.saturating_mul(extent.copies));
        check_size(extent.cells().max(extent.written), extent.bytes)?;
        if extent.sheets > MOST_SHEETS {
            return Err(too_large("this workbook has more than 1,000 sheets"));
        }
    }
}

impl Extent {
    fn cells(&self) -> u64 {
        self.cells_of_earlier_sheets.saturating_add(self.height.saturating_mul(self.width))
    }

    /// Takes an element's start, and returns how many spaces it stands for.
    fn add(&mut self, tag: &BytesStart) -> Result<u64, InputError> {
        match tag.name().as_ref() {
            "table:table" => {
                let cells_of_earlier_sheets = self.cells();
                *self = Self {
                    sheets: self.sheets + 1,
                    cells_of_earlier_sheets,
                    height: 0,
                    width: 0,
                    row: 0,
                    ..*self
                };
            }
            "table:table-row" => {
                self.rows_repeated = count(tag, "table:number-rows-repeated")?;
                self.row += self.rows_repeated;
                self.column = 0;
                self.columns_repeated = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.written += self.columns_repeated;
                self.columns_repeated = count(tag, "table:number-columns-repeated")?;
                self.column += self.columns_repeated;
                self.copies = 0;
                if tag.attributes_raw().contains("value") || tag.attributes_raw().contains("formula") {
                    self.copies = self.rows_repeated * self.columns_repeated;
                    self.height = self.row;
                    self.width = self.width.max(self.column);
                }
            }
            "text:s" => return count(tag, "text:c"),
            _ => {}
        }
        Ok(0)
    }
}

fn count(tag: &BytesStart, name: &str) -> Result<u64, InputError> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(damaged)? else { return Ok(1) };
    Ok(attribute.value.parse::<u32>().map_err(damaged)?.max(1).into())
}
