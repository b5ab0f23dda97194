//! A moment of a solve becomes a display list. Nothing here knows which technique made a step.
//!
//! A [`Figure`] says what is to be shown on the board, from a step's evidence or its beats. The overlay
//! finds where that goes, and a [`Pen`] draws its symbols there and in the panel's key.

mod board;
pub(crate) mod display;
mod figure;
mod file;
pub(crate) mod font;
mod layout;
mod overlay;
mod panel;
mod path;
mod pips;
mod route;
mod symbol;
#[cfg(test)]
mod tests;
mod theme;

pub use font::{Font, FontError};
pub(crate) use layout::{Lattice, Layout, Room};
pub(crate) use theme::Veil;
pub use theme::{Theme, ThemeError};

use crate::solve::Trace;
use crate::storyboard::Moment;
use board::BoardPainter;
use display::Scene;
use figure::Figure;
use font::Fonts;
use symbol::Pen;

/// Everything that stays the same from one frame to the next.
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) layout: &'a Layout,
    pub(crate) theme: &'a Theme,
    pub(crate) veil: &'a Veil,
    pub(crate) fonts: &'a Fonts,
    pub(crate) title: Option<&'a str>,
}

impl Stage<'_> {
    pub(crate) fn scene(self, moment: Moment) -> Scene {
        let mut scene = Scene::new(self.layout.width, self.layout.height, self.theme.page);
        let step = moment.shown_step(self.trace);
        let figure = Figure::of(self.trace, moment);
        let pen =
            Pen { stage: self, accent: step.map_or(self.theme.text, |step| self.theme.level(step.level())) };
        let board = BoardPainter::new(self, moment, &figure);
        overlay::draw(&mut scene, &board, &figure, pen);
        if let Some(panel) = &self.layout.panel {
            board.labels(&mut scene, pen);
            panel::draw(&mut scene, pen, panel, moment, &figure);
        }
        scene
    }
}
