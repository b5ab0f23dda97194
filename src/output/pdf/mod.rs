//! PDF: one vector page a frame, with real text and bookmarks for the steps above level 3.

mod deflate;
mod document;
mod fonts;
mod outlines;
mod sheet;

use std::io::Write;

use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

pub(super) use sheet::write_booklet;

use super::WriteError;
use crate::animation::Animation;
use crate::point::Point;
use crate::scene::color::Color;
use crate::scene::display::{Scene, Shape};
use crate::words::{Phrase, phrase};
use deflate::deflated;
use document::{Bookmark, Document};
use fonts::Embedded;

/// At 96 pixels to the inch, the default size makes the page of a widescreen slide.
const POINTS_PER_PIXEL: f32 = 0.75;
const HARDEST_WITHOUT_BOOKMARK: u8 = 3;

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let (width, height) = animation.size();
    let mut document =
        Document::new(animation.fonts(), (width as f32 * POINTS_PER_PIXEL, height as f32 * POINTS_PER_PIXEL));
    for index in 0..animation.frame_count() {
        let mut page = document.blank_page(POINTS_PER_PIXEL);
        draw(&mut page, &animation.scene(index), &mut document.fonts);
        document.add_page(page)?;
        animation.count_frame(index, animation.frame_count())?;
    }
    let (title, language) = (animation.title(), &animation.settings().language);
    Ok(document.finish(&title, language, &bookmarks(animation), output)?)
}

fn bookmark(animation: &Animation, index: usize) -> Phrase {
    let plan = &animation.plans()[index];
    let heading = Phrase::verbatim(animation.caption(index).heading);
    match plan.section() {
        Some(section) => phrase!("section-and-heading", section = section.name.clone(), heading),
        None => phrase!("bookmark", number = plan.moment.step, heading),
    }
}

/// One for the first page of each hard step, or of each section of a course.
fn bookmarks(animation: &Animation) -> Vec<Bookmark> {
    let is_marked = |&index: &usize| {
        animation.is_a_course() || animation.caption(index).level > Some(HARDEST_WITHOUT_BOOKMARK)
    };
    let mut marked: Vec<usize> = (0..animation.frame_count()).filter(is_marked).collect();
    marked.dedup_by_key(|index| animation.plans()[*index].number());
    let titled = |page_index| Bookmark { title: animation.say(bookmark(animation, page_index)), page_index };
    marked.into_iter().map(titled).collect()
}

/// A gray is written as one, so that a printer uses its black ink alone.
fn set_color(page: &mut Content, color: Color) {
    let [red, green, blue] = channels(color);
    if red == green && green == blue {
        page.set_fill_gray(red).set_stroke_gray(red);
    } else {
        page.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }
}

fn channels(color: Color) -> [f32; 3] {
    // Rounded up a little, since some viewers truncate on the way back to 8 bits.
    color.0.map(|channel| (f32::from(channel) / 255.0 * 1e4).ceil() / 1e4)
}

fn draw(page: &mut Content, scene: &Scene, fonts: &mut Embedded) {
    page.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    set_color(page, scene.background);
    page.rect(0.0, 0.0, scene.width as f32, scene.height as f32).fill_nonzero();
    for run in scene.items.chunk_by(|a, b| a.1 == b.1) {
        set_color(page, run[0].1);
        for (shape, _) in run {
            match shape {
                Shape::Rect(rect) => page
                    .rect(rect.left as f32, rect.top as f32, rect.width() as f32, rect.height() as f32)
                    .fill_nonzero(),
                Shape::Disc { center, radius } => circle(page, *center, *radius).fill_nonzero(),
                Shape::Polygon(points) => lines(page, points).fill_nonzero(),
                Shape::Stroke { points, width } => lines(page.set_line_width(*width), points).stroke(),
                Shape::Text { text, x, baseline, font } => {
                    fonts.show(page, text, Point::new(*x, *baseline as f32), *font)
                }
            };
        }
    }
}

fn lines<'a>(page: &'a mut Content, points: &[Point]) -> &'a mut Content {
    points[1..]
        .iter()
        .fold(page.move_to(points[0].x, points[0].y), |page, point| page.line_to(point.x, point.y))
}

fn circle(page: &mut Content, center: Point, radius: f32) -> &mut Content {
    // How far along the tangent the control points of a quarter circle lie.
    const HANDLE: f32 = 0.552_285;
    let mut from = Point::new(radius, 0.0);
    page.move_to(center.x + radius, center.y);
    for _ in 0..4 {
        let to = Point::new(-from.y, from.x);
        let [first, second, end] = [from + to * HANDLE, to + from * HANDLE, to].map(|point| center + point);
        page.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        from = to;
    }
    page
}
