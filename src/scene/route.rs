//! Bowing links around the digits between their ends, which would otherwise look struck out.

use super::display::Point;
use super::layout::Lattice;
use super::path::{Obstacle, Path};

/// The map has this many squares to a cell's side.
const RESOLUTION: f32 = 36.0;
const SIDE: usize = 9 * RESOLUTION as usize;
/// What it costs a link to pass over a digit, another link or a thick line, per sample.
/// A thin line costs 1.
const DIGIT_COST: u8 = 12;
const LINK_COST: u8 = 4;
const BOX_LINE_COST: u8 = 4;
/// Samples along a link, per cell of its length.
const SAMPLES: f32 = 14.0;
/// How far a link may stray sideways, in cells. The first few are the lanes between pencil marks.
const OFFSETS: [f32; 13] =
    [0.0, 0.1525, -0.1525, 0.08, -0.08, 0.24, -0.24, 0.34, -0.34, 0.4575, -0.4575, 0.7, -0.7];

/// One way from a link's start to its end.
#[derive(Clone, Copy)]
struct Bow {
    /// How far it lies to the side near each end.
    offsets: [f32; 2],
    /// The share of its length that it takes to get there: half for an arc, less to follow a lane.
    shoulder: f32,
}

impl Bow {
    fn offset_at(self, share: f32) -> f32 {
        let rest = 1.0 - (share.min(1.0 - share) / self.shoulder).min(1.0);
        (self.offsets[0] + (self.offsets[1] - self.offsets[0]) * share) * (1.0 - rest * rest)
    }

    /// Plainer curves are easier to follow, so each bend has its price.
    fn cost(self) -> u32 {
        let [first, last] = self.offsets;
        (8.0 * (first.abs() + last.abs() + (first - last).abs()) + 4.0 * (0.5 - self.shoulder)) as u32
    }
}

pub(super) struct Router {
    corner: Point,
    unit: f32,
    costs: Vec<u8>,
}

impl Router {
    pub(super) fn new(lattice: &Lattice, obstacles: &[Obstacle]) -> Self {
        let inside = lattice.bounds().grown(-lattice.thin);
        let line_cost = |square: usize| match (square + 2) % (3 * RESOLUTION as usize) {
            0..4 => BOX_LINE_COST,
            _ => u8::from((square + 1) % RESOLUTION as usize <= 1),
        };
        let row = |y| (0..SIDE).map(move |x| line_cost(x).max(line_cost(y)));
        let corner = Point::new(inside.left as f32, inside.top as f32);
        let mut router = Self { corner, unit: lattice.unit, costs: (0..SIDE).flat_map(row).collect() };
        obstacles.iter().for_each(|&obstacle| router.charge(obstacle, DIGIT_COST));
        router
    }

    fn on_map(&self, point: Point) -> Point {
        (point - self.corner) * (RESOLUTION / self.unit)
    }

    fn charge(&mut self, obstacle: Obstacle, cost: u8) {
        let (center, radius) = (self.on_map(obstacle.center), obstacle.radius * RESOLUTION / self.unit);
        let around = |middle: f32| (middle - radius) as usize..((middle + radius) as usize + 1).min(SIDE);
        for (x, y) in around(center.y).flat_map(|y| around(center.x).map(move |x| (x, y))) {
            let away = Point::new(x as f32 + 0.5, y as f32 + 0.5) - center;
            if away.dot(away) < radius * radius {
                self.costs[y * SIDE + x] = self.costs[y * SIDE + x].max(cost);
            }
        }
    }

    fn cost_at(&self, point: Point) -> u32 {
        let Point { x, y } = self.on_map(point);
        let is_inside = x.min(y) >= 0.0 && x.max(y) < SIDE as f32;
        if is_inside { self.costs[y as usize * SIDE + x as usize].into() } else { 10 * u32::from(DIGIT_COST) }
    }

    /// The clearest way between two points. Later links keep off it where they can.
    pub(super) fn route(&mut self, from: Point, to: Point) -> Path {
        let (along, length) = (to - from, (to - from).length().max(1.0));
        let (cells, sideways) = (length / self.unit, Point::new(-along.y, along.x) * (self.unit / length));
        let count = (cells * SAMPLES) as usize + 2;
        let points = |bow: Bow| {
            let shares = (0..=count).map(move |sample| sample as f32 / count as f32);
            shares.map(move |share| from + along * share + sideways * bow.offset_at(share))
        };
        // The ends lie in their own marks whichever way the link goes.
        let hidden = (SAMPLES * 0.22) as usize + 1;
        let mut best = (u32::MAX, Bow { offsets: [0.0; 2], shoulder: 0.5 });
        let offsets = OFFSETS.into_iter().filter(|offset| offset.abs() < cells * 0.4);
        for offsets in offsets.clone().flat_map(|first| offsets.clone().map(move |last| [first, last])) {
            for shoulder in [0.5, (0.32 / cells).min(0.5), (0.9 / cells).min(0.5)] {
                let bow = Bow { offsets, shoulder };
                let mut visible =
                    points(bow).enumerate().take((count + 1).saturating_sub(hidden)).skip(hidden);
                // A break near an end would leave in doubt which mark the link belongs to.
                let weight = |sample: usize| if sample.min(count - sample) < 3 * hidden { 3 } else { 1 };
                let add = |cost: u32, (sample, point)| {
                    Some(cost + weight(sample) * self.cost_at(point)).filter(|&cost| cost < best.0)
                };
                if let Some(cost) = visible.try_fold(bow.cost(), add).filter(|&cost| cost < best.0) {
                    best = (cost, bow);
                }
            }
        }
        points(best.1)
            .for_each(|center| self.charge(Obstacle { center, radius: self.unit * 0.07 }, LINK_COST));
        Path::new(if best.1.offsets == [0.0; 2] { vec![from, to] } else { points(best.1).collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::scene::Layout;
    use crate::storyboard::Style;

    #[test]
    fn a_link_along_a_row_clears_every_pencil_mark() {
        let lattice = Layout::new(Style::Explain, 1280, 720, true).unwrap().lattice;
        let slot = |column, digit| lattice.slot(Cell::new(5, column).unwrap().with(digit));
        let between = (2..=6).flat_map(|column| Digit::all().map(move |digit| (column, digit)));
        let marks: Vec<_> =
            between.map(|(column, digit)| Obstacle { center: slot(column, digit), radius: 8.5 }).collect();
        for digit in Digit::all() {
            let path = Router::new(&lattice, &marks).route(slot(1, digit), slot(7, digit));
            assert_eq!(path.clear_stretches(&marks, 0.5).len(), 1, "the link of the {digit}s is broken");
        }
    }
}
