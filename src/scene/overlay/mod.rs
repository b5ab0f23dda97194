//! A figure, laid out and drawn on the board.

mod enclosures;
mod lines;
mod tags;

use std::ops::Range;

use super::backdrop::Backdrop;
use super::board::BoardPainter;
use super::clues::CluePainter;
use super::color::Color;
use super::display::Movement;
use super::display::Scene;
use super::entrance::{Entrances, GOING_OUT};
use super::figure::{Badge, Figure, SightLine};
use super::path::Obstacle;
use super::plane::Spot;
use super::symbol::Pen;
use crate::board::{Candidate, Cell, Cells};
use crate::words::Hue;

// Radii and widths, in cells.
const RING: f32 = 0.41;
const RING_AMONG_CLUES: f32 = 0.33;
const CROSS: f32 = 0.17;
const THIN_OUTLINE: f32 = 0.042;
const THICK_OUTLINE: f32 = 0.07;

pub(super) const USED_UP: Hue = Hue::Set(1);

pub(super) fn draw(scene: &mut Scene, board: &BoardPainter, figure: &Figure, pen: Pen) {
    let badges =
        figure.badges.iter().map(|(&mark, &badge)| PlacedBadge { mark, badge, spot: board.spots.of(mark) });
    let overlay = Overlay { board, figure, pen, badges: badges.collect() };
    Backdrop::new(pen, figure).draw(scene, || overlay.obstacles());
    let clues = CluePainter::new(board.stage, figure);
    clues.under_the_digits(scene);
    overlay.outlines(scene);
    overlay.enclosures(scene);
    overlay.sight_lines(scene);
    overlay.rings_and_crosses(scene);
    board.digits(scene);
    // A line covers the marks that take no part, and passes behind those that do.
    board.pencil_marks(scene, |mark| !overlay.stands_out(mark));
    overlay.lines(scene);
    board.pencil_marks(scene, |mark| overlay.stands_out(mark) && !figure.badges.contains_key(&mark));
    clues.over_the_digits(scene);
    overlay.badges(scene);
    overlay.tags(scene);
    overlay.marks_going_out(scene);
}

struct PlacedBadge {
    mark: Candidate,
    badge: Badge,
    spot: Spot,
}

struct Overlay<'a> {
    board: &'a BoardPainter<'a>,
    figure: &'a Figure,
    pen: Pen<'a>,
    badges: Vec<PlacedBadge>,
}

