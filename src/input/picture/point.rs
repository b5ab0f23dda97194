//! Places and directions in a picture.

use std::ops::{Add, Mul, Sub};

/// In pixels, from the top left corner of the top left pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Point {
    pub(super) fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that two directions span, which is positive if the other is clockwise from this one.
    pub(super) fn cross(self, other: Self) -> f32 {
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
pub(super) struct Axes {
    pub(super) origin: Point,
    /// One cell to the right, and one cell down.
    pub(super) right: Point,
    pub(super) down: Point,
}

impl Axes {
    /// The axes at the middle of four corners, which go clockwise from the top left.
    pub(super) fn within([top_left, top_right, bottom_right, bottom_left]: [Point; 4]) -> Self {
        Self {
            origin: (top_left + top_right + bottom_right + bottom_left) * 0.25,
            right: (top_right - top_left + bottom_right - bottom_left) * 0.5,
            down: (bottom_left - top_left + bottom_right - top_right) * 0.5,
        }
    }

    pub(super) fn at(&self, right: f32, down: f32) -> Point {
        self.origin + self.right * right + self.down * down
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self { origin: self.at(right, down), ..self }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { right: self.right * factor, down: self.down * factor, ..self }
    }

    pub(super) fn area(&self) -> f32 {
        self.right.cross(self.down).abs()
    }

    /// The width of a cell.
    pub(super) fn pitch(&self) -> f32 {
        self.area().sqrt()
    }

    /// Whether a point is in the cell whose middle is the origin.
    pub(super) fn surround(&self, point: Point) -> bool {
        let way = point - self.origin;
        way.cross(self.right).abs().max(way.cross(self.down).abs()) <= self.area() / 2.0
    }
}
