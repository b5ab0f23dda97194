//! The display list: flat shapes and text in pixel coordinates, painted in order.

use std::ops::Range;

use super::color::Color;
use super::font::{Fonts, Type};
use super::meaning::Meaning;
use super::plane::Rect;
use crate::point::Point;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Rect(Rect),
    Disc {
        center: Point,
        radius: f32,
    },
    Polygon(Vec<Point>),
    /// A line through the points, with round ends and joins.
    Stroke {
        points: Vec<Point>,
        width: f32,
    },
    /// One line of text, starting at `x`.
    Text {
        text: String,
        x: f32,
        baseline: i32,
        font: Type,
    },
}

pub(crate) type Item = (Shape, Color);

/// Some of a scene's items that arrive together.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MovingPart {
    pub(crate) items: Range<usize>,
    pub(crate) movement: Movement,
    /// Its part of the motion, which runs from 0 to 1.
    pub(crate) during: Range<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Movement {
    /// The items grow from a point, while what stood there before shrinks to it.
    Grow { center: Point, replaces: Vec<Item> },
    /// The items are strokes, drawn one after another from one point to another, and then any arrowhead.
    Draw { from: Point, to: Point },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) background: Color,
    pub(crate) items: Vec<Item>,
    /// In the order of their items.
    pub(crate) moving_parts: Vec<MovingPart>,
    pub(crate) meaning: Meaning,
}

impl Scene {
    pub(crate) fn new(width: u32, height: u32, background: Color) -> Self {
        Self {
            width,
            height,
            background,
            items: Vec::with_capacity(256),
            moving_parts: Vec::new(),
            meaning: Meaning::default(),
        }
    }

    /// Adds what `draw` adds, as something that arrives `during` a part of the motion, if it has one.
    pub(super) fn arriving(
        &mut self,
        during: Option<Range<f32>>,
        movement: impl FnOnce() -> Movement,
        draw: impl FnOnce(&mut Self),
    ) {
        let start = self.items.len();
        draw(self);
        if let Some(during) = during {
            self.moving_parts.push(MovingPart {
                items: start..self.items.len(),
                movement: movement(),
                during,
            });
        }
    }

    pub(crate) fn add(&mut self, shape: Shape, color: Color) {
        self.items.push((shape, color));
    }

    /// Adds the items of another scene, whose top left corner goes to that of `area`.
    pub(crate) fn paste(&mut self, other: Self, area: Rect) {
        let shift = Point::new(area.left as f32, area.top as f32);
        for (mut shape, color) in other.items {
            match &mut shape {
                Shape::Rect(rect) => {
                    *rect =
                        Rect::sized(rect.left + area.left, rect.top + area.top, rect.width(), rect.height());
                }
                Shape::Disc { center, .. } => *center = *center + shift,
                Shape::Polygon(points) | Shape::Stroke { points, .. } => {
                    points.iter_mut().for_each(|point| *point = *point + shift);
                }
                Shape::Text { x, baseline, .. } => {
                    *x += shift.x;
                    *baseline += area.top;
                }
            }
            self.add(shape, color);
        }
    }

    pub(crate) fn rect(&mut self, rect: Rect, color: Color) {
        if rect.width() > 0 && rect.height() > 0 {
            self.add(Shape::Rect(rect), color);
        }
    }

    /// A rectangle with round corners.
    pub(crate) fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        let inset = radius.round() as i32;
        let inner = rect.grown(-inset);
        for x in [inner.left, inner.right] {
            for y in [inner.top, inner.bottom] {
                self.add(Shape::Disc { center: Point::new(x as f32, y as f32), radius: inset as f32 }, color);
            }
        }
        self.rect(Rect { left: inner.left, right: inner.right, ..rect }, color);
        self.rect(Rect { top: inner.top, bottom: inner.bottom, ..rect }, color);
    }

    /// A border just inside a rectangle.
    pub(crate) fn outline(&mut self, rect: Rect, width: i32, color: Color) {
        self.rect(Rect { bottom: rect.top + width, ..rect }, color);
        self.rect(Rect { top: rect.bottom - width, ..rect }, color);
        self.rect(Rect { right: rect.left + width, ..rect }, color);
        self.rect(Rect { left: rect.right - width, ..rect }, color);
    }

    pub(crate) fn text(&mut self, text: impl Into<String>, x: f32, baseline: f32, font: Type, color: Color) {
        self.add(Shape::Text { text: text.into(), x, baseline: baseline.round() as i32, font }, color);
    }
}

impl Fonts {
    /// Adds a digit, a number or a capital with its middle on a point.
    pub(crate) fn centered(&self, scene: &mut Scene, text: &str, center: Point, font: Type, color: Color) {
        let x = center.x - self.width(text, font) / 2.0;
        scene.text(text, x, center.y + font.cap_height() / 2.0, font, color);
    }
}
