//! A grid with one cell on each line.

use crate::input::block::{Block, Cut, Form};
use crate::input::draft::Draft;
use crate::input::entry::Entry;
use crate::input::grid_size::GridSize;
use crate::input::lines::Lines;

/// A shorter column is likelier a list of small numbers.
const FEWEST_CELLS: usize = 64;
const MOST_CELLS: usize = 1000;

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let cells: Vec<_> = (0..MOST_CELLS).map_while(|place| cell(lines.line(place)?)).collect();
    if cells.len() < FEWEST_CELLS {
        return None;
    }
    let first = lines.number(0);
    let block = match Draft::of(&cells).ok().filter(Draft::is_plausible) {
        Some(draft) => Block::Grid(Ok(draft.on_line(Some(first))), Form::Rows),
        None => Block::Note(format!(
            "the {} lines from line {first} look like cells, but make no grid",
            cells.len()
        )),
    };
    Some(Cut { lines: cells.len(), blocks: vec![block] })
}

fn cell(line: &str) -> Option<Entry> {
    let field = line.trim_matches([' ', '\t', ',', '[', ']']);
    GridSize::LARGEST.field(field).filter(|_| !field.is_empty())
}
