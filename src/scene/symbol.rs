//! The small figures that evidence is drawn with.

use super::Stage;
use super::display::{Color, Point, Scene, Shape};
use super::font::Weight;
use crate::board::Digit;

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

    fn polygon(self, corners: &[(f32, f32)]) -> Shape {
        Shape::Polygon(corners.iter().map(|&(x, y)| self.center + Point::new(x, y) * self.radius).collect())
    }

    /// A border of `share` of the radius around a fill.
    pub(super) fn ring(self, scene: &mut Scene, share: f32, border: Color, fill: Color) {
        scene.add(self.disc(1.0), border);
        scene.add(self.disc(1.0 - share), fill);
    }

    pub(super) fn cross(self, scene: &mut Scene, color: Color) {
        const BAR: f32 = 0.24;
        const TIP: f32 = 1.0 - BAR;
        #[rustfmt::skip]
        let corners = [
            (0.0, -BAR), (TIP, -1.0), (1.0, -TIP), (BAR, 0.0), (1.0, TIP), (TIP, 1.0),
            (0.0, BAR), (-TIP, 1.0), (-1.0, TIP), (-BAR, 0.0), (-1.0, -TIP), (-TIP, -1.0),
        ];
        scene.add(self.polygon(&corners), color);
    }

    /// A digit in a slashed ring. The digit is drawn last, so that it stays readable.
    pub(super) fn struck(self, scene: &mut Scene, stage: Stage, digit: Option<Digit>, color: Color) {
        self.ring(scene, 0.15, color, stage.theme.page);
        scene.add(self.polygon(&[(-0.72, 0.62), (0.62, -0.72), (0.72, -0.62), (-0.62, 0.72)]), color);
        if let Some(digit) = digit {
            let font = Weight::Bold.at(self.radius * 1.5);
            stage.fonts.centered(scene, digit.to_char(), self.center, font, stage.theme.given);
        }
    }
}
