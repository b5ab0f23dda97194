//! Places and directions in a picture.

use std::ops::{Add, Mul, Sub};

/// In pixels, from the top left corner of the top left pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The median of each coordinate.
    pub(crate) fn median(points: &[Self]) -> Option<Self> {
        let middle = |coordinate: fn(&Self) -> f32| {
            let mut all: Vec<_> = points.iter().map(coordinate).collect();
            all.sort_by(f32::total_cmp);
            Some((all.get(all.len() / 2)? + all[(all.len() - 1) / 2]) / 2.0)
        };
        Some(Self::new(middle(|point| point.x)?, middle(|point| point.y)?))
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that two directions span, which is positive if the other is clockwise from this one.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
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

/// How a grid lies around one place. So near, perspective and curl hardly show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axes {
    pub(crate) origin: Point,
    /// One cell to the right, and one cell down.
    pub(crate) right: Point,
    pub(crate) down: Point,
}

impl Axes {
    /// The axes at the middle of four corners, which go clockwise from the top left.
    pub(crate) fn within([top_left, top_right, bottom_right, bottom_left]: [Point; 4]) -> Self {
        Self {
            origin: (top_left + top_right + bottom_right + bottom_left) * 0.25,
            right: (top_right - top_left + bottom_right - bottom_left) * 0.5,
            down: (bottom_left - top_left + bottom_right - top_right) * 0.5,
        }
    }

    pub(crate) fn mean(all: &[Self]) -> Self {
        let mean = |part: fn(&Self) -> Point| {
            all.iter().map(part).fold(Point::default(), Add::add) * (1.0 / all.len() as f32)
        };
        Self {
            origin: mean(|axes| axes.origin),
            right: mean(|axes| axes.right),
            down: mean(|axes| axes.down),
        }
    }

    /// How far a point is to the right and down, in cells.
    pub(crate) fn coordinates(&self, point: Point) -> (f32, f32) {
        let way = point - self.origin;
        let whole = self.right.cross(self.down);
        (way.cross(self.down) / whole, self.right.cross(way) / whole)
    }

    pub(crate) fn at(&self, right: f32, down: f32) -> Point {
        self.origin + self.right * right + self.down * down
    }

    pub(crate) fn moved(self, right: f32, down: f32) -> Self {
        Self { origin: self.at(right, down), ..self }
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    pub(crate) fn stretched(self, wide: f32, high: f32) -> Self {
        Self { right: self.right * wide, down: self.down * high, ..self }
    }

    /// Clockwise, by a quarter.
    pub(crate) fn turned(self) -> Self {
        Self { right: self.down, down: self.right * -1.0, ..self }
    }

    pub(crate) fn area(&self) -> f32 {
        self.right.cross(self.down).abs()
    }

    /// The width of a cell.
    pub(crate) fn pitch(&self) -> f32 {
        self.area().sqrt()
    }

    /// Whether a point is in the cell whose middle is the origin.
    pub(crate) fn surround(&self, point: Point) -> bool {
        let way = point - self.origin;
        way.cross(self.right).abs().max(way.cross(self.down).abs()) <= self.area() / 2.0
    }
}
