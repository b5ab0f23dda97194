//! A pasted grid with text beside its rows, or with lines of markers under them.

use std::io::Read;

use super::Block;
use crate::input::entry::Entry;
use crate::input::error::excerpt;
use crate::input::line::{self, Reading};
use crate::input::row::Row;
use crate::input::rows::Grids;
use crate::input::shape::Shape;
use crate::input::text::{Lookahead, plain};

const MARKERS: [char; 6] = ['^', 'v', '↑', '↓', '▲', '▼'];
const LONGEST_LINE: usize = 800;

/// The grid that starts in the first line, if it is whole only once what stands beside it is left out.
pub(in crate::input) fn read(lines: &mut Lookahead<impl Read>) -> Option<Block> {
    if !line::may_be_in_a_grid(lines.line(0)?) {
        return None;
    }
    [Shape::CLASSIC].into_iter().chain(Shape::others()).find_map(|shape| of_shape(lines, shape))
}

fn of_shape(lines: &mut Lookahead<impl Read>, shape: Shape) -> Option<Block> {
    let (mut rows, mut has_asides, mut count) = (Vec::new(), false, 0);
    while rows.len() < shape.side {
        let text = lines.line(count).filter(|text| text.len() <= LONGEST_LINE && count <= 4 * shape.side)?;
        let line = plain(text);
        let part = match part_of_a_grid(&line, shape) {
            Some(part) => part,
            None => {
                has_asides = true;
                without_aside(&line, shape).or_else(|| (count > 0 && is_markers(&line)).then_some(None))?
            }
        };
        rows.extend(part.map(|row| Row { line: count as u64, text: excerpt(text), ..row }));
        count += 1;
    }
    // With a further row, the first was a title, or the grid is too long.
    let goes_on =
        lines.line(count).is_some_and(|next| matches!(part_of_a_grid(&plain(next), shape), Some(Some(_))));
    let draft = (has_asides && !goes_on).then(|| Grids { side: shape.side }.one(&rows))?.ok()?;
    (shape.is_classic() || draft.is_plausible()).then(|| Block { lines: count, found: vec![Ok(draft)] })
}

/// A whole row, or no row for a border, the columns' labels or an empty line.
fn part_of_a_grid(text: &str, shape: Shape) -> Option<Option<Row>> {
    match line::read(text, shape) {
        Reading::Row(row) if row.may_be_spare(shape.side) && !row.cells.contains(&Entry::EMPTY) => Some(None),
        Reading::Row(row) if row.stranger.is_none() && row.cells.len() == shape.side => Some(Some(row)),
        Reading::Rule | Reading::HeadingRule | Reading::Empty | Reading::Comment => Some(None),
        _ => None,
    }
}

/// Parts the line at a wide gap or a frame, so that one side is of the grid and the other has words.
fn without_aside(line: &str, shape: Shape) -> Option<Option<Row>> {
    let is_a_parting = |at: &usize| {
        ["  ", "\t"].iter().any(|gap| line[*at..].starts_with(gap)) || line[..*at].ends_with('|')
    };
    let partings = line.match_indices([' ', '\t']).map(|(at, _)| at).filter(is_a_parting);
    let is_text = |aside: &str| {
        aside.chars().any(|c| c.is_alphabetic() && shape.cell(c).is_none())
            || aside.contains(['<', '>', '←', '→'])
    };
    let splits =
        partings.map(|at| line.split_at(at)).flat_map(|(left, right)| [(left, right), (right, left)]);
    let parts = splits.filter(|(_, aside)| is_text(aside) && !aside.contains('|'));
    // Any part of a row may pass for a border or for nothing, so a row comes first.
    let mut found = None;
    for part in parts.filter_map(|(grid, _)| part_of_a_grid(grid, shape).filter(|_| !grid.trim().is_empty()))
    {
        if part.is_some() {
            return Some(part);
        }
        found = Some(None);
    }
    found
}

/// Whether a line points at cells, perhaps with words after that.
fn is_markers(line: &str) -> bool {
    let first = line.split([' ', '\t', '|']).find(|word| !word.is_empty());
    first.is_some_and(|word| {
        word.starts_with(MARKERS) && word.chars().all(|c| MARKERS.contains(&c) || "-~".contains(c))
    })
}
