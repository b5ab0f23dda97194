//! A phrase with its English, which is worded when it is first wanted.

use std::fmt;
use std::sync::OnceLock;

use super::colored::unmarked;
use super::language::english;
use super::phrase::Phrase;
use crate::board::Symbols;

/// A phrase that keeps its English, for the public methods that lend it as a `&str`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    phrase: Phrase,
    symbols: Symbols,
    english: Memo<String>,
}

impl Text {
    pub(crate) fn phrase(&self) -> &Phrase {
        &self.phrase
    }

    pub(crate) fn as_str(&self) -> &str {
        self.english.get(|| unmarked(english().word(&self.phrase, self.symbols)))
    }

    pub(crate) fn in_symbols(self, symbols: Symbols) -> Self {
        if symbols == self.symbols { self } else { Self { symbols, english: Memo::default(), ..self } }
    }

    /// It counts the English, so that an argument has the same beats in every language.
    pub(crate) fn word_count(&self) -> usize {
        let text = self.as_str();
        if text.is_ascii() { text.split_ascii_whitespace().count() } else { text.split_whitespace().count() }
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, symbols: Symbols::Numbers, english: Memo::default() }
    }
}

/// A value that is worked out from its owner's other fields when it is first asked for. So it takes no
/// part in comparing or printing its owner.
#[derive(Clone)]
pub(crate) struct Memo<T>(OnceLock<T>);

impl<T> Memo<T> {
    pub(crate) fn get(&self, work_out: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(work_out)
    }
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> PartialEq for Memo<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Memo<T> {}

impl<T> fmt::Debug for Memo<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("..")
    }
}
