//! The board's digits and pencil marks, and the numbers along its edges.

use super::cell_layout::CellLayout;
use super::color::Color;
use super::display::Movement;
use super::display::Scene;
use super::entrance::Entrances;
use super::figure::{Badge, Figure};
use super::font::{Type, Weight};
use super::plane::Spot;
use super::spots::Spots;
use super::symbol::Pen;
use super::{Stage, pips};
use crate::board::{Board, Candidate, Cell, Cells, Digit, House, HouseKind, Symbols};
use crate::point::Point;
use crate::solve::Placement;
use crate::storyboard::{Moment, View};
use crate::words::Phrase;

pub(super) struct BoardPainter<'a> {
    pub(super) stage: Stage<'a>,
    pub(super) cell_layout: &'a CellLayout,
    pub(super) spots: Spots<'a>,
    moment: Moment,
    figure: &'a Figure,
    /// Without motion there are none.
    pub(super) entrances: Option<&'a Entrances<'a>>,
    /// The digits that steps have placed by now.
    placed: Vec<Placement>,
    /// The givens, and the saved digits that no step has erased.
    from_the_start: Vec<Candidate>,
}

impl<'a> BoardPainter<'a> {
    pub(super) fn new(
        stage: Stage<'a>,
        moment: Moment,
        figure: &'a Figure,
        entrances: Option<&'a Entrances<'a>>,
    ) -> Self {
        let mut placed = stage.trace.placed_after(moment.steps_done());
        let changed = stage.trace.board_after(moment.steps_done()).empty()
            | placed.iter().map(Placement::cell).collect();
        let left_out = changed | figure.emptied;
        let from_the_start =
            stage.trace.start().grid().digits().filter(|digit| !left_out.contains(digit.cell())).collect();
        if let View::Placing { to_come } = moment.view {
            placed.truncate(placed.len() - to_come);
        }
        placed.retain(|digit| !figure.emptied.contains(digit.cell()));
        let cell_layout = &stage.layout.cell_layout;
        let spots =
            Spots::new(cell_layout, figure, *moment.marked_board(stage.trace).open(), moment.pencil_marks);
        Self { stage, cell_layout, spots, moment, figure, entrances, placed, from_the_start }
    }

