//! Where a board's lines, cells and pencil marks are, in pixels.

use super::plane::Rect;
use super::shading::Shading;
use crate::board::{Candidate, Cell, Cells, ClueKind, Digit, Rules};
use crate::point::Point;

#[derive(Clone, Debug)]
pub(crate) struct CellLayout {
    pub(crate) rules: Rules,
    pub(crate) shading: Shading,
    /// The first pixel of each thin line; a thick one spreads to both sides of that.
    xs: Vec<i32>,
    ys: Vec<i32>,
    /// The width of a line between cells. Lines between boxes are three times that.
    pub(crate) thin: i32,
    /// The side of a cell, in which its digit is measured.
    pub(crate) unit: f32,
    /// What pencil marks, badges and links are measured in. With three marks to a row, it is the `unit`.
    pub(crate) mark_unit: f32,
    /// The type size of a pencil mark.
    pub(crate) mark_size: f32,
    /// A ninth of the board, in which its labels are measured.
    pub(crate) ninth: f32,
    /// How many pencil marks stand side by side, and how far apart.
    mark_columns: usize,
    mark_pitch: Point,
    /// The side of the part of a cell that clues leave to its marks, and how far that is moved from the middle.
    pub(super) room: f32,
    room_shift: Point,
    /// What is kept free around the board, for the clues that stand outside it.
    margin: i32,
}

/// The share of a cell that clues leave to its pencil marks, and how far down that is, in cells.
fn room_for_marks(rules: &Rules) -> (f32, f32) {
    let has = |kinds: &[ClueKind]| kinds.iter().any(|&kind| rules.has_clue(kind));
    if has(&[ClueKind::Cage]) {
        (0.73, 0.085)
    } else if has(&[ClueKind::Quadruple]) {
        (0.75, 0.0)
    } else if has(&[ClueKind::Arrow, ClueKind::Between, ClueKind::Xv, ClueKind::WhiteDot, ClueKind::BlackDot])
    {
        (0.8, 0.0)
    } else {
        (1.0, 0.0)
    }
}

impl CellLayout {
    /// The cell layout that just fills a rectangle, with any clues outside its border.
    pub(super) fn filling(area: Rect, thin: i32, rules: &Rules) -> Self {
        let size = i32::from(rules.size());
        let margin = if rules.has_clue(ClueKind::LittleKiller) {
            area.width().min(area.height()) * 2 / (3 * size + 4)
        } else {
            0
        };
        let area = area.grown(-margin);
        let lines = |start: i32, length: i32| {
            (0..=size).map(|line| start + thin + (line * (length - 3 * thin) + size / 2) / size).collect()
        };
        let inside = (area.width().min(area.height()) - 3 * thin) as f32;
        let unit = inside / size as f32;
        // The share of a cell from one pencil mark to the next, across and down, and the marks' own size.
        let (mark_columns, across, down, mark_scale) = match size {
            4 => (2, 0.42, 0.42, 0.95),
            5 | 6 => (3, 0.305, 0.4, 1.0),
            7..=9 => (3, 0.305, 0.305, 1.0),
            12 => (4, 0.232, 0.29, 0.8),
            _ => (4, 0.232, 0.232, 0.77),
        };
        let (share, down_by) = room_for_marks(rules);
        let room = unit * share;
        // A total takes height alone.
        let is_only_lower = down_by > 0.0 && !rules.has_clue(ClueKind::Quadruple);
        let width = if is_only_lower { unit * 0.82 } else { room };
        Self {
            room,
            room_shift: Point::new(0.0, (unit * down_by).round()),
            margin,
            rules: *rules,
            shading: Shading::of(rules),
            xs: lines(area.left, area.width()),
            ys: lines(area.top, area.height()),
            thin,
            unit,
            mark_unit: room * mark_scale,
            // Where marks are smallest, they fill more of their slots.
            mark_size: room * mark_scale * if size > 9 || share < 1.0 { 0.3 } else { 0.27 },
            ninth: inside / 9.0,
            mark_columns,
            mark_pitch: Point::new((width * across).round(), (room * down).round()),
        }
    }

    /// The area from one cell to another, inside the thin lines around them.
    pub(crate) fn span(&self, first: Cell, last: Cell) -> Rect {
        let between = |lines: &[i32], a: u8, b: u8| {
            (lines[usize::from(a.min(b) - 1)] + self.thin, lines[usize::from(a.max(b))])
        };
        let (left, right) = between(&self.xs, first.column(), last.column());
        let (top, bottom) = between(&self.ys, first.row(), last.row());
        Rect { left, top, right, bottom }
    }

