//! Fitting text into a space.

use super::breaks::measured_words;
use crate::point::Point;
use crate::scene::color::Color;
use crate::scene::display::Scene;
use crate::scene::font::{Fonts, Type, Weight};
use crate::scene::meaning::{Passage, Span, Voice};
use crate::scene::plane::Rect;
use crate::scene::theme::Inks;
use crate::words::drawn::SOFT_HYPHEN;
use crate::words::{Colored, Hue, Run, script};

const LINE_HEIGHT: f32 = 1.34;

/// Lines of text and the type that they fit in.
pub(in crate::scene) struct Paragraph<'a> {
    fonts: &'a Fonts,
    text: Colored,
    width: f32,
    pub(super) lines: Vec<Colored>,
    pub(super) font: Type,
    pub(super) is_cut: bool,
}

/// How a paragraph is drawn.
#[derive(Clone, Copy)]
pub(in crate::scene) struct Look<'a> {
    pub(in crate::scene) voice: Voice,
    /// That of the words that have no hue.
    pub(in crate::scene) color: Color,
    pub(in crate::scene) inks: Inks<'a>,
    /// The colors of the cases that it is in.
    pub(in crate::scene) cases: &'a [Color],
}

impl<'a> Look<'a> {
    pub(in crate::scene) fn new(voice: Voice, color: Color, inks: Inks<'a>) -> Self {
        Self { voice, color, inks, cases: &[] }
    }
}

impl<'a> Paragraph<'a> {
    /// Sets text as large as fits, from `font` down to `smallest`. The project's own sentences
    /// always fit; longer ones, from a user's strategy, end in an ellipsis.
    pub(in crate::scene) fn fit(
        fonts: &'a Fonts,
        text: &Colored,
        mut font: Type,
        smallest: f32,
        width: f32,
        height: f32,
    ) -> Self {
        loop {
            let mut paragraph = Self::whole(fonts, text, font, width);
            let count = paragraph.lines.len();
            let room = (((height - font.size) / (font.size * LINE_HEIGHT)) as usize + 1).min(count);
            if room < count && font.size > smallest {
                font.size = (font.size * 0.94).max(smallest);
                continue;
            }
            paragraph.is_cut = room < count || height < font.size;
            if room < count {
                let rest: Vec<String> = paragraph.lines.drain(room - 1..).map(|line| line.plain()).collect();
                paragraph.lines.push(fonts.shortened(&rest.join(" "), font, width).as_str().into());
            }
            return paragraph;
        }
    }

    /// Sets a text on one line, cut short if it is wider.
    pub(in crate::scene) fn line(fonts: &'a Fonts, text: &str, font: Type, width: f32) -> Self {
        let line = fonts.shortened(text, font, width);
        Self {
            fonts,
            text: text.into(),
            width,
            is_cut: line != text,
            lines: vec![line.as_str().into()],
            font,
        }
    }

    /// Sets all of a text, however many lines that takes.
    pub(super) fn whole(fonts: &'a Fonts, text: &Colored, font: Type, width: f32) -> Self {
        Self { fonts, text: text.clone(), width, lines: wrap(fonts, text, font, width), font, is_cut: false }
    }

    pub(super) fn add_on_a_new_line(&mut self, text: &Colored) {
        // A format that sets the words itself runs them on.
        let last = self.text.characters().next_back();
        if last.is_some_and(|(last, _)| !last.is_whitespace() && !script::is_wide(last)) {
            self.text.push(' ', None);
        }
        self.text.append(text);
        self.lines.extend(wrap(self.fonts, text, self.font, self.width));
    }

    pub(in crate::scene) fn height(&self) -> f32 {
        (self.lines.len().saturating_sub(1) as f32 * LINE_HEIGHT + 1.0) * self.font.size
    }

