//! The corners where a grid's lines meet, found by following the lines outward from one cell.
//!
//! Each corner is expected where its found neighbors point to, so perspective and a curled page need no
//! model of their own.

use std::collections::{BTreeMap, VecDeque};

use super::point::{Axes, Point};
use super::pyramid::Pyramid;
use super::ruling::{self, Ruling};

/// A corner's column and row. The cell of the same numbers has it at its top left.
pub(super) type Node = (i32, i32);

/// In cells from the first one. It takes in the largest board from any of its cells.
const FURTHEST: i32 = 17;
const NEIGHBORS: [Node; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

#[derive(Clone)]
pub(super) struct Lattice {
    corners: BTreeMap<Node, Point>,
}

impl Lattice {
    /// The lattice that a cell is part of, if lines run along that cell.
    pub(super) fn grown_from(cell: Axes, pyramid: &Pyramid) -> Option<Self> {
        let first = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let place = |(column, row): Node| cell.at(column as f32 - 0.5, row as f32 - 0.5);
        let mut lattice = Self { corners: first.into_iter().map(|node| (node, place(node))).collect() };
        for _ in 0..2 {
            let snapped =
                |node| Some((node, Junction::near(lattice.axes_at_corner(node)?, pyramid).corner()?));
            lattice.corners = first.into_iter().map(snapped).collect::<Option<_>>()?;
        }
        let mut waiting: VecDeque<Node> = first.into();
        while let Some((column, row)) = waiting.pop_front() {
            for (right, down) in NEIGHBORS {
                let node = (column + right, row + down);
                if node.0.abs().max(node.1.abs()) <= FURTHEST
                    && !lattice.corners.contains_key(&node)
                    && let Some(corner) = lattice.follow((-right, -down), node, pyramid)
                {
                    lattice.corners.insert(node, corner);
                    waiting.push_back(node);
                }
            }
        }
        Some(lattice)
    }

    /// Where a corner is, if a line leads `back` from it and another crosses that one.
    fn follow(&self, back: Node, node: Node, pyramid: &Pyramid) -> Option<Point> {
        let junction = Junction::near(self.axes_at_corner(node)?, pyramid);
        let arm = NEIGHBORS.iter().position(|&way| way == back)?;
        junction.arms[arm].and(junction.corner())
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
        let mut corners = BTreeMap::new();
        for node in (0..=side).flat_map(|column| (0..=side).map(move |row| (left + column, top + row))) {
            let Some(expected) = part.axes_at_corner(node) else { continue };
            let is_near = |found: &Point| (*found - expected.origin).length() < 0.15 * expected.pitch();
            let found = Junction::near(expected, pyramid).corner().filter(is_near);
            corners.insert(node, found.unwrap_or(expected.origin));
        }
        Self { corners }
    }

    pub(super) fn axes_at_corner(&self, (column, row): Node) -> Option<Axes> {
        self.axes_at(column as f32, row as f32)
    }

    pub(super) fn axes_in_cell(&self, (column, row): Node) -> Option<Axes> {
        self.axes_at(column as f32 + 0.5, row as f32 + 0.5)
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

/// The lines that leave a place, in the order of `NEIGHBORS`.
struct Junction {
    expected: Axes,
    arms: [Option<Ruling>; 4],
}

impl Junction {
    fn near(expected: Axes, pyramid: &Pyramid) -> Self {
        let Axes { origin, right, down } = expected;
        let ways = [(right, down), (right * -1.0, down), (down, right), (down * -1.0, right)];
        Self { expected, arms: ways.map(|(along, across)| ruling::find(pyramid, origin, along, across)) }
    }

    fn corner(&self) -> Option<Point> {
        let [to_right, to_left, downward, upward] = self.arms;
        Some(self.expected.at(offset_of_line(downward, upward)?, offset_of_line(to_right, to_left)?))
    }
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
