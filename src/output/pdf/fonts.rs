//! Text in a PDF: subsets of the fonts, each with the map that lets its text be searched and copied.

use std::collections::BTreeMap;
use std::io;

use ab_glyph::{Font, GlyphId};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::deflated;
use crate::scene::display::Point;
use crate::scene::font::{Fonts, Type};

/// PDF measures glyphs in thousandths of an em.
const EM: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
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
}

pub(super) struct Embedded<'a> {
    fonts: &'a Fonts,
    subsets: BTreeMap<usize, Subset>,
}

fn resource_name(face: usize) -> String {
    format!("F{face}")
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
        let glyphs: Vec<_> = self.fonts.glyphs(text, font).zip(text.chars()).collect();
        page.begin_text();
        for run in glyphs.chunk_by(|a, b| a.0.face == b.0.face) {
            let (face, mut pen) = (run[0].0.face, run[0].0.start);
            page.set_font(Name(resource_name(face).as_bytes()), font.size);
            page.set_text_matrix([1.0, 0.0, 0.0, -1.0, origin.x + pen, origin.y]);
            let (subset, mut shown) =
                (self.subsets.entry(face).or_insert_with(Subset::new), page.show_positioned());
            let mut items = shown.items();
            for &(glyph, character) in run {
                let number = subset.glyphs.remap(glyph.id.0);
                subset.characters.entry(number).or_insert(if number == 0 {
                    char::REPLACEMENT_CHARACTER
                } else {
                    character
                });
                if glyph.start != pen {
                    items.adjust((pen - glyph.start) * EM / font.size);
                }
                items.show(Str(&number.to_be_bytes()));
                pen = glyph.end;
            }
        }
        page.end_text()
    }

    /// Writes the fonts that the pages used, and the resources that name them.
    pub(super) fn write(&self, pdf: &mut Pdf, next: &mut Ref, resources: Ref) -> io::Result<()> {
        let mut written = Vec::new();
        for (&face, subset) in &self.subsets {
            written.push((resource_name(face), self.write_font(pdf, next, face, subset)?));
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
    fn new() -> Self {
        Self { glyphs: GlyphRemapper::new(), characters: BTreeMap::new() }
    }
}
