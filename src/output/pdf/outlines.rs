//! Type 3 fonts, whose glyphs are small drawings. They carry the faces whose files a PDF cannot use.

use ab_glyph::{Font, GlyphId, Outline, OutlineCurve, Point};
use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use crate::scene::font::Fonts;

/// PDF measures glyphs in thousandths of an em.
pub(super) const EM: f32 = 1000.0;
pub(super) const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// Such a font numbers its glyphs with one byte.
pub(super) const MOST_GLYPHS: usize = 256;

/// Writes a font of some glyphs of a face, numbered from 0, each with the character that it stands for.
pub(super) fn write_font(
    pdf: &mut Pdf,
    next: &mut Ref,
    fonts: &Fonts,
    face: usize,
    glyphs: &[(GlyphId, char)],
) -> Ref {
    let scale = fonts.scale(face, EM);
    let mut drawings = Vec::new();
    let mut widths = Vec::new();
    let mut map = UnicodeCmap::<u8>::new(Name(b"Custom"), IDENTITY);
    let mut all_bounds = Rect::new(0.0, 0.0, 0.0, 0.0);
    for (code, &(id, character)) in (0..=u8::MAX).zip(glyphs) {
        let outline = fonts
            .face(face)
            .outline(id)
            .unwrap_or(Outline { bounds: Default::default(), curves: Vec::new() });
        let width = fonts.face(face).h_advance_unscaled(id) * scale;
        // ab_glyph's first corner is the top left one.
        let ab_glyph::Rect { min, max } = outline.bounds;
        let bounds = Rect::new(min.x * scale, max.y * scale, max.x * scale, min.y * scale);
        all_bounds = joined(all_bounds, bounds);
        let mut drawing = Content::new();
        drawing.start_shape_glyph(width, bounds.x1, bounds.y1, bounds.x2, bounds.y2);
        fill(&mut drawing, &outline.curves, scale);
        let stream = next.bump();
        pdf.stream(stream, &drawing.finish());
        drawings.push((format!("g{code}"), stream));
        widths.push(width);
        map.pair(code, character);
    }
    let characters = next.bump();
    pdf.stream(characters, &map.finish());

    let font = next.bump();
    let mut details = pdf.type3_font(font);
    details.bbox(all_bounds).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]).to_unicode(characters);
    details.first_char(0).last_char((glyphs.len() - 1) as u8).widths(widths);
    details.char_procs().pairs(drawings.iter().map(|(name, stream)| (Name(name.as_bytes()), *stream)));
    details
        .encoding_custom()
        .differences()
        .consecutive(0, drawings.iter().map(|(name, _)| Name(name.as_bytes())));
    font
}

fn joined(one: Rect, other: Rect) -> Rect {
    Rect::new(one.x1.min(other.x1), one.y1.min(other.y1), one.x2.max(other.x2), one.y2.max(other.y2))
}

fn fill(drawing: &mut Content, curves: &[OutlineCurve], scale: f32) {
    if curves.is_empty() {
        return;
    }
    drawing.transform([scale, 0.0, 0.0, scale, 0.0, 0.0]);
    let mut pen = None;
    for curve in curves {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = *curve;
        if pen != Some(from) {
            drawing.move_to(from.x, from.y);
        }
        match *curve {
            OutlineCurve::Line(..) => drawing.line_to(to.x, to.y),
            OutlineCurve::Quad(_, control, _) => {
                let first = cubic_control(from, control);
                let second = cubic_control(to, control);
                drawing.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            OutlineCurve::Cubic(_, first, second, _) => {
                drawing.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
        };
        pen = Some(to);
    }
    drawing.fill_nonzero();
}

/// PDF has no quadratic curves. The same curve as a cubic has a control point two thirds of the way from each end.
fn cubic_control(end: Point, control: Point) -> Point {
    ab_glyph::point((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0)
}