    pub(crate) fn cell(&self, cell: Cell) -> Rect {
        self.span(cell, cell)
    }

    /// The area of some cells, if they fill a rectangle.
    pub(super) fn block(&self, cells: Cells) -> Option<Rect> {
        let (first, last) = (cells.first()?, cells.iter().last()?);
        (cells == Cells::between(first, last)).then(|| self.span(first, last))
    }

    /// The whole board, border included.
    pub(crate) fn bounds(&self) -> Rect {
        let size = self.rules.size();
        self.span(Cell::in_lines(1, 1), Cell::in_lines(size, size)).grown(2 * self.thin)
    }

    /// The same with the clues outside it.
    pub(super) fn extent(&self) -> Rect {
        self.bounds().grown(self.margin)
    }

    /// The middle of a cell's pencil marks.
    pub(super) fn center_of_marks(&self, cell: Cell) -> Point {
        self.center(cell) + self.room_shift
    }

    pub(crate) fn center(&self, cell: Cell) -> Point {
        self.cell(cell).center()
    }

    /// Where a candidate's pencil mark goes. The digits stand in reading order.
    pub(crate) fn slot(&self, candidate: Candidate) -> Point {
        let (place, columns) = (candidate.digit().index(), self.mark_columns);
        let from_the_middle = |position: usize, count: usize| position as f32 - (count - 1) as f32 / 2.0;
        let x = from_the_middle(place % columns, columns) * self.mark_pitch.x;
        let y = from_the_middle(place / columns, self.mark_rows()) * self.mark_pitch.y;
        self.center_of_marks(candidate.cell()) + Point::new(x, y)
    }

    /// The slots of a cell that its full-size digit leaves free: the corners, and then the sides.
    pub(super) fn slots_beside_digit(&self, cell: Cell) -> impl Iterator<Item = Point> {
        let (columns, last_row) = (self.mark_columns, self.mark_rows() - 1);
        let rows = [0, last_row].into_iter().chain(1..last_row);
        let places = rows.flat_map(move |row| [row * columns, (row + 1) * columns - 1]);
        places.map(move |place| self.slot(cell.with(Digit::at(place))))
    }

    fn mark_rows(&self) -> usize {
        usize::from(self.rules.size()).div_ceil(self.mark_columns)
    }

    /// The line after this many columns.
    pub(super) fn upright_line(&self, number: u8, is_thick: bool) -> Rect {
        let (x, spread) = (self.xs[usize::from(number)], if is_thick { self.thin } else { 0 });
        Rect { left: x - spread, right: x + self.thin + spread, ..self.bounds() }
    }

    /// The line after this many rows.
    pub(super) fn level_line(&self, number: u8, is_thick: bool) -> Rect {
        let (y, spread) = (self.ys[usize::from(number)], if is_thick { self.thin } else { 0 });
        Rect { top: y - spread, bottom: y + self.thin + spread, ..self.bounds() }
    }

    /// The strips that make a border around cells of any shape. It starts `reach` pixels outside them, and
    /// is `width` pixels wide from there inward.
    pub(super) fn border(&self, cells: Cells, reach: i32, width: i32) -> Vec<Rect> {
        let mut strips = Vec::new();
        for cell in cells.iter() {
            let has = |down: i8, right: i8| {
                self.rules.cell_beyond(cell, down, right).is_some_and(|neighbor| cells.contains(neighbor))
            };
            // How far a strip goes past its cell: to an outer corner, into the next strip, or to an inner corner.
            let overhang = |goes_on: bool, turns_outward: bool| match (goes_on, turns_outward) {
                (false, _) => reach,
                (true, false) => self.thin,
                (true, true) => self.thin - reach + width,
            };
            let Rect { left, top, right, bottom } = self.cell(cell);
            for (down, top) in [(-1, top - reach), (1, bottom + reach - width)] {
                if !has(down, 0) {
                    let [before, after] = [-1, 1].map(|side| overhang(has(0, side), has(down, side)));
                    strips.push(Rect { left: left - before, right: right + after, top, bottom: top + width });
                }
            }
            for (side, left) in [(-1, left - reach), (1, right + reach - width)] {
                if !has(0, side) {
                    let [above, below] = [-1, 1].map(|down| overhang(has(down, 0), has(down, side)));
                    strips.push(Rect { top: top - above, bottom: bottom + below, left, right: left + width });
                }
            }
        }
        strips
    }
}
