//! The frame that tells a learner what pencil marks are.

use std::sync::Arc;

use super::{FramePlan, LessonWords, Moment, View};
use crate::solve::Trace;
use crate::words::{Hue, Phrase, phrase};

/// The board after so many steps, with one cell to explain the marks by. It needs a cell whose marks the digits
/// in its houses alone account for.
pub(super) fn frame(trace: &Arc<Trace>, step: usize) -> Option<FramePlan> {
    let board = trace.board_after(step);
    let geometry = board.geometry();
    let in_its_houses = |cell| board.digits_in(geometry.area_of(geometry.houses_of(cell).iter().copied()));
    let untouched =
        board.empty().iter().filter(|&cell| board.marks(cell) == geometry.digits() - in_its_houses(cell));
    let cell = untouched.min_by_key(|&cell| (board.marks(cell).len() < 2, board.marks(cell).len()))?;
    let rules = trace.puzzle().rules();
    let example = phrase!(
        "marks-example",
        cell = Phrase::from(cell).in_hue(Hue::Ink),
        digits = Phrase::or(board.marks(cell).iter()),
        kinds = Phrase::and(
            rules.kinds().filter(|&kind| rules.houses_of(cell).any(|house| house.kind() == kind))
        ),
    );
    let example = if board.marks(cell) == geometry.digits() {
        phrase!("marks-at-first", cell = Phrase::from(cell).in_hue(Hue::Ink))
    } else {
        example
    };
    let words = LessonWords {
        heading: Some(phrase!("title-marks")),
        paragraphs: vec![phrase!("marks-meaning"), example],
        ..LessonWords::default()
    };
    Some(FramePlan::new(trace, Moment { step, view: View::Marks { cell }, pencil_marks: true }).saying(words))
}
