//! Which characters of a text are drawn. Each of those is drawn as one glyph.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// A place where a word may break. It shows as a hyphen only if the word does.
pub(crate) const SOFT_HYPHEN: char = '\u{ad}';
/// A place where a word may break with no hyphen.
pub(crate) const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Unicode's property `Default_Ignorable_Code_Point`: joiners, marks of direction, variation selectors and the like.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        SOFT_HYPHEN
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// A text without its invisible characters, and with accents joined to their letters.
pub(crate) fn visible(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || (!text.contains(is_invisible) && is_nfc_quick(text.chars()) == IsNormalized::Yes) {
        return text.into();
    }
    text.chars().filter(|&character| !is_invisible(character)).nfc().collect()
}
