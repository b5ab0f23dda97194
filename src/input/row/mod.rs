//! One line as a row of a grid of some shape, with one file for each way to write it.

mod cells;
mod pencil_marks;
mod ruled;
pub(super) mod sheet;
mod spelled;

pub(super) use cells::{Part, Row, counts_up};

use super::grid_size::GridSize;
use super::plain::{content, is_a_date, is_empty, is_only_words, without_comment};

/// The first to recognize a line decides what it is.
const ROW_READERS: [fn(&str, GridSize) -> Option<Row>; 3] = [pencil_marks::read, ruled::read, sheet::read];

const MARKERS: [char; 6] = ['^', 'v', '↑', '↓', '▲', '▼'];
/// A longer line is no row with a remark.
const LONGEST_WITH_AN_ASIDE: usize = 800;

pub(super) fn read(line: &str, grid_size: GridSize) -> Option<Part> {
    let line = content(line);
    if is_empty(&line) {
        return Some(Part::Gap);
    }
    // A grid ends at Markdown's fence, whatever follows that.
    if line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic)) {
        return None;
    }
    // A `#` may flag a cell, and so start no comment.
    if pencil_marks::may_flag_with_a_hash(&line)
        && let Some(row) = pencil_marks::read(&line, grid_size).filter(|row| is_whole(row, grid_size))
    {
        return Some(Part::Row(row));
    }
    let line = without_comment(&line);
    if line.trim_matches(' ').is_empty() {
        return Some(Part::Gap);
    }
    match read_bare(line, grid_size) {
        Some(Part::Row(row)) if !is_whole(&row, grid_size) => {
            without_aside(line, grid_size).or(Some(Part::Row(row)))
        }
        None if is_markers(line) => Some(Part::Border),
        None => without_aside(line, grid_size),
        part => part,
    }
}

fn is_whole(row: &Row, grid_size: GridSize) -> bool {
    row.stranger.is_none() && row.cells.len() == grid_size.side
}

fn read_bare(line: &str, grid_size: GridSize) -> Option<Part> {
    if is_only_words(line) || is_a_date(line) {
        return None;
    }
    ROW_READERS
        .iter()
        .find_map(|read| read(line, grid_size))
        .map(Part::Row)
        .or_else(|| spelled::read(line, grid_size))
}

/// Parts the line at a wide gap, a frame or a quote, so that one side is of the grid and the other has words.
fn without_aside(line: &str, grid_size: GridSize) -> Option<Part> {
    let is_text = |aside: &str| {
        let has_words = aside.chars().any(|c| c.is_alphabetic() && grid_size.cell(c).is_none());
        (has_words || aside.contains(['<', '>', '←', '→'])) && !aside.contains('|')
    };
    if line.len() > LONGEST_WITH_AN_ASIDE {
        return None;
    }
    let mut border = None;
    for (at, character) in line.char_indices() {
        let is_a_parting = match character {
            '\t' | '=' => true,
            // Beside a separator, it is a field's own quote.
            '"' | '\'' => !line[..at].ends_with([',', ';']) && !line[at + 1..].starts_with([',', ';']),
            ' ' => line[at..].starts_with("  ") || line[..at].ends_with(['|', ':']),
            _ => false,
        };
        if !is_a_parting {
            continue;
        }
        let left = &line[..at];
        let right = &line[at + usize::from(matches!(character, '=' | '\t'))..];
        for (grid, _) in [(left, right), (right, left)].into_iter().filter(|(_, aside)| is_text(aside)) {
            match read_bare(grid, grid_size) {
                Some(Part::Row(row)) if is_whole(&row, grid_size) => {
                    return Some(Part::Row(Row { has_aside: true, ..row }));
                }
                // Any part of a row may pass for a border, so a row comes first.
                Some(Part::Border | Part::HeadingRule) if grid.contains("--") || grid.contains("==") => {
                    border = Some(Part::Border);
                }
                _ => {}
            }
        }
    }
    border
}

/// Whether a line points at cells, perhaps with words after that.
fn is_markers(line: &str) -> bool {
    let first = line.split([' ', '\t', '|']).find(|word| !word.is_empty());
    first.is_some_and(|word| {
        word.starts_with(MARKERS) && word.chars().all(|c| MARKERS.contains(&c) || "-~".contains(c))
    })
}
