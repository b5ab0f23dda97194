//! What the 81 cells of one grid show, upright, with pencil marks told from digits.

use super::model::{self, Glance};
use super::patch::Cutter;
use super::point::Axes;
use super::pyramid::Pyramid;
use super::survey::Mesh;

/// No puzzle has fewer givens, so the tallest so many glyphs are digits.
const FEWEST_GIVENS: usize = 17;
/// Digits below this part of a cell get a closer look, in which they fill the second part.
const SMALL_HEIGHT: f32 = 0.36;
const CLOSE_HEIGHT: f32 = 0.45;
/// Beside the digits, a glyph below the first height is a pencil mark, and one above the second is none.
const MARK_HEIGHT: f32 = 0.76;
const DIGIT_HEIGHT: f32 = 0.86;
/// So many blanks are searched for a digit, each this far toward its corners.
const MOST_SEARCHED: usize = 4;
const SEARCH_STEP: f32 = 0.17;

pub(super) struct Sight {
    /// In reading order: the cells, where the model looked, and what it saw.
    pub(super) cells: Vec<Axes>,
    pub(super) views: Vec<Axes>,
    pub(super) glances: Vec<Glance>,
}

impl Sight {
    pub(super) fn of(mesh: &Mesh, pyramid: &Pyramid) -> Self {
        let mut sight = Self::through(mesh.0.clone(), pyramid);
        let pose = sight.pose();
        if pose != 0 {
            sight = Self::through(upright(&sight.views, pose), pyramid);
        }
        let height = sight.digit_height();
        if height < SMALL_HEIGHT && sight.digit_count() > 0 {
            let closer = sight.views.iter().map(|view| view.scaled(height / CLOSE_HEIGHT));
            sight = Self { cells: sight.cells.clone(), ..Self::through(closer.collect(), pyramid) };
        }
        sight.look_again(pyramid);
        sight.discount_marks();
        sight
    }

    fn through(views: Vec<Axes>, pyramid: &Pyramid) -> Self {
        let cutter = Cutter::for_grid(&views, pyramid);
        let glances = views.iter().map(|view| model::glance(&cutter.patch(view))).collect();
        Self { cells: views.clone(), views, glances }
    }

    /// Where a crease has moved a line, a digit is off the middle of its patch, and may pass for a mark.
    /// So the blanks with the most ink are searched, and each glyph that is off gets a look straight at it.
    fn look_again(&mut self, pyramid: &Pyramid) {
        let (cutter, digit_height) = (Cutter::for_grid(&self.views, pyramid), self.digit_height());
        let look = |view: Axes| (view, model::glance(&cutter.patch(&view)));
        let mut inky_blanks: Vec<_> = (0..81)
            .filter(|&place| self.glances[place].chances[0] > 0.5)
            .map(|place| (cutter.inkiness(&self.views[place]), place))
            .filter(|(inkiness, _)| *inkiness > 0.5)
            .collect();
        inky_blanks.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut found = Vec::new();
        for (_, place) in inky_blanks.into_iter().take(MOST_SEARCHED) {
            let ways = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
            let around = ways
                .map(|(right, down)| look(self.views[place].moved(right * SEARCH_STEP, down * SEARCH_STEP)));
            let middle = self.views[place];
            let is_a_stray_digit = |(view, glance): &(Axes, Glance)| {
                let stray = (view.at(glance.offset.0, glance.offset.1) - middle.origin).length();
                glance.chances[1..].iter().any(|&chance| chance > 0.97)
                    && glance.handwritten < 0.5
                    && glance.height > DIGIT_HEIGHT * digit_height
                    && stray > SEARCH_STEP * middle.pitch()
            };
            found.extend(around.into_iter().find(is_a_stray_digit).map(|stray| (place, stray)));
        }
        for (view, glance) in self.views.iter_mut().zip(&mut self.glances) {
            let (right, down) = glance.offset;
            if glance.chance_of_a_digit() > 0.5 && right.abs().max(down.abs()) > 0.12 {
                (*view, *glance) = look(view.moved(right, down));
            }
        }
        // Two looks disagree about such a cell, so it is doubtful.
        for (place, (view, mut glance)) in found {
            glance.chances.iter_mut().for_each(|chance| *chance /= 2.0);
            glance.chances[0] += 0.5;
            (self.views[place], self.glances[place]) = (view, glance);
        }
    }