    pub(in crate::scene) fn draw(&self, scene: &mut Scene, corner: Point, look: Look) {
        let area = Rect::sized(corner.x as i32, corner.y as i32, self.width as i32, self.height() as i32);
        // Not every program that sets the words itself can be trusted to hide soft hyphens.
        let span = |run: &Run| Span {
            text: run.text.replace(SOFT_HYPHEN, ""),
            color: run.hue.map(|hue| look.inks.of(hue)),
        };
        let mut spans: Vec<Span> = self.text.0.iter().map(span).collect();
        // A link's number does not end a line there either.
        for (run, next) in self.text.0.iter().zip(spans.iter_mut().skip(1)) {
            if run.hue == Some(Hue::Number) && next.text.starts_with(' ') {
                next.text.replace_range(..1, "\u{a0}");
            }
        }
        scene.meaning.passages.push(Passage {
            voice: look.voice,
            spans,
            area,
            font: self.font,
            color: look.color,
            cases: look.cases.to_vec(),
        });
        for (number, line) in self.lines.iter().enumerate() {
            let baseline = corner.y + number as f32 * LINE_HEIGHT * self.font.size + self.font.cap_height();
            let mut left = corner.x;
            for (position, run) in line.0.iter().enumerate() {
                if position > 0 {
                    left += advance(self.fonts, &line.0[position - 1], Some(run), self.font);
                }
                self.draw_run(scene, run, Point::new(left, baseline), look);
            }
        }
    }

    fn draw_run(&self, scene: &mut Scene, run: &Run, start: Point, look: Look) {
        let font = type_of(run, self.font);
        if run.hue != Some(Hue::Number) {
            let color = run.hue.map_or(look.color, |hue| look.inks.of(hue));
            return scene.text(&run.text, start.x, start.y, font, color);
        }
        // A link's number looks as it does on the board.
        let width = self.fonts.width(&run.text, font);
        let center = Point::new(start.x + width / 2.0, start.y.round() - font.cap_height() / 2.0);
        scene.rounded(
            Rect::around(center, width + font.size * 0.1, font.size),
            font.size * 0.2,
            look.inks.of(Hue::Number),
        );
        self.fonts.centered(scene, &run.text, center, Weight::Bold.at(font.size * 0.8), look.inks.theme.page);
    }
}

/// Colored words are bold too.
fn type_of(run: &Run, font: Type) -> Type {
    if run.hue.is_some() { Weight::Bold.at(font.size) } else { font }
}

/// From the start of a run to that of the next.
fn advance(fonts: &Fonts, run: &Run, next: Option<&Run>, font: Type) -> f32 {
    let neighbors = run.text.chars().next_back().zip(next.and_then(|next| next.text.chars().next()));
    fonts.width(&run.text, type_of(run, font))
        + neighbors.map_or(0.0, |(last, first)| font.gap_between(last, first))
}

fn width_of(fonts: &Fonts, text: &Colored, font: Type) -> f32 {
    text.0.iter().enumerate().map(|(position, run)| advance(fonts, run, text.0.get(position + 1), font)).sum()
}

fn wrap(fonts: &Fonts, text: &Colored, font: Type, width: f32) -> Vec<Colored> {
    let space = fonts.width(" ", font);
    let hyphen = fonts.width("-", font);
    let mut hues = text.characters();
    let mut lines: Vec<Colored> = Vec::new();
    let mut used = 0.0;
    let mut follows_soft_hyphen = false;
    let has_hues = text.0.iter().any(|run| run.hue.is_some());
    for (word, plain_length) in measured_words(fonts, &text.plain(), font, width) {
        let (colored, length) = if has_hues || word.text.is_empty() {
            let colored = in_its_hues(&word.text, &mut hues);
            let length = width_of(fonts, &colored, font);
            (colored, length)
        } else {
            (Colored(vec![Run { text: word.text, hue: None }]), plain_length)
        };
        let mut needed = if word.ends_in_soft_hyphen { length + hyphen } else { length };
        // A link's number does not end a line.
        if colored.characters().next_back().is_some_and(|(_, hue)| hue == Some(Hue::Number)) {
            needed += font.size * 3.5;
        }
        let last = lines.last().and_then(|line| line.characters().next_back());
        let first = colored.characters().next();
        let gap = match last.zip(first) {
            Some(((last, _), (first, _))) if !word.follows_a_space => font.gap_between(last, first),
            _ => space,
        };
        let last_hue = last.and_then(|(_, hue)| hue);
        match lines.last_mut() {
            // Kerning across spaces is not counted here, so leave a little over.
            Some(line) if used + gap + needed <= width - space => {
                if word.follows_a_space {
                    line.push(' ', last_hue.filter(|_| first.is_some_and(|(_, hue)| hue == last_hue)));
                }
                line.append(&colored);
                used += gap + length;
            }
            full => {
                if let Some(line) = full
                    && follows_soft_hyphen
                    && !word.follows_a_space
                    && used + hyphen <= width
                {
                    line.push('-', last_hue);
                }
                lines.push(colored);
                used = length;
            }
        }
        follows_soft_hyphen = word.ends_in_soft_hyphen;
    }
    lines
}

