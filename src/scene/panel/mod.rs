//! The text that goes with the board: title, counter, heading, rule, words and key.

mod body;
mod key;
mod legend;
mod transcript;
mod wrap;

use std::ops::Range;

use super::display::Scene;
use super::figure::Figure;
use super::font::{Type, Weight};
use super::layout::Panel;
use super::meaning::Voice;
use super::plane::{Point, Rect};
use super::symbol::Pen;
use crate::solve::Subject;
use crate::storyboard::{Caption, Moment, View};
use body::Extra;
pub(super) use wrap::{Look, Paragraph};

/// The share of the panel's width that the counter at its right may take.
const WIDEST_COUNTER: f32 = 0.6;

const LARGER_FOR_A_CHILD: f32 = 1.35;

/// Type sizes and spacing, in pixels.
#[derive(Clone, Copy)]
struct Measures {
    title: f32,
    counter: f32,
    heading: f32,
    sentence: f32,
    /// The words shrink to this before the rule and the keys give way, and then further before they are cut.
    smallest: f32,
    last_resort: f32,
    /// The rule, and the lines that stay on show behind a beat.
    earlier: f32,
    legend: f32,
    gap: f32,
}

impl Measures {
    fn of(panel: &Panel) -> Self {
        let size = |beside: f32, below: f32| {
            if panel.is_beside { beside * panel.scale } else { below * panel.scale }
        };
        Self {
            title: size(28.0, 28.0),
            counter: size(23.0, 22.0),
            heading: size(44.0, 36.0),
            sentence: size(31.0, 31.0),
            smallest: size(20.5, 20.5),
            last_resort: size(17.0, 17.0),
            earlier: size(22.0, 21.0),
            legend: size(18.0, 18.0),
            gap: size(26.0, 13.0),
        }
    }
}

/// Fills a panel from the top down and from the bottom up.
struct Column<'a> {
    pen: Pen<'a>,
    measures: Measures,
    left: f32,
    width: f32,
    /// The room that is still free.
    top: f32,
    bottom: f32,
}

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

impl Column<'_> {
    /// A title takes one line if it can, and else two.
    fn title(&mut self, scene: &mut Scene, panel: &Panel) {
        let stage = self.pen.stage;
        let measures = self.measures;
        let Some(title) = stage.title else { return };
        let font = Weight::Regular.at(measures.title);
        let room = panel.title_band.map_or(font.size * 2.5, |band| band.height() as f32);
        let paragraph = Paragraph::fit(stage.fonts, &title.into(), font, measures.smallest, self.width, room);
        let top = match panel.title_band {
            Some(band) => band.bottom as f32 - paragraph.height(),
            None => {
                let top = self.top - font.size * 0.4;
                self.top = top + paragraph.height() + measures.gap * 0.6;
                top.max(0.0)
            }
        };
        paragraph.draw(
            scene,
            Point::new(self.left, top),
            Look::new(Voice::Title, stage.theme.text, self.pen.inks()),
        );
    }

    /// The counters, the progress bar and the heading.
    fn header(&mut self, scene: &mut Scene, panel: &Panel, caption: &Caption) {
        let stage = self.pen.stage;
        let measures = self.measures;
        let theme = stage.theme;
        let right = self.left + self.width;
        let counter = Weight::Medium.at(measures.counter);
        let mut heading = Weight::Bold.at(measures.heading);
        let bar_top = if panel.is_beside { self.top + counter.size * 1.45 } else { self.top };
        let bar = Rect::sized(
            panel.area.left,
            bar_top.round() as i32,
            panel.area.width(),
            (6.0 * panel.scale).round() as i32,
        );
        let baseline = bar.bottom as f32 + measures.gap * 1.3 + heading.cap_height();
        let mut line = |voice, text: &str, font: Type, area: Range<f32>, baseline: f32, color| {
            let corner = Point::new(area.start, baseline - font.cap_height());
            let look = Look::new(voice, color, self.pen.inks());
            Paragraph::line(stage.fonts, text, font, area.end - area.start).draw(scene, corner, look);
        };
        // A pixel more keeps rounding from cutting the text short.
        let at_the_right = |text: &str| {
            right - stage.fonts.width(text, counter).min(self.width * WIDEST_COUNTER)..right + 1.0
        };
        let mut room = self.width;
        if panel.is_beside {
            let baseline = self.top + counter.cap_height();
            let end =
                caption.part.as_ref().map_or(right, |part| at_the_right(part).start - counter.size / 2.0);
            line(Voice::Counter, &caption.counter, counter, self.left..end, baseline, theme.muted);
            if let Some(part) = &caption.part {
                line(Voice::Part, part, counter, at_the_right(part), baseline, theme.muted);
            }
        } else {
            // Below the board there is room for one counter, and in a walk the beat's matters more.
            let text = caption.part.as_ref().unwrap_or(&caption.counter);
            line(Voice::Part, text, counter, at_the_right(text), baseline, theme.muted);
            room = at_the_right(text).start - self.left - counter.size;
        }
        heading.size *= ((room - 1.0) / stage.fonts.width(&caption.heading, heading)).clamp(0.6, 1.0);
        let color = if caption.level.is_some() { self.pen.accent } else { theme.text };
        line(Voice::Heading, &caption.heading, heading, self.left..self.left + room, baseline, color);
        self.top = baseline + measures.heading * 0.15 + measures.gap;
        self.progress(scene, bar, caption.progress);
    }

    fn progress(&self, scene: &mut Scene, bar: Rect, (done, total): (usize, usize)) {
        let theme = self.pen.stage.theme;
        let passed = Rect { right: bar.left + (bar.width() as usize * done / total) as i32, ..bar };
        scene.rect(bar, theme.track);
        scene.rect(passed, theme.muted);
        scene.meaning.progress = vec![(bar, theme.track), (passed, theme.muted)];
    }

    fn notice(&mut self, scene: &mut Scene, notice: &str) {
        let stage = self.pen.stage;
        let measures = self.measures;
        // A user's text leaves most of the room to the sentence.
        let font = Weight::Medium.at(measures.earlier);
        let room = ((self.bottom - self.top) * 0.3).max(font.size * 2.5);
        let paragraph = Paragraph::fit(
            stage.fonts,
            &notice.into(),
            font,
            font.size.min(measures.smallest),
            self.width,
            room,
        );
        self.top -= measures.gap * 0.3;
        paragraph.draw(
            scene,
            Point::new(self.left, self.top),
            Look::new(Voice::Notice, stage.theme.muted, self.pen.inks()),
        );
        self.top += paragraph.height() + measures.gap * 0.8;
    }
}
