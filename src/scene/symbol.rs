//! The small symbols and lines that a figure is drawn with, on the board and in its key.

use std::ops::Range;

use super::Stage;
use super::color::Color;
use super::display::{Scene, Shape};
use super::figure::{Badge, LineKind, Token};
use super::font::Weight;
use super::path::Path;
use super::plane::Spot;
use super::theme::Inks;
use crate::point::Point;
use crate::words::Hue;

/// A polygon around (0, 0), in radii.
type Corners = &'static [(f32, f32)];

const SQUARE: Corners = &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)];
/// It lies under a disc, so that only its ends show.
const BROAD_SLASH: Corners = &[(0.96, -1.16), (1.16, -0.96), (-0.96, 1.16), (-1.16, 0.96)];
const SLASH: Corners = &[(0.77, -0.93), (0.93, -0.77), (-0.77, 0.93), (-0.93, 0.77)];
const MIDDLE_OF_A_SLASH: Corners = &[(0.29, -0.45), (0.45, -0.29), (-0.29, 0.45), (-0.45, 0.29)];
#[rustfmt::skip]
const CROSS: Corners = &[
    (0.0, -0.24), (0.76, -1.0), (1.0, -0.76), (0.24, 0.0), (1.0, 0.76), (0.76, 1.0),
    (0.0, 0.24), (-0.76, 1.0), (-1.0, 0.76), (-0.24, 0.0), (-1.0, -0.76), (-0.76, -1.0),
];
const DOTS_OF_A_QUARTER: [(f32, f32); 3] = [(0.93, 0.0), (0.805, 0.465), (0.465, 0.805)];
/// The length of an arrowhead, in widths of its line.
const ARROWHEAD: f32 = 3.6;

/// Draws in the colors of one step.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub(super) stage: Stage<'a>,
    /// The color of the step's level.
    pub(super) accent: Color,
}

impl Spot {
    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, ..self }
    }

    pub(super) fn disc(self) -> Shape {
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

    fn dotted_ring(self, scene: &mut Scene, dots: Color, fill: Color) {
        scene.add(self.disc(), fill);
        for (across, down) in DOTS_OF_A_QUARTER {
            for (x, y) in [(across, down), (-down, across), (-across, -down), (down, -across)] {
                let center = self.center + Point::new(x, y) * self.radius;
                scene.add(Shape::Disc { center, radius: self.radius * 0.12 }, dots);
            }
        }
    }

    pub(super) fn cross(self, scene: &mut Scene, color: Color) {
        scene.add(self.polygon(CROSS), color);
    }
}

impl<'a> Pen<'a> {
    pub(super) fn inks(self) -> Inks<'a> {
        Inks { theme: self.stage.theme, accent: self.accent }
    }

    pub(super) fn color(self, hue: Hue) -> Color {
        self.inks().of(hue)
    }

    /// A symbol around a digit or letter.
    pub(super) fn badge(self, scene: &mut Scene, badge: Badge, spot: Spot, symbol: Option<&str>) {
        let page = self.stage.theme.page;
        let color = self.color(badge.hue);
        let is_filled = badge.token.is_filled();
        // A thin slash hardly shows on a strong shape, so the ends of a broad one stick out from behind.
        if let Some(hue) = badge.slash.filter(|_| !matches!(badge.token, Token::Bare | Token::Pale)) {
            scene.add(spot.scaled(1.08).polygon(BROAD_SLASH), self.color(hue));
        }
        let mut spot = spot;
        if badge.is_target {
            spot.scaled(1.12).ring(scene, 0.13, self.color(Hue::Denial), page);
            spot = spot.scaled(0.88);
        }
        match badge.token {
            Token::Disc => scene.add(spot.disc(), color),
            Token::Square => scene.add(spot.polygon(SQUARE), color),
            Token::Ring => spot.ring(scene, 0.19, color, page),
            Token::Frame => {
                scene.add(spot.polygon(SQUARE), color);
                scene.add(spot.scaled(0.87).polygon(SQUARE), page);
            }
            // Dots tell what is about to go from a ring that is true.
            Token::Pale if badge.slash.is_none() => spot.dotted_ring(scene, color, page),
            Token::Pale => spot.ring(scene, 0.11, color, page),
            Token::Bare if badge.slash.is_some() => scene.add(spot.scaled(0.95).disc(), page),
            Token::Bare | Token::Member => {}
            Token::Wrong => {
                scene.add(spot.polygon(BROAD_SLASH), color);
                scene.add(spot.disc(), color);
            }
        }
        // The slash passes behind the digit, and is pale there, so that a struck 1 does not read as a 7.
        if let Some(hue) = badge.slash {
            let slash = self.color(hue);
            scene.add(spot.polygon(SLASH), slash);
            if !is_filled {
                scene.add(spot.scaled(0.5).disc(), page);
                scene.add(spot.polygon(MIDDLE_OF_A_SLASH), self.stage.theme.faded(slash));
            }
        }
        if let Some(symbol) = symbol {
            let is_struck = badge.token == Token::Bare && badge.slash.is_some();
            let weight = if is_struck { Weight::Medium } else { Weight::Bold };
            let font = weight.at(spot.radius * if badge.token == Token::Wrong { 1.55 } else { 1.48 });
            let ink = if is_filled { page } else { color };
            self.stage.fonts.centered(scene, symbol, spot.center, font.fitting(symbol), ink);
        }
    }
}

/// Draws the given stretches of a line. Dashes and the arrowhead are sized by `width`.
pub(super) fn line(
    scene: &mut Scene,
    path: &Path,
    stretches: &[Range<f32>],
    kind: LineKind,
    width: f32,
    color: Color,
) {
    let Some(last) = stretches.last() else { return };
    let head = if kind.is_arrow() { (width * ARROWHEAD).min(last.end - last.start) } else { 0.0 };
    let neck = last.end - head;
    for stretch in stretches.iter().filter(|stretch| stretch.start < neck) {
        let shaft = stretch.start..stretch.end.min(neck);
        let pieces = if kind.is_dashed() { dashes(shaft, width) } else { vec![shaft] };
        for piece in pieces {
            scene.add(Shape::Stroke { points: path.part(&piece), width }, color);
        }
    }
    if kind.is_arrow() {
        let tip = path.at(last.end);
        let base = path.at(neck);
        let side = Point::new(base.y - tip.y, tip.x - base.x) * 0.5;
        scene.add(Shape::Polygon(vec![tip, base + side, base - side]), color);
    }
}

/// A whole number of dashes, spread evenly along a stretch.
fn dashes(stretch: Range<f32>, width: f32) -> Vec<Range<f32>> {
    let length = stretch.end - stretch.start;
    let count = (length / (width * 3.9)).round().max(1.0);
    let period = length / count;
    let at = |periods: f32| stretch.start + periods * period;
    (0..count as usize).map(|dash| at(dash as f32 + 0.1)..at(dash as f32 + 0.54)).collect()
}
