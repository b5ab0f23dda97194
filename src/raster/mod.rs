//! A display list becomes palette-indexed pixels. Nothing here knows about Sudoku.
//!
//! ```text
//! scene -> stamps -> the tiles whose stamps changed -> brush -> canvas, and the pixels that changed
//! ```

mod brush;
mod canvas;
mod coverage;
mod glyphs;
mod mask;
mod palette;
mod pixel_set;
mod samples;
mod stamps;
mod tiles;

use std::ops::Range;

pub(crate) use canvas::{Canvas, Window};
pub(crate) use glyphs::GlyphMasks;
pub(crate) use palette::Palette;
pub(crate) use pixel_set::{PixelSet, WORD, differences};
pub(crate) use tiles::WIDEST_PICTURE;

use crate::scene::display::Scene;
use crate::scene::font::Fonts;
use brush::{BandCanvas, Brush};
use stamps::{Stamp, Stamper};
use tiles::{BAND_HEIGHT, Tiles, Tiling};

/// A scene in pixels.
#[derive(Default)]
pub(crate) struct Picture {
    pub(crate) canvas: Canvas,
    /// The pixels that differ from the picture before, or all of them in the first.
    pub(crate) changed: PixelSet,
}

/// Paints one scene after another, each only where it differs from the last. What was painted before never changes
/// a canvas, so any number can run side by side.
pub(crate) struct Rasterizer<'a> {
    stamper: Stamper<'a>,
    brush: Brush<'a>,
    picture: Picture,
    tiling: Tiling,
    /// It is kept only to spare the allocation.
    stamps: Vec<Stamp>,
    /// Damaged tiles are painted here, to be compared with the picture.
    draft: BandCanvas,
}

impl<'a> Rasterizer<'a> {
    pub(crate) fn new(palette: &'a Palette, fonts: &'a Fonts, glyphs: &'a GlyphMasks) -> Self {
        Self {
            stamper: Stamper::new(palette, fonts, glyphs),
            brush: Brush::new(palette),
            picture: Picture::default(),
            tiling: Tiling::default(),
            stamps: Vec::new(),
            draft: BandCanvas::default(),
        }
    }

    pub(crate) fn paint(&mut self, scene: &Scene) -> &Picture {
        let width = scene.width as usize;
        let height = scene.height as usize;
        self.stamps.clear();
        self.stamper.cut(scene, &mut self.stamps);
        let is_first = (width, height) != (self.picture.canvas.width, self.picture.canvas.height);
        if is_first {
            self.tiling = Tiling::new(width, height);
            self.draft.canvas = Canvas::blank(width, BAND_HEIGHT);
            self.picture =
                Picture { canvas: Canvas::blank(width, height), changed: PixelSet::all(width, height) };
        } else {
            self.picture.changed.clear();
        }
        for (band, top) in self.tiling.update(&self.stamps).iter().zip((0..).step_by(BAND_HEIGHT)) {
            self.draft.top = top as i32;
            for dab in band.dabs.iter().rev() {
                self.brush.paint(&self.stamps[dab.stamp], dab.tiles, &mut self.draft);
            }
            let rows = top..height.min(top + BAND_HEIGHT);
            if is_first {
                rows.for_each(|y| {
                    self.picture.canvas.row_mut(y).copy_from_slice(self.draft.canvas.row(y - top))
                });
            } else {
                self.picture.take_changes(&self.draft.canvas, rows, band.damaged);
            }
        }
        &self.picture
    }
}

impl Picture {
    /// `draft` has these rows anew in some tiles.
    fn take_changes(&mut self, draft: &Canvas, rows: Range<usize>, tiles: Tiles) {
        for stretch in tiles.stretches() {
            let columns = stretch.start..stretch.end.min(draft.width);
            for y in rows.clone() {
                let (old, old_rest) = self.canvas.row_mut(y)[columns.clone()].as_chunks_mut::<WORD>();
                let (new, new_rest) = draft.row(y - rows.start)[columns.clone()].as_chunks::<WORD>();
                let words = &mut self.changed.row_mut(y)[columns.start / WORD..];
                for ((word, old), new) in words.iter_mut().zip(old).zip(new) {
                    *word = differences(old, new);
                    *old = *new;
                }
                if !new_rest.is_empty() {
                    words[new.len()] = differences(old_rest, new_rest);
                    old_rest.copy_from_slice(new_rest);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::point::Point;
    use crate::scene::color::{Blend, Color};
    use crate::scene::display::{Item, Shape};
    use crate::scene::font::Weight;
    use crate::scene::plane::Rect;

    const INKS: [Color; 3] = [Color([0, 0, 0]), Color([200, 30, 30]), Color([250, 250, 240])];

    fn any_item(random: &mut fastrand::Rng) -> Item {
        let mut point = || Point::new(random.f32() * 260.0 - 30.0, random.f32() * 130.0 - 30.0);
        let points = vec![point(), point(), point()];
        let center = points[0];
        let size = 1.0 + random.f32() * 30.0;
        let shape = match random.u8(..5) {
            0 => Shape::Rect(Rect::around(center, 6.0 * size, 2.0 * size)),
            1 => Shape::Disc { center, radius: size },
            2 => Shape::Polygon(points),
            3 => Shape::Stroke { points, width: size / 5.0 },
            _ => {
                let font = Weight::Bold.at(size);
                Shape::Text { text: "r5c9 j".to_owned(), x: center.x, baseline: center.y as i32, font }
            }
        };
        (shape, INKS[random.usize(..INKS.len())])
    }

    #[test]
    fn painting_only_what_changed_gives_the_picture_that_painting_it_all_does() {
        let palette = Palette::new(&INKS.map(|ink| Blend { ink, ground: INKS[2], shades: 5 }));
        let fonts = Fonts::new(None);
        let mut random = fastrand::Rng::with_seed(1);
        let mut scene = Scene::new(201, 70, INKS[2]);
        scene.items = (0..8).map(|_| any_item(&mut random)).collect();
        let glyphs = GlyphMasks::default();
        let mut rasterizer = Rasterizer::new(&palette, &fonts, &glyphs);
        let mut before = rasterizer.paint(&scene).canvas.clone();
        for _ in 0..80 {
            let place = random.usize(..scene.items.len());
            match random.u8(..3) {
                0 => scene.items[place] = any_item(&mut random),
                1 => scene.items[place].1 = INKS[random.usize(..INKS.len())],
                _ => scene.items.swap(0, place),
            }
            let picture = rasterizer.paint(&scene);
            assert!(
                picture.canvas
                    == Rasterizer::new(&palette, &fonts, &GlyphMasks::default()).paint(&scene).canvas
            );
            for (number, (old, new)) in before.pixels.iter().zip(&picture.canvas.pixels).enumerate() {
                let (y, x) = (number / before.width, number % before.width);
                assert_eq!(picture.changed.row(y)[x / WORD] >> (x % WORD) & 1 == 1, old != new);
            }
            before = picture.canvas.clone();
        }
    }
}
