//! Cells that something hides, such as a coin, a blot, a thumb or a pen. They would pass for blanks.
//!
//! A small cover is a spot in the cell that is thicker than any stroke, and has none of the paper's colors.
//! A large one fills the cell as a highlight does, but it does not keep to the cell's lines.

mod page;
mod spots;

use page::{Page, sides};
use spots::Spot;

use super::look::Look;
use super::sight::Sight;
use crate::input::picture::axes::Axes;
use crate::input::picture::color;
use crate::input::picture::grid::Places;
use crate::input::picture::pixels::Pixels;

/// A cell that has lost only half of its lines must differ by this much, since faint lines get lost too.
const WIDE_GAP: f32 = 45.0;
/// Radii, as parts of a digit's height. A small spot is thicker than a stroke, and a large one than a digit.
const SMALL_SPOT: f32 = 0.28;
const LARGE_SPOT: f32 = 0.46;

pub(super) fn covered_cells(sight: &Sight, looks: &[Look], pixels: &Pixels, has_cages: bool) -> Places {
    let page = Page { has_cages, ..Page::of(sight, looks, &pixels.colors, &pixels.grays) };
    (0..looks.len()).filter(|&place| page.is_covered(place)).collect()
}

impl Page<'_> {
    fn is_covered(&self, place: usize) -> bool {
        let paper = self.paper_in(place);
        let spots = |radius| self.spots(place, radius, &paper);
        if self.looks[place].digit > 0 {
            // A blot may pass for a digit, and a real digit may stand on a disc.
            return spots(LARGE_SPOT).iter().any(|spot| spot.is_even);
        }
        if !self.is_a_screenshot && !self.has_cages && self.is_no_paper(place) {
            return true;
        }
        // Apps put small discs behind pencil marks.
        let is_a_blot = |spot: &Spot| !self.is_a_screenshot || (spot.is_even && !self.is_a_highlight(spot));
        // In a photo, a crease can cast a shadow that just fits one spot.
        let fewest_spots = if self.is_a_screenshot { 1 } else { 2 };
        spots(SMALL_SPOT).iter().filter(|spot| is_a_blot(spot)).count() >= fewest_spots
            || spots(LARGE_SPOT).iter().any(|spot| !self.is_a_highlight(spot))
            || (!self.has_a_cages_tint(place) && (self.has_lost_its_lines(place) || self.bulges(place)))
    }

    /// Whether a blank in a photo is as far from the paper as ink is, or differs from it and lacks its grain.
    fn is_no_paper(&self, place: usize) -> bool {
        let difference = color::distance(self.looks[place].ground, self.ground_around(place));
        let is_grainy = 8 * self.looks.iter().filter(|look| look.is_flat).count() < self.looks.len();
        difference > 0.75 * self.digit_contrast
            || (is_grainy && self.looks[place].is_flat && difference > self.gap)
    }

    /// Whether an app shows some digit on a disc of this color.
    fn is_a_highlight(&self, spot: &Spot) -> bool {
        let is_on_such_a_disc = |look: &Look| {
            look.digit > 0
                && look.has_ground(spot.color)
                && self.corners(look.place).iter().all(|&corner| !look.has_ground(corner))
        };
        self.is_a_screenshot && self.looks.iter().any(is_on_such_a_disc)
    }

    /// The more lines are gone, the less the color needs to differ.
    fn has_lost_its_lines(&self, place: usize) -> bool {
        let difference = color::distance(self.looks[place].ground, self.ground_around(place));
        let missing_sides = self.lines[place].iter().filter(|&&has_line| !has_line).count();
        self.is_ruled
            && match missing_sides {
                0 | 1 => false,
                2 => difference > WIDE_GAP,
                3 => difference > self.gap,
                _ => true,
            }
    }

    /// Whether the cell's color crosses two of its sides, in their middles only, as that of a disc would.
    fn bulges(&self, place: usize) -> bool {
        let ground = self.looks[place].ground;
        let around = self.ground_around(place);
        let difference = color::distance(ground, around);
        let bulges_at = |side: &Axes, reach: f32| {
            let is_like =
                |along, color| color::distance(self.color_near(side, along, reach), color) < difference / 3.0;
            is_like(0.0, ground) && (is_like(-0.4, around) || is_like(0.4, around))
        };
        let is_crossed = |side: &&Axes| {
            let beyond = color::ground_of(&side.moved(0.0, 1.0), self.picture);
            color::distance(beyond, ground) > difference / 2.0
                && [0.51, 0.56, 0.62, 0.7].into_iter().any(|reach| bulges_at(side, reach))
        };
        difference > self.gap && sides(&self.cells[place]).iter().filter(is_crossed).count() >= 2
    }
}