impl Overlay<'_> {
    /// The length in which lines and outlines are measured: a cell, unless the board's cells are very large.
    fn unit(&self) -> f32 {
        self.board.cell_layout.unit.min(self.board.cell_layout.ninth * 1.3)
    }

    /// A spot in the middle of a cell.
    fn spot_in(&self, cell: Cell, radius: f32) -> Spot {
        Spot { center: self.board.cell_layout.center(cell), radius: radius * self.board.cell_layout.unit }
    }

    /// The ring around a placed digit, which keeps clear of the clues in its cell.
    fn ring(&self, cell: Cell) -> Spot {
        let cell_layout = self.board.cell_layout;
        self.spot_in(cell, if cell_layout.room < cell_layout.unit { RING_AMONG_CLUES } else { RING })
    }

    fn stands_out(&self, mark: Candidate) -> bool {
        self.figure.badges.contains_key(&mark)
            || self.figure.lit.contains(mark)
            || self.figure.digit.is_some()
            || self.figure.target_cells.contains(mark.cell())
            || self.board.spots.are_enlarged(mark.cell())
    }

    /// Among pencil marks, a cross is as small as they are and stands where the blocked digit would.
    fn cross(&self, SightLine { blocker, blocked }: SightLine) -> Spot {
        let cell_layout = self.board.cell_layout;
        match self.board.marked_board().grid().get(blocker) {
            Some(digit) if self.board.has_pencil_marks() => Spot {
                center: cell_layout.slot(blocked.with(digit)),
                radius: CROSS * 0.65 * cell_layout.mark_unit,
            },
            _ => self.spot_in(blocked, CROSS),
        }
    }

    /// When something enters, if there is motion and it is new.
    fn entrance(&self, of: impl FnOnce(&Entrances) -> Option<Range<f32>>) -> Option<Range<f32>> {
        self.board.entrances.and_then(of)
    }

    fn rings_and_crosses(&self, scene: &mut Scene) {
        let accent = self.pen.accent;
        let page = self.board.stage.theme.page;
        for cell in self.figure.ringed.iter() {
            let spot = self.ring(cell);
            let during = self.entrance(|entrances| entrances.ring(cell));
            scene.arriving(
                during,
                || Movement::grow(spot.center),
                |scene| spot.ring(scene, 0.11, accent, page),
            );
        }
        for &line in &self.figure.sight_lines {
            let spot = self.cross(line);
            let during = self.entrance(|entrances| entrances.cross(line));
            scene.arriving(during, || Movement::grow(spot.center), |scene| spot.cross(scene, accent));
        }
    }

    fn badges(&self, scene: &mut Scene) {
        for &PlacedBadge { mark, badge, spot } in &self.badges {
            let covered = |scene: &mut Scene| {
                if self.board.marks().any(|shown| shown == mark) {
                    self.board.pencil_mark(scene, mark);
                }
            };
            scene.arriving(
                self.entrance(|entrances| entrances.badge(mark, badge)),
                || Movement::replace(spot.center, covered),
                |scene| self.pen.badge(scene, badge, spot, Some(self.board.symbol(mark.digit()))),
            );
        }
    }

    /// What the frame before removed shrinks away, and leaves nothing at rest.
    fn marks_going_out(&self, scene: &mut Scene) {
        for &(mark, spot) in self.board.entrances.iter().flat_map(|entrances| &entrances.going_out) {
            let symbol = self.board.symbol(mark.digit());
            let removed = |scene: &mut Scene| self.pen.badge(scene, Badge::REMOVED, spot, Some(symbol));
            scene.arriving(Some(GOING_OUT), || Movement::replace(spot.center, removed), |_| {});
        }
    }

    fn outlines(&self, scene: &mut Scene) {
        let Self { figure, pen, .. } = *self;
        let cell_layout = self.board.cell_layout;
        for &(cells, hue) in &figure.outlined {
            let width = if hue == Hue::Accent { THIN_OUTLINE } else { THICK_OUTLINE };
            self.outline(scene, cells, width, pen.color(hue));
        }
        for &house in figure.used_up.iter().flat_map(|used_up| &used_up.houses) {
            self.outline(
                scene,
                pen.stage.trace.geometry().area(house),
                THICK_OUTLINE * 0.8,
                pen.color(USED_UP),
            );
        }
        let width = self.pixels(THIN_OUTLINE);
        if let Some(([first, last], hue)) = figure.frame {
            scene.outline(
                cell_layout.span(first, last).grown(cell_layout.thin),
                self.pixels(THICK_OUTLINE),
                pen.color(hue),
            );
        }
        let mut earlier = Cells::NONE;
        for part in &figure.parts {
            // A part that shares cells with another has its outline inside that one's.
            let inset = if part.cells.meets(earlier) { width } else { 0 };
            for strip in cell_layout.border(part.cells, cell_layout.thin - inset, width) {
                scene.rect(strip, pen.color(part.hue));
            }
            earlier |= part.cells;
        }
        for &cells in &figure.contradictions {
            self.outline(scene, cells, THICK_OUTLINE, pen.color(Hue::Denial));
        }
        for cell in figure.struck_wrongly.iter() {
            self.outline(scene, Cells::only(cell), THICK_OUTLINE, pen.color(Hue::Denial));
        }
        for cell in figure.filled.iter() {
            self.outline(scene, Cells::only(cell), THICK_OUTLINE, pen.accent);
        }
    }

    fn pixels(&self, width: f32) -> i32 {
        (self.unit() * width).round().max(2.0) as i32
    }

    fn outline(&self, scene: &mut Scene, cells: Cells, width: f32, color: Color) {
        let cell_layout = self.board.cell_layout;
        let width = self.pixels(width);
        match cell_layout.block(cells) {
            Some(block) => scene.outline(block.grown(2 * cell_layout.thin), width, color),
            None => cell_layout
                .border(cells, 2 * cell_layout.thin, width)
                .into_iter()
                .for_each(|strip| scene.rect(strip, color)),
        }
    }

    /// Every digit and mark, for the lines that break around them all.
    fn obstacles(&self) -> Vec<Obstacle> {
        let cell_layout = self.board.cell_layout;
        let digits = self.board.filled().flat_map(|placed| {
            let shape =
                if self.board.symbol(placed.digit()).len() > 1 { Obstacle::number } else { Obstacle::digit };
            shape(cell_layout.center(placed.cell()), cell_layout.unit)
        });
        let marks = self.board.marks().flat_map(|mark| Obstacle::mark(self.board.spots.of(mark)));
        let mut obstacles: Vec<_> = digits.chain(marks).collect();
        obstacles.extend(self.badges.iter().map(|placed| Obstacle::from(placed.spot.scaled(1.1))));
        obstacles
            .extend(self.figure.sight_lines.iter().map(|&line| Obstacle::from(self.cross(line).scaled(1.3))));
        obstacles
    }
}
