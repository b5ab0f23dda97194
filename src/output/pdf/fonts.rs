//! Text in a PDF: subsets of the fonts, each with the map that lets its text be searched and copied.

use std::collections::BTreeMap;
use std::io;

use ab_glyph::{Font, GlyphId};
use pdf_writer::types::{CidFontType, FontFlags, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::deflated;
use super::outlines::{self, EM, IDENTITY};
use crate::point::Point;
use crate::scene::font::{Fonts, Glyph, Type};

/// By face. The six capitals mark a subset.
const NAMES: [&str; 6] = [
    "SUDOKA+Inter-Regular",
    "SUDOKB+Inter-Medium",
    "SUDOKC+Inter-Bold",
    "SUDOKE+NotoSansCJKsc-Regular",
    "SUDOKF+NotoSansCJKsc-Bold",
    "SUDOKD+Custom",
];

struct Subset {
    glyphs: GlyphRemapper,
    /// By the glyphs' new numbers.
    characters: BTreeMap<u16, char>,
    /// Whether it is written as [`outlines`], and not as a part of the font's file.
    is_outlined: bool,
}

/// One font of the PDF. A face that is written as outlines has a part for each 256 glyphs.
#[derive(Clone, Copy, PartialEq)]
struct Resource {
    face: usize,
    part: u8,
}

impl Resource {
    fn name(self) -> String {
        if self.part == 0 { format!("F{}", self.face) } else { format!("F{}-{}", self.face, self.part) }
    }
}

/// A glyph, and how a page asks for it.
struct Coded {
    glyph: Glyph,
    resource: Resource,
    code: Vec<u8>,
}

pub(super) struct Embedded<'a> {
    fonts: &'a Fonts,
    subsets: BTreeMap<usize, Subset>,
}

impl<'a> Embedded<'a> {
    pub(super) fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, subsets: BTreeMap::new() }
    }

    pub(super) fn show<'p>(
        &mut self,
        page: &'p mut Content,
        text: &str,
        origin: Point,
        font: Type,
    ) -> &'p mut Content {
        let glyphs: Vec<_> = self.fonts.glyphs(text, font).map(|glyph| self.add(glyph)).collect();
        page.begin_text();
        for run in glyphs.chunk_by(|a, b| a.resource == b.resource) {
            let mut pen = run[0].glyph.start;
            page.set_font(Name(run[0].resource.name().as_bytes()), font.size);
            page.set_text_matrix([1.0, 0.0, 0.0, -1.0, origin.x + pen, origin.y]);
            let mut shown = page.show_positioned();
            let mut items = shown.items();
            for Coded { glyph, code, .. } in run {
                if glyph.start != pen {
                    items.adjust((pen - glyph.start) * EM / font.size);
                }
                items.show(Str(code));
                pen = glyph.end;
            }
        }
        page.end_text()
    }

    fn add(&mut self, glyph: Glyph) -> Coded {
        let face = glyph.face;
        let subset = self.subsets.entry(face).or_insert_with(|| Subset::new(self.fonts, face));
        let number = subset.glyphs.remap(glyph.id.0);
        let character = if number == 0 { char::REPLACEMENT_CHARACTER } else { glyph.character };
        subset.characters.entry(number).or_insert(character);
        let [high, low] = number.to_be_bytes();
        if subset.is_outlined {
            Coded { glyph, resource: Resource { face, part: high }, code: vec![low] }
        } else {
            Coded { glyph, resource: Resource { face, part: 0 }, code: vec![high, low] }
        }
    }

    /// Writes the fonts that the pages used, and the resources that name them.
    pub(super) fn write(&self, pdf: &mut Pdf, next: &mut Ref, resources: Ref) -> io::Result<()> {
        let mut written = Vec::new();
        for (&face, subset) in &self.subsets {
            if subset.is_outlined {
                for (part, glyphs) in (0..=u8::MAX).zip(subset.in_order().chunks(outlines::MOST_GLYPHS)) {
                    let font = outlines::write_font(pdf, next, self.fonts, face, glyphs);
                    written.push((Resource { face, part }.name(), font));
                }
            } else {
                written.push((Resource { face, part: 0 }.name(), self.write_font(pdf, next, face, subset)?));
            }
        }
        let mut dictionary = pdf.indirect(resources).dict();
        dictionary
            .insert(Name(b"Font"))
            .dict()
            .pairs(written.iter().map(|(name, font)| (Name(name.as_bytes()), *font)));
        Ok(())
    }

    fn write_font(&self, pdf: &mut Pdf, next: &mut Ref, face: usize, subset: &Subset) -> io::Result<Ref> {
        let [font, descendant, descriptor, program, characters] = [(); 5].map(|()| next.bump());
        let (outlines, scale, name) =
            (self.fonts.face(face), self.fonts.scale(face, EM), Name(NAMES[face].as_bytes()));
        let data = subsetter::subset(outlines.font_data(), 0, &subset.glyphs)
            .map_err(|cause| io::Error::other(format!("the font cannot be embedded: {cause}")))?;
        let is_cff = data.starts_with(b"OTTO");
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(characters);

        let mut cid_font = pdf.cid_font(descendant);
        cid_font.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
        cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        cid_font.widths().consecutive(
            0,
            subset.glyphs.remapped_gids().map(|id| outlines.h_advance_unscaled(GlyphId(id)) * scale),
        );
        if !is_cff {
            cid_font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        drop(cid_font);

        let (ascent, descent) = (outlines.ascent_unscaled() * scale, outlines.descent_unscaled() * scale);
        let mut details = pdf.font_descriptor(descriptor);
        details.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(-EM, descent, 2.0 * EM, ascent));
        details.italic_angle(0.0).ascent(ascent).descent(descent).cap_height(0.73 * EM).stem_v(90.0);
        details.pair(Name(if is_cff { b"FontFile3" } else { b"FontFile2" }), program);
        drop(details);

        let kind = is_cff.then_some((Name(b"Subtype"), Name(b"OpenType")));
        pdf.stream(program, &deflated(&data)?).filter(Filter::FlateDecode).pairs(kind);
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        subset.characters.iter().for_each(|(&glyph, &character)| map.pair(glyph, character));
        pdf.stream(characters, &map.finish());
        Ok(font)
    }
}

impl Subset {
    fn new(fonts: &Fonts, face: usize) -> Self {
        let glyphs = GlyphRemapper::new();
        // A PDF cannot choose a weight of a variable font, nor hold outlines in the CFF2 format, which
        // `subsetter` refuses.
        let is_outlined =
            fonts.is_instance(face) || subsetter::subset(fonts.face(face).font_data(), 0, &glyphs).is_err();
        Self { glyphs, characters: BTreeMap::new(), is_outlined }
    }

    /// Each glyph with its character, in the order of their new numbers.
    fn in_order(&self) -> Vec<(GlyphId, char)> {
        let character = |number| self.characters.get(&number).copied().unwrap_or(char::REPLACEMENT_CHARACTER);
        (0..=u16::MAX)
            .zip(self.glyphs.remapped_gids())
            .map(|(number, id)| (GlyphId(id), character(number)))
            .collect()
    }
}
