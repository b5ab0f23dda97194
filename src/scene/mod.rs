//! A moment of a solve becomes a display list. Nothing here knows which technique made a step.

mod board;
mod caption;
pub(crate) mod display;
mod evidence;
mod exhibit;
mod file;
pub(crate) mod font;
mod layout;
mod legend;
mod panel;
mod path;
mod pips;
mod route;
mod symbol;
#[cfg(test)]
mod tests;
mod theme;
mod wrap;

pub(crate) use caption::Caption;
pub use font::{Font, FontError};
pub(crate) use layout::{Lattice, Layout};
pub use theme::{Theme, ThemeError};

use crate::solve::Trace;
use crate::storyboard::{Moment, View};
use board::BoardPainter;
use display::Scene;
use exhibit::Exhibit;
use font::Fonts;
use symbol::Pen;

/// Everything that stays the same from one frame to the next.
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) layout: &'a Layout,
    pub(crate) theme: &'a Theme,
    pub(crate) fonts: &'a Fonts,
    pub(crate) title: Option<&'a str>,
}

impl Stage<'_> {
    pub(crate) fn scene(self, moment: Moment) -> Scene {
        let mut scene = Scene::new(self.layout.width, self.layout.height, self.theme.page);
        let board = BoardPainter::new(self, moment);
        let step = moment.view.shows_a_step().then(|| &self.trace.steps()[moment.step - 1]);
        let pen =
            Pen { stage: self, accent: step.map_or(self.theme.text, |step| self.theme.level(step.level())) };
        let exhibit = step.map(|step| Exhibit::of(step, moment.view)).unwrap_or_default();
        evidence::draw(&mut scene, &board, &exhibit, pen);
        if let Some(panel) = &self.layout.panel {
            board.labels(&mut scene, exhibit.changed, pen.accent);
            let key =
                if moment.view == View::Closing { legend::tally(self.trace) } else { legend::key(&exhibit) };
            panel::draw(&mut scene, pen, panel, moment, key);
        }
        scene
    }
}
