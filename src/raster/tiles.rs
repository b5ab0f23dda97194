//! Which tiles of a picture must be painted again: those whose stamps are not the same as in the last one.

use std::ops::Range;

use super::canvas::Window;
use super::pixel_set::WORD;
use super::stamps::Stamp;

/// A row of a tile is one word of a set of pixels.
const TILE_WIDTH: usize = WORD;
const TILE_HEIGHT: usize = 16;

/// A picture's stamps, sorted into the tiles that they touch.
#[derive(Default)]
pub(super) struct Tiling {
    pub(super) stamps: Vec<Stamp>,
    /// For each tile in reading order, the places of its stamps in that list.
    tiles: Vec<Vec<u32>>,
    width: usize,
    height: usize,
}

impl Tiling {
    /// Sorts the stamps, for a picture of this size.
    pub(super) fn fill_tiles(&mut self, width: usize, height: usize) {
        self.width = width;
        self.height = height;
        let across = width.div_ceil(TILE_WIDTH);
        self.tiles.resize_with(across * height.div_ceil(TILE_HEIGHT), Vec::new);
        self.tiles.iter_mut().for_each(Vec::clear);
        for (place, stamp) in (0..).zip(&self.stamps) {
            let touched = tiles_under(&Window::clipped(stamp.area, width, height));
            for band in touched.rows {
                for tile in &mut self.tiles[band * across..][touched.columns.clone()] {
                    tile.push(place);
                }
            }
        }
    }

    /// The tiles that differ from those of an earlier picture of the same size.
    pub(super) fn damage_since(&self, earlier: &Self) -> Damage {
        let differs = |(own, theirs): (&Vec<u32>, &Vec<u32>)| {
            let is_same =
                |(&own, &theirs): (&u32, &u32)| self.stamps[own as usize] == earlier.stamps[theirs as usize];
            own.len() != theirs.len() || !own.iter().zip(theirs).all(is_same)
        };
        Damage::new(self.tiles.iter().zip(&earlier.tiles).map(differs).collect(), self.width, self.height)
    }

    pub(super) fn everything(&self) -> Damage {
        Damage::new(vec![true; self.tiles.len()], self.width, self.height)
    }
}

/// The columns and bands of the tiles that some pixels lie in.
fn tiles_under(pixels: &Window) -> Window {
    if pixels.is_empty() {
        return Window { columns: 0..0, rows: 0..0 };
    }
    Window {
        columns: pixels.columns.start / TILE_WIDTH..pixels.columns.end.div_ceil(TILE_WIDTH),
        rows: pixels.rows.start / TILE_HEIGHT..pixels.rows.end.div_ceil(TILE_HEIGHT),
    }
}

/// Some of a picture's tiles.
pub(super) struct Damage {
    /// For each tile in reading order.
    is_damaged: Vec<bool>,
    /// The number of tiles in a band.
    across: usize,
    /// For each band, its stretches of damaged tiles.
    stretches: Vec<Vec<Window>>,
}

impl Damage {
    fn new(is_damaged: Vec<bool>, width: usize, height: usize) -> Self {
        let across = width.div_ceil(TILE_WIDTH).max(1);
        let mut stretches = Vec::new();
        for (top, band) in (0..).step_by(TILE_HEIGHT).zip(is_damaged.chunks(across)) {
            let mut in_band = Vec::new();
            let mut left = 0;
            for alike in band.chunk_by(|one, next| one == next) {
                let right = width.min(left + alike.len() * TILE_WIDTH);
                if alike[0] {
                    in_band.push(Window { columns: left..right, rows: top..height.min(top + TILE_HEIGHT) });
                }
                left = right;
            }
            stretches.push(in_band);
        }
        Self { is_damaged, across, stretches }
    }

    #[inline]
    pub(super) fn contains(&self, x: usize, y: usize) -> bool {
        self.is_damaged[y / TILE_HEIGHT * self.across + x / TILE_WIDTH]
    }

    /// Each starts at the left edge of a tile.
    pub(super) fn windows(&self) -> impl Iterator<Item = &Window> {
        self.stretches.iter().flatten()
    }

    /// The damaged parts of a window.
    pub(super) fn within(&self, window: &Window) -> impl Iterator<Item = Window> {
        let nearby = self.stretches[tiles_under(window).rows].iter().flatten();
        let shared = |stretch: &Window| Window {
            columns: overlap(&stretch.columns, &window.columns),
            rows: overlap(&stretch.rows, &window.rows),
        };
        nearby.map(shared).filter(|part| !part.is_empty())
    }
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> Range<usize> {
    one.start.max(other.start)..one.end.min(other.end)
}
