//! Where a line of text may break.

use crate::scene::font::{Fonts, Type};
use crate::words::drawn::{SOFT_HYPHEN, ZERO_WIDTH_SPACE, visible};
use crate::words::script;

/// What stays on one line.
pub(super) struct Word {
    pub(super) text: String,
    /// A line may also break where there is no space: in Chinese, or at a soft hyphen.
    pub(super) follows_a_space: bool,
    /// Whether a hyphen is drawn if the line ends here.
    pub(super) ends_in_soft_hyphen: bool,
}

/// A text's words, none wider than a line, each with its width where it has no color.
pub(super) fn measured_words(fonts: &Fonts, text: &str, font: Type, width: f32) -> Vec<(Word, f32)> {
    let measured = |word: Word| {
        let length = fonts.width(&word.text, font);
        (word, length)
    };
    let whole_words = with_arithmetic_joined(unbreakable(text), &|joined| fonts.width(joined, font) <= width);
    let mut words = Vec::with_capacity(whole_words.len());
    for (word, length) in whole_words.into_iter().map(measured) {
        if length <= width {
            words.push((word, length));
        } else {
            words.extend(in_pieces(fonts, word, font, width).into_iter().map(measured));
        }
    }
    words
}

/// A word that no line can hold, cut into lines.
fn in_pieces(fonts: &Fonts, word: Word, font: Type, width: f32) -> Vec<Word> {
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
            None => add_between_breaks(stretch, &mut words),
        }
    }
    words
}

/// Keeps a side of an equation on one line with its `=`, where it fits. Half of a side would read as a false equation.
fn with_arithmetic_joined(words: Vec<Word>, fits: &dyn Fn(&str) -> bool) -> Vec<Word> {
    const SIGNS: [char; 3] = ['+', '−', '='];
    let mut joined: Vec<Word> = Vec::with_capacity(words.len());
    for word in words {
        let goes_on = |last: &Word| {
            let awaits_a_term = last.text.starts_with('=') && last.text.ends_with(SIGNS);
            word.follows_a_space && (awaits_a_term || word.text == "+" || word.text == "−")
        };
        match joined.last_mut() {
            Some(last) if goes_on(last) && fits(&format!("{} {}", last.text, word.text)) => {
                last.text.extend([" ", &word.text]);
                last.ends_in_soft_hyphen = word.ends_in_soft_hyphen;
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// Adds a stretch without spaces, cut where its script or its writer lets a line break.
fn add_between_breaks(stretch: &str, words: &mut Vec<Word>) {
    let known = words.len();
    for part in stretch.split_inclusive([SOFT_HYPHEN, ZERO_WIDTH_SPACE]) {
        for piece in script::pieces(part) {
            let text = visible(piece).into_owned();
            if !text.is_empty() {
                let follows_a_space = words.len() == known;
                words.push(Word { text, follows_a_space, ends_in_soft_hyphen: piece.ends_with(SOFT_HYPHEN) });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_of_an_equation_stays_whole_where_it_fits() {
        let words = |longest: usize| -> Vec<String> {
            let words = unbreakable("so r1c1 + r1c2 = 45 − 20 − 18 = 7.");
            let fits = |text: &str| text.chars().count() <= longest;
            with_arithmetic_joined(words, &fits).into_iter().map(|word| word.text).collect()
        };
        assert_eq!(words(20), ["so", "r1c1 +", "r1c2", "= 45 − 20 − 18", "= 7."]);
        assert_eq!(words(12), ["so", "r1c1 +", "r1c2", "= 45 − 20 −", "18", "= 7."]);
    }
}
