//! The capsule around a group of marks, which makes it one thing.

use super::Overlay;
use crate::scene::display::Movement;
use crate::scene::display::{Scene, Shape};
use crate::scene::figure::{Enclosure, Token};
use crate::scene::plane::Spot;

// In cells.
const EDGE: f32 = 0.05;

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

    fn enclosure(&self, scene: &mut Scene, Enclosure { node, hue, is_struck }: Enclosure) {
        let page = self.pen.stage.theme.page;
        let color = self.pen.color(hue);
        // It is hollow, or its marks would each look true. Where a hue's marks are solid, its edge is thicker.
        let weight = match Token::of(hue).is_filled() {
            _ if is_struck => 0.5,
            true => 1.4,
            false => 0.9,
        };
        let spots: Vec<Spot> = self.extent(node).into_iter().map(|spot| spot.scaled(1.08)).collect();
        for (inset, color) in [(0.0, color), (EDGE * weight * self.unit(), page)] {
            for (index, &spot) in spots.iter().enumerate() {
                scene.add(Spot { radius: spot.radius - inset, ..spot }.disc(), color);
                let distance = |other: &&Spot| (other.center - spot.center).length();
                let nearest =
                    spots[..index].iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
                if let Some(nearest) = nearest {
                    let width = 2.0 * (spot.radius.min(nearest.radius) - inset);
                    scene.add(Shape::Stroke { points: vec![nearest.center, spot.center], width }, color);
                }
            }
        }
    }
}
