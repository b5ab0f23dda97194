//! The corners where a grid's lines meet, found by following the lines outward from one cell.
//!
//! Each corner is expected where its found neighbors point to, so perspective and a curled page need no
//! model of their own.

use std::collections::{BTreeMap, VecDeque};

use super::ruling::{self, Ruling};
use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Pyramid;
use crate::point::Point;
use crate::sorting::Sort;

/// A corner's column and row. The cell of the same numbers has it at its top left.
pub(super) type Node = (i32, i32);

/// In cells from the first one. It takes in the largest board from any of its cells.
const FURTHEST: i32 = 17;
const NEIGHBORS: [Node; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// How far a line may go from where it is expected.
#[derive(Clone, Copy)]
pub(super) enum Course {
    Straight,
    /// It finds a page's curl, and also stray lines beside a grid.
    Bending,
}

#[derive(Clone)]
pub(super) struct CornerGrid {
    corners: BTreeMap<Node, Point>,
}

impl CornerGrid {
    /// The lattice that a cell is part of, if lines run along that cell.
    pub(super) fn grown_from(cell: Axes, pyramid: &Pyramid) -> Option<Self> {
        let first = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let place = |(column, row): Node| cell.at(column as f32 - 0.5, row as f32 - 0.5);
        let mut lattice = Self { corners: first.into_iter().map(|node| (node, place(node))).collect() };
        for _ in 0..2 {
            let snapped = |node| Some((node, Junction::near(lattice.flat_at(node)?, pyramid).corner()?));
            lattice.corners = first.into_iter().map(snapped).collect::<Option<_>>()?;
        }
        Some(lattice.grown(Course::Straight, pyramid))
    }

    pub(super) fn grown(mut self, course: Course, pyramid: &Pyramid) -> Self {
        let mut waiting: VecDeque<Node> = self.corners.keys().copied().collect();
        while let Some((column, row)) = waiting.pop_front() {
            for (right, down) in NEIGHBORS {
                let node = (column + right, row + down);
                if node.0.abs().max(node.1.abs()) <= FURTHEST
                    && !self.corners.contains_key(&node)
                    && let Some(corner) = self.follow((-right, -down), node, course, pyramid)
                {
                    self.corners.insert(node, corner);
                    waiting.push_back(node);
                }
            }
        }
        self
    }

    /// Where a corner is, if a line leads `back` from it and another crosses that one.
    fn follow(&self, back: Node, node: Node, course: Course, pyramid: &Pyramid) -> Option<Point> {
        let corner_at = |expected: Axes| {
            let line_back = arm(&expected, back, pyramid)?;
            let arms =
                NEIGHBORS.map(|way| if way == back { Some(line_back) } else { arm(&expected, way, pyramid) });
            Junction { expected, arms }.corner()
        };
        let expected = self.expected_at(node)?;
        corner_at(expected).or_else(|| match course {
            Course::Straight => None,
            Course::Bending => self.bends(back, node, expected)?.into_iter().find_map(corner_at),
        })
    }

    /// Where a corner may be if the page turns away: a shorter step on, and up or down from the last one's way.
    fn bends(&self, (right, down): Node, (column, row): Node, straight: Axes) -> Option<[Axes; 2]> {
        const STEP: f32 = 0.88;
        const BEND: f32 = 0.17;
        let last = *self.corners.get(&(column + right, row + down))?;
        let last_but_one = *self.corners.get(&(column + 2 * right, row + 2 * down))?;
        Some([BEND, -BEND].map(|bend| {
            let across = if down == 0 { straight.down } else { straight.right };
            let step = (last - last_but_one) * STEP + across * bend;
            let origin = last + step;
            if down == 0 {
                Axes { origin, right: step * -right as f32, ..straight }
            } else {
                Axes { origin, down: step * -down as f32, ..straight }
            }
        }))
    }

    pub(super) fn corner_count(&self) -> usize {
        self.corners.len()
    }

    /// The smallest and the largest column and row of its corners.
    pub(super) fn bounds(&self) -> (Node, Node) {
        self.corners.keys().fold(((0, 0), (0, 0)), |(least, most), &(column, row)| {
            ((least.0.min(column), least.1.min(row)), (most.0.max(column), most.1.max(row)))
        })
    }

    /// The part that is so many cells wide and high from a corner on, with every corner looked for anew.
    pub(super) fn part(&self, (left, top): Node, side: i32, pyramid: &Pyramid) -> Self {
        let is_within = |&(column, row): &Node| {
            (0..=side).contains(&(column - left)) && (0..=side).contains(&(row - top))
        };
        let mut part = self.clone();
        part.corners.retain(|node, _| is_within(node));
        let mut found = Self { corners: BTreeMap::new() };
        let mut missing = Vec::new();
        for node in (0..=side).flat_map(|column| (0..=side).map(move |row| (left + column, top + row))) {
            let Some(expected) = part.expected_at(node) else { continue };
            match corner_near(expected, pyramid) {
                Some(corner) => _ = found.corners.insert(node, corner),
                None => missing.push((node, expected)),
            }
        }
        // From the middle outward, so that each can go by those before it.
        missing.order_by_key(|((column, row), _)| {
            (2 * (column - left) - side).abs() + (2 * (row - top) - side).abs()
        });
        for (node, expected) in missing {
            let onto_line = |corner, way| found.onto_line(node, way, corner, pyramid).unwrap_or(corner);
            let is_along_the_border = |&(right, _): &Node| {
                let line = if right == 0 { node.0 - left } else { node.1 - top };
                line == 0 || line == side
            };
            let corner = NEIGHBORS.into_iter().filter(is_along_the_border).fold(expected, onto_line);
            found.corners.insert(node, corner_near(corner, pyramid).unwrap_or(corner.origin));
        }
        found
    }

    /// Near a book's spine, a corner can be far from where its neighbors put it. This moves it onto the border
    /// that comes to it in one direction.
    fn onto_line(
        &self,
        (column, row): Node,
        (right, down): Node,
        corner: Axes,
        pyramid: &Pyramid,
    ) -> Option<Axes> {
        const MOST_BEND: f32 = 0.12;
        let last = *self.corners.get(&(column - right, row - down))?;
        let last_but_one = *self.corners.get(&(column - 2 * right, row - 2 * down))?;
        let across = if down == 0 { corner.down } else { corner.right };
        let onward = Axes { origin: last, right: last - last_but_one, down: across };
        let line =
            ruling::find(pyramid, last, onward.right, across).filter(|line| line.offset.abs() < MOST_BEND)?;
        // The line was measured halfway.
        let origin = onward.at(onward.coordinates(corner.origin).0, 2.0 * line.offset);
        Some(Axes { origin, ..corner })
    }

    fn flat_at(&self, (column, row): Node) -> Option<Axes> {
        self.axes_at(column as f32, row as f32)
    }

    /// Where the other corners put this one. A page bends one way at a time, so however sharply it does,
    /// a corner completes a parallelogram with any three others that make a rectangle with it.
    fn expected_at(&self, (column, row): Node) -> Option<Axes> {
        const NEAR: [i32; 4] = [-2, -1, 1, 2];
        let flat = self.flat_at((column, row))?;
        let corner = |right: i32, down: i32| self.corners.get(&(column + right, row + down)).copied();
        let (mut places, mut rights, mut downs) = (Vec::new(), Vec::new(), Vec::new());
        for near in NEAR {
            let completed = |down: i32| Some(corner(near, 0)? + corner(0, down)? - corner(near, down)?);
            places.extend(NEAR.into_iter().filter_map(completed));
            for first in [-1, 0] {
                rights.extend(corner(first, near).zip(corner(first + 1, near)).map(|(from, to)| to - from));
                downs.extend(corner(near, first).zip(corner(near, first + 1)).map(|(from, to)| to - from));
            }
        }
        Some(Axes {
            origin: Point::median(&places).unwrap_or(flat.origin),
            right: Point::median(&rights).unwrap_or(flat.right),
            down: Point::median(&downs).unwrap_or(flat.down),
        })
    }

    pub(super) fn axes_in_cell(&self, (column, row): Node) -> Option<Axes> {
        let corner = |right: i32, down: i32| self.corners.get(&(column + right, row + down)).copied();
        let by_its_corners =
            || Some(Axes::within([corner(0, 0)?, corner(1, 0)?, corner(1, 1)?, corner(0, 1)?]));
        by_its_corners().or_else(|| self.axes_at(column as f32 + 0.5, row as f32 + 0.5))
    }

    /// The flat grid that best fits the corners around a place, by least squares. Near ones count most.
    pub(super) fn axes_at(&self, column: f32, row: f32) -> Option<Axes> {
        const REACH: i32 = 4;
        let columns = (column as i32 - REACH, i32::MIN)..=(column as i32 + REACH, i32::MAX);
        let mut fit = Fit::default();
        for (&node, &corner) in self.corners.range(columns) {
            let (right, down) = (node.0 as f32 - column, node.1 as f32 - row);
            let nearness = 1.0 / (1.0 + 0.4 * (right * right + down * down));
            fit.add(right, down, corner, nearness * nearness * nearness);
        }
        fit.axes()
    }
}

fn corner_near(expected: Axes, pyramid: &Pyramid) -> Option<Point> {
    let is_near = |found: &Point| (*found - expected.origin).length() < 0.15 * expected.pitch();
    Junction::near(expected, pyramid).corner().filter(is_near)
}

/// The lines that leave a place, in the order of `NEIGHBORS`.
struct Junction {
    expected: Axes,
    arms: [Option<Ruling>; 4],
}

impl Junction {
    fn near(expected: Axes, pyramid: &Pyramid) -> Self {
        Self { expected, arms: NEIGHBORS.map(|way| arm(&expected, way, pyramid)) }
    }

    fn corner(&self) -> Option<Point> {
        let [to_right, to_left, downward, upward] = self.arms;
        Some(self.expected.at(offset_of_line(downward, upward)?, offset_of_line(to_right, to_left)?))
    }
}

/// The line from a corner to one of its neighbors.
fn arm(corner: &Axes, (right, down): Node, pyramid: &Pyramid) -> Option<Ruling> {
    let along = corner.right * right as f32 + corner.down * down as f32;
    let across = if down == 0 { corner.down } else { corner.right };
    ruling::find(pyramid, corner.origin, along, across)
}

/// Where a line is, by its two halves. If they disagree, the one that is nearer to the expected place wins.
fn offset_of_line(one: Option<Ruling>, other: Option<Ruling>) -> Option<f32> {
    match (one.map(|half| half.offset), other.map(|half| half.offset)) {
        (Some(one), Some(other)) if (one - other).abs() < 0.15 => Some((one + other) / 2.0),
        (Some(one), Some(other)) => Some(if one.abs() < other.abs() { one } else { other }),
        (one, other) => one.or(other),
    }
}

/// The weighted sums from which a least squares fit follows.
#[derive(Default)]
struct Fit {
    /// Of each product of two of: 1, the column and the row.
    products: [[f64; 3]; 3],
    /// Of each of those three times the corner's x, and times its y.
    moments: [[f64; 3]; 2],
}

impl Fit {
    fn add(&mut self, column: f32, row: f32, corner: Point, weight: f32) {
        let terms = [1.0, f64::from(column), f64::from(row)];
        for (place, term) in terms.into_iter().enumerate() {
            let weighted = term * f64::from(weight);
            self.products[place].iter_mut().zip(terms).for_each(|(sum, other)| *sum += weighted * other);
            self.moments[0][place] += weighted * f64::from(corner.x);
            self.moments[1][place] += weighted * f64::from(corner.y);
        }
    }

    /// Solves by Cramer's rule. There is no answer if the corners lie in one line.
    fn axes(&self) -> Option<Axes> {
        let whole = determinant(self.products);
        let unknown = |place: usize| {
            let [x, y] = self.moments.map(|moments| {
                let mut replaced = self.products;
                replaced[place] = moments;
                (determinant(replaced) / whole) as f32
            });
            Point::new(x, y)
        };
        let total_weight = self.products[0][0];
        let axes = Axes { origin: unknown(0), right: unknown(1), down: unknown(2) };
        let is_sound = whole > 1e-5 * total_weight * total_weight * total_weight;
        (is_sound && axes.right.cross(axes.down) > 16.0).then_some(axes)
    }
}

fn determinant([[a, b, c], [d, e, f], [g, h, i]]: [[f64; 3]; 3]) -> f64 {
    a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
}
