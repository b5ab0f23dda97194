//! Ruled tables in which a blank is a space: box drawing, Markdown and LaTeX's `sudoku` environment.

use super::cells::{Row, emphasized, is_row_label};
use crate::input::grid_size::GridSize;

pub(super) fn read(line: &str, grid_size: GridSize) -> Option<Row> {
    if let Some(row) = after_a_number(line, grid_size) {
        return Some(row);
    }
    let side = grid_size.side;
    let mut fields = inside_the_frame(line, grid_size)?;
    if is_doubled(&fields, side) {
        fields.retain(|field| !field.is_empty());
    }
    if fields.len() > side && is_row_label(emphasized(fields[0])) {
        fields.remove(0);
    }
    if (2..side).contains(&fields.len()) && side.is_multiple_of(fields.len()) {
        return by_position(&fields, grid_size);
    } else if fields.len() < 4.min(side - 1) {
        return None;
    }
    let row = Row::of(fields.iter().map(|field| emphasized(field)), |field| grid_size.field(field));
    let strangers = fields.iter().filter(|field| grid_size.field(emphasized(field)).is_none()).count();
    let is_damaged = row.has_digit() && fields.len() + 2 > side && 2 * strangers < fields.len();
    (strangers == 0 || is_damaged).then_some(row)
}

/// The fields between a line's rules, without what stands outside the outermost, if those are a frame.
fn inside_the_frame(line: &str, grid_size: GridSize) -> Option<Vec<&str>> {
    let side = grid_size.side;
    let mut fields: Vec<_> = line.split('|').collect();
    let [before, inner @ .., after] = &fields[..] else { return None };
    let is_outside = |text: &str| text.trim().is_empty() || is_row_label(text);
    // LaTeX ends each row with a period.
    let is_closed = is_outside(after) || (after.trim() == "." && inner.len() + 2 > side);
    // Just enough rules to separate a row's cells are no frame, if nothing pads them.
    if is_outside(before) && is_closed && (fields.len() != side || line.contains("| ")) {
        return Some(inner.to_vec());
    }
    if fields.len() > side {
        fields.pop_if(|last| last.trim().is_empty());
    }
    Some(fields)
}

/// Whether the only empty fields are those of double rules between the boxes.
fn is_doubled(fields: &[&str], side: usize) -> bool {
    let pattern: String = fields.iter().map(|field| if field.is_empty() { '|' } else { 'c' }).collect();
    let boxes: Vec<_> = pattern.trim_matches('|').split('|').map(str::len).collect();
    boxes.len() > 1 && boxes[0] > 1 && boxes.iter().all(|&width| width * boxes.len() == side)
}

/// A row that is numbered outside its frame. A number could be a cell too, so its boxes must be plain to see.
fn after_a_number(line: &str, grid_size: GridSize) -> Option<Row> {
    let fields: Vec<_> = line.split('|').collect();
    let [before, boxes @ .., after] = &fields[..] else { return None };
    let is_a_label = |text: &str| text.trim().is_empty() || text.trim().parse::<u8>().is_ok();
    let are_boxes = (2..grid_size.side).contains(&boxes.len()) && grid_size.side.is_multiple_of(boxes.len());
    if are_boxes && is_a_label(before) && is_a_label(after) { by_position(boxes, grid_size) } else { None }
}

/// A row with rules only between its boxes, so that a digit's column is told by where it stands.
fn by_position(boxes: &[&str], grid_size: GridSize) -> Option<Row> {
    /// Where a box's first cell is, how far the next is from it, and how much follows the last.
    const SPACINGS: [(usize, usize, usize); 5] = [(0, 1, 0), (0, 2, 0), (1, 2, 1), (1, 3, 1), (1, 4, 1)];
    let cells = grid_size.side / boxes.len();
    let width = boxes[0].len();
    let (first, pitch, _) =
        SPACINGS.into_iter().find(|(first, pitch, rest)| first + (cells - 1) * pitch + 1 + rest == width)?;
    let places: Vec<_> = (0..cells).map(|cell| first + cell * pitch).collect();
    let is_a_digit =
        |byte: u8| grid_size.glyph(byte.into()).is_some() || (byte == b'0' && grid_size.side > 9);
    let is_in_place = |(at, byte): (usize, u8)| byte == b' ' || (places.contains(&at) && is_a_digit(byte));
    let is_aligned =
        boxes.iter().all(|text| text.len() == width && text.bytes().enumerate().all(is_in_place));
    let cells = boxes.iter().flat_map(|text| places.iter().map(|&at| &text[at..=at]));
    is_aligned.then(|| Row::of(cells, |cell| grid_size.field(cell)))
}
