//! Discs and polygons, drawn with hard edges on a magnified sheet so that they average out to smooth ones.
//!
//! Golden images depend on exactly which samples a shape takes.

use super::mask::{Mask, MaskBuilder};
use crate::point::Point;
use crate::scene::plane::Rect;
use crate::sorting::Sort;

/// A place on the sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sample {
    x: i32,
    y: i32,
}

impl Sample {
    fn transposed(self) -> Self {
        Self { x: self.y, y: self.x }
    }
}

/// Some samples of one row, from `first` to `last`.
#[derive(Clone, Copy)]
struct Stretch {
    y: i32,
    first: i32,
    last: i32,
}

pub(super) struct Samples {
    /// The pixels that it covers.
    area: Rect,
    /// Samples to a pixel's side.
    factor: i32,
    /// Those inside the shape, for each row of pixels. They may overlap.
    taken: Vec<Vec<Stretch>>,
}

impl Samples {
    pub(super) fn covering(area: Rect) -> Self {
        // Odd, so that a pixel's middle is a sample's middle. Large shapes need fewer.
        let factor = if area.width().max(area.height()) > 100 { 5 } else { 9 };
        let taken = (0..area.height()).map(|_| Vec::with_capacity(2 * factor as usize)).collect();
        Self { area, factor, taken }
    }

    pub(super) fn fill_disc(&mut self, center: Point, radius: f32) {
        let center = self.sample_at(center);
        let radius = (radius * self.factor as f32 - 0.5).round() as i32;
        // A sample is inside if the circle passes beyond the middle of its inner side.
        let is_inside = |across: i32, down: i32| {
            let far = i64::from(across.max(down));
            let near = i64::from(across.min(down));
            near * near + far * (far - 1) < i64::from(radius).pow(2)
        };
        let mut half_width = radius;
        for down in 0..=radius {
            while half_width > 0 && !is_inside(half_width, down) {
                half_width -= 1;
            }
            for y in [center.y - down, center.y + down] {
                self.take_row(y, center.x - half_width, center.x + half_width);
            }
        }
    }

    pub(super) fn fill_polygon(&mut self, corners: &[Point]) {
        let mut corners: Vec<Sample> = corners.iter().map(|&corner| self.sample_at(corner)).collect();
        while corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() < 3 {
            return;
        }
        let following = corners.iter().copied().cycle().skip(1);
        let sides: Vec<(Sample, Sample)> = corners.iter().copied().zip(following).collect();
        let mut crossings = Vec::new();
        for y in 0..self.height() {
            crossings.clear();
            for &(from, to) in &sides {
                add_crossings(from, to, y, &mut crossings);
            }
            crossings.sort_unstable();
            for &[enters, leaves] in crossings.as_chunks().0 {
                self.take_row(y, enters, leaves);
            }
        }
        for (from, to) in sides {
            self.take_line(from, to);
        }
    }

    pub(super) fn into_mask(self) -> Mask {
        let factor = self.factor as usize;
        let width = self.width() as usize;
        let mut mask = MaskBuilder::new();
        let mut sums = vec![0_u8; width];
        // The samples of one row of pixels: 1 inside the shape and 0 outside.
        let mut band = vec![0_u8; width * factor];
        for (y, stretches) in (self.area.top..).zip(&self.taken) {
            band.fill(0);
            for stretch in stretches {
                let row = (stretch.y % self.factor) as usize * width;
                band[row + stretch.first as usize..=row + stretch.last as usize].fill(1);
            }
            sums.fill(0);
            for row in band.chunks_exact(width) {
                sums.iter_mut().zip(row).for_each(|(sum, sample)| *sum += sample);
            }
            for (x, pixel) in (self.area.left..).zip(sums.chunks_exact(factor)) {
                mask.add(x, y, f32::from(pixel.iter().sum::<u8>()) / (factor * factor) as f32);
            }
        }
        mask.finish()
    }

    fn width(&self) -> i32 {
        self.area.width() * self.factor
    }

    fn height(&self) -> i32 {
        self.area.height() * self.factor
    }

    fn sample_at(&self, point: Point) -> Sample {
        let inside = (point - Point::new(self.area.left as f32, self.area.top as f32)) * self.factor as f32;
        Sample { x: inside.x as i32, y: inside.y as i32 }
    }

    /// Takes the samples from `first` to `last`, both included, as far as they are on the sheet.
    fn take_row(&mut self, y: i32, first: i32, last: i32) {
        let first = first.max(0);
        let last = last.min(self.width() - 1);
        if (0..self.height()).contains(&y) && first <= last {
            self.taken[(y / self.factor) as usize].push(Stretch { y, first, last });
        }
    }

    /// Takes the nearest sample to a line in each column or, if it is steep, in each row.
    fn take_line(&mut self, from: Sample, to: Sample) {
        let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        let turned = |sample: Sample| if is_steep { sample.transposed() } else { sample };
        let mut ends = [turned(from), turned(to)];
        ends.order_by_key(|end| end.x);
        let [left, right] = ends;
        let length = i64::from(right.x - left.x).max(1);
        let rise = right.y - left.y;
        for x in left.x..=right.x {
            // A half rounds back toward the left end.
            let risen = (2 * i64::from(x - left.x) * i64::from(rise.abs()) + length - 1) / (2 * length);
            let sample = turned(Sample { x, y: left.y + rise.signum() * risen as i32 });
            self.take_row(sample.y, sample.x, sample.x);
        }
    }
}

/// Adds where a side meets a row. A side's lowest row is left to the next side, and a level one gives both ends.
fn add_crossings(from: Sample, to: Sample, y: i32, crossings: &mut Vec<i32>) {
    if from.y == y && to.y == y {
        crossings.extend([from.x, to.x]);
    } else if (from.y.min(to.y)..from.y.max(to.y)).contains(&y) {
        let share = (y - from.y) as f32 / (to.y - from.y) as f32;
        crossings.push((from.x as f32 + share * (to.x - from.x) as f32).round() as i32);
    }
}