/// A word with the hues that it has in its text. `rest` is that text, from the word before.
fn in_its_hues(word: &str, rest: &mut impl Iterator<Item = (char, Option<Hue>)>) -> Colored {
    let mut colored = Colored::default();
    for character in word.chars() {
        let is_it = |&(other, _): &(char, Option<Hue>)| {
            other == character || (character == ' ' && other.is_whitespace())
        };
        colored.push(character, rest.find(is_it).and_then(|(_, hue)| hue));
    }
    colored
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_of(paragraph: &Paragraph) -> Vec<String> {
        paragraph.lines.iter().map(Colored::plain).collect()
    }

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let (fonts, text) = (Fonts::new(None), "Box 3 needs a 3, and r3c7 is its only empty cell.");
        let fitted = Paragraph::fit(&fonts, &text.into(), Weight::Regular.at(30.0), 10.0, 200.0, 60.0);
        assert!(fitted.font.size < 30.0);
        assert_eq!(lines_of(&fitted).join(" "), text);
    }

    #[test]
    fn chinese_wraps_without_spaces_and_no_line_starts_with_punctuation() {
        let (fonts, text) =
            (Fonts::new(None), "第3宫缺少3。r1c2、r2c5的3排除了其他所有空格，所以只能填在r3c7。");
        for width in (120..400).step_by(7) {
            let lines =
                lines_of(&Paragraph::whole(&fonts, &text.into(), Weight::Regular.at(20.0), width as f32));
            assert_eq!(lines.concat(), text);
            assert!(lines.iter().all(|line| !line.starts_with(['。', '、', '，'])), "{lines:?}");
            assert!(lines.iter().all(|line| fonts.width(line, Weight::Regular.at(20.0)) <= width as f32));
        }
    }

    #[test]
    fn a_word_breaks_where_its_writer_allows_and_shows_a_hyphen_only_there() {
        let fonts = Fonts::new(None);
        let lines = |text: &str, width| {
            lines_of(&Paragraph::whole(&fonts, &text.into(), Weight::Regular.at(20.0), width))
        };
        assert_eq!(lines("Ein Ein\u{ad}zel\u{ad}kandidat", 400.0), ["Ein Einzelkandidat"]);
        assert_eq!(lines("Ein Ein\u{ad}zel\u{ad}kandidat", 130.0), ["Ein Einzel-", "kandidat"]);
        assert_eq!(lines("Ein Einzel\u{200b}kandidat", 130.0), ["Ein Einzel", "kandidat"]);
        assert_eq!(lines("Ein Einzel\u{ad} kandidat", 130.0), ["Ein Einzel", "kandidat"]);
    }

    #[test]
    fn text_that_cannot_fit_ends_in_an_ellipsis() {
        let fonts = Fonts::new(None);
        for text in ["word ".repeat(500), "w".repeat(500)] {
            let fitted =
                Paragraph::fit(&fonts, &text.as_str().into(), Weight::Regular.at(30.0), 10.0, 200.0, 60.0);
            assert!(fitted.lines.len() <= 4 && lines_of(&fitted).concat().ends_with('…'));
            assert!(lines_of(&fitted).iter().all(|line| fonts.width(line, fitted.font) <= 200.0));
        }
    }
}
