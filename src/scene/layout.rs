//! Where the board and the text go in a picture of a given size.

use super::display::{Point, Rect};
use crate::board::{Candidate, Cell};
use crate::storyboard::Style;

/// The side of the square that holds the explained board and its labels, at the least.
/// Below it, pencil marks and long sentences would be under 9 pixels.
const SMALLEST_EXPLAINED: i32 = 320;
/// A plain board's side at the least, without and with pencil marks.
const SMALLEST_PLAIN: [i32; 2] = [108, 216];

/// The grid lines of the board.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    /// The first pixel of each thin line; a thick one spreads to both sides of that.
    xs: [i32; 10],
    ys: [i32; 10],
    /// The width of a line between cells. Lines between boxes are three times that.
    pub(crate) thin: i32,
    /// The side of a cell, in which everything on the board is measured.
    pub(crate) unit: f32,
}

impl Lattice {
    /// The lattice whose outer border just fills a rectangle.
    fn filling(area: Rect, thin: i32) -> Self {
        let lines = |start: i32, length: i32| {
            std::array::from_fn(|line| start + thin + (line as i32 * (length - 3 * thin) + 4) / 9)
        };
        let unit = (area.width().min(area.height()) - 3 * thin) as f32 / 9.0;
        Self { xs: lines(area.left, area.width()), ys: lines(area.top, area.height()), thin, unit }
    }

    /// The area from one cell to another, inside the thin lines around them.
    pub(crate) fn span(&self, first: Cell, last: Cell) -> Rect {
        let between = |lines: &[i32; 10], a: u8, b: u8| {
            (lines[usize::from(a.min(b) - 1)] + self.thin, lines[usize::from(a.max(b))])
        };
        let (left, right) = between(&self.xs, first.column(), last.column());
        let (top, bottom) = between(&self.ys, first.row(), last.row());
        Rect { left, top, right, bottom }
    }

    pub(crate) fn cell(&self, cell: Cell) -> Rect {
        self.span(cell, cell)
    }

    /// The whole board, border included.
    pub(crate) fn bounds(&self) -> Rect {
        self.span(Cell::at(0), Cell::at(80)).grown(2 * self.thin)
    }

    pub(crate) fn center(&self, cell: Cell) -> Point {
        self.cell(cell).center()
    }

    /// Where a candidate's pencil mark goes: 1 at the top left, 9 at the bottom right.
    pub(crate) fn slot(&self, candidate: Candidate) -> Point {
        let (place, pitch) = (candidate.digit().index(), (self.unit * 0.305).round());
        self.center(candidate.cell()) + Point::new((place % 3) as f32 - 1.0, (place / 3) as f32 - 1.0) * pitch
    }

    /// The vertical and the horizontal line with this number, from 0 to 9.
    pub(crate) fn lines(&self, number: usize) -> [Rect; 2] {
        let spread = if number.is_multiple_of(3) { self.thin } else { 0 };
        let (bounds, x, y) = (self.bounds(), self.xs[number], self.ys[number]);
        [
            Rect { left: x - spread, right: x + self.thin + spread, ..bounds },
            Rect { top: y - spread, bottom: y + self.thin + spread, ..bounds },
        ]
    }
}

/// The area for the heading, the sentence and the legend.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub(crate) area: Rect,
    /// Beside the board it is tall; below, it is short and sets its text smaller.
    pub(crate) is_beside: bool,
    /// 1 at the default size.
    pub(crate) scale: f32,
    /// A band above the board, for the title of a tall picture. Beside the board, the title heads the panel.
    pub(crate) title_band: Option<Rect>,
}

/// What a layout must leave room for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Room {
    pub(crate) pencil_marks: bool,
    pub(crate) title: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) lattice: Lattice,
    /// Whether the board has labels and marks.
    pub(crate) is_explained: bool,
    pub(crate) panel: Option<Panel>,
}

impl Layout {
    /// The layout for a size, unless that is too small to be legible.
    pub(crate) fn new(style: Style, (width, height): (u32, u32), room: Room) -> Option<Self> {
        let picture = Rect::sized(0, 0, width as i32, height as i32);
        let side = picture.width().min(picture.height());
        let (lattice, panel) = match style {
            Style::Explain => explained(picture, room).map(|(lattice, panel)| (lattice, Some(panel)))?,
            Style::Board if side < SMALLEST_EXPLAINED => return None,
            Style::Board => {
                (labeled((picture.width() - side) / 2, (picture.height() - side) / 2, side), None)
            }
            Style::Plain if side < SMALLEST_PLAIN[usize::from(room.pencil_marks)] => return None,
            Style::Plain => (Lattice::filling(picture, line_width(side)), None),
        };
        Some(Self { width, height, lattice, is_explained: style != Style::Plain, panel })
    }

    /// The part of the picture that holds the board and its labels.
    pub(crate) fn board_area(&self) -> Rect {
        if self.panel.is_none() {
            return Rect::sized(0, 0, self.width as i32, self.height as i32);
        }
        let (board, unit) = (self.lattice.bounds(), self.lattice.unit);
        let (labels, marks) = ((unit * 0.5) as i32, (unit * 0.18) as i32);
        Rect { left: board.left - labels, top: board.top - labels, ..board.grown(marks) }
    }
}

fn line_width(side: i32) -> i32 {
    ((side + 300) / 600).max(1)
}

/// A board in a square, with room for its labels above and to the left.
fn labeled(left: i32, top: i32, side: i32) -> Lattice {
    let (thin, margin) = (line_width(side), (40.0 * (side as f32 / 720.0)).round() as i32);
    let board_side = side / 10 * 9 + 3 * thin;
    Lattice::filling(Rect::sized(left + margin, top + margin, board_side, board_side), thin)
}

/// Puts the text beside or below the board, whichever leaves the board larger.
fn explained(picture: Rect, room: Room) -> Option<(Lattice, Panel)> {
    let (width, height) = (picture.width(), picture.height());
    let (beside, below) = (height.min(width * 29 / 50), width.min(height * 50 / 71));
    let (side, is_beside) = (beside.max(below), beside >= below);
    if side < SMALLEST_EXPLAINED {
        return None;
    }
    let scale = side as f32 / 720.0;
    let scaled = |length: f32| (length * scale).round() as i32;
    let mut title_band = None;
    let (lattice, area) = if is_beside {
        let used = width.min(side * 2);
        let left = (width - used) / 2;
        let lattice = labeled(left, (height - side) / 2, side);
        let board = lattice.bounds();
        (lattice, Rect { left: board.right + scaled(44.0), right: left + used - scaled(36.0), ..board })
    } else {
        let band = if room.title { scaled(52.0) } else { 0 };
        let used = height.min(side * 8 / 5 + band);
        let top = (height - used) / 2;
        let lattice = labeled((width - side) / 2, top + band, side);
        let board = lattice.bounds();
        let spread = (width.min(side * 3 / 2) - side) / 2;
        let (left, right) = (board.left - spread, board.right + spread);
        if room.title {
            title_band = Some(Rect { left, right, top: top + scaled(8.0), bottom: top + band + scaled(6.0) });
        }
        (lattice, Rect { left, right, top: board.bottom + scaled(18.0), bottom: top + used - scaled(18.0) })
    };
    Some((lattice, Panel { area, is_beside, scale, title_band }))
}
