//! The boxes that a grid's spaces, bars and empty lines draw.

use super::row::Row;

/// The rows and columns of a box, if the rows of a grid are grouped evenly either way.
pub(super) fn as_drawn(rows: &[&Row]) -> Option<(u8, u8)> {
    let side = rows.len();
    // However a 9x9 is spaced, it can only have 3x3 boxes.
    if side == 9 {
        return None;
    }
    let parts = || (2..side).filter(|&part| side.is_multiple_of(part));
    let height = parts().find(|&height| {
        (1..side).all(|next| (rows[next].line > rows[next - 1].line + 1) == next.is_multiple_of(height))
    });
    let width = parts().find(|&width| rows.iter().all(|row| is_grouped(&row.text, side / width, width)));
    let (height, width) = match (height, width) {
        (Some(height), Some(width)) => (height, width),
        (Some(height), None) => (height, side / height),
        (None, width) => (side / width?, width?),
    };
    Some((height as u8, width as u8))
}

/// Whether a line has so many groups of so many cells.
fn is_grouped(line: &str, groups: usize, width: usize) -> bool {
    let line = super::plain::plain(line).replace('!', "|");
    if line.contains('|') {
        // Where every cell has its bar, double ones part the boxes.
        let parts: Vec<_> = line.split(if line.contains(" || ") { "||" } else { "|" }).collect();
        // What stands outside the frame is a label, if anything.
        let ends = [parts[0], parts[parts.len() - 1]];
        return parts.len() == groups + ends.iter().filter(|end| end.trim().len() < 2).count();
    }
    let is_group = |part: &str| part.split_whitespace().count() == width || part.trim().len() == width;
    [" ", "  ", "   ", ",", "\t"].into_iter().any(|between| {
        let parts: Vec<_> = line.split(between).filter(|part| !part.trim().is_empty()).collect();
        parts.len() == groups && parts.into_iter().all(is_group)
    })
}
