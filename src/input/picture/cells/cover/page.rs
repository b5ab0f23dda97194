//! What is usual in a grid's picture, against which a cover stands out.

use image::RgbImage;

use crate::input::picture::axes::Axes;
use crate::input::picture::cells::look::{self, Look};
use crate::input::picture::cells::sight::Sight;
use crate::input::picture::color::{self, Color};
use crate::input::picture::grid::ruling;
use crate::input::picture::pyramid::Pyramid;

/// A cover differs from the paper by this much in red, green and blue together. A screen's paper is even.
const GAP_ON_A_SCREEN: f32 = 12.0;
/// In a photo, it differs by this part of the digits' contrast, within these bounds.
const GAP_BY_CONTRAST: f32 = 0.14;
const LEAST_GAP: f32 = 19.0;
const MOST_GAP: f32 = 34.0;
/// In cells. Spots that were measured by smaller digits would fit into a blurred pencil mark.
const LEAST_DIGIT_HEIGHT: f32 = 0.4;
/// From the middle of a cell to where its corners are looked at, clear of the lines. In cells.
pub(super) const CORNER: f32 = 0.37;

/// A grid as it lies in the picture, and what is usual in it.
pub(super) struct Page<'a> {
    pub(super) picture: &'a RgbImage,
    pub(super) cells: &'a [Axes],
    pub(super) looks: &'a [Look],
    /// For each cell, which of its `sides` have a line.
    pub(super) lines: Vec<[bool; 4]>,
    pub(super) is_ruled: bool,
    pub(super) is_a_screenshot: bool,
    pub(super) has_cages: bool,
    /// In cells.
    pub(super) digit_height: f32,
    pub(super) digit_contrast: f32,
    /// The least difference from the paper that is not the light's doing.
    pub(super) gap: f32,
}

impl<'a> Page<'a> {
    pub(super) fn of(sight: &'a Sight, looks: &'a [Look], picture: &'a RgbImage, pyramid: &Pyramid) -> Self {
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

    /// A cage's dashes hide the paper at a cell's rim. But a tint is used again elsewhere, or else it reaches them.
    pub(super) fn has_a_cages_tint(&self, place: usize) -> bool {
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

    /// The ground that most cells within two of this one have.
    pub(super) fn ground_around(&self, place: usize) -> Color {
        let is_near = |look: &&Look| self.cells_apart(look.place, place) <= 2;
        color::median(&self.looks.iter().filter(is_near).map(|look| look.ground).collect::<Vec<_>>())
    }

    pub(super) fn corners(&self, place: usize) -> [Color; 4] {
        sides(&self.cells[place]).map(|side| self.color_near(&side, CORNER, CORNER))
    }

    /// The color at a place in a cell, without the grain.
    pub(super) fn color_near(&self, cell: &Axes, right: f32, down: f32) -> Color {
        color::median(&color::samples(&cell.moved(right, down).scaled(0.09), 3, self.picture))
    }
}

/// The cell, turned so that each of its sides is at the bottom once.
pub(super) fn sides(cell: &Axes) -> [Axes; 4] {
    [*cell, cell.turned(), cell.scaled(-1.0), cell.turned().scaled(-1.0)]
}

/// Whether a line runs along the bottom of a cell.
fn has_line(cell: &Axes, pyramid: &Pyramid) -> bool {
    const LEEWAY: f32 = 0.12;
    ruling::find(pyramid, cell.at(-0.5, 0.5), cell.right, cell.down)
        .is_some_and(|line| line.offset.abs() <= LEEWAY)
}
