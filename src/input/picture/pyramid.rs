//! A picture in gray at each of its halvings, so that a grid of any size can be looked at in one scale.

use image::{GrayImage, RgbImage};

use super::axes::Axes;
use super::decode::reduced;
use crate::point::Point;

const SMALLEST_SIDE: u32 = 48;

pub(crate) struct Pyramid {
    /// From the largest to the smallest.
    levels: Vec<Level>,
}

pub(crate) struct Level {
    pub(crate) pixels: GrayImage,
    /// Its size, as a part of the picture's.
    pub(crate) scale: f32,
}

impl Pyramid {
    pub(crate) fn of(picture: &RgbImage, gray_of: impl Fn([u8; 3]) -> u8) -> Self {
        let grays = picture.as_chunks().0.iter().map(|&color| gray_of(color)).collect();
        let pixels =
            GrayImage::from_vec(picture.width(), picture.height(), grays).expect("a gray for each pixel");
        let mut levels = vec![Level { pixels, scale: 1.0 }];
        while let Some(last) = levels.last().filter(|last| last.shorter_side() >= 2 * SMALLEST_SIDE) {
            levels.push(Level { pixels: reduced(last.pixels.clone(), 2), scale: last.scale / 2.0 });
        }
        Self { levels }
    }

    pub(crate) fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The largest level in which a length is at most so many pixels.
    pub(crate) fn level_where(&self, length: f32, most: f32) -> &Level {
        let smallest = &self.levels[self.levels.len() - 1];
        self.levels.iter().find(|level| length * level.scale <= most).unwrap_or(smallest)
    }

    pub(crate) fn holds(&self, point: Point) -> bool {
        let (width, height) = self.levels[0].pixels.dimensions();
        (0.0..=width as f32).contains(&point.x) && (0.0..=height as f32).contains(&point.y)
    }

    /// Whether a digit in this cell would be in the picture.
    pub(crate) fn holds_digit_of(&self, cell: &Axes) -> bool {
        const REACH: f32 = 0.22;
        let ends = [(REACH, 0.0), (-REACH, 0.0), (0.0, REACH), (0.0, -REACH)];
        ends.into_iter().all(|(right, down)| self.holds(cell.at(right, down)))
    }
}

impl Level {
    pub(crate) fn shorter_side(&self) -> u32 {
        self.pixels.width().min(self.pixels.height())
    }

    /// The grays at points in a line. It is several times as fast as asking for each.
    pub(crate) fn grays_along<const COUNT: usize>(&self, start: Point, step: Point) -> [f32; COUNT] {
        const ONE: f32 = 65536.0;
        let width = self.pixels.width() as usize;
        let in_pixels = |point: Point| point * self.scale - Point::new(0.5, 0.5);
        let is_well_inside = |point: Point| {
            let Point { x, y } = in_pixels(point);
            x.min(y) >= 1.0
                && x < width.min(i16::MAX as usize) as f32 - 2.0
                && y < self.pixels.height().min(i16::MAX as u32) as f32 - 2.0
        };
        if !is_well_inside(start) || !is_well_inside(start + step * COUNT as f32) {
            return std::array::from_fn(|index| self.gray(start + step * index as f32));
        }
        // Whole numbers with 16 bits of fraction, of which the mixing uses 8.
        let first = in_pixels(start) * ONE;
        let stride = step * (self.scale * ONE);
        let (mut x, mut y) = (first.x as i32, first.y as i32);
        let (stride_x, stride_y) = (stride.x as i32, stride.y as i32);
        let mix = |from: i32, to: i32, place: i32| (from << 8) + (to - from) * (place >> 8 & 255);
        let mut grays = [0.0; COUNT];
        for gray in &mut grays {
            let square =
                &self.pixels.as_raw()[(y >> 16) as usize * width + (x >> 16) as usize..][..width + 2];
            let upper = mix(square[0].into(), square[1].into(), x);
            let lower = mix(square[width].into(), square[width + 1].into(), x);
            *gray = mix(upper, lower, y) as f32 / ONE;
            x += stride_x;
            y += stride_y;
        }
        grays
    }

    /// The gray at a point of the picture, between the four nearest pixels. The edges go on for ever.
    pub(crate) fn gray(&self, point: Point) -> f32 {
        let (width, height) = (self.pixels.width() as i32, self.pixels.height() as i32);
        let x = (point.x * self.scale - 0.5).max(0.0).min((width - 1) as f32);
        let y = (point.y * self.scale - 0.5).max(0.0).min((height - 1) as f32);
        let (left, top) = (x as i32, y as i32);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let levels = self.pixels.as_raw();
        let in_row = |row: i32| {
            let [first, second] =
                [left, right].map(|column| f32::from(levels[(row * width + column) as usize]));
            first + (second - first) * (x - left as f32)
        };
        let (upper, lower) = (in_row(top), in_row(bottom));
        upper + (lower - upper) * (y - top as f32)
    }
}
