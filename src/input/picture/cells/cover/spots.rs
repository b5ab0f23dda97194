//! Round parts of a cell that have none of the paper's colors.

use super::page::{CORNER, Page, sides};
use crate::input::picture::axes::Axes;
use crate::input::picture::cells::look::Look;
use crate::input::picture::color::{self, Color};
use crate::sorting::Sort;

/// A spot of one even color needs to differ only by this much, or by the second gap in hue alone.
const FAINT_GAP: f32 = 17.0;
const HUE_GAP: f32 = 8.0;
/// Even colors differ by this much in a photo.
const GRAIN: f32 = 9.0;

/// A round part of a cell that shows no paper.
pub(super) struct Spot {
    pub(super) color: Color,
    /// Whether it has one color, and so no glyph in it.
    pub(super) is_even: bool,
}

/// The colors that a clean cell may have: that of its cleanest corner, mixed with any one shade.
pub(super) struct Paper {
    cleanest: Color,
    shades: Vec<Color>,
}

impl Paper {
    fn distance_to(&self, color: Color) -> f32 {
        let from_shade = |&shade: &Color| color::distance_from_mixtures(color, self.cleanest, shade);
        self.shades.iter().map(from_shade).fold(f32::MAX, f32::min)
    }

    /// Light changes the paper's brightness far more than its hue.
    fn has_hue_of(&self, color: Color) -> bool {
        let hue = color::hue(color);
        let cleanest = color::hue(self.cleanest);
        self.shades
            .iter()
            .any(|&shade| color::distance_from_mixtures(hue, cleanest, color::hue(shade)) < HUE_GAP)
    }
}

impl Page<'_> {
    pub(super) fn paper_in(&self, place: usize) -> Paper {
        let around = self.ground_around(place);
        let mut corners = self.corners(place);
        corners
            .order_by(|&one, &other| color::distance(one, around).total_cmp(&color::distance(other, around)));
        // The mean of the corners follows light that changes across the cell.
        let mut shades = vec![around, color::mean(&corners)];
        // Pencil marks may lie in the corners, so on a screen the cell's rim has a say too.
        if (self.is_a_screenshot && self.has_the_ground_of_a_clean_cell(place))
            || self.has_a_cages_tint(place)
        {
            shades.push(self.looks[place].ground);
        }
        // A shadow goes on beyond a line, and lets the line show.
        for (side, has_line) in sides(&self.cells[place]).iter().zip(self.lines[place]) {
            for along in [-CORNER, CORNER] {
                let inside = self.color_near(side, along, CORNER);
                let outside = self.color_near(side, along, 1.0 - CORNER);
                let is_a_shadow =
                    color::distance(inside, outside) < color::distance(inside, corners[0]) / 2.0;
                if has_line && is_a_shadow && !self.is_a_screenshot {
                    shades.push(inside);
                }
            }
        }
        Paper { cleanest: corners[0], shades }
    }

    /// Whether this cell's ground is that of a blank, maybe itself, which the ground fills to the rim.
    fn has_the_ground_of_a_clean_cell(&self, place: usize) -> bool {
        let ground = self.looks[place].ground;
        let is_alike = |look: &&Look| look.digit == 0 && color::distance(look.ground, ground) < GRAIN;
        self.looks.iter().filter(is_alike).any(|look| self.is_filled_to_the_rim(look))
    }

    fn is_filled_to_the_rim(&self, look: &Look) -> bool {
        const RIM: f32 = 0.42;
        let mut rim = Vec::new();
        for side in sides(&self.cells[look.place]) {
            rim.extend((-5..5).map(|step| color::at(side.at(RIM * step as f32 / 5.0, RIM), self.picture)));
        }
        5 * rim.iter().filter(|&&color| look.has_ground(color)).count() > 4 * rim.len()
    }

    /// The spots of a radius that lie where a digit would.
    pub(super) fn spots(&self, place: usize, radius: f32, paper: &Paper) -> Vec<Spot> {
        const SHIFTS: [f32; 5] = [-0.14, -0.07, 0.0, 0.07, 0.14];
        let mut spots = Vec::new();
        for right in SHIFTS {
            for down in SHIFTS {
                let disc = self.cells[place].moved(right, down).scaled(radius * self.digit_height);
                spots.extend(self.spot_in(&disc, paper));
            }
        }
        spots
    }

    /// The axes go from the middle of the disc to its rim.
    fn spot_in(&self, disc: &Axes, paper: &Paper) -> Option<Spot> {
        const STEPS: i32 = 5;
        let mut colors = Vec::new();
        for right in -STEPS..=STEPS {
            for down in (-STEPS..=STEPS).filter(|down| right * right + down * down < STEPS * STEPS) {
                let point = disc.at(right as f32 / STEPS as f32, down as f32 / STEPS as f32);
                let color = color::at(point, self.picture);
                if self.is_paper(color, paper) {
                    return None;
                }
                colors.push(color);
            }
        }
        let color = color::median(&colors);
        let leeway = (color::distance(color, paper.cleanest).min(self.digit_contrast) / 4.0).max(GRAIN);
        let is_even = colors.iter().all(|&other| color::distance(other, color) < leeway);
        // Creases and blurred pencil marks are faint too, but they are not even.
        let is_faint = colors.iter().any(|&other| paper.distance_to(other) < self.gap);
        (is_even || !is_faint).then_some(Spot { color, is_even })
    }

    fn is_paper(&self, color: Color, paper: &Paper) -> bool {
        if self.is_a_screenshot {
            // Compression smears the hue of colored pencil marks over their cell.
            paper.distance_to(color) < self.gap
        } else {
            paper.distance_to(color) < FAINT_GAP && paper.has_hue_of(color)
        }
    }
}