    pub(super) fn marked_board(&self) -> &'a Board {
        self.moment.marked_board(self.stage.trace)
    }

    pub(super) fn has_pencil_marks(&self) -> bool {
        self.moment.pencil_marks
    }

    /// The digits that show at full size.
    pub(super) fn filled(&self) -> impl Iterator<Item = Candidate> {
        self.from_the_start.iter().copied().chain(self.placed.iter().map(Placement::candidate))
    }

    /// The candidates that show as pencil marks.
    pub(super) fn marks(&self) -> impl Iterator<Item = Candidate> {
        let shown = self.stage.trace.board_after(self.moment.steps_done()).empty()
            - self.figure.concealed
            - self.figure.unmarked;
        let is_shown = move |mark: &Candidate| {
            let is_its_digit = self.figure.digit.is_none_or(|digit| digit == mark.digit());
            let takes_part = !self.figure.has_only_lit_marks || self.figure.lit.contains(*mark);
            self.moment.pencil_marks && shown.contains(mark.cell()) && is_its_digit && takes_part
        };
        self.marked_board().open().iter().filter(is_shown)
    }

    pub(super) fn symbol(&self, digit: Digit) -> &'static str {
        self.stage.trace.symbols().of(digit)
    }

    pub(super) fn digits(&self, scene: &mut Scene) {
        let trace = self.stage.trace;
        let theme = self.stage.theme;
        for &digit in &self.from_the_start {
            let weight = if trace.givens().holds(digit) { Weight::Bold } else { Weight::Medium };
            self.digit(scene, digit, weight, theme.given);
        }
        for placed in &self.placed {
            let during = self.entrances.and_then(|entrances| entrances.digit(placed.cell()));
            let grow = || Movement::grow(self.cell_layout.center(placed.cell()));
            scene.arriving(during, grow, |scene| self.placed_digit(scene, placed));
        }
    }

    fn digit(&self, scene: &mut Scene, digit: Candidate, weight: Weight, color: Color) {
        if self.stage.trace.is_wrong(digit) {
            // Its shape tells it apart where color cannot.
            let spot =
                Spot { center: self.cell_layout.center(digit.cell()), radius: self.cell_layout.unit * 0.34 };
            let pen = Pen { stage: self.stage, accent: color };
            return pen.badge(scene, Badge::WRONG, spot, Some(self.symbol(digit.digit())));
        }
        // Where some numbers take two characters, all are set smaller.
        let has_long_numbers =
            self.stage.trace.symbols() == Symbols::Numbers && self.cell_layout.rules.size() > 9;
        let size = self.cell_layout.unit * if has_long_numbers { 0.52 } else { 0.62 };
        let cell = digit.cell();
        let (font, color) = if !self.figure.is_faded
            || (self.figure.filled | self.figure.ringed | self.figure.in_clues).contains(cell)
        {
            (weight.at(size), color)
        } else if self.figure.digit == Some(digit.digit()) {
            (Weight::Bold.at(size), self.stage.theme.given)
        } else {
            (Weight::Regular.at(size * 0.86), self.stage.faded.faint)
        };
        self.stage.fonts.centered(
            scene,
            self.symbol(digit.digit()),
            self.cell_layout.center(cell),
            font,
            color,
        );
    }

    fn placed_digit(&self, scene: &mut Scene, placed: &Placement) {
        let theme = self.stage.theme;
        let unit = self.cell_layout.unit;
        let color = theme.level(placed.level());
        self.digit(scene, placed.cell().with(placed.digit()), Weight::Medium, color);
        // On a faded board no digit shows its level.
        if theme.level_pips && !self.figure.is_faded && !self.stage.trace.is_wrong(placed.candidate()) {
            let below = self.cell_layout.center(placed.cell()) + Point::new(0.0, unit * 0.31);
            pips::draw(scene, placed.level(), below, unit * 0.065, color);
        }
    }

    pub(super) fn pencil_marks(&self, scene: &mut Scene, is_wanted: impl Fn(Candidate) -> bool) {
        self.marks().filter(|&mark| is_wanted(mark)).for_each(|mark| self.pencil_mark(scene, mark));
    }

    pub(super) fn pencil_mark(&self, scene: &mut Scene, mark: Candidate) {
        let Stage { theme, faded, fonts, .. } = self.stage;
        let symbol = self.symbol(mark.digit());
        let is_lit = !self.figure.is_faded || self.figure.lit.contains(mark);
        let pale = if self.figure.read.contains(mark.cell()) { faded.mark } else { faded.faint };
        let color = if is_lit { theme.given } else { pale };
        if self.figure.digit.is_some() {
            // The disc tells a possible digit from a placed one.
            let spot = self.spots.of(mark).scaled(0.8);
            scene.add(spot.disc(), faded.token);
            let font = Weight::Medium.at(spot.radius * 1.4);
            fonts.centered(scene, symbol, spot.center, font.fitting(symbol), theme.given);
        } else if self.spots.are_enlarged(mark.cell()) {
            let spot = self.spots.of(mark);
            let font = Weight::Medium.at((spot.radius * 1.48).max(self.cell_layout.mark_size));
            fonts.centered(scene, symbol, spot.center, font.fitting(symbol), color);
        } else {
            let font = Weight::Medium.at(self.cell_layout.mark_size);
            fonts.centered(scene, symbol, self.spots.slot(mark), font.fitting(symbol), color);
        }
    }

    /// Row and column numbers. Those of the cells that a step changes, or a beat is about, stand out.
    pub(super) fn labels(&self, scene: &mut Scene, pen: Pen) {
        let bounds = self.cell_layout.extent();
        let unit = self.cell_layout.ninth;
        // The numbers of a large board have two digits, and less room.
        let size = if self.cell_layout.rules.size() > 9 { unit * 0.8 } else { unit };
        let is_one_step = self.moment.view.shows_a_step();
        let chosen = if is_one_step { self.figure.changed | self.figure.concluded } else { Cells::NONE };
        let strong = if self.figure.is_faded { self.stage.theme.text } else { pen.accent };
        let look = |house: House| -> (Type, Color) {
            if !self.stage.trace.geometry().area(house).meets(chosen) {
                (Weight::Medium.at(size * 0.27), self.stage.theme.muted)
            } else {
                (Weight::Bold.at(size * 0.33), strong)
            }
        };
        let Stage { fonts, narrator, .. } = self.stage;
        for number in 1..=self.cell_layout.rules.size() {
            let cell = Cell::in_lines(number, number);
            let center = self.cell_layout.center(cell);
            let beside = (HouseKind::Row, Point::new(bounds.left as f32 - unit * 0.25, center.y));
            let above = (HouseKind::Column, Point::new(center.x, bounds.top as f32 - unit * 0.25));
            for (kind, place) in [beside, above] {
                let (mut font, color) = look(cell.line(kind));
                let name = narrator.say(&Phrase::Label(cell.line(kind)));
                // A user's catalog may give lines longer names.
                let room = unit * 0.5;
                font.size *= ((room - 1.0) / fonts.width(&name, font)).clamp(0.5, 1.0);
                fonts.centered(scene, &fonts.shortened(&name, font, room), place, font, color);
            }
        }
    }
}
