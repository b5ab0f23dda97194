//! The display list: flat shapes and text in pixel coordinates, painted in order.

use std::ops::{Add, Mul, Range, Sub};

use super::font::Type;
use super::motion::{Movement, Mover};
use super::outline::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Color(pub(crate) [u8; 3]);

impl Color {
    /// So many parts in a whole of this color, and the rest of another.
    pub(crate) fn mixed(self, other: Self, parts: u8, whole: u8) -> Self {
        let (parts, whole) = (u32::from(parts), u32::from(whole));
        let mix = |own: u8, other: u8| {
            (u32::from(own) * parts + u32::from(other) * (whole - parts) + whole / 2) / whole
        };
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }
}

/// `#rrggbb`
impl std::fmt::Display for Color {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

/// Two colors that meet along smooth edges, and how many shades between them those edges deserve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blend {
    pub(crate) ink: Color,
    pub(crate) ground: Color,
    pub(crate) shades: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// To the nearest point of a straight line between two others.
    pub(crate) fn distance_to_line(self, [from, to]: [Self; 2]) -> f32 {
        let way = to - from;
        let share = ((self - from).dot(way) / way.dot(way).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
        (self - (from + way * share)).length()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Where a symbol goes and how large it is.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) center: Point,
    pub(super) radius: f32,
}

/// A rectangle of whole pixels; `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Rect {
    pub(crate) fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The nearest rectangle of whole pixels to one of this size around a point.
    pub(crate) fn around(center: Point, width: f32, height: f32) -> Self {
        let left = (center.x - width / 2.0).round() as i32;
        let top = (center.y - height / 2.0).round() as i32;
        Self::sized(left, top, width.round() as i32, height.round() as i32)
    }

    /// How many pixels it shares with another.
    pub(crate) fn overlap(self, other: Self) -> i32 {
        let width = self.right.min(other.right) - self.left.max(other.left);
        let height = self.bottom.min(other.bottom) - self.top.max(other.top);
        width.max(0) * height.max(0)
    }

    pub(crate) fn width(self) -> i32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub(crate) fn center(self) -> Point {
        Point::new((self.left + self.right) as f32, (self.top + self.bottom) as f32) * 0.5
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }
}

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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) background: Color,
    pub(crate) items: Vec<Item>,
    /// In the order of their items.
    pub(crate) movers: Vec<Mover>,
    pub(crate) outline: Outline,
}

impl Scene {
    pub(crate) fn new(width: u32, height: u32, background: Color) -> Self {
        Self {
            width,
            height,
            background,
            items: Vec::with_capacity(256),
            movers: Vec::new(),
            outline: Outline::default(),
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
            self.movers.push(Mover { items: start..self.items.len(), movement: movement(), during });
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
