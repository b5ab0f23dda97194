//! Laying ink through masks, blending straight into palette indices.

use std::ops::Range;

use super::canvas::{Canvas, Window, within};
use super::mask::{Edge, FULL, Span};
use super::palette::Palette;
use super::stamps::Stamp;
use super::tiles::Tiles;
use crate::scene::plane::Rect;

/// No palette has this many colors.
const NOT_YET_BLENDED: u8 = u8::MAX;

/// The rows of one band of a picture.
#[derive(Default)]
pub(super) struct BandCanvas {
    pub(super) canvas: Canvas,
    /// The first of them.
    pub(super) top: i32,
}

pub(super) struct Brush<'a> {
    palette: &'a Palette,
    /// For each ink that has been used: the result over each index at each coverage.
    blends: Vec<Vec<[u8; FULL as usize]>>,
}

impl<'a> Brush<'a> {
    pub(super) fn new(palette: &'a Palette) -> Self {
        Self { palette, blends: vec![Vec::new(); 256] }
    }

    /// Paints a stamp on some tiles of a band. What it leaves in the other tiles is of no use.
    #[inline]
    pub(super) fn paint(&mut self, stamp: &Stamp, tiles: Tiles, band: &mut BandCanvas) {
        let area =
            Rect { top: stamp.area.top - band.top, bottom: stamp.area.bottom - band.top, ..stamp.area };
        let Window { columns, rows } = band.canvas.window(area);
        let Some(mask) = &stamp.mask else {
            for stretch in tiles.stretches() {
                let part = overlap(&columns, &stretch);
                rows.clone().for_each(|y| fill_span(&mut band.canvas.row_mut(y)[part.clone()], stamp.ink));
            }
            return;
        };
        let first_row = (rows.start as i32 - area.top) as usize;
        let (solid, edges) = mask.rows(first_row..first_row + rows.len());
        let origin = (area.left - mask.bounds.left, area.top - mask.bounds.top);
        fill_solid(&mut band.canvas, solid, origin, stamp.ink);
        // Most masks need no test for each pixel.
        let wanted = overlap(&columns, &tiles.extent());
        if wanted.len() == area.width() as usize {
            self.blend(&mut band.canvas, edges, origin, stamp.ink, |_| true);
        } else {
            self.blend(&mut band.canvas, edges, origin, stamp.ink, |x| wanted.contains(&x));
        }
    }

    fn blend(
        &mut self,
        canvas: &mut Canvas,
        edges: &[Edge],
        (x, y): (i32, i32),
        ink: u8,
        is_wanted: impl Fn(usize) -> bool,
    ) {
        let blends = &mut self.blends[usize::from(ink)];
        blends.resize(256, [NOT_YET_BLENDED; FULL as usize]);
        // As plain locals these stay in registers, which they cannot behind a reference while bytes are stored.
        let blends = &mut blends[..256];
        let width = canvas.width;
        let pixels = &mut canvas.pixels[..];
        for edge in edges {
            let column = (x + i32::from(edge.x)) as usize;
            let row = (y + i32::from(edge.y)) as usize;
            if is_wanted(column) {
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

fn overlap(one: &Range<usize>, other: &Range<usize>) -> Range<usize> {
    one.start.max(other.start)..one.end.min(other.end)
}

fn fill_solid(canvas: &mut Canvas, solid: &[Span], (x, y): (i32, i32), ink: u8) {
    let width = canvas.width;
    let pixels = &mut canvas.pixels[..];
    for span in solid {
        let row = (y + i32::from(span.y)) as usize * width;
        let start = x + i32::from(span.x);
        fill_span(
            &mut pixels[row + within(start, width)..row + within(start + i32::from(span.length), width)],
            ink,
        );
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
        length @ 9..=16 => {
            span[..8].copy_from_slice(&[ink; 8]);
            span[length - 8..].copy_from_slice(&[ink; 8]);
        }
        _ => span.fill(ink),
    }
}
