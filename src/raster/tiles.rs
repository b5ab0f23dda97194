//! Which tiles of a picture must be painted again: those whose stamps are not the same as in the last one.

use std::ops::Range;

use super::canvas::Window;
use super::pixel_set::WORD;
use super::stamps::Stamp;

/// A row of a tile is one word of a set of pixels.
pub(super) const TILE_WIDTH: usize = WORD;
/// A row of tiles is a band. One band's pixels stay in the processor's fastest cache while they are painted.
pub(super) const BAND_HEIGHT: usize = 16;

/// A picture's stamps, sorted into the bands and tiles that they touch.
#[derive(Default)]
pub(super) struct Tiling {
    pub(super) stamps: Vec<Stamp>,
    bands: Vec<Band>,
    width: usize,
}

/// Its lists have places in the list of stamps.
#[derive(Default)]
struct Band {
    all: Vec<u32>,
    by_tile: Vec<Vec<u32>>,
}

/// Some tiles of one band.
#[derive(Default)]
pub(super) struct Damage {
    /// For each tile, from the left.
    pub(super) tiles: Vec<bool>,
    /// The columns of each stretch of them.
    pub(super) stretches: Vec<Range<usize>>,
}

impl Tiling {
    /// Sorts the stamps, for a picture of this size.
    pub(super) fn fill_tiles(&mut self, width: usize, height: usize) {
        self.width = width;
        self.bands.resize_with(height.div_ceil(BAND_HEIGHT), Band::default);
        for band in &mut self.bands {
            band.all.clear();
            band.by_tile.resize_with(width.div_ceil(TILE_WIDTH), Vec::new);
            band.by_tile.iter_mut().for_each(Vec::clear);
        }
        for (place, stamp) in (0..).zip(&self.stamps) {
            let Window { columns, rows } = Window::clipped(stamp.area, width, height);
            if columns.is_empty() || rows.is_empty() {
                continue;
            }
            for band in &mut self.bands[rows.start / BAND_HEIGHT..rows.end.div_ceil(BAND_HEIGHT)] {
                band.all.push(place);
                for tile in &mut band.by_tile[tiles_under(&columns)] {
                    tile.push(place);
                }
            }
        }
    }

    /// In the order of painting.
    pub(super) fn stamps_in(&self, band: usize) -> impl Iterator<Item = &Stamp> {
        self.bands[band].all.iter().map(|&place| &self.stamps[place as usize])
    }

    /// Finds a band's tiles that differ from those of an earlier picture of the same size. Without one, all do.
    pub(super) fn find_damage(&self, band: usize, earlier: Option<&Self>, damage: &mut Damage) {
        damage.tiles.clear();
        for (tile, own) in self.bands[band].by_tile.iter().enumerate() {
            let has_the_same = |earlier: &Self| {
                let theirs = &earlier.bands[band].by_tile[tile];
                let is_same = |(&own, &theirs): (&u32, &u32)| {
                    self.stamps[own as usize] == earlier.stamps[theirs as usize]
                };
                own.len() == theirs.len() && own.iter().zip(theirs).all(is_same)
            };
            damage.tiles.push(!earlier.is_some_and(has_the_same));
        }
        damage.stretches.clear();
        let mut left = 0;
        for alike in damage.tiles.chunk_by(|one, next| one == next) {
            let right = self.width.min(left + alike.len() * TILE_WIDTH);
            if alike[0] {
                damage.stretches.push(left..right);
            }
            left = right;
        }
    }
}

pub(super) fn tiles_under(columns: &Range<usize>) -> Range<usize> {
    columns.start / TILE_WIDTH..columns.end.div_ceil(TILE_WIDTH)
}
