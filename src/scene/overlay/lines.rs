//! Straight lines between marks.

use super::Overlay;
use crate::board::{Candidates, Cell};
use crate::point::Point;
use crate::scene::display::Movement;
use crate::scene::display::Scene;
use crate::scene::figure::{Line, LineKind, SightLine, Token};
use crate::scene::path::{Obstacle, Path};
use crate::scene::plane::Spot;
use crate::scene::symbol;
use crate::solve::Node;
use crate::words::Hue;

// In cells.
const SIGHT_LINE: f32 = 0.042;
const SOLID_LINE: f32 = 0.068;
const DASHED_LINE: f32 = 0.054;
/// Thinner, so that it does not hide the pattern's own shape.
const LINE_TO_A_TARGET: f32 = 0.043;
/// A line of the way so far has this share of its width.
const PAST: f32 = 0.62;

impl Overlay<'_> {
    pub(super) fn extent(&self, node: Node) -> Vec<Spot> {
        node.candidates().iter().map(|mark| self.board.spots.of(mark)).collect()
    }

    /// A group without the members that are struck out, unless they all are.
    fn still_possible(&self, node: Node) -> Node {
        let is_struck = |cell: &Cell| {
            self.figure.badges.get(&cell.with(node.digit)).is_some_and(|badge| badge.slash.is_some())
        };
        let cells = node.cells - node.cells.iter().filter(is_struck).collect();
        if cells.is_empty() { node } else { Node { cells, ..node } }
    }

    /// Where a line starts and ends: at the edges of those marks of its nodes that give the shortest clear way.
    pub(super) fn course(&self, line: &Line) -> Option<[Point; 2]> {
        let ends = self.extent(line.to);
        let starts = self.extent(self.still_possible(line.from));
        let pairs = starts.iter().flat_map(|start| ends.iter().map(move |end| (start, end)));
        let length = |(start, end): &(&Spot, &Spot)| (end.center - start.center).length();
        let own = line.from.candidates() | line.to.candidates();
        let cost = |pair: &(&Spot, &Spot)| {
            let is_crossed =
                |spot: Spot| spot.center.distance_to_line([pair.0.center, pair.1.center]) < spot.radius;
            let others = self.badges.iter().filter(|placed| !own.contains(placed.mark));
            length(pair) + others.filter(|placed| is_crossed(placed.spot)).count() as f32 * self.unit()
        };
        let (start, end) = pairs.min_by(|one, other| cost(one).total_cmp(&cost(other)))?;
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
        let cell_layout = self.board.cell_layout;
        obstacles.extend(
            self.figure
                .filled
                .iter()
                .flat_map(|cell| Obstacle::digit(cell_layout.center(cell), cell_layout.unit)),
        );
        obstacles
    }

    /// From a placed digit to each cell that it blocks. They break around digits, which would otherwise look
    /// struck out.
    pub(super) fn sight_lines(&self, scene: &mut Scene) {
        let all = &self.figure.sight_lines;
        if all.is_empty() {
            return;
        }
        let cell_layout = self.board.cell_layout;
        let obstacles = self.obstacles();
        let width = (SIGHT_LINE * cell_layout.mark_unit.min(self.unit())).max(1.0);
        for &line in all.iter().filter(|&&line| !all.iter().any(|&longer| passes_through(longer, line))) {
            let from = cell_layout.center(line.blocker);
            let to = self.cross(line).center;
            let path = Path::new(vec![from, to]);
            let stretches = path.clear_stretches(&obstacles, cell_layout.unit / 100.0);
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
