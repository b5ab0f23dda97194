//! The XML of the things on a slide. Text arrives here unescaped.

use quick_xml::escape::escape;

use super::parts::{Size, frame, rgb};
use crate::scene::color::Color;
use crate::scene::font::Weight;
use crate::scene::meaning::{Passage, Span, Voice};

// Each kind of shape numbers its ids from its own start, so that they are unique on a slide.
const TEXT_IDS: u32 = 10;
const PICTURE_IDS: u32 = 20;
const BAR_IDS: u32 = 30;

/// English metric units in a point.
const POINT: f32 = 12_700.0;
/// Each case indents its text by this many ems.
const INDENT: f32 = 0.65;

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) corner: Size,
    pub(super) size: Size,
}

/// `number` is that of its relationship.
pub(super) fn picture(number: u32, name: &str, description: &str, place: Place) -> String {
    format!(
        "<p:pic><p:nvPicPr><p:cNvPr id=\"{}\" name=\"{name}\" descr=\"{}\"/><p:cNvPicPr><a:picLocks noChangeAspect=\"1\"/></p:cNvPicPr>\
         <p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed=\"rId{number}\"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>\
         <p:spPr>{}</p:spPr></p:pic>",
        PICTURE_IDS + number,
        escape(description),
        frame(place.corner, place.size),
    )
}

pub(super) fn bar(number: u32, place: Place, color: Color) -> String {
    format!(
        "<p:sp><p:nvSpPr><p:cNvPr id=\"{}\" name=\"Progress\"/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>\
         <p:spPr>{}<a:solidFill>{}</a:solidFill><a:ln><a:noFill/></a:ln></p:spPr></p:sp>",
        BAR_IDS + number,
        frame(place.corner, place.size),
        rgb(color),
    )
}

/// How far a passage's cases indent it, in pixels.
pub(super) fn indent(passage: &Passage) -> f32 {
    passage.cases.len() as f32 * INDENT * passage.font.size
}

/// Passages of one voice. The heading is the slide's title, and the sentence its body.
pub(super) struct TextBox<'a> {
    pub(super) passages: &'a [Passage],
    pub(super) place: Place,
    /// English metric units in a pixel of the passages.
    pub(super) per_pixel: f32,
    pub(super) language: &'a str,
}

impl TextBox<'_> {
    pub(super) fn xml(&self) -> String {
        let voice = self.passages[0].voice;
        let locked = "<p:cNvSpPr><a:spLocks noGrp=\"1\"/></p:cNvSpPr>";
        let role = match voice {
            Voice::Heading => format!("{locked}<p:nvPr><p:ph type=\"title\"/></p:nvPr>"),
            Voice::Sentence => format!("{locked}<p:nvPr><p:ph type=\"body\" idx=\"1\"/></p:nvPr>"),
            _ => "<p:cNvSpPr txBox=\"1\"/><p:nvPr/>".to_owned(),
        };
        let wrap = if voice == Voice::Part { "none" } else { "square" };
        let paragraphs: String = self.passages.iter().map(|passage| self.paragraph(passage)).collect();
        format!(
            "<p:sp><p:nvSpPr><p:cNvPr id=\"{}\" name=\"{voice:?}\"/>{role}</p:nvSpPr><p:spPr>{}</p:spPr><p:txBody>\
             <a:bodyPr wrap=\"{wrap}\" lIns=\"0\" tIns=\"0\" rIns=\"0\" bIns=\"0\" anchor=\"t\"><a:noAutofit/></a:bodyPr>\
             <a:lstStyle/>{paragraphs}</p:txBody></p:sp>",
            TEXT_IDS + voice as u32,
            frame(self.place.corner, self.place.size),
        )
    }

    /// A bullet in the color of the innermost case stands for the picture's bars, since it moves with the text.
    fn paragraph(&self, passage: &Passage) -> String {
        let em = passage.font.size * self.per_pixel;
        let (bullet, hanging) = match passage.cases.last() {
            Some(&color) => (
                format!("<a:buClr>{}</a:buClr><a:buSzPct val=\"75000\"/><a:buChar char=\"▌\"/>", rgb(color)),
                INDENT * em,
            ),
            None => ("<a:buNone/>".to_owned(), 0.0),
        };
        // Sizes are in hundredths of a point. Whole points are what users type.
        let size = ((em / POINT).floor() as u32).clamp(1, 4000) * 100;
        let run = |span: &Span| {
            format!(
                "<a:r><a:rPr lang=\"{}\" sz=\"{size}\" b=\"{}\"><a:solidFill>{}</a:solidFill>\
                 <a:latin typeface=\"+mn-lt\"/></a:rPr><a:t>{}</a:t></a:r>",
                self.language,
                u8::from(passage.font.weight == Weight::Bold || span.color.is_some()),
                rgb(span.color.unwrap_or(passage.color)),
                escape(&span.text),
            )
        };
        let runs: String = passage.spans.iter().map(run).collect();
        format!(
            "<a:p><a:pPr marL=\"{}\" indent=\"{}\" algn=\"{}\"><a:spcAft><a:spcPts val=\"{}\"/></a:spcAft>{bullet}</a:pPr>\
             {runs}</a:p>",
            (indent(passage) * self.per_pixel) as u64,
            -(hanging as i64),
            if passage.voice == Voice::Part { "r" } else { "l" },
            size * 2 / 5,
        )
    }
}
