//! Fitting text into a space.

use crate::scene::display::{Color, Point, Rect, Scene};
use crate::scene::font::{Fonts, Type};
use crate::scene::outline::{Passage, Voice};
use crate::words::drawn::{SOFT_HYPHEN, ZERO_WIDTH_SPACE, visible};
use crate::words::script;

const LINE_HEIGHT: f32 = 1.34;

/// Lines of text and the type that they fit in.
pub(in crate::scene) struct Paragraph {
    text: String,
    width: f32,
    pub(super) lines: Vec<String>,
    pub(super) font: Type,
    pub(super) is_cut: bool,
}

impl Paragraph {
    /// Sets text as large as fits, from `font` down to `smallest`. The project's own sentences
    /// always fit; longer ones, from a user's strategy, end in an ellipsis.
    pub(in crate::scene) fn fit(
        fonts: &Fonts,
        text: &str,
        mut font: Type,
        smallest: f32,
        width: f32,
        height: f32,
    ) -> Self {
        loop {
            let mut lines = wrap(fonts, text, font, width);
            let room = (((height - font.size) / (font.size * LINE_HEIGHT)) as usize + 1).min(lines.len());
            if room < lines.len() && font.size > smallest {
                font.size = (font.size * 0.94).max(smallest);
                continue;
            }
            let is_cut = room < lines.len() || height < font.size;
            if room < lines.len() {
                let rest = lines.split_off(room - 1).join(" ");
                lines.push(rest);
            }
            return Self {
                text: text.to_owned(),
                width,
                lines: lines.iter().map(|line| fonts.shortened(line, font, width)).collect(),
                font,
                is_cut,
            };
        }
    }

    /// Sets a text on one line, cut short if it is wider.
    pub(in crate::scene) fn line(fonts: &Fonts, text: &str, font: Type, width: f32) -> Self {
        let lines = vec![fonts.shortened(text, font, width)];
        Self { text: text.to_owned(), width, is_cut: lines[0] != text, lines, font }
    }

    /// Sets all of a text, however many lines that takes.
    pub(super) fn whole(fonts: &Fonts, text: &str, font: Type, width: f32) -> Self {
        Self { text: text.to_owned(), width, lines: wrap(fonts, text, font, width), font, is_cut: false }
    }

    pub(super) fn height(&self) -> f32 {
        (self.lines.len().saturating_sub(1) as f32 * LINE_HEIGHT + 1.0) * self.font.size
    }

    /// `cases` are the colors of the cases that it is in.
    pub(in crate::scene) fn draw(
        &self,
        scene: &mut Scene,
        voice: Voice,
        corner: Point,
        color: Color,
        cases: &[Color],
    ) {
        let area = Rect::sized(corner.x as i32, corner.y as i32, self.width as i32, self.height() as i32);
        // Not every program that sets the words itself can be trusted to hide these.
        let text = self.text.replace(SOFT_HYPHEN, "");
        scene.outline.passages.push(Passage {
            voice,
            text,
            area,
            font: self.font,
            color,
            cases: cases.to_vec(),
        });
        for (number, line) in self.lines.iter().enumerate() {
            let top = corner.y + number as f32 * LINE_HEIGHT * self.font.size;
            scene.text(line, corner.x, top + self.font.cap_height(), self.font, color);
        }
    }
}

/// What stays on one line.
struct Word {
    text: String,
    /// A line may also break where there is no space: in Chinese, or at a soft hyphen.
    follows_a_space: bool,
    /// Whether a hyphen is drawn if the line ends here.
    ends_in_soft_hyphen: bool,
}

fn wrap(fonts: &Fonts, text: &str, font: Type, width: f32) -> Vec<String> {
    let space = fonts.width(" ", font);
    let hyphen = fonts.width("-", font);
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    let mut follows_soft_hyphen = false;
    for word in unbreakable(text).into_iter().flat_map(|word| in_pieces(fonts, word, font, width)) {
        let length = fonts.width(&word.text, font);
        let needed = if word.ends_in_soft_hyphen { length + hyphen } else { length };
        let neighbors = lines.last().and_then(|line| line.chars().next_back()).zip(word.text.chars().next());
        let (joint, gap) = match neighbors {
            Some((last, first)) if !word.follows_a_space => ("", font.gap_between(last, first)),
            _ => (" ", space),
        };
        match lines.last_mut() {
            // Kerning across spaces is not counted here, so leave a little over.
            Some(line) if used + gap + needed <= width - space => {
                line.extend([joint, &word.text]);
                used += gap + length;
            }
            full => {
                if let Some(line) = full
                    && follows_soft_hyphen
                    && !word.follows_a_space
                    && used + hyphen <= width
                {
                    line.push('-');
                }
                lines.push(word.text);
                used = length;
            }
        }
        follows_soft_hyphen = word.ends_in_soft_hyphen;
    }
    lines
}

