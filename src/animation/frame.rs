//! One drawn frame, as library users see it.

use std::fmt;
use std::time::Duration;

use image::RgbImage;

use crate::raster::{Canvas, Palette};
use crate::scene::color::Color;

/// A picture and how long it shows.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    canvas: Canvas,
    colors: Vec<Color>,
    duration: Duration,
    step: usize,
}

impl Frame {
    pub(super) fn new(canvas: Canvas, palette: &Palette, duration: Duration, step: usize) -> Self {
        Self { canvas, colors: palette.colors().to_vec(), duration, step }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.canvas.width as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.canvas.height as u32
    }

    /// How long it shows.
    pub fn duration(&self) -> Duration {
        self.duration
    }

    /// The number of the step that it shows: 0 at the start, and the last step's on a closing frame.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The pixels.
    pub fn to_image(&self) -> RgbImage {
        let mut image = RgbImage::new(self.width(), self.height());
        for (pixel, &index) in image.chunks_exact_mut(3).zip(&self.canvas.pixels) {
            pixel.copy_from_slice(&self.colors[usize::from(index)].0);
        }
        image
    }
}

impl From<Frame> for RgbImage {
    fn from(frame: Frame) -> Self {
        frame.to_image()
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "Frame({}x{}, step {}, {:?})",
            self.width(),
            self.height(),
            self.step,
            self.duration
        )
    }
}
