//! Closed, four-sided shapes. Any one cell or box that shows as such is enough to find its whole grid.

use super::blur::means;
use super::borders::{Patches, Pixel, area_of_hull, area_within};
use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Level;
use crate::point::Point;
use crate::sorting::Sort;

/// In the level's pixels.
const SMALLEST_SIDE: f32 = 9.0;
const SURROUNDINGS: usize = 7;

/// The shapes that dark lines or light lines enclose, largest first, each as the axes at its middle.
/// A line is at least `contrast` grays darker or lighter than its surroundings.
pub(super) fn shapes(level: &Level, contrast: i16) -> Vec<Axes> {
    if level.shorter_side() as usize <= 2 * SURROUNDINGS {
        return Vec::new();
    }
    let smooth = means::<1>(&level.pixels);
    let around = means::<SURROUNDINGS>(&level.pixels);
    let enlarged =
        |axes: Axes| Axes { origin: axes.origin * (1.0 / level.scale), ..axes.scaled(1.0 / level.scale) };
    let mut shapes = Vec::new();
    for sign in [1, -1] {
        let is_between_lines =
            |(&here, &around): (&u8, &u8)| sign * (i16::from(around) - i16::from(here)) < contrast;
        let between_lines = smooth.iter().zip(&around).map(is_between_lines);
        Patches::new(level.pixels.width(), level.pixels.height(), between_lines)
            .each_border(|outline| shapes.extend(as_cell(outline).map(enlarged)));
    }
    shapes.order_by(|one, other| other.area().total_cmp(&one.area()));
    shapes
}

fn as_cell(outline: &[Pixel]) -> Option<Axes> {
    if (outline.len() as f32) < 3.0 * SMALLEST_SIDE {
        return None;
    }
    let points: Vec<_> = outline.iter().map(|&(x, y)| Point::new(x as f32 + 0.5, y as f32 + 0.5)).collect();
    let corners = corners(&points);
    let axes = Axes::within(corners);
    let (width, height) = (axes.right.length(), axes.down.length());
    // Of a parallelogram, the two diagonals have the same middle.
    let skew = (corners[0] + corners[2] - corners[1] - corners[3]).length();
    let is_square = width.min(height) >= SMALLEST_SIDE.max(0.55 * width.max(height))
        && axes.area() > 0.8 * width * height
        && skew < 0.25 * axes.pitch();
    if !is_square || area_within(outline) < 0.6 * axes.area() {
        return None;
    }
    // What touches a line makes a dent, which the hull spans.
    let fullness = area_of_hull(outline) / axes.area();
    // The outline runs inside the lines, and inside rounded corners.
    (fullness < 1.3).then(|| axes.scaled(fullness.max(1.0).sqrt() + 4.0 / axes.pitch()))
}

/// The four points that stick out most, clockwise from the top left.
fn corners(points: &[Point]) -> [Point; 4] {
    let furthest = |measure: &dyn Fn(Point) -> f32| {
        let by_measure = |one: &Point, other: &Point| measure(*one).total_cmp(&measure(*other));
        points.iter().copied().max_by(by_measure).unwrap_or_default()
    };
    let middle =
        points.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / points.len() as f32);
    let first = furthest(&|point| (point - middle).length());
    let opposite = furthest(&|point| (point - first).length());
    let leftward = |point: Point| (point - first).cross(opposite - first);
    let mut corners = [first, furthest(&leftward), opposite, furthest(&|point| -leftward(point))];
    let rightwardness = |&corner: &usize| {
        let side = corners[(corner + 1) % 4] - corners[corner];
        (1000.0 * side.x / side.length()) as i32
    };
    let top_left = (0..4).max_by_key(rightwardness).unwrap_or(0);
    corners.rotate_left(top_left);
    corners
}
