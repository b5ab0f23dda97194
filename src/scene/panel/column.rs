//! The panel as a column that is filled from the top, and what heads it.

use std::ops::Range;

use super::wrap::{Look, Paragraph};
use crate::point::Point;
use crate::scene::display::Scene;
use crate::scene::font::{Type, Weight};
use crate::scene::layout::Panel;
use crate::scene::meaning::Voice;
use crate::scene::plane::Rect;
use crate::scene::symbol::Pen;
use crate::storyboard::Caption;

/// The share of the panel's width that the counter at its right may take.
const WIDEST_COUNTER: f32 = 0.6;

/// Type sizes and spacing, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    pub(super) title: f32,
    pub(super) counter: f32,
    pub(super) heading: f32,
    pub(super) sentence: f32,
    /// The words shrink to this before the rule and the keys give way, and then further before they are cut.
    pub(super) smallest: f32,
    pub(super) last_resort: f32,
    /// The rule, and the lines that stay on show behind a beat.
    pub(super) earlier: f32,
    pub(super) legend: f32,
    pub(super) gap: f32,
}

impl Measures {
    pub(super) fn of(panel: &Panel) -> Self {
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
pub(super) struct Column<'a> {
    pub(super) pen: Pen<'a>,
    pub(super) measures: Measures,
    pub(super) left: f32,
    pub(super) width: f32,
    /// The room that is still free.
    pub(super) top: f32,
    pub(super) bottom: f32,
}

impl Column<'_> {
    /// A title takes one line if it can, and else two.
    pub(super) fn title(&mut self, scene: &mut Scene, panel: &Panel) {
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
    pub(super) fn header(&mut self, scene: &mut Scene, panel: &Panel, caption: &Caption) {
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

    pub(super) fn notice(&mut self, scene: &mut Scene, notice: &str) {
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
