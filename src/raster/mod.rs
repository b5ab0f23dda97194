//! A display list becomes palette-indexed pixels. Nothing here knows about Sudoku.

mod coverage;
mod mask;
mod palette;

use std::collections::HashMap;

pub(crate) use palette::Palette;

use crate::scene::display::{Color, Point, Rect, Scene, Shape};
use crate::scene::font::{Fonts, Type};
use mask::{FULL, Mask};

/// Shapes are positioned to this fraction of a pixel, so that a mask can be used again.
const SHAPE_GRID: f32 = 8.0;
/// Likewise glyphs, along their line.
const GLYPH_GRID: f32 = 3.0;
/// No palette has this many colors.
const NOT_YET_BLENDED: u8 = u8::MAX;

/// One palette index for each pixel, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Canvas {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<u8>,
}

impl Canvas {
    /// As much of a rectangle as lies on the canvas.
    pub(crate) fn part(&self, area: Rect) -> Self {
        let columns = within(area.left, self.width)..within(area.right, self.width);
        let rows = within(area.top, self.height)..within(area.bottom, self.height);
        let lines: Vec<_> = rows.clone().map(|y| &self.pixels[y * self.width..][columns.clone()]).collect();
        Self { width: columns.len(), height: rows.len(), pixels: lines.concat() }
    }
}

fn within(position: i32, limit: usize) -> usize {
    position.clamp(0, limit as i32) as usize
}

#[derive(PartialEq, Eq, Hash)]
enum MaskKey {
    Glyph { face: usize, id: u16, size: u32, phase: i32 },
    Disc { center: (i32, i32), radius: i32 },
    Polygon(Vec<(i32, i32)>),
}

/// Paints scenes. What it caches never changes a result, so any number can run side by side.
pub(crate) struct Rasterizer<'a> {
    fonts: &'a Fonts,
    masks: HashMap<MaskKey, Mask>,
    brush: Brush<'a>,
}

impl<'a> Rasterizer<'a> {
    pub(crate) fn new(palette: &'a Palette, fonts: &'a Fonts) -> Self {
        Self { fonts, masks: HashMap::new(), brush: Brush { palette, blends: vec![Vec::new(); 256] } }
    }

    pub(crate) fn paint(&mut self, scene: &Scene, canvas: &mut Canvas) {
        (canvas.width, canvas.height) = (scene.width as usize, scene.height as usize);
        canvas.pixels.clear();
        canvas.pixels.resize(canvas.width * canvas.height, self.brush.palette.nearest(scene.background));
        let mut last: Option<(Color, u8)> = None;
        for (shape, color) in &scene.items {
            let known = last.filter(|(previous, _)| previous == color);
            let (_, ink) =
                *last.insert(known.unwrap_or_else(|| (*color, self.brush.palette.nearest(*color))));
            self.shape(canvas, shape, ink);
        }
    }

    fn shape(&mut self, canvas: &mut Canvas, shape: &Shape, ink: u8) {
        let corner = |point: Point| (point.x.floor() as i32, point.y.floor() as i32);
        let on_grid = |length: f32| (length * SHAPE_GRID).round() as i32;
        let from =
            |(x, y): (i32, i32), point: Point| (on_grid(point.x - x as f32), on_grid(point.y - y as f32));
        let (origin, key) = match shape {
            Shape::Rect(rect) => return fill(canvas, *rect, ink),
            Shape::Text { text, x, baseline, font } => {
                return self.text(canvas, text, (*x, *baseline), *font, ink);
            }
            Shape::Stroke { points, width } => {
                return self.brush.stamp(canvas, &coverage::stroke(points, *width), (0, 0), ink);
            }
            Shape::Disc { center, radius } => {
                let origin = corner(*center);
                (origin, MaskKey::Disc { center: from(origin, *center), radius: on_grid(*radius) })
            }
            Shape::Polygon(points) => {
                let origin = corner(points[0]);
                (origin, MaskKey::Polygon(points.iter().map(|&point| from(origin, point)).collect()))
            }
        };
        self.cached(canvas, key, origin, ink);
    }

