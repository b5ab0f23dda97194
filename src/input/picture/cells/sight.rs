//! What the cells of one grid show, upright, with pencil marks told from digits.

use crate::input::picture::axes::Axes;
use crate::input::picture::grid::Mesh;
use crate::input::picture::models::digits::{self, Estimate, Form};
use crate::input::picture::models::patch::{self, Cutter, SIDE};
use crate::input::picture::models::totals;
use crate::input::picture::pyramid::Pyramid;
use crate::point::Point;
use crate::sorting::Sort;

/// Digits below this part of a cell get a closer look, in which they fill the second part.
const SMALL_HEIGHT: f32 = 0.36;
const CLOSE_HEIGHT: f32 = 0.45;
/// Beside the digits, a glyph below the first height is a pencil mark, and one above the second is none.
const MARK_HEIGHT: f32 = 0.76;
const DIGIT_HEIGHT: f32 = 0.86;
/// In a photo, a digit may seem so much shorter than it is.
const BLUR_IN_A_PHOTO: f32 = 0.13;
/// A killer may have no digit to compare its marks with, so its digits are taken to be at least this high.
const LEAST_HEIGHT_IN_A_CAGE: f32 = 0.38;
/// This part of a killer's cell is looked at. Its total and its dashes would pass for pencil marks.
const WITHIN_A_CAGE: f32 = 0.78;
/// With fewer votes for a pose, the grid may be a killer with no digits.
const FEWEST_VOTES: f32 = 2.5;
/// So many blanks are searched for a digit, each this far toward its corners.
const MOST_SEARCHED: usize = 4;
const SEARCH_STEP: f32 = 0.17;

pub(crate) struct Sight {
    pub(crate) mesh: Mesh,
    /// In reading order: where a model looked, and what it saw there.
    pub(super) views: Vec<Axes>,
    pub(crate) estimates: Vec<Estimate>,
    pub(super) forms: Vec<Form>,
}

impl Sight {
    /// The first look, at a grid that may be turned or mirrored.
    pub(crate) fn of(mesh: &Mesh, pyramid: &Pyramid) -> Self {
        let sight = Self::through(mesh.clone(), 1.0, pyramid);
        let (pose, votes) = sight.pose();
        let by_totals = if votes < FEWEST_VOTES { pose_by_totals(mesh, pyramid) } else { None };
        match by_totals.unwrap_or(pose) {
            0 => sight,
            quarters @ 1..4 => Self::through(mesh.turned_back(quarters), 1.0, pyramid),
            pose => Self::through(mesh.turned_back(pose - 4).mirrored(), 1.0, pyramid),
        }
    }

    fn through(mesh: Mesh, span: f32, pyramid: &Pyramid) -> Self {
        let views: Vec<_> = mesh.cells.iter().map(|cell| cell.scaled(span)).collect();
        let (cutter, patches) = Cutter::with_patches(&views, pyramid);
        let estimate =
            |(place, patch)| if cutter.is_clean(place) { digits::BLANK } else { digits::estimate(patch) };
        let (estimates, forms) = patches.iter().enumerate().map(estimate).unzip();
        Self { mesh, views, estimates, forms }
    }

    /// The pose that most glyphs have, and its votes. A turned digit may look like no digit, so only blanks have no say.
    fn pose(&self) -> (usize, f32) {
        let votes = |pose: usize| -> f32 {
            let glyphs = self.estimates.iter().zip(&self.forms);
            glyphs.map(|(estimate, form)| (1.0 - estimate.chances[0]) * form.poses[pose]).sum()
        };
        let likeliest = (0..8).rev().max_by(|&one, &other| votes(one).total_cmp(&votes(other))).unwrap_or(0);
        (likeliest, votes(likeliest))
    }

    /// Looks again where digits are small, or are off the middles of their cells.
    pub(super) fn look_closer(&mut self, pyramid: &Pyramid, has_cages: bool) {
        let height = self.digit_height();
        if has_cages {
            *self = Self::through(self.mesh.clone(), WITHIN_A_CAGE, pyramid);
        } else if height < SMALL_HEIGHT && self.digit_count() > 0 {
            *self = Self::through(self.mesh.clone(), height / CLOSE_HEIGHT, pyramid);
        }
        let (cutter, _) = Cutter::with_patches(&self.views, pyramid);
        let strays = if has_cages { Vec::new() } else { self.stray_digits(&cutter) };
        for place in 0..self.views.len() {
            let (right, down) = self.estimates[place].offset;
            let estimate = &self.estimates[place];
            if estimate.is_a_digit() && right.abs().max(down.abs()) > 0.12 {
                self.look_at(place, self.views[place].moved(right, down), &cutter);
            } else if estimate.chances[0] < 0.2 && estimate.options().contains(&0) {
                // The marks of the cells around it may be what makes it doubtful.
                self.look_at(place, self.views[place].moved(right, down).scaled(0.85), &cutter);
            }
        }
        for place in (0..self.views.len()).filter(|_| has_cages) {
            if self.estimates[place].options().len() > 1 && self.is_in_pieces(place, pyramid) {
                self.estimates[place] = digits::BLANK.0;
            }
        }
        for (place, view) in strays {
            self.look_at(place, view, &cutter);
            // Two looks disagree about such a cell, so it is doubtful.
            self.estimates[place].discount(0.5);
        }
    }

