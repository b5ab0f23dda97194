//! What stands under the heading: the rule to look for, the frame's own words, and the keys.

use super::Column;
use super::legend::{Entry, Legend};
use super::wrap::{Look, Paragraph};
use crate::point::Point;
use crate::scene::display::Scene;
use crate::scene::font::Weight;
use crate::scene::meaning::Voice;
use crate::scene::plane::Rect;
use crate::storyboard::Caption;
use crate::words::{Colored, Hue, Phrase, phrase};

/// The room between paragraphs, and around the rule in its box, in ems.
const BETWEEN: f32 = 0.8;
const PADDING: f32 = 0.62;

/// What goes with the words if there is room.
pub(super) enum Extra {
    Rule,
    Key(Vec<Entry>),
}

/// The rule, set in its box.
struct Rule<'a> {
    text: Paragraph<'a>,
    padding: f32,
}

impl Rule<'_> {
    fn height(&self) -> f32 {
        self.text.height() + 2.0 * self.padding
    }
}

impl<'a> Column<'a> {
    /// Draws as many of the extras as leave the words their room. The first give way first. Returns the words,
    /// set to fit what is left.
    pub(super) fn body(
        &mut self,
        scene: &mut Scene,
        caption: &Caption,
        indent: f32,
        extras: Vec<Extra>,
    ) -> Vec<Paragraph<'a>> {
        let texts = self.texts(caption);
        let gap = self.measures.gap;
        let mut rule = None;
        let mut keys: Vec<Legend> = Vec::new();
        let mut reserved = 0.0;
        let least = self.height_of(&self.set(&texts, self.measures.smallest, indent));
        for extra in extras.into_iter().rev() {
            let room = self.bottom - self.top - least - reserved;
            match extra {
                Extra::Rule => {
                    rule = caption
                        .look_for()
                        .map(|words| self.rule(&words))
                        .filter(|rule| rule.height() + gap <= room);
                    reserved += rule.as_ref().map_or(0.0, |rule| rule.height() + gap);
                }
                Extra::Key(entries) if entries.is_empty() => {}
                Extra::Key(entries) => {
                    let key = Legend::flow(self.pen.stage, entries, self.measures.legend, self.width);
                    if key.height() + gap * 0.6 <= room {
                        reserved += key.height() + gap * 0.6;
                        keys.insert(0, key);
                    }
                }
            }
        }
        rule.iter().for_each(|rule| self.draw_rule(scene, rule));
        for key in keys {
            key.draw(scene, self.pen, Point::new(self.left, self.bottom - key.height()));
            self.bottom -= key.height() + gap * 0.6;
        }
        self.fitted(&texts, indent)
    }

    fn texts(&self, caption: &Caption) -> Vec<Colored> {
        if caption.paragraphs.is_empty() {
            return vec![caption.sentence.as_str().into()];
        }
        let narrator = self.pen.stage.narrator;
        caption
            .paragraphs
            .iter()
            .map(|words| self.pen.inks().with_cues(narrator.say_in_color(words)))
            .collect()
    }

    fn set(&self, texts: &[Colored], size: f32, indent: f32) -> Vec<Paragraph<'a>> {
        let font = Weight::Regular.at(size);
        texts
            .iter()
            .map(|text| Paragraph::whole(self.pen.stage.fonts, text, font, self.width - indent))
            .collect()
    }

    pub(super) fn height_of(&self, paragraphs: &[Paragraph]) -> f32 {
        let between = paragraphs.iter().skip(1).map(|paragraph| paragraph.font.size * BETWEEN);
        paragraphs.iter().map(Paragraph::height).chain(between).sum()
    }

    /// As large as the free room allows. Where that is too small, the paragraphs run on as one.
    fn fitted(&self, texts: &[Colored], indent: f32) -> Vec<Paragraph<'a>> {
        let measures = self.measures;
        let room = self.bottom - self.top;
        let mut size = measures.sentence;
        // A chain reads best with a line for each link.
        let listed: Vec<Vec<Colored>> = texts.iter().map(cut_before_numbers).collect();
        while listed.iter().any(|lines| lines.len() > 1) && size >= measures.earlier {
            let mut paragraphs = self.set(&vec![Colored::default(); texts.len()], size, indent);
            for (paragraph, lines) in paragraphs.iter_mut().zip(&listed) {
                lines.iter().for_each(|line| paragraph.add_on_a_new_line(line));
            }
            if self.height_of(&paragraphs) <= room {
                return paragraphs;
            }
            size *= 0.95;
        }
        size = measures.sentence;
        while texts.len() > 1 {
            let paragraphs = self.set(texts, size, indent);
            if self.height_of(&paragraphs) <= room {
                return paragraphs;
            } else if size <= measures.smallest {
                break;
            }
            size = (size * 0.95).max(measures.smallest);
        }
        let mut whole = texts[0].clone();
        for text in &texts[1..] {
            whole.append(&self.pen.stage.narrator.say(&phrase!("list-sentence")).as_str().into());
            whole.append(text);
        }
        let font = Weight::Regular.at(measures.sentence);
        vec![Paragraph::fit(
            self.pen.stage.fonts,
            &whole,
            font,
            measures.last_resort,
            self.width - indent,
            room,
        )]
    }

    pub(super) fn draw_paragraphs(&mut self, scene: &mut Scene, paragraphs: &[Paragraph]) {
        for paragraph in paragraphs {
            let look = Look::new(Voice::Sentence, self.pen.stage.theme.text, self.pen.inks());
            paragraph.draw(scene, Point::new(self.left, self.top), look);
            self.top += paragraph.height() + paragraph.font.size * BETWEEN;
        }
    }

    fn rule(&self, words: &Phrase) -> Rule<'a> {
        let stage = self.pen.stage;
        let font = Weight::Regular.at(self.measures.earlier);
        let padding = font.size * PADDING;
        let text = Paragraph::whole(
            stage.fonts,
            &stage.narrator.say_in_color(words),
            font,
            self.width - 2.0 * padding,
        );
        Rule { text, padding }
    }

    fn draw_rule(&mut self, scene: &mut Scene, rule: &Rule) {
        let theme = self.pen.stage.theme;
        self.top -= self.measures.gap * 0.25;
        let area = Rect::sized(self.left as i32, self.top as i32, self.width as i32, rule.height() as i32);
        scene.rounded(area, rule.padding * 0.7, theme.rule_ground());
        let corner = Point::new(self.left + rule.padding, self.top + rule.padding * 1.1);
        rule.text.draw(scene, corner, Look::new(Voice::Rule, theme.text, self.pen.inks()));
        self.top += rule.height() + self.measures.gap * 1.1;
    }
}

/// A text in pieces, each but the first of which starts with a link's number.
fn cut_before_numbers(text: &Colored) -> Vec<Colored> {
    let pieces = text.0.chunk_by(|_, next| next.hue != Some(Hue::Number));
    pieces.map(|runs| Colored(runs.to_vec())).collect()
}
