//! A picture in gray at each of its halvings, so that a grid of any size can be looked at in one scale.

use image::{GrayImage, Luma, RgbImage};

use super::decode::reduced;
use super::point::{Axes, Point};

const SMALLEST_SIDE: u32 = 48;

pub(super) struct Pyramid {
    /// From the largest to the smallest.
    levels: Vec<Level>,
}

pub(super) struct Level {
    pub(super) pixels: GrayImage,
    /// Its size, as a part of the picture's.
    pub(super) scale: f32,
}

impl Pyramid {
    pub(super) fn of(picture: &RgbImage) -> Self {
        let mut pixels = GrayImage::new(picture.width(), picture.height());
        for (gray, color) in pixels.pixels_mut().zip(picture.pixels()) {
            let [red, green, blue] = color.0.map(u32::from);
            *gray = Luma([((77 * red + 150 * green + 29 * blue) >> 8) as u8]);
        }
        let mut levels = vec![Level { pixels, scale: 1.0 }];
        while let Some(last) = levels.last().filter(|last| last.shorter_side() >= 2 * SMALLEST_SIDE) {
            levels.push(Level { pixels: reduced(last.pixels.clone(), 2), scale: last.scale / 2.0 });
        }
        Self { levels }
    }

    pub(super) fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The largest level in which a length is at most so many pixels.
    pub(super) fn level_where(&self, length: f32, most: f32) -> &Level {
        let smallest = &self.levels[self.levels.len() - 1];
        self.levels.iter().find(|level| length * level.scale <= most).unwrap_or(smallest)
    }

    pub(super) fn holds(&self, point: Point) -> bool {
        let (width, height) = self.levels[0].pixels.dimensions();
        (0.0..=width as f32).contains(&point.x) && (0.0..=height as f32).contains(&point.y)
    }

    /// Whether a digit in this cell would be in the picture.
    pub(super) fn holds_digit_of(&self, cell: &Axes) -> bool {
        const REACH: f32 = 0.22;
        let ends = [(REACH, 0.0), (-REACH, 0.0), (0.0, REACH), (0.0, -REACH)];
        ends.into_iter().all(|(right, down)| self.holds(cell.at(right, down)))
    }
}

impl Level {
    pub(super) fn shorter_side(&self) -> u32 {
        self.pixels.width().min(self.pixels.height())
    }

    /// The gray at a point of the picture, between the four nearest pixels. The edges go on for ever.
    pub(super) fn gray(&self, point: Point) -> f32 {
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
