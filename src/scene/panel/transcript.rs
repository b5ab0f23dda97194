//! A beat's words under the last few before it, with a bar beside each case.

use super::Column;
use super::wrap::{Look, Paragraph};
use crate::point::Point;
use crate::scene::color::Color;
use crate::scene::display::Scene;
use crate::scene::figure::open_path;
use crate::scene::font::Weight;
use crate::scene::meaning::Voice;
use crate::scene::plane::Rect;
use crate::solve::Beat;
use crate::sorting::Sort;
use crate::words::{Colored, Hue, phrase};

const MOST_EARLIER_LINES: usize = 6;
/// Deeper cases are indented no further.
const DEEPEST: usize = 4;
// In ems of an earlier line.
const INDENT: f32 = 0.8;
const BAR: f32 = 0.2;
const BETWEEN: f32 = 0.74;

impl<'a> Column<'a> {
    pub(super) fn indent(&self, beat: &Beat) -> f32 {
        beat.depth().min(DEEPEST) as f32 * INDENT * self.measures.earlier
    }

    /// `present` is the beat's own text, already fitted. The earlier lines take the room that it leaves.
    pub(super) fn transcript(
        &mut self,
        scene: &mut Scene,
        beats: &[Beat],
        index: usize,
        present: Vec<Paragraph<'a>>,
    ) {
        let theme = self.pen.stage.theme;
        let mut lines = self.earlier_lines(beats, index, self.bottom - self.top - self.height_of(&present));
        lines.extend(present.into_iter().map(|paragraph| (index, paragraph)));
        for (position, (number, paragraph)) in lines.iter().enumerate() {
            let beat = &beats[*number];
            let is_present = *number == index;
            let openings = open_path(beats, *number).into_iter().chain([*number]);
            let cases: Vec<_> = openings
                .filter(|&opening| beats[opening].supposition().is_some())
                .take(DEEPEST)
                .map(|opening| self.pen.color(beats[opening].support.hue))
                .collect();
            let (voice, color) =
                if is_present { (Voice::Sentence, theme.text) } else { (Voice::Earlier, theme.muted) };
            let look = Look { voice, color, inks: self.pen.inks(), cases: &cases };
            paragraph.draw(scene, Point::new(self.left + self.indent(beat), self.top), look);
            // The bars of the cases that the next line is still in run on to it.
            let continuing = match lines.get(position + 1) {
                Some(&(next, _)) if next == *number => beat.depth(),
                Some(&(next, _)) => beats[next].outer_depth(),
                None => 0,
            };
            for (level, &color) in cases.iter().enumerate() {
                let height = paragraph.height() + if level < continuing { self.gap_between() } else { 0.0 };
                self.bar(scene, level, height, color);
            }
            self.top += paragraph.height() + self.gap_between();
        }
    }

    fn gap_between(&self) -> f32 {
        BETWEEN * self.measures.earlier
    }

    fn bar(&self, scene: &mut Scene, level: usize, height: f32, color: Color) {
        let em = self.measures.earlier;
        let left = self.left + level as f32 * INDENT * em;
        let top = self.top - em * 0.1;
        let [left, top, width, bottom] =
            [left, top, (BAR * em).max(2.0), top + height].map(|length| length.round() as i32);
        scene.rect(Rect { left, top, right: left + width, bottom }, color);
    }

    /// The lines to keep on show, in order: what the open cases suppose, and then the latest that fit.
    fn earlier_lines(&self, beats: &[Beat], index: usize, mut room: f32) -> Vec<(usize, Paragraph<'a>)> {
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
        lines.order_by_key(|(earlier, _)| *earlier);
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

    fn earlier_line(&self, beat: &Beat, follows_a_gap: bool) -> Paragraph<'a> {
        let stage = self.pen.stage;
        let font = Weight::Regular.at(self.measures.earlier);
        let mut parts = beat.recap.as_ref().unwrap_or(beat.text.phrase()).in_paragraphs();
        if let Some(first) = parts.first_mut().filter(|_| follows_a_gap) {
            *first = phrase!("after-a-gap", line = first.clone());
        }
        let mut paragraph =
            Paragraph::whole(stage.fonts, &Colored::default(), font, self.width - self.indent(beat));
        for part in &parts {
            // The marks that it names may be gone from the board, so it keeps no color but that of its number.
            let mut text = Colored::default();
            for (character, hue) in stage.narrator.say_in_color(part).characters() {
                text.push(character, hue.filter(|&hue| hue == Hue::Number));
            }
            paragraph.add_on_a_new_line(&text);
        }
        paragraph
    }
}

/// Whether an earlier beat is the first or the last of a case that is over, but whose conclusion had not
/// been drawn before the present beat.
fn bounds_a_pending_case(beats: &[Beat], earlier: usize, present: usize) -> bool {
    let beat = &beats[earlier];
    let next = &beats[earlier + 1];
    let is_last =
        next.depth() < beat.depth() || (next.depth() == beat.depth() && next.supposition().is_some());
    let is_pending = beats[earlier..present].iter().all(|between| between.depth() >= beat.depth());
    beat.depth() > 0 && is_pending && (beat.supposition().is_some() || is_last)
}
