//! How much of each pixel a glyph or a shape covers.

use ab_glyph::{Font, FontArc, GlyphId, OutlinedGlyph};
use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};

use super::mask::Mask;
use crate::scene::display::{Point, Rect};

const LARGEST_GLYPH: f32 = 4096.0;

/// A glyph with its origin `offset` pixels to the right of (0, 0). `scale` is pixels to a design unit.
pub(super) fn glyph(face: &FontArc, id: u16, scale: f32, offset: f32) -> Mask {
    // ab_glyph measures size from ascent to descent.
    let glyph = GlyphId(id).with_scale_and_position(scale * face.height_unscaled(), (offset, 0.0));
    let mut mask = Mask::default();
    // A damaged font can claim an outline too large to hold in memory.
    let is_sane = |outline: &OutlinedGlyph| {
        outline.px_bounds().width().max(outline.px_bounds().height()) < LARGEST_GLYPH
    };
    if let Some(outline) = face.outline_glyph(glyph).filter(is_sane) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, share| mask.add(corner.x as i32 + x as i32, corner.y as i32 + y as i32, share));
    }
    mask
}

pub(super) fn disc(center: Point, radius: f32) -> Mask {
    let mut sheet = Oversampled::covering(bounds(&[center], radius));
    let (center, radius) = (sheet.sample_at(center), (radius * sheet.factor as f32 - 0.5).round() as i32);
    draw_filled_circle_mut(&mut sheet.samples, center, radius, Luma([1]));
    sheet.into_mask()
}

pub(super) fn polygon(corners: &[Point]) -> Mask {
    let mut sheet = Oversampled::covering(bounds(corners, 0.0));
    let sample = |&corner| {
        let (x, y) = sheet.sample_at(corner);
        imageproc::point::Point::new(x, y)
    };
    let mut corners: Vec<_> = corners.iter().map(sample).collect();
    // imageproc panics on a polygon that ends where it starts.
    while corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    if corners.len() > 2 {
        draw_polygon_mut(&mut sheet.samples, &corners, Luma([1]));
    }
    sheet.into_mask()
}

/// A round-ended line, from each pixel's distance to it: such lines are too long to oversample.
pub(super) fn stroke(points: &[Point], width: f32) -> Mask {
    let reach = width / 2.0 + 0.5;
    let area = bounds(points, reach);
    let mut mask = Mask::default();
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
    mask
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
    let join = |a: Rect, b: Rect| Rect {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    };
    points.iter().map(around).reduce(join).unwrap_or(Rect::sized(0, 0, 0, 0))
}

/// A magnified sheet, on which hard-edged drawing averages out to smooth edges.
struct Oversampled {
    area: Rect,
    factor: usize,
    samples: GrayImage,
}

impl Oversampled {
    fn covering(area: Rect) -> Self {
        // Odd, so that a pixel's middle is a sample's middle. Large shapes need fewer.
        let factor = if area.width().max(area.height()) > 100 { 5 } else { 9 };
        let samples = GrayImage::new(area.width() as u32 * factor, area.height() as u32 * factor);
        Self { area, factor: factor as usize, samples }
    }

    fn sample_at(&self, point: Point) -> (i32, i32) {
        let inside = (point - Point::new(self.area.left as f32, self.area.top as f32)) * self.factor as f32;
        (inside.x as i32, inside.y as i32)
    }

    fn into_mask(self) -> Mask {
        let (mut mask, stride) = (Mask::default(), self.samples.width() as usize);
        let mut sums = vec![0_u8; stride];
        for (y, band) in (self.area.top..).zip(self.samples.chunks_exact(stride * self.factor)) {
            sums.fill(0);
            for row in band.chunks_exact(stride) {
                sums.iter_mut().zip(row).for_each(|(sum, sample)| *sum += sample);
            }
            for (x, pixel) in (self.area.left..).zip(sums.chunks_exact(self.factor)) {
                mask.add(x, y, f32::from(pixel.iter().sum::<u8>()) / (self.factor * self.factor) as f32);
            }
        }
        mask
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::mask::FULL;

    fn area(mask: &Mask) -> f32 {
        let solid: i32 = mask.solid.iter().map(|span| span.length).sum();
        solid as f32 + mask.edges.iter().map(|edge| f32::from(edge.coverage) / f32::from(FULL)).sum::<f32>()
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
