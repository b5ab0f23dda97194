//! What is known of the ASCII characters, which are most of any text. A font's own tables are slow to search.

use std::sync::OnceLock;

use ab_glyph::GlyphId;

const ASCII: usize = 128;

/// A character in one weight. Lengths are in its face's design units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Letter {
    /// The one that is drawn.
    pub(super) character: char,
    pub(super) face: usize,
    pub(super) id: GlyphId,
    pub(super) advance: f32,
}

#[derive(Clone, Debug)]
struct Known {
    letter: Letter,
    /// By the character before it.
    kerning: [OnceLock<f32>; ASCII],
}

/// One weight's letters, each looked up when it is first wanted.
#[derive(Clone, Debug)]
pub(super) struct Metrics([OnceLock<Box<Known>>; ASCII]);

impl Metrics {
    pub(super) fn new() -> Self {
        Self([const { OnceLock::new() }; ASCII])
    }

    #[inline]
    pub(super) fn letter(&self, character: char, look_up: impl FnOnce() -> Letter) -> Letter {
        let Some(known) = self.0.get(character as usize) else { return look_up() };
        let learn = || Box::new(Known { letter: look_up(), kerning: [const { OnceLock::new() }; ASCII] });
        known.get_or_init(learn).letter
    }

    #[inline]
    pub(super) fn kerning(&self, before: char, after: char, look_up: impl FnOnce() -> f32) -> f32 {
        let known = self.0.get(after as usize).and_then(OnceLock::get);
        match known.and_then(|known| known.kerning.get(before as usize)) {
            Some(kerning) => *kerning.get_or_init(look_up),
            None => look_up(),
        }
    }
}
