//! A variant's clues, by the conventions of print.
//!
//! `cages` and `lines` lie under the digits, and are pale enough to read over. Totals and `signs` stand where the
//! cell layout keeps the pencil marks away, so they are drawn last and nothing covers them.

mod cages;
mod lines;
mod signs;

use super::Stage;
use super::cell_layout::CellLayout;
use super::display::Scene;
use super::figure::Figure;
use super::font::Fonts;
use super::theme::{ClueInks, Theme};
use crate::board::{Cell, Clue, ClueKind};
use crate::point::Point;
use crate::sorting::Sort;

pub(super) struct CluePainter<'a> {
    cell_layout: &'a CellLayout,
    fonts: &'a Fonts,
    theme: &'a Theme,
    /// Those that the step reads come last, and so lie on top.
    clues: Vec<Inked<'a>>,
}

struct Inked<'a> {
    clue: &'a Clue,
    inks: ClueInks,
    is_read: bool,
}

impl<'a> CluePainter<'a> {
    pub(super) fn new(stage: Stage<'a>, figure: &Figure) -> Self {
        let inked = |(index, clue): (usize, &'a Clue)| {
            let is_read = figure.clues.contains(&index);
            let inks =
                ClueInks::of(clue.kind, stage.theme, (figure.is_faded && !is_read).then_some(stage.faded));
            Inked { clue, inks, is_read }
        };
        let mut clues: Vec<Inked> = stage.trace.geometry().clues().iter().enumerate().map(inked).collect();
        clues.retain(|inked| inked.is_read || !figure.has_only_lit_marks);
        clues.order_by_key(|inked| inked.is_read);
        Self { cell_layout: &stage.layout.cell_layout, fonts: stage.fonts, theme: stage.theme, clues }
    }

    pub(super) fn under_the_digits(&self, scene: &mut Scene) {
        self.parities(scene);
        self.lines(scene);
        self.cage_borders(scene);
    }

    pub(super) fn over_the_digits(&self, scene: &mut Scene) {
        self.signs(scene);
        self.cage_totals(scene);
    }

    fn of_kind(&self, kind: ClueKind) -> impl Iterator<Item = &Inked<'a>> {
        self.clues.iter().filter(move |inked| inked.clue.kind == kind)
    }

    /// So many cells in pixels, but no thinner than a line can be drawn.
    fn length(&self, cells: f32) -> f32 {
        (self.cell_layout.unit * cells).max(1.0)
    }

    fn middle_of(&self, cells: &[Cell]) -> Point {
        let sum = cells.iter().fold(Point::default(), |sum, &cell| sum + self.cell_layout.center(cell));
        sum * (1.0 / cells.len() as f32)
    }
}
