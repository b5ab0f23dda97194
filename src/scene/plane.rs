//! Discs and rectangles, in pixels.

use crate::point::Point;

/// Where a symbol goes and how large it is.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) center: Point,
    pub(super) radius: f32,
}

/// A rectangle of whole pixels; `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// The smallest rectangle around this one and another.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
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
