//! The text that goes with the board: title, counter, heading, rule, words and key.

mod body;
mod breaks;
mod column;
mod key;
mod legend;
mod transcript;
mod wrap;

use super::display::Scene;
use super::figure::Figure;
use super::layout::Panel;
use super::symbol::Pen;
use crate::solve::Subject;
use crate::storyboard::{Caption, Moment, View};
use body::Extra;
use column::{Column, Measures};
pub(super) use wrap::{Look, Paragraph};

const LARGER_FOR_A_CHILD: f32 = 1.35;

pub(super) fn draw(scene: &mut Scene, pen: Pen, panel: &Panel, moment: Moment, figure: &Figure) {
    let trace = pen.stage.trace;
    let area = panel.area;
    let mut caption = Caption::of(trace, moment, pen.stage.narrator).with(pen.stage.lesson_words);
    if moment.view == View::Pattern {
        caption.lead_with_the_rule();
    }
    let mut column = Column {
        pen,
        measures: Measures::of(panel),
        left: area.left as f32,
        width: area.width() as f32,
        top: area.top as f32,
        bottom: area.bottom as f32,
    };
    if pen.stage.is_for_a_child() {
        column.measures.sentence *= LARGER_FOR_A_CHILD;
    }
    column.title(scene, panel);
    column.header(scene, panel, &caption);
    let asides = [&caption.term, &caption.remark, &caption.notice].into_iter().flatten();
    asides.for_each(|aside| column.notice(scene, aside));

    let own_key = match moment.view {
        View::Closing => key::closing(trace, figure),
        View::Folded { .. } if !figure.changed.is_empty() => key::of_a_run(),
        _ => key::of_figure(figure, trace.puzzle().rules()),
    };
    // In these no digit's color needs telling from another's.
    let has_one_level =
        trace.subject() == Subject::Example || matches!(moment.view, View::Pattern | View::Marks { .. });
    let extras = if pen.stage.is_for_a_child() {
        Vec::new()
    } else if figure.is_faded || has_one_level {
        vec![Extra::Key(own_key), Extra::Rule]
    } else {
        let is_anything_wrong = trace.may_have_wrong_digits()
            && trace.board_after(moment.steps_done()).grid().digits().any(|digit| trace.is_wrong(digit));
        vec![Extra::Rule, Extra::Key(key::levels(trace, moment, is_anything_wrong)), Extra::Key(own_key)]
    };
    if let (View::Beat { index, .. }, Some(step)) = (moment.view, moment.shown_step(trace)) {
        let beats = step.argument();
        let paragraphs = column.body(scene, &caption, column.indent(&beats[index]), extras);
        column.transcript(scene, beats, index, paragraphs);
    } else {
        let paragraphs = column.body(scene, &caption, 0.0, extras);
        column.draw_paragraphs(scene, &paragraphs);
    }
}
