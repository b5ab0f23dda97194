//! A moment of a solve becomes a display list. Nothing here knows which technique made a step.

mod board;
mod caption;
pub(crate) mod display;
mod evidence;
pub(crate) mod font;
mod layout;
mod legend;
mod panel;
mod path;
mod symbol;
mod theme;
mod wrap;

pub(crate) use layout::Layout;
pub(crate) use theme::Theme;

use crate::solve::Trace;
use crate::storyboard::{Moment, View};
use board::BoardPainter;
use display::Scene;
use font::Fonts;

/// Everything that stays the same from one frame to the next.
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) layout: &'a Layout,
    pub(crate) theme: &'a Theme,
    pub(crate) fonts: &'a Fonts,
}

impl Stage<'_> {
    pub(crate) fn scene(self, moment: Moment) -> Scene {
        let mut scene = Scene::new(self.layout.width, self.layout.height, self.theme.page);
        let board = BoardPainter::new(self, moment);
        if moment.view == View::Step {
            evidence::draw(&mut scene, &board, &self.trace.steps()[moment.step - 1]);
        } else {
            board.cells(&mut scene, &[]);
            board.digits(&mut scene);
            board.pencil_marks(&mut scene, |_| true);
        }
        if let Some(panel) = &self.layout.panel {
            board.labels(&mut scene);
            panel::draw(&mut scene, self, panel, moment);
        }
        scene
    }
}
