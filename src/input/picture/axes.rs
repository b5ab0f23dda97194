//! Places in a picture, measured in cells of its grid.

use std::ops::Add;

use crate::point::Point;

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
