//! The masks of glyphs, which are slow to draw, for all the threads that paint one animation.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use foldhash::fast::RandomState;

use super::coverage;
use super::mask::Mask;
use crate::scene::font::Fonts;

/// Glyphs are positioned to this fraction of a pixel along their line, so that a mask can be used again.
pub(super) const GLYPH_GRID: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub(super) face: u16,
    pub(super) id: u16,
    /// The bits of its size.
    pub(super) size: u32,
    /// Its place in its pixel, on the grid.
    pub(super) phase: u8,
}

/// It must always be asked with the same fonts.
#[derive(Default)]
pub(crate) struct GlyphMasks(Mutex<HashMap<GlyphKey, Mask, RandomState>>);

impl GlyphMasks {
    /// Two threads that want a new one at once both draw it, which is quicker than for one to wait.
    pub(super) fn get(&self, key: GlyphKey, fonts: &Fonts) -> Mask {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(mask) = known().get(&key) {
            return mask.clone();
        }
        let face = usize::from(key.face);
        let scale = fonts.scale(face, f32::from_bits(key.size));
        let mask = coverage::glyph(fonts.face(face), key.id, scale, f32::from(key.phase) / GLYPH_GRID as f32);
        known().insert(key, mask.clone());
        mask
    }
}

impl fmt::Debug for GlyphMasks {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}