/// A word that no line can hold, cut into lines.
fn in_pieces(fonts: &Fonts, word: Word, font: Type, width: f32) -> Vec<Word> {
    if fonts.width(&word.text, font) <= width {
        return vec![word];
    }
    let mut pieces = Vec::new();
    let mut piece = Word { text: String::new(), ends_in_soft_hyphen: false, ..word };
    let mut start = 0.0;
    for glyph in fonts.glyphs(&word.text, font) {
        if glyph.end - start > width {
            pieces.push(piece);
            piece = Word { text: String::new(), follows_a_space: false, ends_in_soft_hyphen: false };
            start = glyph.start;
        }
        piece.text.push(glyph.character);
    }
    pieces.push(Word { ends_in_soft_hyphen: word.ends_in_soft_hyphen, ..piece });
    pieces
}

/// The words, each with any digit or line's number that follows it, so that `box 3` stays on one line.
fn unbreakable(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for stretch in script::between_spaces(text) {
        let is_lone_digit = matches!(
            stretch.trim_end_matches(['.', ',', ';', ':', ')', '\u{a0}']).as_bytes(),
            [b'0'..=b'9'] | [b'1', b'0'..=b'6']
        );
        match words.last_mut().filter(|last| is_lone_digit && last.text.ends_with(char::is_alphabetic)) {
            Some(last) => last.text.extend([" ", stretch]),
            None => words.extend(between_breaks(stretch)),
        }
    }
    words
}

/// A stretch without spaces, cut where its script or its writer lets a line break.
fn between_breaks(stretch: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for part in stretch.split_inclusive([SOFT_HYPHEN, ZERO_WIDTH_SPACE]) {
        for piece in script::pieces(part) {
            let text = visible(piece).into_owned();
            if !text.is_empty() {
                let follows_a_space = words.is_empty();
                words.push(Word { text, follows_a_space, ends_in_soft_hyphen: piece.ends_with(SOFT_HYPHEN) });
            }
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::font::Weight;

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let (fonts, text) = (Fonts::new(None), "Box 3 needs a 3, and r3c7 is its only empty cell.");
        let fitted = Paragraph::fit(&fonts, text, Weight::Regular.at(30.0), 10.0, 200.0, 60.0);
        assert!(fitted.font.size < 30.0);
        assert_eq!(fitted.lines.join(" "), text);
    }

    #[test]
    fn chinese_wraps_without_spaces_and_no_line_starts_with_punctuation() {
        let (fonts, text) =
            (Fonts::new(None), "第3宫缺少3。r1c2、r2c5的3排除了其他所有空格，所以只能填在r3c7。");
        for width in (120..400).step_by(7) {
            let lines = Paragraph::whole(&fonts, text, Weight::Regular.at(20.0), width as f32).lines;
            assert_eq!(lines.concat(), text);
            assert!(lines.iter().all(|line| !line.starts_with(['。', '、', '，'])), "{lines:?}");
            assert!(lines.iter().all(|line| fonts.width(line, Weight::Regular.at(20.0)) <= width as f32));
        }
    }

    #[test]
    fn a_word_breaks_where_its_writer_allows_and_shows_a_hyphen_only_there() {
        let fonts = Fonts::new(None);
        let lines = |text, width| Paragraph::whole(&fonts, text, Weight::Regular.at(20.0), width).lines;
        assert_eq!(lines("Ein Ein\u{ad}zel\u{ad}kandidat", 400.0), ["Ein Einzelkandidat"]);
        assert_eq!(lines("Ein Ein\u{ad}zel\u{ad}kandidat", 130.0), ["Ein Einzel-", "kandidat"]);
        assert_eq!(lines("Ein Einzel\u{200b}kandidat", 130.0), ["Ein Einzel", "kandidat"]);
        assert_eq!(lines("Ein Einzel\u{ad} kandidat", 130.0), ["Ein Einzel", "kandidat"]);
    }

    #[test]
    fn text_that_cannot_fit_ends_in_an_ellipsis() {
        let fonts = Fonts::new(None);
        for text in ["word ".repeat(500), "w".repeat(500)] {
            let fitted = Paragraph::fit(&fonts, &text, Weight::Regular.at(30.0), 10.0, 200.0, 60.0);
            assert!(fitted.lines.len() <= 4 && fitted.lines.concat().ends_with('…'));
            assert!(fitted.lines.iter().all(|line| fonts.width(line, fitted.font) <= 200.0));
        }
    }
}
