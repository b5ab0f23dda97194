//! Cells that something hides, such as a coin, a blot, a thumb or a pen. They would pass for blanks.
//!
//! A small cover is a spot in the cell that is thicker than any stroke, and has none of the paper's colors.
//! A large one fills the cell as a highlight does, but it does not keep to the cell's lines.

use image::RgbImage;

use super::look::{self, Look};
use super::sight::Sight;
use crate::input::picture::axes::Axes;
use crate::input::picture::color::{self, Color};
use crate::input::picture::grid::{Places, ruling};
use crate::input::picture::pixels::Pixels;
use crate::input::picture::pyramid::Pyramid;
use crate::sorting::Sort;

/// A cover differs from the paper by this much in red, green and blue together. A screen's paper is even.
const GAP_ON_A_SCREEN: f32 = 12.0;
/// In a photo, it differs by this part of the digits' contrast, within these bounds.
const GAP_BY_CONTRAST: f32 = 0.14;
const LEAST_GAP: f32 = 19.0;
const MOST_GAP: f32 = 34.0;
/// A spot of one even color needs to differ only by this much, or by the second gap in hue alone.
const FAINT_GAP: f32 = 17.0;
const HUE_GAP: f32 = 8.0;
/// Even colors differ by this much in a photo.
const GRAIN: f32 = 9.0;
/// A cell that has lost only half of its lines must differ by this much, since faint lines get lost too.
const WIDE_GAP: f32 = 45.0;
/// Radii, as parts of a digit's height. A small spot is thicker than a stroke, and a large one than a digit.
const SMALL_SPOT: f32 = 0.28;
const LARGE_SPOT: f32 = 0.46;
/// In cells. Spots that were measured by smaller digits would fit into a blurred pencil mark.
const LEAST_DIGIT_HEIGHT: f32 = 0.4;
/// From the middle of a cell to where its corners are looked at, clear of the lines. In cells.
const CORNER: f32 = 0.37;

pub(super) fn covered_cells(sight: &Sight, looks: &[Look], pixels: &Pixels, has_cages: bool) -> Places {
    let page = Page { has_cages, ..Page::of(sight, looks, &pixels.colors, &pixels.grays) };
    (0..looks.len()).filter(|&place| page.is_covered(place)).collect()
}

/// A grid as it lies in the picture, and what is usual in it.
struct Page<'a> {
    picture: &'a RgbImage,
    cells: &'a [Axes],
    looks: &'a [Look],
    /// For each cell, which of its `sides` have a line.
    lines: Vec<[bool; 4]>,
    is_ruled: bool,
    is_a_screenshot: bool,
    has_cages: bool,
    /// In cells.
    digit_height: f32,
    digit_contrast: f32,
    /// The least difference from the paper that is not the light's doing.
    gap: f32,
}

/// A round part of a cell that shows no paper.
struct Spot {
    color: Color,
    /// Whether it has one color, and so no glyph in it.
    is_even: bool,
}

impl<'a> Page<'a> {
    fn of(sight: &'a Sight, looks: &'a [Look], picture: &'a RgbImage, pyramid: &Pyramid) -> Self {
        let lines: Vec<_> =
            sight.mesh.cells.iter().map(|cell| sides(cell).map(|side| has_line(&side, pyramid))).collect();
        let missing_sides = lines.as_flattened().iter().filter(|&&has_line| !has_line).count();
        let is_printed = |look: &&Look| look.digit > 0 && !sight.estimates[look.place].is_written();
        let mut contrasts: Vec<_> = looks.iter().filter(is_printed).map(Look::contrast).collect();
        contrasts.sort_by(f32::total_cmp);
        let digit_contrast = contrasts.get(contrasts.len() / 2).copied().unwrap_or(0.0);
        let is_a_screenshot = look::is_a_screenshot(looks);
        let gap_in_a_photo = (GAP_BY_CONTRAST * digit_contrast).clamp(LEAST_GAP, MOST_GAP);
        Self {
            picture,
            cells: &sight.mesh.cells,
            looks,
            lines,
            // With more than an eighth of its sides unruled, a grid has too few lines to tell by.
            is_ruled: 2 * missing_sides <= looks.len(),
            is_a_screenshot,
            has_cages: false,
            digit_height: sight.digit_height().max(LEAST_DIGIT_HEIGHT),
            digit_contrast,
            gap: if is_a_screenshot { GAP_ON_A_SCREEN } else { gap_in_a_photo },
        }
    }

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

    /// A cage's dashes hide the paper at a cell's rim. But a tint is used again elsewhere, or else it reaches them.
    fn has_a_cages_tint(&self, place: usize) -> bool {
        const WITHIN_THE_DASHES: f32 = 0.33;
        let look = &self.looks[place];
        let is_far = |other: &&Look| self.cells_apart(other.place, place) > 1;
        let reaches =
            |side: &Axes| look.has_ground(self.color_near(side, WITHIN_THE_DASHES, WITHIN_THE_DASHES));
        self.has_cages
            && (self.looks.iter().filter(is_far).any(|other| other.has_ground(look.ground))
                || sides(&self.cells[place]).iter().filter(|side| reaches(side)).count() >= 3)
    }

    /// In a king's moves.
    fn cells_apart(&self, one: usize, other: usize) -> usize {
        let side = self.looks.len().isqrt();
        (one / side).abs_diff(other / side).max((one % side).abs_diff(other % side))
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

    /// The ground that most cells within two of this one have.
    fn ground_around(&self, place: usize) -> Color {
        let is_near = |look: &&Look| self.cells_apart(look.place, place) <= 2;
        color::median(&self.looks.iter().filter(is_near).map(|look| look.ground).collect::<Vec<_>>())
    }

    fn corners(&self, place: usize) -> [Color; 4] {
        sides(&self.cells[place]).map(|side| self.color_near(&side, CORNER, CORNER))
    }

    /// The color at a place in a cell, without the grain.
    fn color_near(&self, cell: &Axes, right: f32, down: f32) -> Color {
        color::median(&color::samples(&cell.moved(right, down).scaled(0.09), 3, self.picture))
    }

    fn paper_in(&self, place: usize) -> Paper {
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
    fn spots(&self, place: usize, radius: f32, paper: &Paper) -> Vec<Spot> {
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

/// The colors that a clean cell may have: that of its cleanest corner, mixed with any one shade.
struct Paper {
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

/// The cell, turned so that each of its sides is at the bottom once.
fn sides(cell: &Axes) -> [Axes; 4] {
    [*cell, cell.turned(), cell.scaled(-1.0), cell.turned().scaled(-1.0)]
}

/// Whether a line runs along the bottom of a cell.
fn has_line(cell: &Axes, pyramid: &Pyramid) -> bool {
    const LEEWAY: f32 = 0.12;
    ruling::find(pyramid, cell.at(-0.5, 0.5), cell.right, cell.down)
        .is_some_and(|line| line.offset.abs() <= LEEWAY)
}
