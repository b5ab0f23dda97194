//! A figure, laid out and drawn on the board.

use std::ops::Range;

use super::board::BoardPainter;
use super::display::{Color, Point, Scene};
use super::entrance::{Entrances, GOING_OUT};
use super::figure::{Badge, Emphasis, Figure, Hue, SightLine, Symbol};
use super::ground::Ground;
use super::motion::Movement;
use super::path::{Obstacle, Path};
use super::route::Router;
use super::symbol::{self, Pen, Spot};
use crate::board::{Candidate, Cell, Cells};
use crate::solve::{Link, Role};

// Radii and widths, in cells.
const RING: f32 = 0.41;
const CROSS: f32 = 0.17;
const LARGE_BADGE: f32 = 0.26;
const SIGHT_LINE: f32 = 0.042;
const SET_OUTLINE: f32 = 0.042;

fn badge_radius(emphasis: Emphasis) -> f32 {
    match emphasis {
        Emphasis::Past => 0.145,
        Emphasis::Usual => 0.16,
        Emphasis::Present => 0.19,
    }
}

fn line_width(kind: Link, emphasis: Emphasis) -> f32 {
    match (emphasis, kind) {
        (Emphasis::Past, _) => 0.028,
        (Emphasis::Usual, Link::Forces) => 0.042,
        (Emphasis::Usual, _) => 0.034,
        (Emphasis::Present, _) => 0.056,
    }
}

pub(super) fn draw(scene: &mut Scene, board: &BoardPainter, figure: &Figure, pen: Pen) {
    let overlay = Overlay::new(board, figure, pen);
    Ground::new(board.stage, figure).draw(scene, || overlay.obstacles());
    overlay.outlines(scene);
    overlay.lines(scene);
    overlay.rings_and_crosses(scene);
    board.digits(scene);
    board.pencil_marks(scene, |mark| overlay.is_covered(mark));
    overlay.badges(scene);
    overlay.marks_going_out(scene);
}

struct PlacedBadge {
    mark: Candidate,
    badge: Badge,
    spot: Spot,
    /// Its digit, or a tag's letter.
    label: &'static str,
}

/// Where everything goes, which the lines need to know before anything is drawn.
struct Overlay<'a> {
    board: &'a BoardPainter<'a>,
    figure: &'a Figure,
    pen: Pen<'a>,
    badges: Vec<PlacedBadge>,
    /// One for each sight line.
    crosses: Vec<Spot>,
}

impl<'a> Overlay<'a> {
    fn new(board: &'a BoardPainter, figure: &'a Figure, pen: Pen<'a>) -> Self {
        let mut overlay = Self { board, figure, pen, badges: Vec::new(), crosses: Vec::new() };
        overlay.place_badges();
        overlay.crosses = figure.sight_lines.iter().map(|&line| overlay.cross(line)).collect();
        overlay
    }

    /// A spot among the pencil marks.
    fn spot(&self, center: Point, radius: f32) -> Spot {
        Spot { center, radius: radius * self.board.lattice.mark_unit }
    }

    /// A spot in the middle of a cell.
    fn spot_in(&self, cell: Cell, radius: f32) -> Spot {
        Spot { center: self.board.lattice.center(cell), radius: radius * self.board.lattice.unit }
    }

    /// Where a mark stands: in its slot, unless its badge has made way for a digit.
    fn place_of(&self, mark: Candidate) -> Point {
        let own = self.badges.iter().find(|placed| placed.mark == mark);
        own.map_or_else(|| self.board.lattice.slot(mark), |placed| placed.spot.center)
    }

    fn is_covered(&self, mark: Candidate) -> bool {
        self.figure.badges.contains_key(&mark)
    }

    /// Among pencil marks, a cross is as small as they are and stands where the blocked digit would.
    fn cross(&self, SightLine { blocker, blocked }: SightLine) -> Spot {
        match self.board.marked_board().grid().get(blocker) {
            Some(digit) if self.board.has_pencil_marks() => {
                self.spot(self.board.lattice.slot(blocked.with(digit)), CROSS * 0.65)
            }
            _ => self.spot_in(blocked, CROSS),
        }
    }

