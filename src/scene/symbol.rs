//! The small figures and lines that evidence is drawn with, on the board and in its key.

use std::ops::Range;

use super::Stage;
use super::display::{Color, Point, Scene, Shape};
use super::font::Weight;
use super::path::Path;
use crate::solve::{Link, Role};

/// What stands in a pencil mark's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    Role(Role),
    Removed,
    /// A letter that gives a neighboring mark's place in a sequence.
    Tag,
}

type Corners = &'static [(f32, f32)];

const DIAMOND: Corners = &[(0.0, -1.3), (1.22, 0.0), (0.0, 1.3), (-1.22, 0.0)];
/// A square, a hexagon and a shield, for sets A, B and C.
const SET_SHAPES: [Corners; 3] = [
    &[(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
    &[(0.0, -1.16), (0.94, -0.58), (0.94, 0.58), (0.0, 1.16), (-0.94, 0.58), (-0.94, -0.58)],
    &[(-0.98, -0.9), (0.98, -0.9), (0.8, 0.5), (0.0, 1.25), (-0.8, 0.5)],
];
/// It leans against the diagonals of 2, 4 and 7, which would hide it.
const SLASH: Corners = &[(-0.98, -0.86), (-0.86, -0.98), (0.98, 0.86), (0.86, 0.98)];
#[rustfmt::skip]
const CROSS: Corners = &[
    (0.0, -0.24), (0.76, -1.0), (1.0, -0.76), (0.24, 0.0), (1.0, 0.76), (0.76, 1.0),
    (0.0, 0.24), (-0.76, 1.0), (-1.0, 0.76), (-0.24, 0.0), (-1.0, -0.76), (-0.76, -1.0),
];

/// Draws in the colors of one step.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub(super) stage: Stage<'a>,
    pub(super) accent: Color,
}

/// Where a figure goes and how large it is.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) center: Point,
    pub(super) radius: f32,
}

impl Spot {
    fn disc(self, share: f32) -> Shape {
        Shape::Disc { center: self.center, radius: self.radius * share }
    }

    fn polygon(self, corners: Corners) -> Shape {
        Shape::Polygon(corners.iter().map(|&(x, y)| self.center + Point::new(x, y) * self.radius).collect())
    }

    /// A border of `share` of the radius around a fill.
    pub(super) fn ring(self, scene: &mut Scene, share: f32, border: Color, fill: Color) {
        scene.add(self.disc(1.0), border);
        scene.add(self.disc(1.0 - share), fill);
    }

    pub(super) fn cross(self, scene: &mut Scene, color: Color) {
        scene.add(self.polygon(CROSS), color);
    }
}

impl Pen<'_> {
    pub(super) fn color_of(self, symbol: Symbol) -> Color {
        let theme = self.stage.theme;
        match symbol {
            Symbol::Role(Role::Set(number) | Role::Case(number)) => theme.sets[usize::from(number) % 3],
            Symbol::Role(Role::Fin | Role::Extra | Role::Refuted) => theme.fin,
            Symbol::Removed | Symbol::Role(Role::Supposed) => theme.removed,
            Symbol::Tag | Symbol::Role(Role::RemovedEarlier) => theme.given,
            Symbol::Role(_) => self.accent,
        }
    }

    /// A symbol around a digit or letter, which is drawn last so that it stays readable.
    pub(super) fn symbol(self, scene: &mut Scene, symbol: Symbol, spot: Spot, character: Option<char>) {
        let (theme, color) = (self.stage.theme, self.color_of(symbol));
        let (mut ink, mut font) = (theme.page, Weight::Bold.at(spot.radius * 1.55));
        match symbol {
            Symbol::Role(Role::Pattern | Role::True) => scene.add(spot.disc(1.0), color),
            Symbol::Role(Role::Fin | Role::Extra | Role::Refuted) => scene.add(spot.polygon(DIAMOND), color),
            Symbol::Role(Role::Set(number) | Role::Case(number)) => {
                scene.add(spot.polygon(SET_SHAPES[usize::from(number) % 3]), color)
            }
            Symbol::Role(Role::Supposed) => {
                scene.add(Spot { radius: spot.radius * 1.1, ..spot }.polygon(SET_SHAPES[0]), color)
            }
            Symbol::Role(Role::Support | Role::False) => {
                spot.ring(scene, 0.15, color, theme.page);
                ink = color;
            }
            Symbol::Removed | Symbol::Role(Role::RemovedEarlier) => {
                spot.ring(scene, 0.19, color, theme.page);
                scene.add(spot.polygon(SLASH), theme.removed);
                (ink, font.size) = (theme.given, spot.radius * 1.45);
            }
            Symbol::Tag => {
                scene.add(spot.disc(0.82), color);
                font.size = spot.radius * 1.15;
            }
        }
        if let Some(character) = character {
            self.stage.fonts.centered(scene, character, spot.center, font, ink);
        }
    }
}

/// Draws the given stretches of a link. Dashes and the arrowhead are sized by `width`.
pub(super) fn link(
    scene: &mut Scene,
    path: &Path,
    stretches: &[Range<f32>],
    kind: Link,
    width: f32,
    color: Color,
) {
    let mut stroke = |part: Range<f32>| scene.add(Shape::Stroke { points: path.part(&part), width }, color);
    // The arrowhead goes on the last stretch with room for it.
    let roomy = stretches.iter().rfind(|stretch| stretch.end - stretch.start >= width * 2.5);
    let Some(last) = roomy.or(stretches.last()) else { return };
    let head = (width * 4.0).min(last.end - last.start);
    for stretch in stretches {
        let length = stretch.end - stretch.start;
        match kind {
            Link::Strong => stroke(stretch.clone()),
            Link::Forces if stretch.start < last.end - head => {
                stroke(stretch.start..stretch.end.min(last.end - head))
            }
            Link::Forces => {}
            Link::Weak => {
                let count = (length / (width * 3.8)).round().max(1.0);
                let period = length / count;
                (0..count as usize)
                    .map(|dash| stretch.start + dash as f32 * period)
                    .for_each(|at| stroke(at + period * 0.3..at + period * 0.7));
            }
        }
    }
    if kind == Link::Forces {
        let (tip, base) = (path.at(last.end), path.at(last.end - head));
        let side = Point::new(base.y - tip.y, tip.x - base.x) * 0.5;
        scene.add(Shape::Polygon(vec![tip, base + side, base - side]), color);
    }
}
