//! Places and directions in a picture that is read or drawn.

use std::ops::{Add, Mul, Sub};

/// In pixels, from the top left corner of the top left pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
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

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The area that two directions span, which is positive if the other is clockwise from this one.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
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
