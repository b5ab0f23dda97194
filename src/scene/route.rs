//! Steering links between the digits on their way, which would otherwise look struck out.

use super::display::{Point, Rect};
use super::lattice::Lattice;
use super::path::{Obstacle, Path};
use crate::board::Rules;

/// The map of costs has this many squares to the lattice's mark unit, which is a classic board's cell.
const RESOLUTION: f32 = 36.0;

// What it costs a link to have one of its points on something.
const ON_A_DIGIT: u8 = 250;
const NEAR_A_DIGIT: u8 = 14;
const ON_A_LINK: u8 = 40;
const ON_A_BOX_LINE: u8 = 10;
const OFF_THE_BOARD: u32 = 1000;
/// And what it costs to turn, by the square of the change in slope.
const TURN: u32 = 26;

// Lengths, in mark units.
/// From one point of a link to the next.
const STRIDE: f32 = 0.1;
/// From one of the lanes that run beside the straight way to the next.
const LANE: f32 = 0.03;
const CLEARANCE: f32 = 0.035;
/// Each end lies this deep inside its own badge, whichever way the link goes.
const HIDDEN_END: f32 = 0.24;
/// Between marks this close, a straight link would not show.
const SHORTEST_STRAIGHT: f32 = 0.72;

/// A link strays at most this many lanes to either side, and crosses at most this many in a stride.
const WIDEST: i32 = 18;
const STEEPEST: i32 = 4;

pub(super) struct Router {
    corner: Point,
    unit: f32,
    /// The map of costs is this many squares wide and high.
    side: usize,
    costs: Vec<u8>,
    /// The obstacles that are not on the map yet. A large board has thousands, and links come near few.
    uncharted: Vec<Obstacle>,
}

/// Where a link is after a stride: in which lane, and how many it has just crossed.
#[derive(Clone, Copy)]
struct Course {
    lane: i32,
    slope: i32,
}

impl Course {
    const COUNT: usize = ((2 * WIDEST + 1) * (2 * STEEPEST + 1)) as usize;

    fn index(self) -> usize {
        ((self.lane + WIDEST) * (2 * STEEPEST + 1) + self.slope + STEEPEST) as usize
    }
}

impl Router {
    pub(super) fn new(lattice: &Lattice, obstacles: &[Obstacle]) -> Self {
        let inside = lattice.bounds().grown(-lattice.thin);
        let (unit, squares_a_cell) = (lattice.mark_unit, RESOLUTION * (lattice.unit / lattice.mark_unit));
        let side = (squares_a_cell * f32::from(lattice.rules.size())).round() as usize;
        let corner = Point::new(inside.left as f32, inside.top as f32);
        let mut router =
            Self { corner, unit, side, costs: vec![0; side * side], uncharted: obstacles.to_vec() };
        router.charge_box_lines(&lattice.rules, squares_a_cell);
        router
    }

    /// Puts the obstacles on the map that a link between two points could come near.
    fn chart_obstacles(&mut self, from: Point, to: Point) {
        // The widest lane, the clearance, and a little for the size of the map's squares.
        let reach = (WIDEST as f32 * LANE + 2.0 * CLEARANCE + 2.0 / RESOLUTION) * self.unit;
        let along = to - from;
        let is_near = |obstacle: &mut Obstacle| {
            let share = (obstacle.center - from).dot(along) / along.dot(along).max(1.0);
            obstacle.depth(from + along * share.clamp(0.0, 1.0)) > -reach
        };
        let near: Vec<_> = self.uncharted.extract_if(.., is_near).collect();
        for Obstacle { center, radius } in near {
            self.charge(center, radius + 2.0 * CLEARANCE * self.unit, NEAR_A_DIGIT);
            self.charge(center, radius + 0.6 * CLEARANCE * self.unit, ON_A_DIGIT);
        }
    }

    fn charge_box_lines(&mut self, rules: &Rules, squares_a_cell: f32) {
        const HALF_A_LINE: usize = 2;
        let side = self.side;
        // The squares from one line of the board to another, with the lines themselves.
        let squares = |first: u8, last: u8| {
            let [first, last] = [first, last].map(|line| (f32::from(line) * squares_a_cell).round() as usize);
            first.saturating_sub(HALF_A_LINE)..(last + HALF_A_LINE).min(side)
        };
        let box_at = |row, column| rules.cell(row, column).map(|cell| rules.box_of(cell));
        for line in 0..=rules.size() {
            for place in 1..=rules.size() {
                let (across, along) = (squares(line, line), squares(place - 1, place));
                if box_at(line, place) != box_at(line + 1, place) {
                    across.clone().for_each(|y| self.costs[y * side..][along.clone()].fill(ON_A_BOX_LINE));
                }
                if box_at(place, line) != box_at(place, line + 1) {
                    along.for_each(|y| self.costs[y * side..][across.clone()].fill(ON_A_BOX_LINE));
                }
            }
        }
    }

