//! The ink and the ground of each cell.

use image::RgbImage;

use super::color::{self, Color};
use super::sight::Sight;

/// Two grounds differ if they are this far apart in red, green and blue together.
const GROUND_GAP: f32 = 14.0;

pub(super) struct Look {
    pub(super) place: usize,
    /// The likeliest digit, or 0 for a blank.
    pub(super) digit: usize,
    pub(super) ink: Color,
    pub(super) ground: Color,
    pub(super) weight: f32,
}

/// The looks of the 81 cells, in reading order.
pub(super) fn of_cells(sight: &Sight, picture: &RgbImage) -> Vec<Look> {
    (0..81).map(|place| Look::of(place, sight, picture)).collect()
}

/// On a screen, many cells have the very same ground. In a photo, the light makes them differ.
pub(super) fn is_a_screenshot(looks: &[Look]) -> bool {
    let twins = |look: &Look| looks.iter().filter(|other| other.ground == look.ground).count();
    looks.iter().any(|look| 5 * twins(look) > looks.len())
}

impl Look {
    /// Around a glyph, the pixels that are least like the ground are ink.
    fn of(place: usize, sight: &Sight, picture: &RgbImage) -> Self {
        let view = sight.views[place];
        let glance = &sight.glances[place];
        // A bold glyph fills half of its own box, so the ground is taken from the whole cell.
        let ground = color::ground_of(&sight.cells[place], picture);
        let around = view.moved(glance.offset.0, glance.offset.1).scaled(1.1 * glance.height);
        let mut colors = color::samples(&around, 24, picture);
        colors
            .sort_by(|&one, &other| color::distance(other, ground).total_cmp(&color::distance(one, ground)));
        let ink = color::mean(&colors[..colors.len() / 40]);
        Self { place, digit: glance.likeliest(), ink, ground, weight: glance.weight }
    }

    pub(super) fn has_ground(&self, ground: Color) -> bool {
        color::distance(self.ground, ground) < GROUND_GAP
    }

    pub(super) fn contrast(&self) -> f32 {
        color::distance(self.ink, self.ground)
    }
}
