//! The embedded fonts and the user's, and where the glyphs of a line of text go.

pub(crate) mod chinese;
mod metrics;
mod own;
mod weight;

use ab_glyph::{Font as _, FontArc, GlyphId};

pub use own::{Font, FontError};
pub(crate) use weight::{Type, Weight};

use crate::words::drawn::visible;
use metrics::{Letter, Metrics};

/// A glyph of one of the faces, and how far along its line it starts and ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub(crate) character: char,
    pub(crate) face: usize,
    pub(crate) id: GlyphId,
    pub(crate) start: f32,
    pub(crate) end: f32,
}

/// One face for each [`Weight`], in that order. The two for Chinese come after them.
const INTER: [&[u8]; 3] = [
    include_bytes!("../../../fonts/Inter-Regular.otf"),
    include_bytes!("../../../fonts/Inter-Medium.otf"),
    include_bytes!("../../../fonts/Inter-Bold.otf"),
];

const CHINESE_REGULAR: usize = 3;
const CHINESE_BOLD: usize = 4;
/// The first of the user's faces.
const USERS_FACE: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Fonts {
    /// The embedded ones, and then the user's.
    faces: Vec<FontArc>,
    units_per_em: Vec<f32>,
    /// One for each [`Weight`].
    metrics: Vec<Metrics>,
    users: Option<Font>,
}

impl Fonts {
    pub(crate) fn new(users: Option<&Font>) -> Self {
        let load = |bytes| FontArc::try_from_slice(bytes).expect("the embedded fonts are valid");
        let mut faces = INTER.map(load).to_vec();
        // Inter holds the place of a face that a web page has not supplied.
        faces.extend(
            chinese::files().map(|file| FontArc::try_from_slice(file).unwrap_or_else(|_| load(INTER[0]))),
        );
        if let Some(font) = users {
            faces.extend_from_slice(font.faces());
        }
        let units_per_em = faces.iter().map(|face| face.units_per_em().unwrap_or(1000.0)).collect();
        Self { faces, units_per_em, metrics: vec![Metrics::new(); INTER.len()], users: users.cloned() }
    }

    pub(crate) fn face(&self, index: usize) -> &FontArc {
        &self.faces[index]
    }

    pub(crate) fn users(&self) -> Option<&Font> {
        self.users.as_ref()
    }

    /// Whether a face is one weight of a variable font, whose file draws another weight by default.
    pub(crate) fn is_instance(&self, face: usize) -> bool {
        face >= USERS_FACE && self.users.as_ref().is_some_and(Font::has_weights)
    }

    /// Pixels to a design unit of a face.
    pub(crate) fn scale(&self, face: usize, size: f32) -> f32 {
        size / self.units_per_em[face]
    }

    /// The face that can draw a character, and its glyph there. The user's font comes first at the regular
    /// weight, and fills in for Inter at the others.
    fn lookup(&self, character: char, weight: Weight) -> Option<(usize, GlyphId)> {
        let embedded =
            |face: usize| Some((face, self.faces[face].glyph_id(character))).filter(|(_, id)| id.0 != 0);
        let inter = || embedded(weight as usize);
        let chinese = || embedded(if weight == Weight::Bold { CHINESE_BOLD } else { CHINESE_REGULAR });
        let users = || {
            let font = self.users.as_ref()?;
            Some((USERS_FACE + font.face_for(weight), font.glyph(character)?))
        };
        match weight {
            Weight::Regular => users().or_else(inter).or_else(chinese),
            Weight::Medium | Weight::Bold => inter().or_else(users).or_else(chinese),
        }
    }

    /// Whether a visible character is drawn as anything but a box.
    pub(crate) fn has_glyph(&self, character: char) -> bool {
        character.is_whitespace() || self.lookup(character, Weight::Regular).is_some()
    }

    /// A kind of space that no font has becomes a plain one, and any other such character a box.
    fn letter(&self, character: char, weight: Weight) -> Letter {
        let (face, id) = match self.lookup(character, weight) {
            Some(found) => found,
            None if character.is_whitespace() && character != ' ' => return self.letter(' ', weight),
            None => (Weight::Regular as usize, GlyphId(0)),
        };
        Letter { character, face, id, advance: self.faces[face].h_advance_unscaled(id) }
    }

    /// A character's glyph after another, or at the start of a line.
    #[inline(always)]
    fn glyph(&self, character: char, before: Option<Glyph>, font: Type) -> Glyph {
        let metrics = &self.metrics[font.weight as usize];
        let letter = metrics.letter(character, || self.letter(character, font.weight));
        let scale = self.scale(letter.face, font.size);
        let mut start = 0.0;
        if let Some(before) = before {
            let look_up = || self.faces[letter.face].kern_unscaled(before.id, letter.id);
            let kerning = if before.face == letter.face {
                metrics.kerning(before.character, character, look_up)
            } else {
                0.0
            };
            start = before.end + kerning * scale + font.gap_between(before.character, character);
        }
        let end = letter.advance * scale + start;
        Glyph { character: letter.character, face: letter.face, id: letter.id, start, end }
    }

    /// One glyph for each [`visible`] character.
    pub(crate) fn glyphs<'a>(&'a self, text: &'a str, font: Type) -> impl Iterator<Item = Glyph> + 'a {
        let text = visible(text);
        let mut offset = 0;
        let mut previous: Option<Glyph> = None;
        std::iter::from_fn(move || {
            let character = text[offset..].chars().next()?;
            offset += character.len_utf8();
            previous = Some(self.glyph(character, previous, font));
            previous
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
        let fitting = self.glyphs(text, font).take_while(|glyph| glyph.end <= room);
        format!("{}…", fitting.map(|glyph| glyph.character).collect::<String>().trim_end())
    }
}
