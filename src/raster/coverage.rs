//! How much of each pixel a glyph or a shape covers.

use ab_glyph::{Font, FontArc, GlyphId, OutlinedGlyph};

use super::mask::{Mask, MaskBuilder};
use super::samples::Samples;
use crate::point::Point;
use crate::scene::plane::Rect;

const LARGEST_GLYPH: f32 = 4096.0;

/// A glyph with its origin `offset` pixels to the right of (0, 0). `scale` is pixels to a design unit.
pub(super) fn glyph(face: &FontArc, id: u16, scale: f32, offset: f32) -> Mask {
    // ab_glyph measures size from ascent to descent.
    let glyph = GlyphId(id).with_scale_and_position(scale * face.height_unscaled(), (offset, 0.0));
    let mut mask = MaskBuilder::new();
    // A damaged font can claim an outline too large to hold in memory.
    let is_sane = |outline: &OutlinedGlyph| {
        outline.px_bounds().width().max(outline.px_bounds().height()) < LARGEST_GLYPH
    };
    if let Some(outline) = face.outline_glyph(glyph).filter(is_sane) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, share| mask.add(corner.x as i32 + x as i32, corner.y as i32 + y as i32, share));
    }
    mask.finish()
}

pub(super) fn disc(center: Point, radius: f32) -> Mask {
    let mut samples = Samples::covering(bounds(&[center], radius));
    samples.fill_disc(center, radius);
    samples.into_mask()
}

pub(super) fn polygon(corners: &[Point]) -> Mask {
    let mut samples = Samples::covering(bounds(corners, 0.0));
    samples.fill_polygon(corners);
    samples.into_mask()
}

/// A round-ended line, from each pixel's distance to it: such lines are too long to oversample.
pub(super) fn stroke(points: &[Point], width: f32) -> Mask {
    let reach = width / 2.0 + 0.5;
    let area = bounds(points, reach);
    let mut mask = MaskBuilder::new();
    let mut row = vec![0.0_f32; area.width() as usize];
    for y in area.top..area.bottom {
        let middle = y as f32 + 0.5;
        let (mut first, mut last) = (area.right, area.left);
        for pair in points.windows(2) {
            let Some((left, right)) = columns_near(pair[0], pair[1], middle, reach) else { continue };
            let (left, right) = (left.max(area.left), right.min(area.right));
            (first, last) = (first.min(left), last.max(right));
            for x in left..right {
                let share = &mut row[(x - area.left) as usize];
                *share = share.max(reach - distance(Point::new(x as f32 + 0.5, middle), pair[0], pair[1]));
            }
        }
        (first..last).for_each(|x| mask.add(x, y, std::mem::take(&mut row[(x - area.left) as usize])));
    }
    mask.finish()
}

/// The columns in which a segment can come within `reach` of a row.
fn columns_near(from: Point, to: Point, y: f32, reach: f32) -> Option<(i32, i32)> {
    if y + reach < from.y.min(to.y) || y - reach > from.y.max(to.y) {
        return None;
    }
    let x_at = |y: f32| from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0);
    let (a, b) = if from.y == to.y { (from.x, to.x) } else { (x_at(y - reach), x_at(y + reach)) };
    Some(((a.min(b) - reach) as i32 - 1, (a.max(b) + reach) as i32 + 1))
}

fn distance(point: Point, from: Point, to: Point) -> f32 {
    let along = to - from;
    let share = ((point - from).dot(along) / along.dot(along).max(f32::EPSILON)).clamp(0.0, 1.0);
    (point - from - along * share).length()
}

/// The pixels within `margin` of the points' bounding box.
fn bounds(points: &[Point], margin: f32) -> Rect {
    let around = |point: &Point| Rect {
        left: (point.x - margin).floor() as i32,
        top: (point.y - margin).floor() as i32,
        right: (point.x + margin).floor() as i32 + 1,
        bottom: (point.y + margin).floor() as i32 + 1,
    };
    points.iter().map(around).reduce(Rect::joined).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::mask::FULL;

    fn area(mask: &Mask) -> f32 {
        let (solid, edges) = mask.rows(0..mask.bounds.height() as usize);
        let solid: i32 = solid.iter().map(|span| i32::from(span.length)).sum();
        solid as f32 + edges.iter().map(|edge| f32::from(edge.coverage) / f32::from(FULL)).sum::<f32>()
    }

    #[test]
    fn shapes_cover_their_true_area() {
        let pi = std::f32::consts::PI;
        let triangle = [Point::new(0.0, 0.0), Point::new(40.0, 0.0), Point::new(0.0, 30.0)];
        let cases = [
            (disc(Point::new(0.5, 0.5), 20.0), pi * 400.0),
            (polygon(&triangle), 600.0),
            (stroke(&triangle[1..], 4.0), 50.0 * 4.0 + pi * 4.0),
            (stroke(&triangle[..2], 3.0), 40.0 * 3.0 + pi * 2.25),
        ];
        for (mask, expected) in cases {
            assert!((area(&mask) / expected - 1.0).abs() < 0.02, "{} for {expected}", area(&mask));
        }
    }

    #[test]
    fn a_polygon_with_no_area_draws_nothing() {
        assert_eq!(area(&polygon(&[Point::new(1.0, 1.0); 3])), 0.0);
    }
}