    fn place_badges(&mut self) {
        let lattice = self.board.lattice;
        for (&mark, &badge) in &self.figure.badges {
            let cell = mark.cell();
            let is_alone = || self.figure.badges.keys().all(|other| other.cell() != cell || *other == mark);
            let spot = if self.figure.filled.contains(cell) {
                // In a cell that is being filled, badges keep to the slots that its digit leaves free.
                let taken = self.badges.iter().filter(|placed| placed.mark.cell() == cell).count();
                let Some(slot) = lattice.slots_beside_digit(cell).nth(taken) else { continue };
                self.spot(slot, badge_radius(Emphasis::Past))
            } else if badge.symbol == Symbol::Role(Role::RemovedEarlier)
                && !self.board.has_pencil_marks()
                && is_alone()
            {
                self.spot_in(cell, LARGE_BADGE)
            } else if self.has_neighbor(mark) {
                self.spot(lattice.slot(mark), badge_radius(badge.emphasis.min(Emphasis::Usual)))
            } else {
                self.spot(lattice.slot(mark), badge_radius(badge.emphasis))
            };
            self.badges.push(PlacedBadge { mark, badge, spot, label: self.board.symbol(mark.digit()) });
        }
        // What stands out is drawn on top.
        self.badges.sort_by_key(|placed| placed.badge.emphasis);
    }

    /// Whether another badge stands right beside a mark's, which a larger one would overlap.
    fn has_neighbor(&self, mark: Candidate) -> bool {
        let (lattice, own) = (self.board.lattice, self.board.lattice.slot(mark));
        let is_close = |&other: &Candidate| {
            other != mark && (lattice.slot(other) - own).length() < lattice.mark_unit * 0.35
        };
        self.figure.badges.keys().any(is_close)
    }

    /// When something enters, if there is motion and it is new.
    fn entrance(&self, of: impl FnOnce(&Entrances) -> Option<Range<f32>>) -> Option<Range<f32>> {
        self.board.entrances.and_then(of)
    }

    fn rings_and_crosses(&self, scene: &mut Scene) {
        let (accent, page) = (self.pen.accent, self.board.stage.theme.page);
        for cell in self.figure.ringed.iter() {
            let spot = self.spot_in(cell, RING);
            let during = self.entrance(|entrances| entrances.ring(cell));
            scene.arriving(
                during,
                || Movement::grow(spot.center),
                |scene| spot.ring(scene, 0.11, accent, page),
            );
        }
        for (&line, spot) in self.figure.sight_lines.iter().zip(&self.crosses) {
            let during = self.entrance(|entrances| entrances.cross(line));
            scene.arriving(during, || Movement::grow(spot.center), |scene| spot.cross(scene, accent));
        }
    }

    fn badges(&self, scene: &mut Scene) {
        for &PlacedBadge { mark, badge, spot, label } in &self.badges {
            let covered = |scene: &mut Scene| {
                if self.board.marks().any(|shown| shown == mark) {
                    self.board.pencil_mark(scene, mark);
                }
            };
            scene.arriving(
                self.entrance(|entrances| entrances.badge(mark, badge)),
                || Movement::replace(spot.center, covered),
                |scene| self.pen.badge(scene, badge, spot, Some(label)),
            );
        }
    }

    /// What the frame before removed shrinks away, and leaves nothing at rest.
    fn marks_going_out(&self, scene: &mut Scene) {
        let badge = Badge { symbol: Symbol::Removed, hue: Hue::Denial, emphasis: Emphasis::Present };
        for &mark in self.board.entrances.iter().flat_map(|entrances| &entrances.going_out) {
            let spot = self.spot(self.board.lattice.slot(mark), badge_radius(Emphasis::Usual));
            let removed =
                |scene: &mut Scene| self.pen.badge(scene, badge, spot, Some(self.board.symbol(mark.digit())));
            scene.arriving(Some(GOING_OUT), || Movement::replace(spot.center, removed), |_| {});
        }
    }

    fn outlines(&self, scene: &mut Scene) {
        let (figure, pen, lattice) = (self.figure, self.pen, self.board.lattice);
        for &(cells, hue) in &figure.covers {
            self.outline(scene, cells, 0.055, pen.color(hue, Emphasis::Usual));
        }
        for &cells in &figure.groups {
            self.outline(scene, cells, SIGHT_LINE, pen.accent);
        }
        // A cell in several sets gets one outline inside another.
        for (number, set) in figure.sets.iter().enumerate() {
            let (width, color) =
                (self.pixels(SET_OUTLINE), pen.color(Hue::Case(number as u8 % 3), Emphasis::Usual));
            for cell in set.iter() {
                let earlier =
                    figure.sets[..number].iter().filter(|other| other.contains(cell)).count() as i32;
                scene.outline(lattice.cell(cell).grown(lattice.thin - earlier * width), width, color);
            }
        }
        for &cells in &figure.contradictions {
            self.outline(scene, cells, 0.07, pen.stage.theme.removed);
        }
        for cell in figure.struck_wrongly.iter() {
            self.outline(scene, Cells::only(cell), 0.07, pen.stage.theme.removed);
        }
        for cell in figure.filled.iter() {
            self.outline(scene, Cells::only(cell), 0.07, pen.accent);
        }
    }

