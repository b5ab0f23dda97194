//! The clues that digits stand on: lines, bulbs, circles, and the marks for odd and even.

use super::{CluePainter, Inked};
use crate::board::{Cell, ClueKind};
use crate::point::Point;
use crate::scene::color::Color;
use crate::scene::display::{Scene, Shape};
use crate::scene::plane::Rect;

// In cells.
const RIM: f32 = 0.02;
const BULB: f32 = 0.42;
const CIRCLE: f32 = 0.44;
const SHAFT: f32 = 0.055;
const BARB: f32 = 0.2;

impl CluePainter<'_> {
    pub(super) fn parities(&self, scene: &mut Scene) {
        for odd in self.of_kind(ClueKind::Odd) {
            self.bulb(scene, odd);
        }
        for Inked { clue, inks, .. } in self.of_kind(ClueKind::Even) {
            let side = self.length(0.8);
            let square = Rect::around(self.middle_of(&clue.cells), side, side);
            scene.rect(square, inks.rim);
            scene.rect(square.grown(-(self.length(RIM).round() as i32)), inks.fill);
        }
    }

    /// The broad ones come first, so that a narrow one shows along them. Their widths tell them apart without color.
    pub(super) fn lines(&self, scene: &mut Scene) {
        let widths = [
            (ClueKind::Renban, 0.46),
            (ClueKind::Thermometer, 0.3),
            (ClueKind::Palindrome, 0.24),
            (ClueKind::Whisper, 0.15),
        ];
        for (kind, width) in widths {
            for line in self.of_kind(kind) {
                let points = self.centers(&line.clue.cells);
                self.stroke(scene, points.clone(), width + 2.0 * RIM, line.inks.rim);
                if kind == ClueKind::Thermometer {
                    self.bulb(scene, line);
                }
                self.stroke(scene, points, width, line.inks.fill);
            }
        }
        self.of_kind(ClueKind::Between).for_each(|line| self.between(scene, line));
        self.of_kind(ClueKind::Arrow).for_each(|arrow| self.arrow(scene, arrow));
    }

    fn centers(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| self.cell_layout.center(cell)).collect()
    }

    fn stroke(&self, scene: &mut Scene, points: Vec<Point>, width: f32, color: Color) {
        scene.add(Shape::Stroke { points, width: self.length(width) }, color);
    }

    fn bulb(&self, scene: &mut Scene, Inked { clue, inks, .. }: &Inked) {
        let center = self.cell_layout.center(clue.cells[0]);
        scene.add(Shape::Disc { center, radius: self.length(BULB) }, inks.rim);
        scene.add(Shape::Disc { center, radius: self.length(BULB) - self.length(RIM) }, inks.fill);
    }

    fn between(&self, scene: &mut Scene, Inked { clue, inks, .. }: &Inked) {
        let mut points = self.centers(&clue.cells);
        for _ in 0..2 {
            self.circle(scene, points[0], points[0], inks.rim);
            points[0] = self.toward(points[0], points[1], CIRCLE + SHAFT);
            points.reverse();
        }
        self.stroke(scene, points.clone(), 2.0 * (SHAFT + RIM), inks.rim);
        self.stroke(scene, points, 2.0 * SHAFT, inks.fill);
    }

    fn arrow(&self, scene: &mut Scene, Inked { clue, inks, .. }: &Inked) {
        let (circle, shaft) = clue.circle_and_shaft();
        let ends = self.centers(circle);
        self.circle(scene, ends[0], ends[ends.len() - 1], inks.rim);

        let mut points = self.centers(shaft);
        let first = points[0];
        let start = ends
            .iter()
            .copied()
            .min_by(|&one, &other| (one - first).length().total_cmp(&(other - first).length()));
        points.insert(0, self.toward(start.unwrap_or(first), first, CIRCLE));
        let last = points.len() - 1;
        // It reaches past the middle of its last cell, so that a digit there does not hide its head.
        let tip = self.toward(points[last], points[last - 1], -0.36);
        let back = self.toward(tip, points[last], BARB) - tip;
        let side = Point::new(-back.y, back.x) * 0.8;
        points[last] = tip;
        self.stroke(scene, points, SHAFT, inks.rim);
        self.stroke(scene, vec![tip + back + side, tip, tip + back - side], SHAFT, inks.rim);
    }

    /// So many cells from one point in the direction of another.
    fn toward(&self, from: Point, to: Point, cells: f32) -> Point {
        from + (to - from) * (self.cell_layout.unit * cells / (to - from).length())
    }

    /// An outline around one cell, or around a row of them. It has no fill, so that a tint shows through.
    fn circle(&self, scene: &mut Scene, first: Point, last: Point, color: Color) {
        const STEPS_OF_A_HALF: usize = 16;
        /// The cosine and the sine of one step. The platform's own would differ between machines.
        const TURN: (f32, f32) = (0.980_785_3, 0.195_090_32);
        let ahead = if first == last {
            Point::new(1.0, 0.0)
        } else {
            (last - first) * (1.0 / (last - first).length())
        };
        let turned =
            |way: &Point| Some(Point::new(way.x * TURN.0 - way.y * TURN.1, way.x * TURN.1 + way.y * TURN.0));
        let half = |center: Point, start: Point| {
            let ways = std::iter::successors(Some(start), turned).take(STEPS_OF_A_HALF + 1);
            ways.map(move |way| center + way * self.length(CIRCLE))
        };
        let side = Point::new(ahead.y, -ahead.x);
        let mut points: Vec<Point> = half(last, side).chain(half(first, side * -1.0)).collect();
        points.push(points[0]);
        points.dedup_by(|one, other| (*one - *other).length() < 0.01);
        self.stroke(scene, points, 0.04, color);
    }
}