    /// Makes links keep off a drawn outline where they can.
    pub(super) fn avoid(&mut self, outline: Rect) {
        let (left, top, right, bottom) =
            (outline.left as f32, outline.top as f32, outline.right as f32, outline.bottom as f32);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        let edge = Path::new(corners.map(|(x, y)| Point::new(x, y)).to_vec());
        let stride = self.unit * 0.05;
        for number in 0..(edge.length() / stride) as usize {
            self.charge(edge.at(number as f32 * stride), self.unit * 0.075, ON_A_LINK);
        }
    }

    fn on_map(&self, point: Point) -> Point {
        (point - self.corner) * (RESOLUTION / self.unit)
    }

    fn charge(&mut self, center: Point, radius: f32, cost: u8) {
        let (center, radius) = (self.on_map(center), radius * RESOLUTION / self.unit);
        let side = self.side;
        let around = |middle: f32| (middle - radius) as usize..((middle + radius) as usize + 1).min(side);
        for y in around(center.y) {
            for x in around(center.x) {
                let away = Point::new(x as f32 + 0.5, y as f32 + 0.5) - center;
                if away.dot(away) < radius * radius {
                    self.costs[y * side + x] = self.costs[y * side + x].max(cost);
                }
            }
        }
    }

    fn cost_at(&self, point: Point) -> u32 {
        let Point { x, y } = self.on_map(point);
        let is_inside = x.min(y) >= 0.0 && x.max(y) < self.side as f32;
        if is_inside { self.costs[y as usize * self.side + x as usize].into() } else { OFF_THE_BOARD }
    }

    /// The clearest smooth way between two points. Later links keep off it where they can.
    pub(super) fn route(&mut self, from: Point, to: Point) -> Path {
        self.chart_obstacles(from, to);
        let is_short = (to - from).length() < SHORTEST_STRAIGHT * self.unit;
        let points = if is_short { self.arc(from, to) } else { rounded(&self.weave(from, to)) };
        for &point in &points {
            self.charge(point, self.unit * 0.08, ON_A_LINK);
        }
        Path::new(points)
    }

    /// What a point of the link between two ends costs.
    fn cost_between(&self, point: Point, from: Point, to: Point) -> u32 {
        let is_hidden = |end: Point| (point - end).dot(point - end) < (HIDDEN_END * self.unit).powi(2);
        if is_hidden(from) || is_hidden(to) { 0 } else { self.cost_at(point) }
    }

    /// One cell's length, at a right angle to the way between two points.
    fn sideways(&self, from: Point, to: Point) -> Point {
        let along = to - from;
        Point::new(-along.y, along.x) * (self.unit / along.length().max(1.0))
    }

    /// A link between neighboring marks, which bulges to the clearer side so that it can be seen.
    fn arc(&self, from: Point, to: Point) -> Vec<Point> {
        const POINTS: usize = 16;
        let arc = |bulge: f32| -> Vec<Point> {
            let at = |share: f32| {
                from + (to - from) * share + self.sideways(from, to) * (bulge * 4.0 * share * (1.0 - share))
            };
            (0..=POINTS).map(|number| at(number as f32 / POINTS as f32)).collect()
        };
        let cost =
            |points: &Vec<Point>| points.iter().map(|&point| self.cost_between(point, from, to)).sum::<u32>();
        [0.3, -0.3, 0.38, -0.38, 0.47, -0.47].map(arc).into_iter().min_by_key(cost).unwrap_or_default()
    }

