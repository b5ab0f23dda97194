//! Sizes of paper, and the boards that sheets and books put on it.

use std::sync::Arc;

use super::{Animation, Settings, SettingsError};
use crate::board::Symbols;
use crate::scene::Inks;
use crate::scene::display::Scene;
use crate::scene::font::Fonts;
use crate::scene::print::{Booklet, Page, Press};
use crate::solve::Trace;
use crate::storyboard::{FramePlan, Moment, PencilMarks, StepRange, Style, View, digit_range, further_rules};
use crate::words::{Colored, Narrator, Phrase, phrase};

/// Boards are drawn at this size and then scaled, which gives their lines a weight that prints well.
const BOARD_SIDE: u32 = 900;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 mm.
    A5,
    /// 8.5 by 14 inches.
    Legal,
    /// 6 by 9 inches, as most paperbacks are.
    SixByNine,
}

impl Paper {
    /// Its width and height in points.
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::A5 => (419.53, 595.28),
            Self::Legal => (612.0, 1008.0),
            Self::SixByNine => (432.0, 648.0),
        }
    }
}

/// How many exercises a page has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, as wide as the page.
    One = 1,
    /// One above the other.
    Two = 2,
    /// Two rows of two.
    Four = 4,
    /// Three rows of two.
    Six = 6,
}

/// Draws and words what goes on paper.
#[derive(Debug)]
pub(super) struct Printer {
    paper: Paper,
    pub(super) settings: Settings,
    fonts: Fonts,
}

impl Printer {
    /// Of the settings, it takes the title, the font, the language and the theme's inks.
    pub(super) fn new(paper: Paper, settings: &Settings) -> Self {
        let settings = Settings {
            title: settings.drawn_title(),
            font: settings.font.clone(),
            language: settings.language.clone(),
            ..Settings::new().theme(settings.theme.for_paper()).size(BOARD_SIDE, BOARD_SIDE)
        };
        Self { paper, fonts: Fonts::new(settings.font.as_ref()), settings }
    }

    /// A solve's first board.
    pub(super) fn puzzle(&self, solve: &Arc<Trace>) -> Result<Scene, SettingsError> {
        self.plain(solve, 0, solve.rests_on_candidates())
    }

    /// Its last.
    pub(super) fn answer(&self, solve: &Arc<Trace>) -> Result<Scene, SettingsError> {
        self.plain(solve, solve.steps().len(), solve.rests_on_candidates() && !solve.is_solved())
    }

    fn plain(&self, solve: &Arc<Trace>, step: usize, pencil_marks: bool) -> Result<Scene, SettingsError> {
        // There is no key, so the digits have one color.
        let mut theme = self.settings.theme.clone();
        theme.levels = [theme.levels[0]; 7];
        theme.level_pips = false;
        let plan = FramePlan::new(solve, Moment { step, view: View::Board, pencil_marks });
        Ok(Animation::of_plans(vec![plan], self.settings.clone().theme(theme).style(Style::Plain))?.scene(0))
    }

    /// One step as a board with its marks: its question if `is_asked`, and else its reason.
    pub(super) fn step(
        &self,
        solve: &Trace,
        number: usize,
        marks: PencilMarks,
        is_asked: bool,
    ) -> Result<Animation, SettingsError> {
        let settings = self.settings.clone().style(Style::Board).pencil_marks(marks).ask(is_asked);
        Animation::new(solve.clone(), &settings.steps(StepRange::only(number)))
    }

    pub(super) fn narrator(&self, solve: &Trace) -> Narrator<'_> {
        Narrator::new(&self.settings.language, solve.symbols())
    }

    /// For the words of a page itself, which name no digit.
    pub(super) fn say(&self, phrase: Phrase) -> String {
        Narrator::new(&self.settings.language, Symbols::Numbers).say(&phrase)
    }

    pub(super) fn say_in_color(&self, solve: &Trace, phrase: &Phrase) -> Colored {
        let inks = Inks { theme: &self.settings.theme, accent: self.settings.theme.text };
        inks.with_cues(self.narrator(solve).say_in_color(phrase))
    }

    /// A puzzle's rules in a sentence or, for a variant, a few.
    pub(super) fn rules(&self, solve: &Trace) -> String {
        let kinds = Phrase::kinds(solve.puzzle().rules());
        let houses = phrase!("sheet-rules", kinds, range = digit_range(solve));
        self.narrator(solve)
            .say(&Phrase::sentences([houses].into_iter().chain(further_rules(solve.puzzle()))))
    }

    pub(super) fn title(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| self.say(phrase!("sheet-title")))
    }

    pub(super) fn press(&self) -> Press<'_> {
        Press { fonts: &self.fonts, theme: &self.settings.theme, paper: self.paper.size() }
    }

    /// Some pages as loose leaves.
    pub(super) fn booklet<'a>(&'a self, pages: Vec<Page<'a>>) -> Booklet<'a> {
        Booklet {
            fonts: &self.fonts,
            language: &self.settings.language,
            title: self.title(),
            paper: self.paper.size(),
            pages,
            bookmarks: Vec::new(),
            has_facing_pages: false,
        }
    }
}
