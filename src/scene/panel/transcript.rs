//! An argument's words, with a bar beside each case: a beat under the last few before it, or the whole in brief.

use super::Column;
use super::wrap::Paragraph;
use crate::scene::display::{Color, Point, Rect, Scene};
use crate::scene::figure::{Emphasis, Hue, case_hues, open_path};
use crate::scene::font::Weight;
use crate::scene::outline::Voice;
use crate::solve::{Beat, Part, Step};
use crate::storyboard::Caption;
use crate::words::phrase;

const MOST_EARLIER_LINES: usize = 6;
/// Deeper cases are indented no further.
const DEEPEST: usize = 4;
// In ems of an earlier line.
const INDENT: f32 = 0.8;
const BAR: f32 = 0.2;
const BETWEEN: f32 = 0.7;

impl Column<'_> {
    pub(super) fn indent(&self, beat: &Beat) -> f32 {
        self.indent_by(beat.depth())
    }

    fn indent_by(&self, depth: usize) -> f32 {
        depth.min(DEEPEST) as f32 * INDENT * self.measures.earlier
    }

    /// `present` is the beat's own text, already fitted. The earlier lines take the room that it leaves.
    pub(super) fn transcript(&mut self, scene: &mut Scene, beats: &[Beat], index: usize, present: Paragraph) {
        let (theme, hues) = (self.pen.stage.theme, case_hues(beats));
        let mut lines = self.earlier_lines(beats, index, self.bottom - self.top - present.height());
        lines.push((index, present));
        for (position, (number, paragraph)) in lines.iter().enumerate() {
            let (beat, is_present) = (&beats[*number], *number == index);
            let openings = open_path(beats, *number).into_iter().chain([*number]);
            let cases: Vec<_> = openings
                .filter(|&opening| beats[opening].supposition().is_some())
                .take(DEEPEST)
                .map(|opening| self.pen.color(hues[opening], Emphasis::Usual))
                .collect();
            let (voice, color) =
                if is_present { (Voice::Sentence, theme.text) } else { (Voice::Earlier, theme.muted) };
            paragraph.draw(scene, voice, Point::new(self.left + self.indent(beat), self.top), color, &cases);
            // The bars of the cases that the next line is still in run on to it.
            let next = lines.get(position + 1).map(|(next, _)| &beats[*next]);
            let continuing = next.map_or(0, |next| next.depth() - usize::from(next.supposition().is_some()));
            for (level, &color) in cases.iter().enumerate() {
                let height = paragraph.height() + if level < continuing { self.gap_between() } else { 0.0 };
                self.bar(scene, level, height, color);
            }
            self.top += paragraph.height() + self.gap_between();
        }
    }

    /// A brief as one paragraph for each of its parts, unless it has no parts or that would take too much room.
    pub(super) fn case_by_case(&self, parts: &[Part]) -> Option<Vec<(Paragraph, Option<usize>)>> {
        const SIZES: [f32; 5] = [0.94, 0.88, 0.82, 0.76, 0.7];
        if parts.is_empty() {
            return None;
        }
        let narrator = self.pen.stage.narrator;
        let texts: Vec<_> = parts.iter().map(|part| (narrator.say(&part.sentences), part.case)).collect();
        let set_at = |share: f32| {
            let font = Weight::Regular.at(self.measures.sentence * share);
            let set = |(text, case): &(String, Option<usize>)| {
                let width = self.width - self.indent_by(usize::from(case.is_some()));
                (Paragraph::whole(self.pen.stage.fonts, text, font, width), *case)
            };
            texts.iter().map(set).collect::<Vec<_>>()
        };
        let fits = |paragraphs: &Vec<(Paragraph, Option<usize>)>| {
            let height: f32 =
                paragraphs.iter().map(|(paragraph, _)| paragraph.height() + self.gap_between()).sum();
            height - self.gap_between() <= self.bottom - self.top
        };
        SIZES.into_iter().map(set_at).find(fits)
    }

    pub(super) fn cases(&mut self, scene: &mut Scene, paragraphs: &[(Paragraph, Option<usize>)]) {
        for (paragraph, case) in paragraphs {
            let left = self.left + self.indent_by(usize::from(case.is_some()));
            let color = case.map(|number| self.pen.color(Hue::Case((number % 3) as u8), Emphasis::Usual));
            let corner = Point::new(left, self.top);
            paragraph.draw(scene, Voice::Sentence, corner, self.pen.stage.theme.text, color.as_slice());
            if let Some(color) = color {
                self.bar(scene, 0, paragraph.height(), color);
            }
            self.top += paragraph.height() + self.gap_between();
        }
    }

    fn gap_between(&self) -> f32 {
        BETWEEN * self.measures.earlier
    }

    fn bar(&self, scene: &mut Scene, level: usize, height: f32, color: Color) {
        let em = self.measures.earlier;
        let (left, top) = (self.left + level as f32 * INDENT * em, self.top - em * 0.1);
        let [left, top, width, bottom] =
            [left, top, (BAR * em).max(2.0), top + height].map(|length| length.round() as i32);
        scene.rect(Rect { left, top, right: left + width, bottom }, color);
    }

    /// The lines to keep on show, in order: what the open cases suppose, and then the latest that fit.
    fn earlier_lines(&self, beats: &[Beat], index: usize, mut room: f32) -> Vec<(usize, Paragraph)> {
        let path = open_path(beats, index);
        let suppositions =
            path.iter().rev().copied().filter(|&earlier| beats[earlier].supposition().is_some());
        let latest = (0..index)
            .rev()
            .filter(|&earlier| path.contains(&earlier) || bounds_a_pending_case(beats, earlier, index));

        let mut lines: Vec<(usize, Paragraph)> = Vec::new();
        for earlier in suppositions.chain(latest) {
            if lines.iter().any(|(known, _)| *known == earlier) {
                continue;
            }
            let paragraph = self.earlier_line(&beats[earlier], false);
            room -= paragraph.height() + self.gap_between();
            if room < 0.0 || lines.len() == MOST_EARLIER_LINES {
                break;
            }
            lines.push((earlier, paragraph));
        }
        lines.sort_by_key(|(earlier, _)| *earlier);
        // The end of a case would read as a fact without its supposition.
        let shown: Vec<_> = lines.iter().map(|(earlier, _)| *earlier).collect();
        let opening = |end: usize| {
            (0..=end).rfind(|&start| {
                beats[start].depth() == beats[end].depth() && beats[start].supposition().is_some()
            })
        };
        lines.retain(|&(earlier, _)| {
            path.contains(&earlier) || opening(earlier).is_some_and(|start| shown.contains(&start))
        });
        // A line after a gap starts with an ellipsis, where that takes no more room.
        let mut expected = 0;
        for (earlier, paragraph) in &mut lines {
            let marked = self.earlier_line(&beats[*earlier], true);
            if *earlier != expected && marked.lines.len() == paragraph.lines.len() {
                *paragraph = marked;
            }
            expected = *earlier + 1;
        }
        lines
    }

    fn earlier_line(&self, beat: &Beat, follows_a_gap: bool) -> Paragraph {
        let mut line =
            beat.recap.clone().map_or_else(|| beat.text.phrase().clone(), |clause| clause.sentence());
        if follows_a_gap {
            line = phrase!("after-a-gap", line);
        }
        let font = Weight::Regular.at(self.measures.earlier);
        Paragraph::whole(
            self.pen.stage.fonts,
            &self.pen.stage.narrator.say(&line),
            font,
            self.width - self.indent(beat),
        )
    }
}

/// The parts of a step's words that deserve a paragraph each: its cases, and a digit that follows from it.
pub(super) fn paragraphs(step: &Step, caption: &Caption) -> Vec<Part> {
    let has_cases = step.brief_in_parts().iter().any(|part| part.case.is_some());
    let mut parts = if has_cases { step.brief_in_parts().to_vec() } else { Vec::new() };
    if let Some(conclusion) = &caption.conclusion {
        if !has_cases {
            parts.push(Part { sentences: step.brief().phrase().clone(), case: None });
        }
        parts.push(Part { sentences: conclusion.clone(), case: None });
    }
    parts
}

/// Whether an earlier beat is the first or the last of a case that is over, but whose conclusion had not
/// been drawn before the present beat.
fn bounds_a_pending_case(beats: &[Beat], earlier: usize, present: usize) -> bool {
    let (beat, next) = (&beats[earlier], &beats[earlier + 1]);
    let is_last =
        next.depth() < beat.depth() || (next.depth() == beat.depth() && next.supposition().is_some());
    let is_pending = beats[earlier..present].iter().all(|between| between.depth() >= beat.depth());
    beat.depth() > 0 && is_pending && (beat.supposition().is_some() || is_last)
}
