//! The text that goes with the board: counter, heading, sentence and legend.

use super::Stage;
use super::caption::Caption;
use super::display::{Point, Rect, Scene};
use super::font::Weight;
use super::layout::Panel;
use super::legend::{self, Entry, Legend};
use super::symbol::Pen;
use super::wrap::{LINE_HEIGHT, Paragraph, shorten};
use crate::storyboard::{Moment, View};

/// Type sizes and spacing, in pixels at the default size.
struct Measures {
    counter: f32,
    heading: f32,
    sentence: f32,
    legend: f32,
    gap: f32,
}

const BESIDE: Measures = Measures { counter: 23.0, heading: 44.0, sentence: 32.0, legend: 21.0, gap: 26.0 };
const BELOW: Measures = Measures { counter: 22.0, heading: 36.0, sentence: 31.0, legend: 19.0, gap: 13.0 };
const SMALLEST_SENTENCE: f32 = 20.5;
/// A legend with more entries than this runs them on, to leave room for the sentence.
const LONGEST_COLUMN: usize = 4;

pub(super) fn draw(scene: &mut Scene, pen: Pen, panel: &Panel, moment: Moment, key: Vec<Entry>) {
    let stage = pen.stage;
    let caption = Caption::of(stage.trace, moment);
    let measures = if panel.is_beside { BESIDE } else { BELOW };
    let (left, width) = (panel.area.left as f32, panel.area.width() as f32);
    let gap = measures.gap * panel.scale;
    let top = header(scene, stage, panel, &measures, &caption, moment) + gap;

    let colors = legend::colors(stage.trace);
    let is_column = panel.is_beside && colors.len() <= LONGEST_COLUMN;
    let flow = |entries, width| Legend::flow(stage, entries, measures.legend * panel.scale, width);
    let mut legends = [flow(colors, if is_column { 0.0 } else { width }), flow(key, width)];
    let fit = |legends: &[Legend; 2]| {
        let taken: f32 = legends
            .iter()
            .map(Legend::height)
            .filter(|&height| height > 0.0)
            .map(|height| height + gap)
            .sum();
        let (font, room) =
            (Weight::Regular.at(measures.sentence * panel.scale), panel.area.bottom as f32 - top - taken);
        Paragraph::fit(stage.fonts, &caption.sentence, font, SMALLEST_SENTENCE * panel.scale, width, room)
    };
    // Where space is short the sentence comes first, then the key to this step's marks.
    let mut sentence = fit(&legends);
    for dropped in 0..legends.len() {
        if sentence.is_cut {
            legends[dropped] = flow(Vec::new(), width);
            sentence = fit(&legends);
        }
    }
    let [colors, key] = legends;
    colors.draw(scene, pen, Point::new(left, panel.area.bottom as f32 - colors.height()));
    let mut bottom = top;
    for (number, line) in sentence.lines.into_iter().enumerate() {
        let line_top = top + number as f32 * LINE_HEIGHT * sentence.font.size;
        scene.text(line, left, line_top + sentence.font.cap_height(), sentence.font, stage.theme.text);
        bottom = line_top + sentence.font.size;
    }
    key.draw(scene, pen, Point::new(left, bottom + gap));
}

/// Draws the counter, the progress bar and the heading, and returns where they end.
fn header(
    scene: &mut Scene,
    stage: Stage,
    panel: &Panel,
    measures: &Measures,
    caption: &Caption,
    moment: Moment,
) -> f32 {
    let (theme, area, scale) = (stage.theme, panel.area, panel.scale);
    let counter = Weight::Medium.at(measures.counter * scale);
    let mut heading = Weight::Bold.at(measures.heading * scale);
    let (left, mut top, mut room) = (area.left as f32, area.top as f32, area.width() as f32);
    if let Some(title) = stage.title {
        let mut font = Weight::Regular.at(measures.counter * 1.25 * scale);
        let line = font.size * 1.3;
        font.size *= ((room - 1.0) / stage.fonts.width(title, font)).clamp(0.75, 1.0);
        scene.text(shorten(stage.fonts, title, font, room), left, top + line * 0.58, font, theme.text);
        top += line;
    }
    let bar_top = if panel.is_beside { top + counter.size * 1.45 } else { top };
    let bar = Rect::sized(area.left, bar_top.round() as i32, area.width(), (6.0 * scale).round() as i32);
    let baseline = bar.bottom as f32 + measures.gap * 1.3 * scale + heading.cap_height();
    if panel.is_beside {
        scene.text(&caption.counter, left, top + counter.cap_height(), counter, theme.muted);
    } else {
        room -= stage.fonts.width(&caption.counter, counter);
        scene.text(&caption.counter, left + room, baseline, counter, theme.muted);
        room -= counter.size;
    }

    let total = stage.trace.steps().len();
    let done = if moment.view == View::Closing {
        bar.width()
    } else {
        (bar.width() as usize * moment.step / total.max(1)) as i32
    };
    scene.rect(bar, theme.track);
    scene.rect(Rect { right: bar.left + done, ..bar }, theme.muted);

    heading.size *= ((room - 1.0) / stage.fonts.width(&caption.heading, heading)).clamp(0.6, 1.0);
    let color = caption.level.map_or(theme.text, |level| theme.level(level));
    scene.text(shorten(stage.fonts, &caption.heading, heading, room), left, baseline, heading, color);
    baseline + measures.heading * scale * 0.15
}
