//! Fitting text into a space.

use crate::scene::display::{Color, Point, Rect, Scene};
use crate::scene::font::{Fonts, Type};
use crate::scene::outline::{Passage, Voice};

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
                lines: lines.iter().map(|line| shorten(fonts, line, font, width)).collect(),
                font,
                is_cut,
            };
        }
    }

    /// Sets a text on one line, cut short if it is wider.
    pub(in crate::scene) fn line(fonts: &Fonts, text: &str, font: Type, width: f32) -> Self {
        let lines = vec![shorten(fonts, text, font, width)];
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
        let (text, font, cases) = (self.text.clone(), self.font, cases.to_vec());
        scene.outline.passages.push(Passage { voice, text, area, font, color, cases });
        for (number, line) in self.lines.iter().enumerate() {
            let top = corner.y + number as f32 * LINE_HEIGHT * self.font.size;
            scene.text(line, corner.x, top + self.font.cap_height(), self.font, color);
        }
    }
}

fn wrap(fonts: &Fonts, text: &str, font: Type, width: f32) -> Vec<String> {
    let space = fonts.width(" ", font);
    let (mut lines, mut used): (Vec<String>, f32) = (Vec::new(), 0.0);
    for word in unbreakable(text).into_iter().flat_map(|word| in_pieces(fonts, word, font, width)) {
        let length = fonts.width(&word, font);
        match lines.last_mut() {
            // Kerning across spaces is not counted here, so leave a little over.
            Some(line) if used + space + length <= width - space => {
                line.extend([" ", &word]);
                used += space + length;
            }
            _ => {
                lines.push(word);
                used = length;
            }
        }
    }
    lines
}

/// A word that no line can hold, such as a title in a script without spaces, cut into lines.
fn in_pieces(fonts: &Fonts, word: String, font: Type, width: f32) -> Vec<String> {
    if fonts.width(&word, font) <= width {
        return vec![word];
    }
    let (mut pieces, mut start) = (vec![String::new()], 0.0);
    for (character, glyph) in word.chars().zip(fonts.glyphs(&word, font)) {
        if glyph.end - start > width {
            pieces.push(String::new());
            start = glyph.start;
        }
        pieces.last_mut().expect("there is a first piece").push(character);
    }
    pieces
}

/// The words, each with any digit or line's number that follows it, so that `box 3` stays on one line.
fn unbreakable(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_lone_digit = matches!(
            word.trim_end_matches(['.', ',', ';', ':', ')']).as_bytes(),
            [b'0'..=b'9'] | [b'1', b'0'..=b'6']
        );
        match words.last_mut().filter(|last| is_lone_digit && last.ends_with(char::is_alphabetic)) {
            Some(last) => last.extend([" ", word]),
            None => words.push(word.to_owned()),
        }
    }
    words
}

/// The text, cut and ended with an ellipsis if it is wider than `width`.
fn shorten(fonts: &Fonts, text: &str, font: Type, width: f32) -> String {
    if fonts.glyphs(text, font).all(|glyph| glyph.end <= width) {
        return text.to_owned();
    }
    let room = width - fonts.width("…", font);
    let fitting = fonts.glyphs(text, font).take_while(|glyph| glyph.end <= room).count();
    format!("{}…", text.chars().take(fitting).collect::<String>().trim_end())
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
    fn text_that_cannot_fit_ends_in_an_ellipsis() {
        let fonts = Fonts::new(None);
        for text in ["word ".repeat(500), "w".repeat(500)] {
            let fitted = Paragraph::fit(&fonts, &text, Weight::Regular.at(30.0), 10.0, 200.0, 60.0);
            assert!(fitted.lines.len() <= 4 && fitted.lines.concat().ends_with('…'));
            assert!(fitted.lines.iter().all(|line| fonts.width(line, fitted.font) <= 200.0));
        }
    }
}
