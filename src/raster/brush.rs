//! Laying ink through masks, blending straight into palette indices.

use super::canvas::{Canvas, within};
use super::mask::{FULL, Mask};
use super::palette::Palette;
use super::stamps::Stamp;
use super::tiles::Damage;

/// No palette has this many colors.
const NOT_YET_BLENDED: u8 = u8::MAX;

pub(super) struct Brush<'a> {
    palette: &'a Palette,
    /// For each ink that has been used: the result over each index at each coverage.
    blends: Vec<Vec<[u8; FULL as usize]>>,
}

impl<'a> Brush<'a> {
    pub(super) fn new(palette: &'a Palette) -> Self {
        Self { palette, blends: vec![Vec::new(); 256] }
    }

    /// Paints the damaged tiles. What it leaves in the others is of no use.
    pub(super) fn paint(&mut self, stamps: &[Stamp], damage: &Damage, canvas: &mut Canvas) {
        for stamp in stamps {
            let window = canvas.window(stamp.area);
            let parts = damage.within(&window);
            let Some(mask) = &stamp.mask else {
                for part in parts {
                    for y in part.rows {
                        fill_span(&mut canvas.row_mut(y)[part.columns.clone()], stamp.ink);
                    }
                }
                continue;
            };
            let damaged: usize = parts.map(|part| part.columns.len() * part.rows.len()).sum();
            if damaged == 0 {
                continue;
            }
            let origin = (stamp.area.left - mask.bounds.left, stamp.area.top - mask.bounds.top);
            fill_solid(canvas, mask, origin, stamp.ink);
            if damaged == stamp.area.width() as usize * stamp.area.height() as usize {
                self.blend_edges(canvas, mask, origin, stamp.ink, |_, _| true);
            } else {
                let (width, height) = (canvas.width, canvas.height);
                let is_wanted = |x, y| x < width && y < height && damage.contains(x, y);
                self.blend_edges(canvas, mask, origin, stamp.ink, is_wanted);
            }
        }
    }

    fn blend_edges(
        &mut self,
        canvas: &mut Canvas,
        mask: &Mask,
        (x, y): (i32, i32),
        ink: u8,
        is_wanted: impl Fn(usize, usize) -> bool,
    ) {
        let blends = &mut self.blends[usize::from(ink)];
        blends.resize(256, [NOT_YET_BLENDED; FULL as usize]);
        // As plain locals these stay in registers, which they cannot behind a reference while bytes are stored.
        let blends = &mut blends[..256];
        let width = canvas.width;
        let pixels = &mut canvas.pixels[..];
        for edge in &mask.edges {
            let column = (x + i32::from(edge.x)) as usize;
            let row = (y + i32::from(edge.y)) as usize;
            if is_wanted(column, row) {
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

fn fill_solid(canvas: &mut Canvas, mask: &Mask, (x, y): (i32, i32), ink: u8) {
    for span in &mask.solid {
        let row = (y + i32::from(span.y)) as usize;
        let start = x + i32::from(span.x);
        if row < canvas.height {
            let columns = within(start, canvas.width)..within(start + i32::from(span.length), canvas.width);
            fill_span(&mut canvas.pixels[row * canvas.width..][columns], ink);
        }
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
