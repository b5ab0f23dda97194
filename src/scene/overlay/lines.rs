//! Straight lines between marks, and the enclosures around groups of marks.

use super::Overlay;
use crate::board::{Candidates, Cell};
use crate::scene::display::{Point, Scene, Shape, Spot};
use crate::scene::figure::{Enclosure, Line, LineKind, SightLine, Token};
use crate::scene::motion::Movement;
use crate::scene::path::{Obstacle, Path};
use crate::scene::symbol;
use crate::solve::Node;
use crate::words::Hue;

// In cells.
const SIGHT_LINE: f32 = 0.042;
const SOLID_LINE: f32 = 0.068;
const DASHED_LINE: f32 = 0.054;
/// Thinner, so that it does not hide the pattern's own shape.
const LINE_TO_A_TARGET: f32 = 0.043;
/// An enclosure's edge, and the link between its marks where others stand between them.
const ENCLOSURE_EDGE: f32 = 0.05;
const ENCLOSURE_NECK: f32 = 0.085;
/// A line of the way so far has this share of its width.
const PAST: f32 = 0.62;

impl Overlay<'_> {
    fn extent(&self, node: Node) -> Vec<Spot> {
        node.candidates().iter().map(|mark| self.board.spots.of(mark)).collect()
    }

    /// A group looks like one long mark. It narrows to a line where it would take in others.
    pub(super) fn enclosures(&self, scene: &mut Scene) {
        let page = self.pen.stage.theme.page;
        for &Enclosure { node, hue, is_struck } in &self.figure.enclosures {
            let spots: Vec<Spot> = self.extent(node).into_iter().map(|spot| spot.scaled(1.08)).collect();
            let others = self.marks_apart_from(node.candidates());
            let color = self.pen.color(hue);
            let mut bands: Vec<(Vec<Point>, f32)> = Vec::new();
            for (index, spot) in spots.iter().enumerate() {
                let distance = |other: &&Spot| (other.center - spot.center).length();
                let Some(nearest) =
                    spots[..index].iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
                else {
                    continue;
                };
                let path = Path::new(vec![nearest.center, spot.center]);
                let radius = spot.radius.min(nearest.radius);
                let reach = 1.5 * self.board.lattice.unit;
                if path.length() < reach && others.iter().all(|other| !path.comes_near(other, radius * 0.8)) {
                    bands.push((vec![nearest.center, spot.center], radius));
                } else {
                    let stretches = path.clear_stretches(&others, self.unit() / 100.0);
                    let width = if is_struck { ENCLOSURE_EDGE } else { ENCLOSURE_NECK } * self.unit();
                    symbol::line(scene, &path, &stretches, LineKind::Plain, width, color);
                }
            }
            let mut layers = vec![(0.0, color)];
            if is_struck || !Token::of(hue).is_filled() {
                layers.push((ENCLOSURE_EDGE * self.unit() * if is_struck { 0.5 } else { 1.0 }, page));
            }
            for (inset, color) in layers {
                spots
                    .iter()
                    .for_each(|spot| scene.add(Spot { radius: spot.radius - inset, ..*spot }.disc(), color));
                for (points, radius) in &bands {
                    scene.add(Shape::Stroke { points: points.clone(), width: 2.0 * (radius - inset) }, color);
                }
            }
        }
    }

    /// Where a line starts and ends: at the edges of its nodes' nearest marks.
    pub(super) fn course(&self, line: &Line) -> Option<[Point; 2]> {
        let ends = self.extent(line.to);
        let starts = self.extent(line.from);
        let pairs = starts.iter().flat_map(|start| ends.iter().map(move |end| (start, end)));
        let length = |(start, end): &(&Spot, &Spot)| (end.center - start.center).length();
        let (start, end) = pairs.min_by(|one, other| length(one).total_cmp(&length(other)))?;
        let whole = length(&(start, end));
        let at = |distance: f32| start.center + (end.center - start.center) * (distance / whole);
        // An arrow's tip keeps a little off its mark.
        let clearance = if line.kind.is_arrow() { 1.08 } else { 1.0 };
        // Between neighbors there may be room only for a short piece, which then reaches into both.
        let room = whole - start.radius - end.radius * clearance;
        let overlap = (self.unit() * 0.16 - room).max(0.0) / 2.0;
        (whole > 0.0).then(|| [at(start.radius - overlap), at(whole - end.radius * clearance + overlap)])
    }

    pub(super) fn lines(&self, scene: &mut Scene) {
        // Dashes lie under solid lines.
        let (dashed, solid): (Vec<&Line>, Vec<&Line>) =
            self.figure.lines.iter().partition(|line| line.kind.is_dashed());
        for line in dashed.into_iter().chain(solid) {
            let Some([from, to]) = self.course(line) else { continue };
            let path = Path::new(vec![from, to]);
            // Its two ends always show, or it would seem to start or end at another mark.
            let mut obstacles = self.marks_apart_from(line.from.candidates() | line.to.candidates());
            let stub = self.unit() * 0.1;
            obstacles.retain(|obstacle| obstacle.depth(from) < -stub && obstacle.depth(to) < -2.0 * stub);
            let stretches = path.clear_stretches(&obstacles, self.unit() / 100.0);
            let width = match line.kind {
                LineKind::RulesOut if line.hue == Hue::Denial => LINE_TO_A_TARGET,
                LineKind::RulesOut | LineKind::Sees => DASHED_LINE,
                _ => SOLID_LINE,
            };
            let width = (width * self.unit() * if line.is_past { PAST } else { 1.0 }).max(1.0);
            scene.arriving(
                self.entrance(|entrances| entrances.line(line)),
                || Movement::Draw { from, to },
                |scene| symbol::line(scene, &path, &stretches, line.kind, width, self.pen.color(line.hue)),
            );
        }
    }

    /// The marks that take part, but for a line's own ends. It breaks well clear of them, so that it never
    /// seems to start or end at one.
    fn marks_apart_from(&self, ends: Candidates) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        for placed in self.badges.iter().filter(|placed| !ends.contains(placed.mark)) {
            if placed.badge.token == Token::Bare && placed.badge.slash.is_none() {
                obstacles.extend(Obstacle::mark(placed.spot));
            } else {
                obstacles.push(placed.spot.scaled(1.2).into());
            }
        }
        for mark in self.board.marks().filter(|&mark| {
            self.stands_out(mark) && !ends.contains(mark) && !self.figure.badges.contains_key(&mark)
        }) {
            obstacles.extend(Obstacle::mark(self.board.spots.of(mark)));
        }
        obstacles
    }

    /// From a placed digit to each cell that it blocks. They break around digits, which would otherwise look
    /// struck out.
    pub(super) fn sight_lines(&self, scene: &mut Scene) {
        let all = &self.figure.sight_lines;
        if all.is_empty() {
            return;
        }
        let lattice = self.board.lattice;
        let obstacles = self.obstacles();
        let width = (SIGHT_LINE * lattice.mark_unit.min(self.unit())).max(1.0);
        for &line in all.iter().filter(|&&line| !all.iter().any(|&longer| passes_through(longer, line))) {
            let from = lattice.center(line.blocker);
            let to = self.cross(line).center;
            let path = Path::new(vec![from, to]);
            let stretches = path.clear_stretches(&obstacles, lattice.unit / 100.0);
            scene.arriving(
                self.entrance(|entrances| entrances.sight_line(line)),
                || Movement::Draw { from, to },
                |scene| symbol::line(scene, &path, &stretches, LineKind::Plain, width, self.pen.accent),
            );
        }
    }
}

/// Whether one sight line runs along a row, a column or a diagonal over the whole of another.
fn passes_through(longer: SightLine, shorter: SightLine) -> bool {
    let from_the_blocker = |cell: Cell| {
        let along = |own: u8, start: u8| i32::from(own) - i32::from(start);
        (along(cell.row(), longer.blocker.row()), along(cell.column(), longer.blocker.column()))
    };
    let ((down, right), (near_down, near_right)) =
        (from_the_blocker(longer.blocked), from_the_blocker(shorter.blocked));
    let is_same_way = down * near_right == right * near_down && down * near_down + right * near_right > 0;
    let is_nearer = longer.blocker.distance(shorter.blocked) < longer.blocker.distance(longer.blocked);
    shorter.blocker == longer.blocker && is_same_way && is_nearer
}
