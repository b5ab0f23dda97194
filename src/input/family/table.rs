//! Ruled tables in which a blank is a space: box drawing, Markdown and LaTeX's `sudoku` environment.

use super::{Reading, is_row_label};
use crate::input::entry::Entry;
use crate::input::rows::Row;

pub(super) fn read(line: &str) -> Option<Reading> {
    let fields: Vec<_> = line.split('|').collect();
    let [before, inner @ .., after] = &fields[..] else { return None };
    // LaTeX ends each row with a period.
    let is_outside = |text: &str| text.trim().is_empty() || is_row_label(text);
    let is_framed = is_outside(before) && (is_outside(after) || (after.trim() == "." && inner.len() > 7));
    // Eight rules with nothing outside them are the separators of nine cells, if nothing pads them.
    let is_framed = is_framed && (fields.len() != 9 || line.contains("| "));
    let mut fields = if is_framed { inner } else { &fields[..] }.to_vec();
    if !is_framed
        && let [.., last] = fields[..]
        && fields.len() > 9
        && last.trim().is_empty()
    {
        fields.pop();
    }
    if is_doubled(&fields) {
        fields.retain(|field| !field.is_empty());
    }
    if fields.len() > 9 && is_row_label(emphasized(fields[0])) {
        fields.remove(0);
    }
    let row = match fields[..] {
        [first, second, third] => by_position([first, second, third])?,
        _ if fields.len() < 4 => return None,
        _ => Row::of(fields.iter().map(|field| emphasized(field)), |field| Entry::of_field(field)),
    };
    let strangers = fields.iter().filter(|field| Entry::of_field(emphasized(field)).is_none()).count();
    let has_digit = row.cells.iter().any(|cell| cell.blank().is_none());
    (row.stranger.is_none() || (has_digit && fields.len() > 7 && 2 * strangers < fields.len()))
        .then_some(Reading::Row(row))
}

/// Whether the only empty fields are those of double rules between the boxes.
fn is_doubled(fields: &[&str]) -> bool {
    let pattern: String = fields.iter().map(|field| if field.is_empty() { '|' } else { 'c' }).collect();
    pattern.trim_matches('|') == "ccc|ccc|ccc"
}

/// A field without Markdown's bold marks.
fn emphasized(field: &str) -> &str {
    let field = field.trim();
    field
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"))
        .filter(|inner| !inner.is_empty())
        .unwrap_or(field)
}

/// A row with rules only between its boxes, so that a digit's column is told by where it stands.
fn by_position(boxes: [&str; 3]) -> Option<Row> {
    let places: [usize; 3] = match boxes[0].len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        11 => [1, 5, 9],
        _ => return None,
    };
    let is_in_place =
        |(at, byte): (usize, u8)| byte == b' ' || (places.contains(&at) && matches!(byte, b'1'..=b'9'));
    let is_aligned =
        boxes.iter().all(|text| text.len() == boxes[0].len() && text.bytes().enumerate().all(is_in_place));
    is_aligned.then(|| {
        Row::of(boxes.iter().flat_map(|text| places.map(|at| &text[at..=at])), |cell| Entry::of_field(cell))
    })
}