    /// The cheapest way that advances evenly from one end to the other while it drifts between lanes.
    /// Stride by stride, it keeps the best cost of reaching each course, and then traces the best back.
    fn weave(&self, from: Point, to: Point) -> Vec<Point> {
        const UNREACHED: u32 = u32::MAX / 2;
        let strides = ((to - from).length() / (STRIDE * self.unit)).ceil() as i32;
        let across = self.sideways(from, to) * LANE;
        let point = |stride: i32, lane: i32| {
            from + (to - from) * (stride as f32 / strides as f32) + across * lane as f32
        };
        if (0..=strides).all(|stride| self.cost_between(point(stride, 0), from, to) <= ON_A_BOX_LINE.into()) {
            return vec![from, to];
        }
        let mut best = [UNREACHED; Course::COUNT];
        (-STEEPEST..=STEEPEST).for_each(|slope| best[Course { lane: 0, slope }.index()] = 0);
        let mut slopes_before = Vec::new();
        for stride in 1..=strides {
            let (mut next, mut slope_before) = ([UNREACHED; Course::COUNT], [0_i8; Course::COUNT]);
            let reach = WIDEST.min(STEEPEST * stride.min(strides - stride));
            // A steep stride could jump a digit's corner, so its middle counts too. That lies on half a lane.
            let halfway = |halves: i32| {
                let middle = (point(stride - 1, 0) + point(stride, halves)) * 0.5;
                let cost = self.cost_between(middle, from, to);
                if cost >= u32::from(ON_A_DIGIT) { cost } else { 0 }
            };
            let middles: Vec<u32> = (-2 * WIDEST..=2 * WIDEST).map(halfway).collect();
            for lane in -reach..=reach {
                let here = self.cost_between(point(stride, lane), from, to);
                for slope in (-STEEPEST..=STEEPEST).filter(|slope| (lane - slope).abs() <= WIDEST) {
                    let index = Course { lane, slope }.index();
                    let here = here + middles[(2 * (lane + WIDEST) - slope) as usize];
                    for before in (slope - 2).max(-STEEPEST)..=(slope + 2).min(STEEPEST) {
                        let turn = TURN * slope.abs_diff(before).pow(2) + slope.unsigned_abs();
                        let cost = best[Course { lane: lane - slope, slope: before }.index()] + turn + here;
                        if cost < next[index] {
                            (next[index], slope_before[index]) = (cost, before as i8);
                        }
                    }
                }
            }
            best = next;
            slopes_before.push(slope_before);
        }
        let arrivals = (-STEEPEST..=STEEPEST).map(|slope| Course { lane: 0, slope });
        let mut course = arrivals.min_by_key(|course| best[course.index()]).expect("there are slopes");
        let mut points = vec![to];
        for (stride, slope_before) in slopes_before.iter().enumerate().rev() {
            course = Course { lane: course.lane - course.slope, slope: slope_before[course.index()].into() };
            points.push(point(stride as i32, course.lane));
        }
        points.reverse();
        points
    }
}

/// A line with its corners eased, and the same ends.
fn rounded(points: &[Point]) -> Vec<Point> {
    let eased = points.windows(3).map(|three| (three[0] + three[1] * 4.0 + three[2]) * (1.0 / 6.0));
    [points[0]].into_iter().chain(eased).chain([points[points.len() - 1]]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digit};
    use crate::scene::{Layout, Room};
    use crate::storyboard::Style;

    #[test]
    fn a_link_along_a_row_clears_every_pencil_mark() {
        let lattice = Layout::new(Style::Explain, (1280, 720), Room::default()).unwrap().lattice;
        let slot = |column, digit| lattice.slot(Cell::new(5, column).unwrap().with(digit));
        let between = (2..=6).flat_map(|column| Digit::all().map(move |digit| (column, digit)));
        let marks: Vec<_> = between
            .flat_map(|(column, digit)| Obstacle::pencil_mark(slot(column, digit), lattice.unit))
            .collect();
        for digit in Digit::all() {
            let path = Router::new(&lattice, &marks).route(slot(1, digit), slot(7, digit));
            let stretches = path.clear_stretches(&marks, 0.5);
            assert_eq!(stretches.len(), 1, "the link of the {digit}s is broken: {stretches:?}");
        }
    }

    #[test]
    fn a_link_between_neighboring_marks_can_be_seen() {
        let lattice = Layout::new(Style::Explain, (1280, 720), Room::default()).unwrap().lattice;
        let ends = [(1, 6), (2, 4)].map(|(column, digit)| {
            lattice.slot(Cell::new(5, column).unwrap().with(Digit::new(digit).unwrap()))
        });
        let badges = ends.map(|center| Obstacle { center, radius: 13.0 });
        let stretches = Router::new(&lattice, &badges).route(ends[0], ends[1]).clear_stretches(&badges, 0.5);
        assert!(stretches.len() == 1 && stretches[0].end - stretches[0].start > 20.0, "{stretches:?}");
    }
}