    fn digits(&self) -> impl Iterator<Item = &Glance> {
        self.glances.iter().filter(|glance| glance.chance_of_a_digit() > 0.5)
    }

    /// Whether every digit lies near the middle of a cell. If not, the mesh may be off enough to miss others.
    pub(super) fn is_centered(&self) -> bool {
        let is_centered = |(view, glance): (&Axes, &Glance)| {
            let digit = view.at(glance.offset.0, glance.offset.1);
            self.cells.iter().any(|cell| (digit - cell.origin).length() < SEARCH_STEP * cell.pitch())
        };
        self.views
            .iter()
            .zip(&self.glances)
            .filter(|(_, glance)| glance.chance_of_a_digit() > 0.5)
            .all(is_centered)
    }

    pub(super) fn digit_count(&self) -> usize {
        self.digits().count()
    }

    /// The pose that most glyphs have. A turned digit may look like no digit, so only blanks have no say.
    fn pose(&self) -> usize {
        let votes = |pose: usize| -> f32 {
            self.glances.iter().map(|glance| (1.0 - glance.chances[0]) * glance.poses[pose]).sum()
        };
        (0..8).rev().max_by(|&one, &other| votes(one).total_cmp(&votes(other))).unwrap_or(0)
    }

    /// As a part of a view.
    pub(super) fn digit_height(&self) -> f32 {
        let is_printed = |glance: &&Glance| glance.handwritten < 0.5;
        let mut heights: Vec<_> = self.digits().filter(is_printed).map(|glance| glance.height).collect();
        heights.sort_by(|one, other| other.total_cmp(one));
        heights.truncate(FEWEST_GIVENS);
        heights.get(heights.len() * 2 / 3).copied().unwrap_or(CLOSE_HEIGHT)
    }

    fn discount_marks(&mut self) {
        let digit_height = self.digit_height();
        let is_short = |glance: &Glance| glance.height < DIGIT_HEIGHT * digit_height;
        // Marks that each have a place in the cell have the 5 in the middle, and may be nearly as tall as digits.
        let short: Vec<_> = self.digits().filter(|glance| is_short(glance)).map(Glance::likeliest).collect();
        let are_fives_marks = short.len() > 2 && short.iter().all(|&digit| digit == 5);
        for glance in self.glances.iter_mut().filter(|glance| glance.handwritten < 0.5) {
            let tallness = (glance.height / digit_height - MARK_HEIGHT) / (DIGIT_HEIGHT - MARK_HEIGHT);
            let is_no_mark = if are_fives_marks && is_short(glance) { 0.0 } else { tallness.clamp(0.0, 1.0) };
            glance.chances[0] += glance.chance_of_a_digit() * (1.0 - is_no_mark);
            glance.chances[1..].iter_mut().for_each(|chance| *chance *= is_no_mark);
        }
    }
}

/// The cells of a grid in one of the model's poses, as its own rows and columns run.
fn upright(views: &[Axes], pose: usize) -> Vec<Axes> {
    let mut views = views.to_vec();
    for _ in 0..pose % 4 {
        let turned_back = |index: usize| {
            let view = views[9 * (index % 9) + 8 - index / 9];
            Axes { right: view.down, down: view.right * -1.0, ..view }
        };
        views = (0..81).map(turned_back).collect();
    }
    if pose >= 4 {
        views.chunks_mut(9).for_each(<[Axes]>::reverse);
        views.iter_mut().for_each(|view| view.right = view.right * -1.0);
    }
    views
}
