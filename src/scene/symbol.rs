//! The small symbols and lines that a figure is drawn with, on the board and in its key.

use std::ops::Range;

use super::Stage;
use super::display::{Color, Point, Scene, Shape};
use super::figure::{Badge, Emphasis, Hue, Symbol};
use super::font::Weight;
use super::path::Path;
use crate::solve::{Link, Role};

/// A polygon around (0, 0), in radii.
type Corners = &'static [(f32, f32)];

const SQUARE: Corners = &[(-0.94, -0.94), (0.94, -0.94), (0.94, 0.94), (-0.94, 0.94)];
/// It lies under a disc, so that only its ends show and the digit stays whole.
const SLASH: Corners = &[(0.96, -1.16), (1.16, -0.96), (-0.96, 1.16), (-1.16, 0.96)];
#[rustfmt::skip]
const CROSS: Corners = &[
    (0.0, -0.24), (0.76, -1.0), (1.0, -0.76), (0.24, 0.0), (1.0, 0.76), (0.76, 1.0),
    (0.0, 0.24), (-0.76, 1.0), (-1.0, 0.76), (-0.24, 0.0), (-1.0, -0.76), (-0.76, -1.0),
];

/// Draws in the colors of one step.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub(super) stage: Stage<'a>,
    /// The color of the step's level.
    pub(super) accent: Color,
}

/// Where a symbol goes and how large it is.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) center: Point,
    pub(super) radius: f32,
}

impl Spot {
    fn scaled(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, ..self }
    }

    fn disc(self) -> Shape {
        Shape::Disc { center: self.center, radius: self.radius }
    }

    fn polygon(self, corners: Corners) -> Shape {
        Shape::Polygon(corners.iter().map(|&(x, y)| self.center + Point::new(x, y) * self.radius).collect())
    }

    /// A border of `share` of the radius around a fill.
    pub(super) fn ring(self, scene: &mut Scene, share: f32, border: Color, fill: Color) {
        scene.add(self.disc(), border);
        scene.add(self.scaled(1.0 - share).disc(), fill);
    }

    pub(super) fn cross(self, scene: &mut Scene, color: Color) {
        scene.add(self.polygon(CROSS), color);
    }
}

impl Pen<'_> {
    pub(super) fn color(self, hue: Hue, emphasis: Emphasis) -> Color {
        let (theme, veil) = (self.stage.theme, self.stage.veil);
        match (hue, emphasis) {
            (Hue::Case(number), Emphasis::Past) => veil.cases[usize::from(number)],
            (Hue::Case(number), _) => theme.sets[usize::from(number)],
            (_, Emphasis::Past) => veil.ink,
            (Hue::Accent, _) => self.accent,
            (Hue::Denial, _) => theme.removed,
            (Hue::Ink, _) => theme.given,
        }
    }

    /// A symbol around a digit or letter, which is drawn last so that it stays readable.
    pub(super) fn badge(self, scene: &mut Scene, badge: Badge, spot: Spot, symbol: Option<&str>) {
        let (page, color) = (self.stage.theme.page, self.color(badge.hue, badge.emphasis));
        let font = Weight::Bold.at(spot.radius * 1.55);
        let mut ink = page;
        match badge.symbol {
            Symbol::Role(Role::Pattern | Role::True) => scene.add(spot.disc(), color),
            Symbol::Role(Role::Supposed) => {
                if badge.hue == Hue::Denial {
                    scene.add(spot.scaled(1.25).polygon(SLASH), color);
                }
                scene.add(spot.polygon(SQUARE), color);
            }
            Symbol::Possible | Symbol::Role(Role::Support) => {
                spot.ring(scene, 0.2, color, page);
                ink = color;
            }
            Symbol::Role(Role::False | Role::RemovedEarlier) => {
                scene.add(spot.polygon(SLASH), color);
                spot.ring(scene, 0.14, color, page);
                ink = color;
            }
            Symbol::Removed => {
                scene.add(spot.polygon(SLASH), color);
                scene.add(spot.disc(), color);
            }
        }
        if let Some(symbol) = symbol {
            self.stage.fonts.centered(scene, symbol, spot.center, font.fitting(symbol), ink);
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
    let stroke = |part: Range<f32>| Shape::Stroke { points: path.part(&part), width };
    match kind {
        Link::Strong => stretches.iter().for_each(|stretch| scene.add(stroke(stretch.clone()), color)),
        Link::Weak => stretches
            .iter()
            .flat_map(|stretch| dashes(stretch, width))
            .for_each(|dash| scene.add(stroke(dash), color)),
        Link::Forces => {
            // The arrowhead goes on the last stretch with room for it.
            let roomy = stretches.iter().rfind(|stretch| stretch.end - stretch.start >= width * 2.5);
            let Some(last) = roomy.or(stretches.last()) else { return };
            let neck = last.end - (width * 4.0).min(last.end - last.start);
            for stretch in stretches.iter().filter(|stretch| stretch.start < neck) {
                scene.add(stroke(stretch.start..stretch.end.min(neck)), color);
            }
            let (tip, base) = (path.at(last.end), path.at(neck));
            let side = Point::new(base.y - tip.y, tip.x - base.x) * 0.5;
            scene.add(Shape::Polygon(vec![tip, base + side, base - side]), color);
        }
    }
}

/// A whole number of dashes, spread evenly along a stretch.
fn dashes(stretch: &Range<f32>, width: f32) -> impl Iterator<Item = Range<f32>> {
    let (start, length) = (stretch.start, stretch.end - stretch.start);
    let count = (length / (width * 3.8)).round().max(1.0);
    let period = length / count;
    (0..count as usize)
        .map(move |dash| start + (dash as f32 + 0.3) * period..start + (dash as f32 + 0.7) * period)
}
