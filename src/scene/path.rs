//! Lines that can be measured and cut.

use std::ops::Range;

use super::plane::Spot;
use crate::point::Point;

/// A round area that lines keep out of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub(super) center: Point,
    pub(super) radius: f32,
}

impl Obstacle {
    /// A full-size digit in a cell whose side is `unit`.
    pub(super) fn digit(center: Point, unit: f32) -> [Self; 2] {
        Self::upright(center, 0.235 * unit, 0.1 * unit)
    }

    /// The same for a number of two digits, which is wider than it is tall.
    pub(super) fn number(center: Point, unit: f32) -> [Self; 2] {
        [-0.12, 0.12]
            .map(|shift| Self { center: center + Point::new(shift * unit, 0.0), radius: 0.26 * unit })
    }

    /// A mark's digit, with no shape around it.
    pub(super) fn mark(Spot { center, radius }: Spot) -> [Self; 2] {
        Self::upright(center, 0.58 * radius, 0.2 * radius)
    }

    /// A digit is taller than it is wide, so it counts as two discs, one above the other.
    fn upright(center: Point, radius: f32, rise: f32) -> [Self; 2] {
        [-rise, rise].map(|rise| Self { center: center + Point::new(0.0, rise), radius })
    }

    /// How far inside a point is; negative outside.
    pub(super) fn depth(&self, point: Point) -> f32 {
        self.radius - (point - self.center).length()
    }
}

impl From<Spot> for Obstacle {
    fn from(Spot { center, radius }: Spot) -> Self {
        Self { center, radius }
    }
}

pub(super) struct Path {
    points: Vec<Point>,
    /// The distance along the path to each point.
    distances: Vec<f32>,
}

impl Path {
    pub(super) fn new(points: Vec<Point>) -> Self {
        let mut distances = vec![0.0];
        for pair in points.windows(2) {
            distances.push(distances[distances.len() - 1] + (pair[1] - pair[0]).length());
        }
        Self { points, distances }
    }

    pub(super) fn length(&self) -> f32 {
        self.distances[self.distances.len() - 1]
    }

    pub(super) fn at(&self, distance: f32) -> Point {
        let next =
            self.distances.partition_point(|&passed| passed < distance).clamp(1, self.points.len() - 1);
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        let share = if to > from { (distance - from) / (to - from) } else { 0.0 };
        self.points[next - 1] + (self.points[next] - self.points[next - 1]) * share
    }

    pub(super) fn part(&self, stretch: &Range<f32>) -> Vec<Point> {
        let is_inside =
            |(_, distance): &(&Point, &f32)| stretch.start < **distance && **distance < stretch.end;
        let corners = self.points.iter().zip(&self.distances).filter(is_inside).map(|(&point, _)| point);
        [self.at(stretch.start)].into_iter().chain(corners).chain([self.at(stretch.end)]).collect()
    }

    /// The stretches outside every obstacle, found to within `precision`.
    pub(super) fn clear_stretches(&self, obstacles: &[Obstacle], precision: f32) -> Vec<Range<f32>> {
        let mut stretches: Vec<Range<f32>> = Vec::new();
        let mut distance = 0.0;
        let mut was_clear = false;
        while distance <= self.length() {
            let point = self.at(distance);
            let depth = obstacles.iter().map(|obstacle| obstacle.depth(point)).fold(-self.length(), f32::max);
            // Nothing changes nearer than the nearest edge, so skip that far.
            let next = distance + depth.abs().max(precision);
            let end = (distance - depth).min(self.length());
            match stretches.last_mut() {
                _ if depth > 0.0 => {}
                Some(stretch) if was_clear => stretch.end = end,
                _ => stretches.push(distance..end),
            }
            (distance, was_clear) = (next, depth <= 0.0);
        }
        stretches
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_around_an_obstacle() {
        let path = Path::new(vec![Point::new(0.0, 0.0), Point::new(100.0, 0.0)]);
        let obstacle = Obstacle { center: Point::new(50.0, 0.0), radius: 10.0 };
        let ends: Vec<_> = path
            .clear_stretches(&[obstacle], 0.25)
            .iter()
            .map(|part| (part.start.round(), part.end.round()))
            .collect();
        assert_eq!(ends, [(0.0, 40.0), (60.0, 100.0)]);
    }
}
