//! The embedded fonts and the user's, and where the glyphs of a line of text go.

use std::path::Path;

use ab_glyph::{Font as _, FontArc, GlyphId};

use super::display::{Color, Point, Scene};
use crate::file::read_whole;
use crate::words::script::changes_script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Medium,
    Bold,
}

/// A weight at a size, in pixels to the em.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Type {
    pub(crate) weight: Weight,
    pub(crate) size: f32,
}

impl Weight {
    pub(crate) fn at(self, size: f32) -> Type {
        Type { weight: self, size }
    }
}

impl Type {
    /// The size at which a digit's symbol fits where one character would at this size.
    pub(crate) fn fitting(self, symbol: &str) -> Self {
        if symbol.len() > 1 { Self { size: self.size * 0.76, ..self } } else { self }
    }

    /// The gap between a Chinese letter and a Latin letter or digit beside it, and none between others.
    pub(crate) fn gap_between(self, one: char, next: char) -> f32 {
        if changes_script(one, next) { self.size / 8.0 } else { 0.0 }
    }

    /// The height of Inter's capitals and digits.
    pub(crate) fn cap_height(self) -> f32 {
        self.size * 0.727
    }
}

/// A glyph of one of the faces, and how far along its line it starts and ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub(crate) face: usize,
    pub(crate) id: GlyphId,
    pub(crate) start: f32,
    pub(crate) end: f32,
}

/// One face for each [`Weight`], in that order, and then the two for Chinese.
const EMBEDDED: [&[u8]; 5] = [
    include_bytes!("../../fonts/Inter-Regular.otf"),
    include_bytes!("../../fonts/Inter-Medium.otf"),
    include_bytes!("../../fonts/Inter-Bold.otf"),
    include_bytes!("../../fonts/NotoSansCJKsc-Regular.otf"),
    include_bytes!("../../fonts/NotoSansCJKsc-Bold.otf"),
];

const CHINESE_REGULAR: usize = 3;
const CHINESE_BOLD: usize = 4;
const USERS_FACE: usize = EMBEDDED.len();
/// Twice the largest CJK collections, so that an endless file is refused.
const MOST_MEBIBYTES: u64 = 256;

/// A TrueType or OpenType font for the title, the sentences and the legend. The board keeps its digits.
#[derive(Clone, Debug)]
pub struct Font(FontArc);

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

    /// Reads a font from the bytes of its file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, FontError> {
        let face = FontArc::try_from_vec(bytes).ok().filter(|face| face.height_unscaled() > 0.0);
        face.map(Self).ok_or_else(|| {
            FontError("this is not a TrueType or OpenType font (.ttf, .otf or .ttc)".to_owned())
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Fonts {
    faces: Vec<FontArc>,
}

impl Fonts {
    pub(crate) fn new(users: Option<&Font>) -> Self {
        let load = |bytes| FontArc::try_from_slice(bytes).expect("the embedded fonts are valid");
        Self { faces: EMBEDDED.map(load).into_iter().chain(users.map(|font| font.0.clone())).collect() }
    }

    pub(crate) fn face(&self, index: usize) -> &FontArc {
        &self.faces[index]
    }

    /// The bytes of the user's font, if there is one.
    pub(crate) fn users_file(&self) -> Option<&[u8]> {
        self.faces.get(USERS_FACE).map(FontArc::font_data)
    }

    /// Pixels to a design unit of a face.
    pub(crate) fn scale(&self, face: usize, size: f32) -> f32 {
        size / self.faces[face].units_per_em().unwrap_or(1000.0)
    }

    /// The face that has a character, and its glyph there; glyph 0 if none has it. The user's font
    /// stands in for the regular weight.
    fn lookup(&self, character: char, weight: Weight) -> (usize, GlyphId) {
        const REGULAR: usize = Weight::Regular as usize;
        let faces = match weight {
            Weight::Regular => [USERS_FACE, REGULAR, CHINESE_REGULAR],
            Weight::Medium => [weight as usize, USERS_FACE, CHINESE_REGULAR],
            Weight::Bold => [weight as usize, USERS_FACE, CHINESE_BOLD],
        };
        let mut glyphs =
            faces.into_iter().filter_map(|face| Some((face, self.faces.get(face)?.glyph_id(character))));
        glyphs.find(|(_, id)| id.0 != 0).unwrap_or((REGULAR, GlyphId(0)))
    }

    pub(crate) fn has_glyph(&self, character: char) -> bool {
        self.lookup(character, Weight::Regular).1.0 != 0
    }

    /// One glyph for each character.
    pub(crate) fn glyphs<'a>(&'a self, text: &'a str, font: Type) -> impl Iterator<Item = Glyph> + 'a {
        let mut previous: Option<(char, Glyph)> = None;
        text.chars().map(move |character| {
            let (face, id) = self.lookup(character, font.weight);
            let (outlines, scale) = (&self.faces[face], self.scale(face, font.size));
            let start = previous.map_or(0.0, |(neighbor, before)| {
                let kerning = if before.face == face { outlines.kern_unscaled(before.id, id) } else { 0.0 };
                before.end + kerning * scale + font.gap_between(neighbor, character)
            });
            let glyph = Glyph { face, id, start, end: start + outlines.h_advance_unscaled(id) * scale };
            previous = Some((character, glyph));
            glyph
        })
    }

    pub(crate) fn width(&self, text: &str, font: Type) -> f32 {
        self.glyphs(text, font).last().map_or(0.0, |glyph| glyph.end)
    }

    /// The text, cut and ended with an ellipsis if it is wider than `width`.
    pub(crate) fn shortened(&self, text: &str, font: Type, width: f32) -> String {
        if self.glyphs(text, font).all(|glyph| glyph.end <= width) {
            return text.to_owned();
        }
        let room = width - self.width("…", font);
        let fitting = self.glyphs(text, font).take_while(|glyph| glyph.end <= room).count();
        format!("{}…", text.chars().take(fitting).collect::<String>().trim_end())
    }

    /// Adds a digit, a number or a capital with its middle on a point.
    pub(crate) fn centered(&self, scene: &mut Scene, text: &str, center: Point, font: Type, color: Color) {
        let x = center.x - self.width(text, font) / 2.0;
        scene.text(text, x, center.y + font.cap_height() / 2.0, font, color);
    }
}
