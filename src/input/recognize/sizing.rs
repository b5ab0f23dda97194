//! Telling a grid's size from the lines ahead, before its first row is read.

use crate::input::entry::{self, Entry, Glyph};
use crate::input::grid_size::GridSize;
use crate::input::lines::Lines;
use crate::input::plain::{is_a_sentence, is_only_words, plain};
use crate::input::row::{self, Part, Row, counts_up};
use crate::input::table::Table;

/// The shape that most rows from here on fit, unless the line can be no row. The classic shape wins a tie, and
/// takes what fits none.
pub(super) fn size_ahead(lines: &mut Lines) -> Option<GridSize> {
    const WHOLE: usize = 100;
    const ENOUGH: usize = 75;
    let first = plain(lines.line(0)?);
    if is_only_words(&first) || is_a_sentence(&first) {
        return None;
    }
    let mut best = None;
    for grid_size in [GridSize::CLASSIC].into_iter().chain(GridSize::others()) {
        let percent = WHOLE * fitting_rows(&rows_ahead(lines, grid_size), grid_size).min(grid_size.side)
            / grid_size.side;
        if percent == WHOLE {
            return Some(grid_size);
        } else if percent >= ENOUGH && best.is_none_or(|(_, known)| percent > known) {
            best = Some((grid_size, percent));
        }
    }
    Some(
        best.map(|(grid_size, _)| grid_size)
            .or_else(|| of_small_grids_side_by_side(lines))
            .unwrap_or(GridSize::CLASSIC),
    )
}

/// The first rows from here on, as a shape reads them: enough for a grid, unless too many are far off.
fn rows_ahead(lines: &mut Lines, grid_size: GridSize) -> Vec<Row> {
    let side = grid_size.side;
    let mut rows = Vec::new();
    let mut real = 0;
    let mut far_off = 0;
    // Each row may have a rule or an empty line after it.
    for place in 0..2 * side + 4 {
        match lines.line(place).and_then(|text| row::read(text, grid_size)) {
            Some(Part::Row(row))
                if (side..=side + 2).contains(&row.cells.len()) || row.written().count() == side =>
            {
                real += usize::from(!row.may_be_spare(side));
                rows.push(row);
            }
            // Before the grid it may be a date or the like. Within it, it takes a row's place.
            Some(Part::Row(_)) => {
                far_off += 1;
                real += usize::from(real > 0);
            }
            Some(_) if place > 0 => {}
            // The board's size may stand over it.
            None if place == 0 => {}
            _ => break,
        }
        if real >= side || far_off > side / 4 {
            break;
        }
    }
    rows
}

fn of_small_grids_side_by_side(lines: &mut Lines) -> Option<GridSize> {
    GridSize::others().filter(|grid_size| !grid_size.has_letters).find(|&grid_size| {
        let parts = (0..2 * grid_size.side).map_while(|place| row::read(lines.line(place)?, grid_size));
        let rows = parts.filter_map(|part| if let Part::Row(row) = part { Some(row) } else { None });
        let rows: Vec<_> = rows.take(grid_size.side).collect();
        rows.len() == grid_size.side && Table { side: grid_size.side }.side_by_side(&rows).is_some()
    })
}

fn fitting_rows(rows: &[Row], grid_size: GridSize) -> usize {
    let side = grid_size.side;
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
            grid_size.has_letters && side <= 9 && !entry::glyphs_in(cells).iter().all(Glyph::is_letter);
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
