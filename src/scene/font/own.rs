//! A user's font: reading it, its weights, and which of its glyphs can be drawn.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use ab_glyph::{Font as _, FontArc, FontRef, FontVec, GlyphId, InvalidFont, VariableFont};

use super::Weight;
use crate::file::read_whole;
use crate::words::drawn::is_invisible;

/// Twice the largest CJK collections, so that an endless file is refused.
const MOST_MEBIBYTES: u64 = 256;
const WEIGHT_AXIS: [u8; 4] = *b"wght";
/// Each [`Weight`] on that axis, in order.
const AXIS_VALUES: [f32; 3] = [400.0, 500.0, 700.0];

/// A TrueType or OpenType font for the title, the sentences and the legend. The board keeps its digits.
#[derive(Clone, Debug)]
pub struct Font {
    /// One for each [`Weight`] if the font's weight can vary, and else only one.
    faces: Vec<FontArc>,
    /// By glyph. Finding out takes as long as reading the outline.
    has_outline: Arc<[OnceLock<bool>]>,
}

/// A file that is no usable font.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FontError(String);

impl Font {
    /// Reads a font file. Of a collection it takes the first.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, FontError> {
        let in_file =
            |fault: &dyn std::fmt::Display| FontError(format!("{}: {fault}", path.as_ref().display()));
        let bytes = read_whole(path.as_ref(), MOST_MEBIBYTES).map_err(|cause| in_file(&cause))?;
        Self::from_bytes(bytes).map_err(|error| in_file(&error))
    }

    /// Reads a font from the bytes of its file. One that has no outlines is refused.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, FontError> {
        let Some(faces) = faces_of(bytes).ok().filter(|faces| faces[0].height_unscaled() > 0.0) else {
            return Err(FontError("this is not a TrueType or OpenType font (.ttf, .otf or .ttc)".to_owned()));
        };
        let has_outline = vec![OnceLock::new(); faces[0].glyph_count()].into();
        let font = Self { faces, has_outline };
        if !('!'..=char::MAX).any(|character| font.outlined(character).is_some()) {
            let hint = "hint: bitmaps and colored emoji cannot be drawn; for emoji, name a font of one color";
            return Err(FontError(format!("this font has no outlines for its characters\n{hint}")));
        }
        Ok(font)
    }

    pub(crate) fn file(&self) -> &[u8] {
        self.faces[0].font_data()
    }

    pub(crate) fn has_weights(&self) -> bool {
        self.faces.len() > 1
    }

    pub(super) fn faces(&self) -> &[FontArc] {
        &self.faces
    }

    /// A position in [`faces`](Self::faces).
    pub(super) fn face_for(&self, weight: Weight) -> usize {
        if self.has_weights() { weight as usize } else { 0 }
    }

    /// The glyph to draw for a character, if this font is the one to draw it.
    pub(super) fn glyph(&self, character: char) -> Option<GlyphId> {
        if !character.is_whitespace() {
            return self.outlined(character);
        }
        // A font of symbols or emoji has a space as wide as those, which would tear the embedded letters apart.
        if character == ' ' && self.outlined('e').is_none() {
            return None;
        }
        self.listed(character)
    }

    /// In order, the characters that the font claims to have but that are not taken from it.
    pub(crate) fn passed_over(&self) -> impl Iterator<Item = char> {
        let claimed = (' '..=char::MAX).filter(|&character| self.listed(character).is_some());
        claimed.filter(|&character| !is_invisible(character) && self.glyph(character).is_none())
    }

    fn listed(&self, character: char) -> Option<GlyphId> {
        Some(self.faces[0].glyph_id(character)).filter(|id| id.0 != 0)
    }

    fn outlined(&self, character: char) -> Option<GlyphId> {
        let id = self.listed(character)?;
        let known = self.has_outline.get(usize::from(id.0))?;
        known.get_or_init(|| self.faces[0].outline(id).is_some()).then_some(id)
    }
}

fn faces_of(bytes: Vec<u8>) -> Result<Vec<FontArc>, InvalidFont> {
    let axes = FontRef::try_from_slice(&bytes)?.variations();
    // The oldest variable fonts measure weight around 1, and their default is the regular one.
    if !axes.iter().any(|axis| axis.tag == WEIGHT_AXIS && axis.max_value >= 100.0) {
        return Ok(vec![FontArc::try_from_vec(bytes)?]);
    }
    let mut faces = Vec::new();
    for value in AXIS_VALUES {
        let mut face = FontVec::try_from_vec(bytes.clone())?;
        face.set_variation(&WEIGHT_AXIS, value);
        faces.push(FontArc::new(face));
    }
    Ok(faces)
}
