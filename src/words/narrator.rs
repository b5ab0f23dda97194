//! What puts one solve's phrases into words.

use std::borrow::Cow;

use super::Language;
use super::catalog::Catalog;
use super::colored::{Colored, unmarked};
use super::phrase::Phrase;
use super::spoken;
use super::text::Text;
use crate::board::Symbols;

/// A language, and the symbols with which a puzzle writes its digits.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    catalog: &'a Catalog,
    symbols: Symbols,
    is_english: bool,
    is_aloud: bool,
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(language: &'a Language, symbols: Symbols) -> Self {
        Self { catalog: language.catalog(), symbols, is_english: language.is_english(), is_aloud: false }
    }

    /// One whose words are for the ear: "row 5, column 9" for `r5c9`.
    pub(crate) fn aloud(self) -> Self {
        Self { is_aloud: true, ..self }
    }

    pub(crate) fn in_writing(self) -> Self {
        Self { is_aloud: false, ..self }
    }

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        if self.is_aloud {
            return spoken::say(phrase, self.catalog, self.symbols);
        }
        unmarked(self.catalog.word(phrase, self.symbols))
    }

    pub(crate) fn say_in_color(self, phrase: &Phrase) -> Colored {
        Colored::from_marked(&self.catalog.word(phrase, self.symbols))
    }

    /// A text keeps its English, which saves wording it again.
    pub(crate) fn read(self, text: &Text) -> Cow<'_, str> {
        if self.is_english && !self.is_aloud { text.as_str().into() } else { self.say(text.phrase()).into() }
    }
}
