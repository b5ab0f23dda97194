//! The clues that stand between cells or outside them: dots, X and V, quadruples, and the totals of diagonals.

use super::{CluePainter, Inked};
use crate::board::{Clue, ClueKind};
use crate::point::Point;
use crate::scene::display::{Scene, Shape};
use crate::scene::font::Weight;
use crate::scene::plane::Spot;

// Radii, in cells.
const DOT: f32 = 0.11;
const SIGN: f32 = 0.145;
const QUADRUPLE: f32 = 0.25;

impl CluePainter<'_> {
    pub(super) fn signs(&self, scene: &mut Scene) {
        for inked in &self.clues {
            match inked.clue.kind {
                ClueKind::WhiteDot | ClueKind::BlackDot => self.dot(scene, inked),
                ClueKind::Xv => self.letter(scene, inked),
                ClueKind::Quadruple => self.quadruple(scene, inked),
                ClueKind::LittleKiller => self.diagonal_total(scene, inked),
                _ => {}
            }
        }
    }

    fn spot(&self, clue: &Clue, radius: f32) -> Spot {
        Spot { center: self.middle_of(&clue.cells), radius: self.length(radius) }
    }

    /// A white dot is the lighter and a black one the darker, whatever the page is.
    fn dot(&self, scene: &mut Scene, Inked { clue, inks, .. }: &Inked) {
        let number = clue.value.filter(|_| clue.value != clue.kind.usual_value());
        let spot = self.spot(clue, if number.is_some() { SIGN } else { DOT });
        let is_inked = (clue.kind == ClueKind::BlackDot) == self.theme.is_for_a_light_page();
        let (fill, on_it) =
            if is_inked { (inks.text, self.theme.page) } else { (self.theme.page, inks.text) };
        spot.ring(scene, 0.18, inks.text, fill);
        if let Some(number) = number {
            self.fonts.centered(
                scene,
                &number.to_string(),
                spot.center,
                Weight::Bold.at(spot.radius * 1.45),
                on_it,
            );
        }
    }

    fn letter(&self, scene: &mut Scene, Inked { clue, inks, .. }: &Inked) {
        let spot = self.spot(clue, SIGN);
        scene.add(spot.disc(), self.theme.page);
        let letter = if clue.value == Some(5) { "V" } else { "X" };
        self.fonts.centered(scene, letter, spot.center, Weight::Bold.at(spot.radius * 1.75), inks.text);
    }

    fn quadruple(&self, scene: &mut Scene, Inked { clue, inks, .. }: &Inked) {
        let spot = self.spot(clue, QUADRUPLE);
        spot.ring(scene, 0.08, inks.text, self.theme.page);
        let rows: Vec<_> = clue.digits.chunks(2).collect();
        let font = Weight::Bold.at(spot.radius * if rows.len() > 1 { 0.78 } else { 0.92 });
        let offset = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        for (row, digits) in rows.iter().enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                let center = spot.center
                    + Point::new(offset(column, digits.len()), offset(row, rows.len())) * (spot.radius * 0.7);
                let text = digit.get().to_string();
                self.fonts.centered(scene, &text, center, font.fitting(&text), inks.text);
            }
        }
    }

    /// The number stands off the corner at which its diagonal enters, with an arrow to that corner.
    fn diagonal_total(&self, scene: &mut Scene, Inked { clue, inks, is_read }: &Inked) {
        let first = clue.cells[0];
        let (down, right) = clue.direction(&self.cell_layout.rules);
        let way = Point::new(right.into(), down.into()) * self.cell_layout.unit;
        let corner = self.cell_layout.center(first) - way * 0.5;
        let tip = corner - way * 0.05;
        let width = self.length(0.03);
        scene.add(Shape::Stroke { points: vec![corner - way * 0.22, tip], width }, inks.text);
        let barbs = vec![tip - Point::new(way.x * 0.11, 0.0), tip, tip - Point::new(0.0, way.y * 0.11)];
        scene.add(Shape::Stroke { points: barbs, width }, inks.text);
        let font = if *is_read { Weight::Bold } else { Weight::Medium }.at(self.length(0.34));
        self.fonts.centered(
            scene,
            &clue.value.unwrap_or(0).to_string(),
            corner - way * 0.42,
            font,
            inks.text,
        );
    }
}
