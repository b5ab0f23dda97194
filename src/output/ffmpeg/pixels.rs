//! A frame's pixels as ffmpeg's encoder wants them, so that ffmpeg converts nothing. Only what changed is converted.

use crate::raster::{Picture, WORD};
use crate::scene::color::Color;

#[derive(Clone, Copy)]
pub(in crate::output) enum PixelFormat {
    Rgb,
    /// 4:2:0 in BT.709's limited range. An odd width or height is made even with this color.
    Yuv420 {
        padding: Color,
    },
}

impl PixelFormat {
    pub(super) fn fourcc(self) -> &'static [u8; 4] {
        match self {
            Self::Rgb => b"RGB\x18",
            Self::Yuv420 { .. } => b"I420",
        }
    }

    /// The size that a picture has in this format.
    pub(super) fn size_for(self, (width, height): (u32, u32)) -> (u32, u32) {
        match self {
            Self::Rgb => (width, height),
            Self::Yuv420 { .. } => (width.next_multiple_of(2), height.next_multiple_of(2)),
        }
    }
}

/// The last of a series of pictures.
pub(super) struct RawFrame<'a> {
    format: PixelFormat,
    colors: &'a [Color],
    bytes: Vec<u8>,
}

impl<'a> RawFrame<'a> {
    pub(super) fn new(format: PixelFormat, colors: &'a [Color]) -> Self {
        Self { format, colors, bytes: Vec::new() }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// It must be given every picture of the series, in order.
    pub(super) fn update(&mut self, picture: &Picture) {
        match self.format {
            PixelFormat::Rgb => self.update_rgb(picture),
            PixelFormat::Yuv420 { padding } => self.update_yuv(picture, Yuv::of(padding)),
        }
    }

    fn update_rgb(&mut self, Picture { canvas, changed }: &Picture) {
        self.bytes.resize(3 * canvas.pixels.len(), 0);
        for (y, row) in self.bytes.as_chunks_mut().0.chunks_mut(canvas.width).enumerate() {
            let words = row.chunks_mut(WORD).zip(canvas.row(y).chunks(WORD)).zip(changed.row(y));
            for ((pixels, indices), _) in words.filter(|&(_, &changed)| changed != 0) {
                for (pixel, &index) in pixels.iter_mut().zip(indices) {
                    *pixel = self.colors[usize::from(index)].0;
                }
            }
        }
    }

    fn update_yuv(&mut self, Picture { canvas, changed }: &Picture, padding: Yuv) {
        let colors: Vec<Yuv> = self.colors.iter().copied().map(Yuv::of).collect();
        let color_at = |row: &[u8], x: usize| row.get(x).map_or(padding, |&index| colors[usize::from(index)]);
        let width = canvas.width.next_multiple_of(2);
        let area = width * canvas.height.next_multiple_of(2);
        self.bytes.resize(area + area / 2, 0);
        let (luma, chroma) = self.bytes.split_at_mut(area);
        let (blue, red) = chroma.split_at_mut(area / 4);
        for top in (0..canvas.height).step_by(2) {
            let bottom = (top + 1).min(canvas.height - 1);
            let upper = canvas.row(top);
            let lower = if bottom > top { canvas.row(bottom) } else { &[] };
            let words = changed.row(top).iter().zip(changed.row(bottom));
            for (word, _) in words.enumerate().filter(|(_, (upper, lower))| *upper | *lower != 0) {
                for left in (word * WORD..width.min((word + 1) * WORD)).step_by(2) {
                    let square = [
                        color_at(upper, left),
                        color_at(upper, left + 1),
                        color_at(lower, left),
                        color_at(lower, left + 1),
                    ];
                    let corner = top * width + left;
                    for (offset, color) in [0, 1, width, width + 1].into_iter().zip(square) {
                        luma[corner + offset] = color.luma;
                    }
                    let place = top * width / 4 + left / 2;
                    blue[place] = mean(square.map(|color| color.blue));
                    red[place] = mean(square.map(|color| color.red));
                }
            }
        }
    }
}

/// The two differences are in 256ths, so that their means are rounded only once.
#[derive(Clone, Copy)]
struct Yuv {
    luma: u8,
    blue: u16,
    red: u16,
}

impl Yuv {
    /// By the formulas of ITU-R BT.709.
    fn of(color: Color) -> Self {
        let [red, green, blue] = color.0.map(|channel| f32::from(channel) / 255.0);
        let luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        let difference = |share: f32| ((128.0 + 224.0 * share) * 256.0).round() as u16;
        Self {
            luma: (16.0 + 219.0 * luma).round() as u8,
            blue: difference((blue - luma) / 1.8556),
            red: difference((red - luma) / 1.5748),
        }
    }
}

fn mean(differences: [u16; 4]) -> u8 {
    let sum: u32 = differences.into_iter().map(u32::from).sum();
    ((sum + 2 * 256) / (4 * 256)) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{GlyphMasks, Palette, Rasterizer};
    use crate::scene::color::Blend;
    use crate::scene::display::Scene;
    use crate::scene::font::Fonts;
    use crate::scene::plane::Rect;

    #[test]
    fn a_changed_pixel_and_the_padding_get_the_values_of_the_standard() {
        let [white, red, black] = [[255; 3], [255, 0, 0], [0; 3]].map(Color);
        let palette = Palette::new(&[Blend { ink: red, ground: white, shades: 0 }]);
        let fonts = Fonts::new(None);
        let glyphs = GlyphMasks::default();
        let mut rasterizer = Rasterizer::new(&palette, &fonts, &glyphs);
        let mut frame = RawFrame::new(PixelFormat::Yuv420 { padding: black }, palette.colors());
        let mut scene = Scene::new(3, 1, white);
        frame.update(rasterizer.paint(&scene));
        assert_eq!(frame.bytes(), [235, 235, 235, 16, 16, 16, 16, 16, 128, 128, 128, 128]);
        scene.rect(Rect::sized(0, 0, 2, 1), red);
        frame.update(rasterizer.paint(&scene));
        // Red is 63, 102 and 240, and takes half of its square.
        assert_eq!(frame.bytes(), [63, 63, 235, 16, 16, 16, 16, 16, 115, 128, 184, 128]);
    }
}
