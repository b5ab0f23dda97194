//! A moment of a solve becomes a display list. Nothing here knows which technique made a step.
//!
//! A [`Figure`] says what is to be shown on the board, from a step's pattern, beats or evidence. The overlay
//! finds where that goes, and a [`Pen`] draws its symbols there and in the panel's key.

mod backdrop;
mod board;
mod case_boards;
mod cell_layout;
mod clues;
pub(crate) mod color;
pub(crate) mod display;
mod entrance;
mod figure;
pub(crate) mod font;
mod layout;
pub(crate) mod meaning;
pub(crate) mod motion;
mod overlay;
mod panel;
mod path;
mod pips;
pub(crate) mod plane;
pub(crate) mod print;
mod shading;
mod spots;
mod stage;
mod symbol;
#[cfg(test)]
mod tests;
mod theme;

pub(crate) use cell_layout::CellLayout;
pub use font::{Font, FontError};
pub(crate) use layout::{Layout, Room};
pub(crate) use stage::Stage;
pub(crate) use theme::{FadedColors, Inks};
pub use theme::{Theme, ThemeError};

use crate::solve::Verdict;
use crate::storyboard::Moment;
use board::BoardPainter;
use display::Scene;
use entrance::Entrances;
use figure::Figure;
use symbol::Pen;

/// Asks a scene to say how its parts arrive.
#[derive(Clone, Copy)]
pub(crate) struct Motion {
    /// The moment of the frame before.
    pub(crate) before: Option<Moment>,
}

impl<'a> Stage<'a> {
    pub(crate) fn scene(self, moment: Moment, motion: Option<Motion>) -> Scene {
        let mut scene = Scene::new(self.layout.width, self.layout.height, self.theme.page);
        let figure = if self.layout.is_explained {
            Figure::of(self.trace, moment)
        } else {
            Figure::plain(self.trace, moment)
        };
        let pen = self.pen(moment, &figure);
        if figure.case_boards.is_empty() {
            let entrances = motion.map(|motion| Entrances::new(self, motion.before, moment, &figure));
            let board = BoardPainter::new(self, moment, &figure, entrances.as_ref());
            overlay::draw(&mut scene, &board, &figure, pen);
            if self.layout.is_explained && !self.is_for_a_child() {
                board.labels(&mut scene, pen);
            }
        } else {
            case_boards::draw(&mut scene, pen, moment, &figure.case_boards);
        }
        scene.meaning.board_items = scene.items.len();
        scene.meaning.marks = figure.marks();
        if let Some(panel) = &self.layout.panel {
            panel::draw(&mut scene, pen, panel, moment, &figure);
        }
        scene
    }

    fn is_for_a_child(self) -> bool {
        self.lesson_words.is_some_and(|words| words.is_for_a_child)
    }

    fn pen(self, moment: Moment, figure: &Figure) -> Pen<'a> {
        let accent = match moment.shown_step(self.trace) {
            _ if moment.asks_for_a_move(self.trace) => self.theme.text,
            Some(step) if step.verdict() == Some(Verdict::Wrong) => self.theme.removed,
            Some(step) => self.theme.level(step.level()),
            None if !figure.ringed.is_empty() => self.theme.removed,
            None => self.theme.text,
        };
        Pen { stage: self, accent }
    }
}