    fn pixels(&self, width: f32) -> i32 {
        (self.board.lattice.unit.min(self.board.lattice.ninth * 1.3) * width).round().max(2.0) as i32
    }

    fn outline(&self, scene: &mut Scene, cells: Cells, width: f32, color: Color) {
        let (lattice, width) = (self.board.lattice, self.pixels(width));
        match lattice.block(cells) {
            Some(block) => scene.outline(block.grown(2 * lattice.thin), width, color),
            None => lattice
                .border(cells, 2 * lattice.thin, width)
                .into_iter()
                .for_each(|strip| scene.rect(strip, color)),
        }
    }

    fn obstacles(&self) -> Vec<Obstacle> {
        let lattice = self.board.lattice;
        let digits = self.board.filled().flat_map(|placed| {
            let shape =
                if self.board.symbol(placed.digit()).len() > 1 { Obstacle::number } else { Obstacle::digit };
            shape(lattice.center(placed.cell()), lattice.unit)
        });
        let marks =
            self.board.marks().flat_map(|mark| Obstacle::pencil_mark(lattice.slot(mark), lattice.mark_unit));
        let mut obstacles: Vec<_> = digits.chain(marks).collect();
        let around = |spot: Spot, factor: f32| Obstacle { center: spot.center, radius: spot.radius * factor };
        obstacles.extend(self.badges.iter().map(|placed| around(placed.spot, 1.1)));
        obstacles.extend(self.crosses.iter().map(|&spot| around(spot, 1.3)));
        obstacles
    }

    fn router(&self, obstacles: &[Obstacle]) -> Router {
        let (figure, lattice) = (self.figure, self.board.lattice);
        let mut router = Router::new(lattice, obstacles);
        let sets = figure.sets.iter().flat_map(|set| set.iter()).map(Cells::only);
        let covers = figure.covers.iter().map(|&(cells, _)| cells);
        for cells in covers.chain(sets).chain(figure.contradictions.iter().copied()) {
            match lattice.block(cells) {
                Some(block) => router.avoid(block),
                None => lattice.border(cells, 0, 0).into_iter().for_each(|edge| router.avoid(edge)),
            }
        }
        router
    }

    /// Sight lines and links. They go around the digits, and break only for one that leaves no way.
    fn lines(&self, scene: &mut Scene) {
        if self.crosses.is_empty() && self.figure.lines.is_empty() {
            return;
        }
        let (lattice, obstacles) = (self.board.lattice, self.obstacles());
        let mut router = None;
        let mut route = |from, to| router.get_or_insert_with(|| self.router(&obstacles)).route(from, to);
        let mut draw = |path: Path, kind, width: f32, color, during| {
            let stretches = path.clear_stretches(&obstacles, lattice.unit / 100.0);
            scene.arriving(
                during,
                || Movement::Draw { from: path.at(0.0), to: path.at(path.length()) },
                |scene| {
                    symbol::link(
                        scene,
                        &path,
                        &stretches,
                        kind,
                        lattice.mark_unit.clamp(lattice.ninth * 0.6, lattice.ninth * 1.5) * width,
                        color,
                    )
                },
            );
        };
        for (&line, cross) in self.figure.sight_lines.iter().zip(&self.crosses) {
            if !self.figure.sight_lines.iter().any(|&longer| passes_through(longer, line)) {
                let (from, to) = (lattice.center(line.blocker), cross.center);
                let path =
                    if self.board.has_pencil_marks() { route(from, to) } else { Path::new(vec![from, to]) };
                draw(
                    path,
                    Link::Strong,
                    SIGHT_LINE,
                    self.pen.accent,
                    self.entrance(|entrances| entrances.sight_line(line)),
                );
            }
        }
        for line in &self.figure.lines {
            let path = route(self.place_of(line.from), self.place_of(line.to));
            draw(
                path,
                line.kind,
                line_width(line.kind, line.emphasis),
                self.pen.color(line.hue, line.emphasis),
                self.entrance(|entrances| entrances.line(line)),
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
