//! The ink and the ground of each cell.

use std::cmp::Reverse;

use image::RgbImage;

use super::sight::Sight;
use crate::input::picture::color::{self, Color};

/// Two grounds differ if they are this far apart in red, green and blue together.
const GROUND_GAP: f32 = 14.0;

pub(crate) struct Look {
    pub(crate) place: usize,
    /// The likeliest digit, or 0 for a blank.
    pub(crate) digit: usize,
    pub(crate) ink: Color,
    pub(crate) ground: Color,
    pub(crate) weight: f32,
    /// Whether its ground has no grain.
    pub(super) is_flat: bool,
}

/// The looks of the cells, in reading order.
pub(super) fn of_cells(sight: &Sight, picture: &RgbImage) -> Vec<Look> {
    (0..sight.estimates.len()).map(|place| Look::of(place, sight, picture)).collect()
}

/// On a screen, many cells have the very same ground. In a photo, light and grain make them differ.
pub(crate) fn is_a_screenshot(looks: &[Look]) -> bool {
    let twins = |look: &Look| looks.iter().filter(|other| other.ground == look.ground).count();
    looks.iter().any(|look| look.is_flat && 5 * twins(look) > looks.len())
}

impl Look {
    /// Around a glyph, the pixels that are least like the ground are ink.
    fn of(place: usize, sight: &Sight, picture: &RgbImage) -> Self {
        let view = sight.views[place];
        let estimate = &sight.estimates[place];
        // A bold glyph fills half of its own box, so the ground is taken from the whole cell.
        let ground = color::ground_of(&sight.mesh.cells[place], picture);
        let around =
            view.moved(estimate.offset.0, estimate.offset.1).stretched(0.7, 1.0).scaled(estimate.height);
        // A blank needs no more than a rough ink.
        let mut colors = color::samples(&around, if estimate.chances[0] > 0.99 { 5 } else { 24 }, picture);
        let inkiest = colors.len() / 25;
        colors.select_nth_unstable_by_key(inkiest, |&color| Reverse(color::distance(color, ground) as u32));
        let ink = color::mean(&colors[..inkiest]);
        let samples = color::samples(&sight.mesh.cells[place].scaled(0.75), 8, picture);
        let of_the_ground = samples.iter().filter(|&&color| color::distance(color, ground) < 1.0).count();
        let is_flat = 5 * of_the_ground > 3 * samples.len();
        Self { place, is_flat, digit: estimate.likeliest(), ink, ground, weight: sight.forms[place].weight }
    }

    pub(crate) fn has_ground(&self, ground: Color) -> bool {
        color::distance(self.ground, ground) < GROUND_GAP
    }

    pub(crate) fn contrast(&self) -> f32 {
        color::distance(self.ink, self.ground)
    }
}