    fn text(&mut self, canvas: &mut Canvas, text: &str, (x, baseline): (f32, i32), font: Type, ink: u8) {
        for glyph in self.fonts.glyphs(text, font) {
            let position = ((x + glyph.start) * GLYPH_GRID).round() as i32;
            let (whole, phase) =
                (position.div_euclid(GLYPH_GRID as i32), position.rem_euclid(GLYPH_GRID as i32));
            let key = MaskKey::Glyph { face: glyph.face, id: glyph.id.0, size: font.size.to_bits(), phase };
            self.cached(canvas, key, (whole, baseline), ink);
        }
    }

    fn cached(&mut self, canvas: &mut Canvas, key: MaskKey, origin: (i32, i32), ink: u8) {
        let point = |&(x, y): &(i32, i32)| Point::new(x as f32, y as f32) * (1.0 / SHAPE_GRID);
        let mask = self.masks.entry(key).or_insert_with_key(|key| match key {
            &MaskKey::Glyph { face, id, size, phase } => {
                let scale = self.fonts.scale(face, f32::from_bits(size));
                coverage::glyph(self.fonts.face(face), id, scale, phase as f32 / GLYPH_GRID)
            }
            MaskKey::Disc { center, radius } => coverage::disc(point(center), *radius as f32 / SHAPE_GRID),
            MaskKey::Polygon(corners) => coverage::polygon(&corners.iter().map(point).collect::<Vec<_>>()),
        });
        self.brush.stamp(canvas, mask, origin, ink);
    }
}

fn fill(canvas: &mut Canvas, rect: Rect, ink: u8) {
    let (left, right) = (within(rect.left, canvas.width), within(rect.right, canvas.width));
    let (top, bottom) = (within(rect.top, canvas.height), within(rect.bottom, canvas.height));
    for row in canvas.pixels.chunks_exact_mut(canvas.width).take(bottom).skip(top) {
        fill_span(&mut row[left..right], ink);
    }
}

/// Most spans are the width of a line or a stem, and a call to fill those costs more than the filling.
#[inline(always)]
fn fill_span(span: &mut [u8], ink: u8) {
    match span.len() {
        0 => {}
        length @ 1..=3 => (span[0], span[length / 2], span[length - 1]) = (ink, ink, ink),
        length @ 4..=8 => {
            span[..4].copy_from_slice(&[ink; 4]);
            span[length - 4..].copy_from_slice(&[ink; 4]);
        }
        _ => span.fill(ink),
    }
}

/// Lays ink through masks, blending straight into palette indices.
struct Brush<'a> {
    palette: &'a Palette,
    /// For each ink that has been used: the result over each index at each coverage.
    blends: Vec<Vec<[u8; FULL as usize]>>,
}

impl Brush<'_> {
    fn stamp(&mut self, canvas: &mut Canvas, mask: &Mask, (x, y): (i32, i32), ink: u8) {
        let blends = &mut self.blends[usize::from(ink)];
        blends.resize(256, [NOT_YET_BLENDED; FULL as usize]);
        for span in &mask.solid {
            let (row, start) = ((y + span.y) as usize, x + span.x);
            if row < canvas.height {
                let columns = within(start, canvas.width)..within(start + span.length, canvas.width);
                fill_span(&mut canvas.pixels[row * canvas.width..][columns], ink);
            }
        }
        // As plain locals these stay in registers, which they cannot behind a reference while bytes are stored.
        let (width, height, pixels, blends) =
            (canvas.width, canvas.height, &mut canvas.pixels[..], &mut blends[..256]);
        for edge in &mask.edges {
            let (column, row) = ((x + edge.x) as usize, (y + edge.y) as usize);
            if column < width && row < height {
                let pixel = &mut pixels[row * width + column];
                let blend = &mut blends[usize::from(*pixel)][usize::from(edge.coverage)];
                if *blend == NOT_YET_BLENDED {
                    *blend = self.palette.blend(ink, *pixel, edge.coverage);
                }
                *pixel = *blend;
            }
        }
    }
}
