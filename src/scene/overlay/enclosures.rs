//! The capsule around a group of marks, which makes it one thing.

use super::Overlay;
use crate::scene::display::{Color, Point, Scene, Shape, Spot};
use crate::scene::figure::{Enclosure, Token};
use crate::scene::motion::Movement;
use crate::scene::path::Path;

// In cells.
const EDGE: f32 = 0.05;
/// Marks that are farther apart have something between them.
const NEIGHBORLY: f32 = 1.5;

/// The part of a capsule between two of its marks.
struct Band {
    ends: [Point; 2],
    radius: f32,
    /// Whether it passes under other digits or marks, which must stay legible.
    is_under_others: bool,
}

impl Band {
    fn draw(&self, scene: &mut Scene, inset: f32, color: Color) {
        scene.add(Shape::Stroke { points: self.ends.to_vec(), width: 2.0 * (self.radius - inset) }, color);
    }
}

impl Overlay<'_> {
    pub(super) fn enclosures(&self, scene: &mut Scene) {
        for &enclosure in &self.figure.enclosures {
            let first = enclosure.node.candidates().iter().next();
            let Some(placed) = self.badges.iter().find(|placed| Some(placed.mark) == first) else { continue };
            scene.arriving(
                self.entrance(|entrances| entrances.badge(placed.mark, placed.badge)),
                || Movement::grow(placed.spot.center),
                |scene| self.enclosure(scene, enclosure),
            );
        }
    }

    fn enclosure(&self, scene: &mut Scene, enclosure: Enclosure) {
        let Enclosure { node, hue, is_struck } = enclosure;
        let page = self.pen.stage.theme.page;
        let color = self.pen.color(hue);
        let edge = EDGE * self.unit() * if is_struck { 0.5 } else { 1.0 };
        let is_filled = !is_struck && Token::of(hue).is_filled();
        let spots: Vec<Spot> = self.extent(node).into_iter().map(|spot| spot.scaled(1.08)).collect();
        let bands = self.bands(enclosure, &spots);

        bands.iter().for_each(|band| band.draw(scene, 0.0, color));
        spots.iter().for_each(|spot| scene.add(spot.disc(), color));
        for band in bands.iter().filter(|band| band.is_under_others || !is_filled) {
            band.draw(scene, edge, page);
        }
        for &spot in &spots {
            let inside = Spot { radius: spot.radius - edge, ..spot };
            scene.add(inside.disc(), if is_filled { color } else { page });
        }
    }

    /// From each mark to the nearest of those before it.
    fn bands(&self, enclosure: Enclosure, spots: &[Spot]) -> Vec<Band> {
        let others = self.marks_apart_from(enclosure.node.candidates());
        let mut bands = Vec::new();
        for (index, spot) in spots.iter().enumerate() {
            let distance = |other: &&Spot| (other.center - spot.center).length();
            let nearest =
                spots[..index].iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
            let Some(nearest) = nearest else { continue };
            let ends = [nearest.center, spot.center];
            let path = Path::new(ends.to_vec());
            let radius = spot.radius.min(nearest.radius);
            let is_under_others = path.length() > NEIGHBORLY * self.board.lattice.unit
                || others.iter().any(|other| path.comes_near(other, radius));
            bands.push(Band { ends, radius, is_under_others });
        }
        bands
    }
}
