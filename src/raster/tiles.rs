//! Which tiles of a picture must be painted again, and with which stamps.
//!
//! A tile is painted again if the fingerprint of its stamps is not that of the last picture. Two lists of stamps
//! share a fingerprint once in 2^64 times.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;

use super::canvas::Window;
use super::pixel_set::WORD;
use super::stamps::Stamp;
use crate::scene::plane::Rect;

/// A row of a tile is one word of a set of pixels.
pub(super) const TILE_WIDTH: usize = WORD;
/// A row of tiles is a band. One band's pixels stay in the processor's fastest cache while they are painted.
pub(super) const BAND_HEIGHT: usize = 16;
/// A band has no more tiles than a set holds.
pub(crate) const WIDEST_PICTURE: usize = TILE_WIDTH * u128::BITS as usize;

/// Some tiles of one band. The leftmost is the lowest bit.
#[derive(Clone, Copy, Default)]
pub(super) struct Tiles(u128);

impl Tiles {
    #[inline]
    fn numbered(tiles: Range<usize>) -> Self {
        let before = |tile: usize| u128::MAX.unbounded_shr(u128::BITS - tile as u32);
        Self(before(tiles.end) & !before(tiles.start))
    }

    fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The columns from the first tile to the last.
    #[inline]
    pub(super) fn extent(self) -> Range<usize> {
        self.0.trailing_zeros() as usize * TILE_WIDTH
            ..(u128::BITS - self.0.leading_zeros()) as usize * TILE_WIDTH
    }

    /// The columns of each stretch of them.
    #[inline]
    pub(super) fn stretches(self) -> impl Iterator<Item = Range<usize>> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let start = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            let end = start + (rest >> start).trailing_ones() as usize;
            rest &= u128::MAX.unbounded_shl(end as u32);
            Some(start * TILE_WIDTH..end * TILE_WIDTH)
        })
    }
}

/// A stamp, by its place in the list, and the damaged tiles of one band in which it may show.
#[derive(Clone, Copy)]
pub(super) struct Dab {
    pub(super) stamp: usize,
    pub(super) tiles: Tiles,
}

#[derive(Default)]
pub(super) struct Band {
    pub(super) damaged: Tiles,
    /// From the top one down, which is against the order of painting.
    pub(super) dabs: Vec<Dab>,
    /// The damaged tiles that no dab so far hides whole.
    uncovered: Tiles,
}

#[derive(Default)]
pub(super) struct Tiling {
    width: usize,
    height: usize,
    /// For each tile, band by band.
    fingerprints: Vec<u64>,
    /// The same for the picture before. The first has none.
    earlier: Vec<u64>,
    bands: Vec<Band>,
}

impl Tiling {
    pub(super) fn new(width: usize, height: usize) -> Self {
        assert!(width <= WIDEST_PICTURE, "the settings refuse a wider picture");
        let bands = (0..height.div_ceil(BAND_HEIGHT)).map(|_| Band::default()).collect();
        Self { width, height, bands, ..Self::default() }
    }

    /// Takes the next picture's stamps, in the order of painting, and says what to paint in each band.
    pub(super) fn update(&mut self, stamps: &[Stamp]) -> &[Band] {
        self.take_fingerprints(stamps);
        self.find_damage();
        for (place, stamp) in stamps.iter().enumerate().rev() {
            self.add_dabs(place, stamp);
        }
        &self.bands
    }

    fn tiles_in_a_band(&self) -> usize {
        self.width.div_ceil(TILE_WIDTH)
    }

    /// The bands and the tiles that an area touches.
    #[inline]
    fn under(&self, area: Rect) -> Option<(Range<usize>, Range<usize>)> {
        let Window { columns, rows } = Window::clipped(area, self.width, self.height);
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let bands = rows.start / BAND_HEIGHT..rows.end.div_ceil(BAND_HEIGHT);
        Some((bands, columns.start / TILE_WIDTH..columns.end.div_ceil(TILE_WIDTH)))
    }

    fn take_fingerprints(&mut self, stamps: &[Stamp]) {
        /// It is odd, so multiplying by it loses nothing.
        const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        let in_a_band = self.tiles_in_a_band();
        std::mem::swap(&mut self.fingerprints, &mut self.earlier);
        self.fingerprints.clear();
        self.fingerprints.resize(self.bands.len() * in_a_band, 0);
        for stamp in stamps {
            let Some((bands, tiles)) = self.under(stamp.area) else { continue };
            let own = FixedState::default().hash_one(stamp);
            for band in bands {
                for fingerprint in &mut self.fingerprints[band * in_a_band..][tiles.clone()] {
                    *fingerprint = (fingerprint.rotate_left(23) ^ own).wrapping_mul(MIXER);
                }
            }
        }
    }

    fn find_damage(&mut self) {
        let in_a_band = self.tiles_in_a_band();
        for (number, band) in self.bands.iter_mut().enumerate() {
            let tiles = number * in_a_band..(number + 1) * in_a_band;
            let differs = |tile: usize| self.earlier.get(tile) != Some(&self.fingerprints[tile]);
            band.damaged = Tiles(tiles.rfold(0, |bits, tile| bits << 1 | u128::from(differs(tile))));
            band.uncovered = band.damaged;
            band.dabs.clear();
        }
    }

    #[inline]
    fn add_dabs(&mut self, place: usize, stamp: &Stamp) {
        let Some((bands, tiles)) = self.under(stamp.area) else { return };
        let touched = Tiles::numbered(tiles);
        for (number, band) in bands.clone().zip(&mut self.bands[bands]) {
            let tiles = Tiles(touched.0 & band.uncovered.0);
            if tiles.is_empty() {
                continue;
            }
            band.dabs.push(Dab { stamp: place, tiles });
            if stamp.mask.is_none() {
                let filled = Window::clipped(stamp.area, self.width, self.height);
                band.uncovered.0 &= !hidden_by(&filled, number).0;
            }
        }
    }
}

/// The tiles of a band that lie wholly in a window.
fn hidden_by(Window { columns, rows }: &Window, band: usize) -> Tiles {
    if rows.start > band * BAND_HEIGHT || rows.end < (band + 1) * BAND_HEIGHT {
        return Tiles::default();
    }
    Tiles::numbered(columns.start.div_ceil(TILE_WIDTH)..columns.end / TILE_WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stretches_reach_both_ends_of_the_widest_band() {
        let tiles = Tiles(Tiles::numbered(0..2).0 | Tiles::numbered(126..128).0);
        assert_eq!(tiles.stretches().collect::<Vec<_>>(), [0..128, 8064..WIDEST_PICTURE]);
        assert_eq!(tiles.extent(), 0..WIDEST_PICTURE);
    }

    #[test]
    fn a_rectangle_hides_only_the_tiles_that_it_fills() {
        let hidden = |columns, rows| hidden_by(&Window { columns, rows }, 1).0;
        assert_eq!(hidden(64..192, 16..32), 0b110);
        assert_eq!(hidden(65..191, 0..99), 0);
        assert_eq!(hidden(0..192, 17..99) | hidden(0..192, 0..31), 0);
    }
}
