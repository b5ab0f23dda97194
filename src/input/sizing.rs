//! Telling a grid's size from the lines ahead, before its first row is read.

use std::io::Read;

use super::entry::{self, Entry, Glyph};
use super::line::{self, Reading};
use super::row::{Row, counts_up};
use super::shape::Shape;
use super::text::{Lookahead, plain};

/// The shape of the grid that starts here, if most of its rows fit one. The classic shape wins a tie.
pub(super) fn shape_ahead(lines: &mut Lookahead<impl Read>) -> Option<Shape> {
    const WHOLE: usize = 100;
    const ENOUGH: usize = 75;
    let mut best = None;
    for shape in [Shape::CLASSIC].into_iter().chain(Shape::others()) {
        let percent = WHOLE * fitting_rows(&rows_ahead(lines, shape), shape).min(shape.side) / shape.side;
        if percent == WHOLE {
            return Some(shape);
        } else if percent >= ENOUGH && best.is_none_or(|(_, known)| percent > known) {
            best = Some((shape, percent));
        }
    }
    best.map(|(shape, _)| shape)
}

/// The first rows from here on, as a shape reads them: enough for a grid, unless too many are far off.
fn rows_ahead(lines: &mut Lookahead<impl Read>, shape: Shape) -> Vec<Row> {
    let (side, mut rows, mut real, mut far_off) = (shape.side, Vec::new(), 0, 0);
    // Each row may have a rule or an empty line after it.
    for place in 0..2 * side + 4 {
        let Some(text) = lines.line(place) else { break };
        match line::read(&plain(text), shape) {
            Reading::Row(row)
                if (side..=side + 2).contains(&row.cells.len()) || row.written().count() == side =>
            {
                real += usize::from(!row.may_be_spare(side));
                rows.push(row);
            }
            // Before the grid it may be a date or the like. Within it, it takes a row's place.
            Reading::Row(_) => (far_off, real) = (far_off + 1, real + usize::from(real > 0)),
            Reading::Empty | Reading::Comment | Reading::Rule | Reading::HeadingRule => {}
            _ => break,
        }
        if real >= side || far_off > side / 4 {
            break;
        }
    }
    rows
}

fn fitting_rows(rows: &[Row], shape: Shape) -> usize {
    let side = shape.side;
    if rows.iter().all(|row| row.filler().is_some()) || (side > 9 && !is_large(rows)) {
        return 0;
    }
    let has_labels = counts_up(
        rows.iter().filter(|row| row.cells.len() > side && !row.may_be_spare(side)).map(|row| row.cells[0]),
        side,
    );
    let fits = |row: &&Row| {
        let cells = &row.cells[usize::from(has_labels)..];
        // Up to 9x9, a grid is all letters or all numbers. So letters among numbers are labels.
        let is_mixed =
            shape.has_letters && side <= 9 && !entry::glyphs_in(cells).iter().all(Glyph::is_letter);
        has_width(cells, side) && !is_mixed && row.stranger.is_none() && row.too_high_for(side).is_none()
    };
    rows.iter().filter(fits).count()
}

/// Empty fields are blanks, or else margins. Where blanks are written out, they can only be margins.
fn has_width(cells: &[Entry], side: usize) -> bool {
    let written = || cells.iter().filter(|&&cell| cell != Entry::EMPTY);
    let writes_blanks = written().any(|&cell| cell.is_blank() && (side <= 9 || cell != Entry::ZERO));
    (cells.len() == side && !writes_blanks) || (written().count() == side && has_margins(cells))
}

/// Whether the only empty fields are at the ends.
fn has_margins(cells: &[Entry]) -> bool {
    cells.split(|&cell| cell == Entry::EMPTY).filter(|stretch| !stretch.is_empty()).count() == 1
}

/// Whether long rows are those of a large grid, and neither a padded 9x9 sheet nor a list of 4x4 puzzles.
fn is_large(rows: &[Row]) -> bool {
    let has_glyph =
        |test: fn(Glyph) -> bool| rows.iter().any(|row| entry::glyphs_in(&row.cells).iter().any(test));
    if !has_glyph(|glyph| !glyph.may_fit(4)) {
        let repeats = |row: &Row| entry::glyphs_in(&row.cells).len() < row.cells.len() - row.blanks().count();
        return !rows.iter().any(repeats);
    }
    has_glyph(|glyph| !matches!(glyph, Glyph::Number(..=9)))
        || rows.iter().all(|row| !row.cells.contains(&Entry::EMPTY))
}
