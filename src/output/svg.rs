//! SVG stills. Text is drawn as outlines, so that it looks the same with no font installed.

use std::collections::BTreeSet;
use std::io;

use ab_glyph::{Font, GlyphId, OutlineCurve};
use quick_xml::escape::partial_escape;

use crate::animation::{Animation, StillEncoder};
use crate::point::Point;
use crate::scene::color::Color;
use crate::scene::display::{Scene, Shape};
use crate::scene::font::Fonts;
use crate::scene::plane::Rect;

/// Whether a file starts as ours do. An editor that saves one starts it otherwise.
pub(super) fn starts_one_of_ours(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(head);
    head.starts_with("<svg xmlns=") && head.contains(" role=\"img\"")
}

pub(super) fn stills(animation: &Animation) -> StillEncoder<'_> {
    Box::new(|index| Ok(file(animation, &animation.scene(index), &animation.caption(index).line())))
}

pub(super) fn alone(animation: &Animation) -> io::Result<Vec<u8>> {
    let still = animation.still();
    Ok(file(animation, &still.scene(), &still.description()))
}

fn file(animation: &Animation, scene: &Scene, description: &str) -> Vec<u8> {
    let Scene { width, height, .. } = scene;
    let mut markup = Markup::new(animation.fonts());
    let elements = markup.elements(scene).join("\n");
    let title = partial_escape(animation.title());
    let description = partial_escape(description);
    let file = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" xml:lang=\"{}\">\n\
         <title>{title}</title>\n<desc>{description}</desc>\n{}\n{elements}\n</svg>\n",
        animation.settings().language.tag(),
        markup.definitions(),
    );
    file.into_bytes()
}

/// Turns scenes into SVG elements, and remembers the glyphs that those refer to.
pub(super) struct Markup<'a> {
    fonts: &'a Fonts,
    glyphs: BTreeSet<(usize, GlyphId)>,
}

/// To a hundredth of a pixel, which keeps numbers short.
fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn list(points: &[Point]) -> String {
    points.iter().map(|point| format!("{},{}", short(point.x), short(point.y))).collect::<Vec<_>>().join(" ")
}

impl<'a> Markup<'a> {
    pub(super) fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, glyphs: BTreeSet::new() }
    }

    fn elements(&mut self, scene: &Scene) -> Vec<String> {
        let background =
            (Shape::Rect(Rect::sized(0, 0, scene.width as i32, scene.height as i32)), scene.background);
        [&background]
            .into_iter()
            .chain(&scene.items)
            .map(|(shape, color)| self.element(shape, *color))
            .collect()
    }

    pub(super) fn element(&mut self, shape: &Shape, color: Color) -> String {
        match shape {
            Shape::Rect(rect) => {
                format!(
                    "<rect x='{}' y='{}' width='{}' height='{}' fill='{color}'/>",
                    rect.left,
                    rect.top,
                    rect.width(),
                    rect.height()
                )
            }
            Shape::Disc { center, radius } => {
                format!(
                    "<circle cx='{}' cy='{}' r='{}' fill='{color}'/>",
                    short(center.x),
                    short(center.y),
                    short(*radius)
                )
            }
            Shape::Polygon(points) => format!("<polygon points='{}' fill='{color}'/>", list(points)),
            Shape::Stroke { points, width } => format!(
                "<polyline points='{}' fill='none' stroke='{color}' stroke-width='{}' stroke-linecap='round' stroke-linejoin='round'/>",
                list(points),
                short(*width),
            ),
            Shape::Text { text, x, baseline, font } => {
                let glyphs: Vec<_> = self.fonts.glyphs(text, *font).collect();
                let mut runs = String::new();
                for run in glyphs.chunk_by(|a, b| a.face == b.face) {
                    let scale = self.fonts.scale(run[0].face, font.size);
                    runs += &format!(
                        "<g transform='matrix({scale} 0 0 -{scale} {} {baseline})' fill='{color}'>",
                        short(*x)
                    );
                    for glyph in run {
                        self.glyphs.insert((glyph.face, glyph.id));
                        runs += &format!(
                            "<use xlink:href='#g{}-{}' x='{}'/>",
                            glyph.face,
                            glyph.id.0,
                            (glyph.start / scale).round()
                        );
                    }
                    runs += "</g>";
                }
                runs
            }
        }
    }

    /// The outline of every glyph that the elements so far refer to.
    pub(super) fn definitions(&self) -> String {
        let path = |&(face, id): &(usize, GlyphId)| {
            let curves = self.fonts.face(face).outline(id).map(|outline| outline.curves).unwrap_or_default();
            format!("<path id='g{face}-{}' d='{}'/>\n", id.0, path_data(&curves))
        };
        format!("<defs>\n{}</defs>", self.glyphs.iter().map(path).collect::<String>())
    }
}

fn path_data(curves: &[OutlineCurve]) -> String {
    let (mut data, mut pen) = (String::new(), None);
    for curve in curves {
        let (command, points) = match *curve {
            OutlineCurve::Line(from, to) => ('L', vec![from, to]),
            OutlineCurve::Quad(from, control, to) => ('Q', vec![from, control, to]),
            OutlineCurve::Cubic(from, first, second, to) => ('C', vec![from, first, second, to]),
        };
        let points: Vec<_> = points.into_iter().map(|point| Point::new(point.x, point.y)).collect();
        if pen != Some(points[0]) {
            data += &format!("M{}", list(&points[..1]));
        }
        data += &format!("{command}{}", list(&points[1..]));
        pen = points.last().copied();
    }
    data
}
