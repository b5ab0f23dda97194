//! The color of each hue, on the board and in the words.

use super::Theme;
use crate::scene::color::Color;
use crate::words::{Colored, Hue};

/// A theme's colors for the marks of one step.
#[derive(Clone, Copy)]
pub(crate) struct Inks<'a> {
    pub(crate) theme: &'a Theme,
    /// The color of the step's level.
    pub(crate) accent: Color,
}

impl Inks<'_> {
    pub(crate) fn of(self, hue: Hue) -> Color {
        let theme = self.theme;
        match hue {
            Hue::Case(index) => theme.cases[usize::from(index)],
            Hue::Set(index) | Hue::Filling(index) => theme.sets[usize::from(index)],
            Hue::Fin => theme.fin,
            Hue::Denial => theme.removed,
            Hue::Ink | Hue::Number => theme.given,
            Hue::Accent => self.accent,
        }
    }

    /// The ground of the cells that play a part.
    pub(crate) fn pale(self, hue: Hue) -> Color {
        if hue == Hue::Ink { self.theme.faded_tint() } else { self.theme.pale(self.of(hue)) }
    }

    /// For those who cannot tell the colors apart, the shape of the marks stands before the words that name them.
    pub(crate) fn with_cues(self, words: Colored) -> Colored {
        if !self.theme.level_pips {
            return words;
        }
        let mut words = words;
        for run in &mut words.0 {
            let shape = match run.hue {
                Some(Hue::Case(0) | Hue::Filling(0)) => '●',
                Some(Hue::Case(1) | Hue::Filling(1) | Hue::Fin) => '○',
                Some(Hue::Case(_)) => '■',
                Some(Hue::Ink) => '□',
                Some(Hue::Denial) => '✗',
                _ => continue,
            };
            run.text = format!("{shape}\u{a0}{}", run.text);
        }
        words
    }
}

impl Theme {
    /// The tint of a hard step, which is paler than that of a single.
    pub(crate) fn faded_tint(&self) -> Color {
        self.tints[0].mixed(self.page, 3, 4)
    }

    /// An ink that a digit can be read over. It is one of the shades that blend it with the page.
    pub(crate) fn faded(&self, ink: Color) -> Color {
        ink.mixed(self.page, 3, 5)
    }

    pub(super) fn pale(&self, ink: Color) -> Color {
        ink.mixed(self.page, if self.is_for_a_light_page() { 19 } else { 26 }, 100)
    }
}