    /// A killer's pencil marks are so close that a column of them looks like a digit. But they have gaps between.
    fn is_in_pieces(&self, place: usize, pyramid: &Pyramid) -> bool {
        let middle = Axes { origin: self.middle_of_glyph(place), ..self.mesh.cells[place] };
        let patch = patch::standardized(&middle.stretched(0.45, 0.7 * self.height_of_glyph(place)), pyramid);
        let contrast = |row: &[f32]| {
            row.iter().copied().fold(f32::MIN, f32::max) - row.iter().copied().fold(f32::MAX, f32::min)
        };
        patch.chunks(SIDE).any(|row| contrast(row) < 0.2 * contrast(&patch))
    }

    fn look_at(&mut self, place: usize, view: Axes, cutter: &Cutter) {
        (self.estimates[place], self.forms[place]) = digits::estimate(&cutter.patch(&view));
        self.views[place] = view;
    }

    /// Where a crease has moved a line, a digit is off the middle of its patch, and may pass for a mark.
    /// So the blanks with the most ink are searched.
    fn stray_digits(&self, cutter: &Cutter) -> Vec<(usize, Axes)> {
        let least_height = DIGIT_HEIGHT * self.digit_height();
        let mut inky_blanks: Vec<_> = (0..self.views.len())
            .filter(|&place| self.estimates[place].chances[0] > 0.5)
            .map(|place| (cutter.inkiness(place), place))
            .filter(|(inkiness, _)| *inkiness > 0.5)
            .collect();
        inky_blanks.order_by(|one, other| other.0.total_cmp(&one.0));
        let mut found = Vec::new();
        for (_, place) in inky_blanks.into_iter().take(MOST_SEARCHED) {
            let middle = self.views[place];
            let shows_a_stray_digit = |view: &Axes| {
                let (estimate, _) = digits::estimate(&cutter.patch(view));
                let stray = (view.at(estimate.offset.0, estimate.offset.1) - middle.origin).length();
                estimate.chances[1..].iter().any(|&chance| chance > 0.97)
                    && !estimate.is_written()
                    && estimate.height > least_height
                    && stray > SEARCH_STEP * middle.pitch()
            };
            let ways = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
            let around = ways.map(|(right, down)| middle.moved(right * SEARCH_STEP, down * SEARCH_STEP));
            found.extend(around.into_iter().find(shows_a_stray_digit).map(|view| (place, view)));
        }
        found
    }

    /// The places of the cells that are likely to hold a digit.
    pub(super) fn digits(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.estimates.len()).filter(|&place| self.estimates[place].is_a_digit())
    }

    pub(crate) fn digit_count(&self) -> usize {
        self.digits().count()
    }

    pub(super) fn middle_of_glyph(&self, place: usize) -> Point {
        let (right, down) = self.estimates[place].offset;
        self.views[place].at(right, down)
    }

    /// As a part of its cell.
    pub(super) fn height_of_glyph(&self, place: usize) -> f32 {
        self.estimates[place].height * self.views[place].pitch() / self.mesh.cells[place].pitch()
    }

    /// Whether every digit lies near the middle of a cell. If not, the mesh may be off enough to miss others.
    pub(crate) fn is_centered(&self) -> bool {
        self.digits().all(|place| {
            let cell = &self.mesh.cells[place];
            (self.middle_of_glyph(place) - cell.origin).length() < SEARCH_STEP * cell.pitch()
        })
    }

    /// That of printed digits, as a part of a cell.
    pub(super) fn digit_height(&self) -> f32 {
        // No puzzle without cages has fewer givens, so the tallest so many glyphs are digits.
        let fewest_givens = match self.mesh.side() {
            4 => 4,
            6 => 8,
            8 => 14,
            _ => 17,
        };
        let printed = self.digits().filter(|&place| !self.estimates[place].is_written());
        let mut heights: Vec<_> = printed.map(|place| self.height_of_glyph(place)).collect();
        heights.order_by(|one, other| other.total_cmp(one));
        heights.truncate(fewest_givens);
        heights.get(heights.len() * 2 / 3).copied().unwrap_or(CLOSE_HEIGHT)
    }

    /// Takes short printed glyphs for pencil marks.
    pub(super) fn discount_marks(&mut self, is_a_screenshot: bool, has_cages: bool) {
        let digit_height = self.digit_height().max(if has_cages { LEAST_HEIGHT_IN_A_CAGE } else { 0.0 });
        let sizes: Vec<_> =
            (0..self.views.len()).map(|place| self.height_of_glyph(place) / digit_height).collect();
        // Marks that each have a place in the cell have the 5 in the middle, and may be nearly as tall as digits.
        let short: Vec<_> = self.digits().filter(|&place| sizes[place] < DIGIT_HEIGHT).collect();
        let are_fives_marks =
            short.len() > 2 && short.iter().all(|&place| self.estimates[place].likeliest() == 5);
        for (estimate, size) in self.estimates.iter_mut().zip(sizes) {
            if size < DIGIT_HEIGHT && !estimate.is_written() {
                let leeway = if is_a_screenshot { 0.0 } else { BLUR_IN_A_PHOTO };
                let tallness = (size + leeway - MARK_HEIGHT) / (DIGIT_HEIGHT - MARK_HEIGHT);
                estimate.discount(if are_fives_marks { 0.0 } else { tallness.clamp(0.0, 1.0) });
            }
        }
    }
}

/// A killer may have no digits, but its first row has totals.
fn pose_by_totals(mesh: &Mesh, pyramid: &Pyramid) -> Option<usize> {
    let clear_totals = |quarters: usize| {
        let first_row = mesh.turned_back(quarters).cells.into_iter().take(mesh.side());
        first_row.filter(|cell| totals::total_in(cell, pyramid).is_clear()).count()
    };
    (0..4).rev().max_by_key(|&quarters| clear_totals(quarters)).filter(|&quarters| clear_totals(quarters) > 1)
}
