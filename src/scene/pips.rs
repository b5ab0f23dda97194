//! A level written without color: a dot counts one and a bar four.

use super::color::Color;
use super::display::Scene;
use super::plane::Rect;
use crate::point::Point;

/// The width of the pips of level 7, in dots.
pub(super) const WIDEST: f32 = 8.0;

/// Draws a level's pips in a row around a point.
pub(super) fn draw(scene: &mut Scene, level: u8, center: Point, dot: f32, color: Color) {
    let (dot, gap) = (dot.round().max(1.0) as i32, (dot * 0.6).round().max(1.0) as i32);
    let widths = || (0..level / 4).map(move |_| 3 * dot).chain((0..level % 4).map(move |_| dot));
    let total = widths().map(|width| width + gap).sum::<i32>() - gap;
    let mut left = (center.x - total as f32 / 2.0).round() as i32;
    for width in widths() {
        scene.rect(Rect::sized(left, (center.y - dot as f32 / 2.0).round() as i32, width, dot), color);
        left += width + gap;
    }
}
