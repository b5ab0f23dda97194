//! A small board for each case, where the cases would collide on one.

use super::board::BoardPainter;
use super::cell_layout::CellLayout;
use super::display::Scene;
use super::figure::Figure;
use super::font::Weight;
use super::plane::Rect;
use super::symbol::Pen;
use super::{Layout, Stage, overlay};
use crate::point::Point;
use crate::storyboard::Moment;
use crate::words::{Hue, Phrase, phrase};

/// The boards stand two to a row, in the place of the usual one and its labels.
pub(super) fn draw(scene: &mut Scene, pen: Pen, moment: Moment, cases: &[Figure]) {
    let stage = pen.stage;
    let usual = &stage.layout.cell_layout;
    let whole = usual.extent();
    let margin = (usual.ninth * 0.3) as i32;
    let heading = (usual.ninth * 0.42) as i32;
    let left = whole.left - (usual.ninth * 0.5) as i32;
    let pitch = (whole.right - left) / 2;
    let rows = cases.len().div_ceil(2) as i32;
    let free_height = whole.height() + (usual.ninth * 0.5) as i32;
    let side = (pitch - margin).min(free_height / rows - margin - heading);
    let top = whole.bottom - (free_height + rows * (side + margin + heading)) / 2;
    for (index, figure) in cases.iter().enumerate() {
        let corner_left = left + (index % 2) as i32 * pitch + margin;
        let corner_top = top + (index / 2) as i32 * (side + margin + heading) + heading + margin;
        let area = Rect::sized(corner_left, corner_top, side, side);
        let layout = Layout {
            cell_layout: CellLayout::filling(area, usual.thin, &usual.rules),
            ..stage.layout.clone()
        };
        let pen = Pen { stage: Stage { layout: &layout, ..stage }, accent: pen.accent };
        let board = BoardPainter::new(pen.stage, moment, figure, None);
        overlay::draw(scene, &board, figure, pen);
        board.labels(scene, pen);

        let font = Weight::Bold.at(heading as f32 * 0.72);
        let name = stage.narrator.say(&phrase!("key-case", case = Phrase::Case(index + 1)));
        let name = stage.fonts.shortened(&name, font, side as f32);
        let center = Point::new(area.center().x, (area.top - margin - heading / 2) as f32);
        stage.fonts.centered(scene, &name, center, font, pen.color(Hue::case(index)));
    }
}
