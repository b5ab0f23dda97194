//! Where the board and the text go in a picture of a given size.

use super::cell_layout::CellLayout;
use super::plane::Rect;
use crate::board::Rules;
use crate::storyboard::Style;

/// The side of the square that holds the explained board and its labels, at the least.
/// Below it, pencil marks and long sentences would be under 9 pixels.
const SMALLEST_EXPLAINED: i32 = 320;
const SMALLEST_WITH_CLUES: i32 = 400;
/// A plain board's side at the least, without and with pencil marks.
const SMALLEST_PLAIN: [i32; 2] = [108, 216];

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
    pub(crate) rules: Rules,
    pub(crate) pencil_marks: bool,
    pub(crate) title: bool,
}

impl Room {
    /// The side that this board takes to be as legible as a classic one with the given side.
    fn side_like(self, classic_side: i32, has_marks: bool) -> i32 {
        // Clues leave the pencil marks less of a cell, and have small type of their own.
        let classic_side =
            if self.rules.has_clues() { classic_side.max(SMALLEST_WITH_CLUES) } else { classic_side };
        match i32::from(self.rules.size()) {
            ..=9 => classic_side,
            // Their pencil marks stand in four columns, not three.
            size if has_marks => classic_side * size / 9 * 4 / 3,
            size => classic_side * size / 9,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) cell_layout: CellLayout,
    /// Whether the board has labels and marks.
    pub(crate) is_explained: bool,
    pub(crate) panel: Option<Panel>,
}

impl Layout {
    /// The default size in pixels. Larger boards get more, so that their cells are no smaller.
    pub(crate) fn usual_size(style: Style, rules: &Rules) -> (u32, u32) {
        let height = match rules.size() {
            ..=9 => 720,
            10..=12 => 1080,
            _ => 1440,
        };
        if style == Style::Explain { (height / 9 * 16, height) } else { (height, height) }
    }

    /// The layout for a size, unless that is too small to be legible.
    pub(crate) fn new(style: Style, (width, height): (u32, u32), room: Room) -> Option<Self> {
        let picture = Rect::sized(0, 0, width as i32, height as i32);
        let side = picture.width().min(picture.height());
        let (cell_layout, panel) = match style {
            Style::Explain => {
                explained(picture, room).map(|(cell_layout, panel)| (cell_layout, Some(panel)))?
            }
            Style::Board if side < room.side_like(SMALLEST_EXPLAINED, true) => return None,
            Style::Board => {
                (labeled((picture.width() - side) / 2, (picture.height() - side) / 2, side, room), None)
            }
            Style::Plain
                if side
                    < room.side_like(SMALLEST_PLAIN[usize::from(room.pencil_marks)], room.pencil_marks) =>
            {
                return None;
            }
            Style::Plain => (CellLayout::filling(picture, line_width(side), &room.rules), None),
        };
        Some(Self { width, height, cell_layout, is_explained: style != Style::Plain, panel })
    }

    /// The part of the picture that holds the board and its labels.
    pub(crate) fn board_area(&self) -> Rect {
        if self.panel.is_none() {
            return Rect::sized(0, 0, self.width as i32, self.height as i32);
        }
        let (board, unit) = (self.cell_layout.extent(), self.cell_layout.ninth);
        let (labels, marks) = ((unit * 0.5) as i32, (unit * 0.18) as i32);
        Rect { left: board.left - labels, top: board.top - labels, ..board.grown(marks) }
    }
}

fn line_width(side: i32) -> i32 {
    ((side + 300) / 600).max(1)
}

/// A board in a square, with room for its labels above and to the left.
fn labeled(left: i32, top: i32, side: i32, room: Room) -> CellLayout {
    let (thin, margin) = (line_width(side), (40.0 * (side as f32 / 720.0)).round() as i32);
    let board_side = side / 10 * 9 + 3 * thin;
    CellLayout::filling(Rect::sized(left + margin, top + margin, board_side, board_side), thin, &room.rules)
}

/// Puts the text beside or below the board, whichever leaves the board larger.
fn explained(picture: Rect, room: Room) -> Option<(CellLayout, Panel)> {
    let (width, height) = (picture.width(), picture.height());
    let (beside, below) = (height.min(width * 29 / 50), width.min(height * 50 / 71));
    let (side, is_beside) = (beside.max(below), beside >= below);
    if side < room.side_like(SMALLEST_EXPLAINED, true) {
        return None;
    }
    let scale = side as f32 / 720.0;
    let scaled = |length: f32| (length * scale).round() as i32;
    let mut title_band = None;
    let (cell_layout, area) = if is_beside {
        let used = width.min(side * 2);
        let left = (width - used) / 2;
        let cell_layout = labeled(left, (height - side) / 2, side, room);
        let board = cell_layout.extent();
        (cell_layout, Rect { left: board.right + scaled(44.0), right: left + used - scaled(36.0), ..board })
    } else {
        let band = if room.title { scaled(52.0) } else { 0 };
        let used = height.min(side * 8 / 5 + band);
        let top = (height - used) / 2;
        let cell_layout = labeled((width - side) / 2, top + band, side, room);
        let board = cell_layout.extent();
        let spread = (width.min(side * 3 / 2) - side) / 2;
        let (left, right) = (board.left - spread, board.right + spread);
        if room.title {
            title_band = Some(Rect { left, right, top: top + scaled(8.0), bottom: top + band + scaled(6.0) });
        }
        (
            cell_layout,
            Rect { left, right, top: board.bottom + scaled(18.0), bottom: top + used - scaled(18.0) },
        )
    };
    Some((cell_layout, Panel { area, is_beside, scale, title_band }))
}
