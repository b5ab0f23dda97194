//! The board itself: cells, lines, digits, pencil marks and the numbers along its edges.

use super::display::{Color, Point, Scene};
use super::font::{Type, Weight};
use super::layout::Lattice;
use super::{Stage, pips};
use crate::board::{Board, Candidate, Cell, Cells, Digit, House, HouseKind};
use crate::solve::Placement;
use crate::storyboard::{Moment, View};

pub(super) struct BoardPainter<'a> {
    pub(super) stage: Stage<'a>,
    pub(super) lattice: &'a Lattice,
    moment: Moment,
    /// The digits that steps have placed by now.
    placed: Vec<Placement>,
}

impl<'a> BoardPainter<'a> {
    pub(super) fn new(stage: Stage<'a>, moment: Moment) -> Self {
        let steps = &stage.trace.steps()[..moment.steps_done()];
        let mut placed: Vec<_> = steps.iter().flat_map(|step| step.placements()).copied().collect();
        if let View::Placing { to_come } = moment.view {
            placed.truncate(placed.len() - to_come);
        }
        Self { stage, lattice: &stage.layout.lattice, moment, placed }
    }

    /// The board whose candidates are on show: a step is argued on the board before it.
    pub(super) fn marked_board(&self) -> &'a Board {
        self.stage.trace.board_after(self.moment.step - usize::from(self.moment.view.shows_a_step()))
    }

    pub(super) fn has_pencil_marks(&self) -> bool {
        self.moment.pencil_marks
    }

    /// The cells that show a full-size digit.
    pub(super) fn filled(&self) -> impl Iterator<Item = Cell> {
        let at_start = self.stage.trace.start().grid().digits().map(Candidate::cell);
        at_start.chain(self.placed.iter().map(Placement::cell))
    }

    /// The candidates that show as pencil marks.
    pub(super) fn marks(&self) -> impl Iterator<Item = Candidate> {
        let still_empty = self.stage.trace.board_after(self.moment.steps_done()).empty();
        let shown = move |mark: &Candidate| self.moment.pencil_marks && still_empty.contains(mark.cell());
        self.marked_board().open().iter().filter(shown)
    }

    pub(super) fn cells(&self, scene: &mut Scene, tinted: Cells, changed: Cells) {
        let theme = self.stage.theme;
        let shade = |cell: Cell| usize::from(cell.house(HouseKind::Box).number().is_multiple_of(2));
        for house in HouseKind::Box.houses() {
            scene.rect(self.lattice.span(house.cell(0), house.cell(8)), theme.boxes[shade(house.cell(0))]);
        }
        tinted.iter().for_each(|cell| scene.rect(self.lattice.cell(cell), theme.tints[shade(cell)]));
        changed.iter().for_each(|cell| scene.rect(self.lattice.cell(cell), theme.page));
        for (numbers, color) in [(&[1, 2, 4, 5, 7, 8][..], theme.cell_line), (&[0, 3, 6, 9], theme.box_line)]
        {
            numbers
                .iter()
                .flat_map(|&number| self.lattice.lines(number))
                .for_each(|line| scene.rect(line, color));
        }
    }

    pub(super) fn digits(&self, scene: &mut Scene) {
        let (trace, theme) = (self.stage.trace, self.stage.theme);
        let mut draw = |cell, digit: Digit, weight: Weight, color| {
            let font = weight.at(self.lattice.unit * 0.62);
            self.stage.fonts.centered(scene, digit.to_char(), self.lattice.center(cell), font, color);
        };
        for digit in trace.start().grid().digits() {
            let weight = if trace.givens().holds(digit) { Weight::Bold } else { Weight::Medium };
            draw(digit.cell(), digit.digit(), weight, theme.given);
        }
        for placed in &self.placed {
            draw(placed.cell(), placed.digit(), Weight::Medium, theme.level(placed.level()));
        }
        for placed in self.placed.iter().filter(|_| theme.level_pips) {
            let below = self.lattice.center(placed.cell()) + Point::new(0.0, self.lattice.unit * 0.31);
            pips::draw(scene, placed.level(), below, self.lattice.unit * 0.065, theme.level(placed.level()));
        }
    }

    pub(super) fn pencil_marks(&self, scene: &mut Scene, is_plain: impl Fn(Candidate) -> bool) {
        let font = Weight::Medium.at(self.lattice.unit * 0.27);
        for mark in self.marks().filter(|&mark| is_plain(mark)) {
            let (digit, slot) = (mark.digit().to_char(), self.lattice.slot(mark));
            self.stage.fonts.centered(scene, digit, slot, font, self.stage.theme.given);
        }
    }

    /// Row and column numbers. Those of the cells that a step changes stand out.
    pub(super) fn labels(&self, scene: &mut Scene, changed: Cells, accent: Color) {
        let (bounds, unit) = (self.lattice.bounds(), self.lattice.unit);
        let look = |house: House| -> (Type, Color) {
            if (house.area() & changed).is_empty() {
                (Weight::Medium.at(unit * 0.27), self.stage.theme.muted)
            } else {
                (Weight::Bold.at(unit * 0.33), accent)
            }
        };
        for digit in Digit::all() {
            let cell = Cell::at(digit.index() * 10);
            let center = self.lattice.center(cell);
            let beside = (HouseKind::Row, Point::new(bounds.left as f32 - unit * 0.25, center.y));
            let above = (HouseKind::Column, Point::new(center.x, bounds.top as f32 - unit * 0.25));
            for (kind, place) in [beside, above] {
                let (font, color) = look(cell.house(kind));
                self.stage.fonts.centered(scene, digit.to_char(), place, font, color);
            }
        }
    }
}
