//! The built-in languages, and a user's own catalog.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use unicode_normalization::UnicodeNormalization;

use super::catalog::{Catalog, ENGLISH, RETIRED};
use super::check;
use super::error::LanguageError;
use crate::file::read_whole;

const MOST_MEBIBYTES: u64 = 1;

struct BuiltIn {
    code: &'static str,
    /// With the region that office programs need to check spelling.
    regional_tag: &'static str,
    source: &'static str,
    catalog: OnceLock<Box<Catalog>>,
}

impl BuiltIn {
    const fn new(code: &'static str, regional_tag: &'static str, source: &'static str) -> Self {
        Self { code, regional_tag, source, catalog: OnceLock::new() }
    }

    fn catalog(&self) -> &Catalog {
        self.catalog.get_or_init(|| Box::new(Catalog::new(self.code, &[self.source], "")))
    }
}

/// English comes first.
static BUILT_IN: [BuiltIn; 5] = [
    BuiltIn::new("en", "en-US", ENGLISH),
    BuiltIn::new("de", "de-DE", include_str!("catalogs/de.ftl")),
    BuiltIn::new("es", "es-ES", include_str!("catalogs/es.ftl")),
    BuiltIn::new("fr", "fr-FR", include_str!("catalogs/fr.ftl")),
    BuiltIn::new("zh", "zh-CN", include_str!("catalogs/zh.ftl")),
];

pub(super) fn english() -> &'static Catalog {
    BUILT_IN[0].catalog()
}

/// The words of all that is drawn or written as output: a built-in language, or a catalog of your own.
///
/// ```
/// # use sudoku_render::*;
/// let german = Language::named("de").unwrap();
/// let cells_like_b5 = Language::from_catalog("row-name = { LETTER($number) }\ncell = { $row }{ $column }")?;
///
/// let trace = Solver::new().solve(&Puzzle::open("puzzles/example.prb")?)?;
/// let mut text = Vec::new();
/// Animation::new(trace, &Settings::new().language(german))?.write(Format::Text, &mut text)?;
/// assert!(text.starts_with(b"Schritt 0"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Language(Origin);

#[derive(Clone)]
enum Origin {
    BuiltIn(&'static BuiltIn),
    Own(Arc<Own>),
}

struct Own {
    source: String,
    catalog: Catalog,
}

impl Language {
    /// The messages in it that nothing shows any more.
    pub(crate) fn retired_ids(&self) -> Vec<String> {
        check::retired_ids(self.source())
    }

    /// The codes of the built-in languages: `en`, `de`, `es`, `fr` and `zh`, which is Simplified Chinese.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|language| language.code)
    }

    /// A built-in language by its code, in any case, and with or without a region: `de`, `fr-CA`, `zh_CN`.
    pub fn named(code: &str) -> Option<Self> {
        let code = code.to_ascii_lowercase();
        let mut subtags = code.split(['-', '_']);
        let first = subtags.next()?;
        let is_region = |subtag: &str| match subtag.as_bytes() {
            [b'a'..=b'z', b'a'..=b'z'] | [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'] => first != "zh",
            _ => false,
        };
        // The other regions of Chinese write Traditional characters.
        let is_simplified = |subtag| first == "zh" && matches!(subtag, "hans" | "cn" | "sg");
        let language = BUILT_IN.iter().find(|language| language.code == first)?;
        subtags
            .all(|subtag| is_region(subtag) || is_simplified(subtag))
            .then_some(Self(Origin::BuiltIn(language)))
    }

    /// Reads a catalog file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LanguageError> {
        let read = || {
            let bytes = read_whole(path.as_ref(), MOST_MEBIBYTES)
                .map_err(|cause| LanguageError::of_the_whole(cause.to_string()))?;
            // A byte order mark chooses UTF-16 instead.
            match encoding_rs::UTF_8.decode(&bytes) {
                (text, _, false) => Self::from_catalog(&text),
                (text, ..) => {
                    let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
                    Err(LanguageError::after(before, "this is not UTF-8\nhint: save the file as UTF-8"))
                }
            }
        };
        read().map_err(|error| error.in_file(path.as_ref()))
    }

    /// Reads a catalog in Fluent's syntax. The messages that it lacks stay English.
    pub fn from_catalog(text: &str) -> Result<Self, LanguageError> {
        // Each character is drawn as one glyph, so accents are joined to their letters.
        let source: String =
            text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").nfc().collect();
        let tag = check::catalog(&source)?;
        let catalog = Catalog::new(&tag, &[ENGLISH, RETIRED], &source);
        Ok(Self(Origin::Own(Arc::new(Own { source, catalog }))))
    }

    /// The tag that documents declare, such as `de` or `zh-Hans`.
    pub fn tag(&self) -> &str {
        self.catalog().tag()
    }

    /// The text of its catalog, as a start for one of your own.
    pub fn source(&self) -> &str {
        match &self.0 {
            Origin::BuiltIn(language) => language.source,
            Origin::Own(own) => &own.source,
        }
    }

    pub(crate) fn regional_tag(&self) -> &str {
        let known = BUILT_IN.iter().find(|language| self.tag().trim_end_matches("-Hans") == language.code);
        known.map_or(self.tag(), |language| language.regional_tag)
    }

    /// Its code, unless it is a user's own.
    pub(crate) fn code(&self) -> Option<&'static str> {
        if let Origin::BuiltIn(language) = self.0 { Some(language.code) } else { None }
    }

    pub(crate) fn is_english(&self) -> bool {
        self.code() == Some("en")
    }

    /// Every character of its messages.
    pub(crate) fn characters(&self) -> Vec<char> {
        check::characters(self.source())
    }

    pub(super) fn catalog(&self) -> &Catalog {
        match &self.0 {
            Origin::BuiltIn(language) => language.catalog(),
            Origin::Own(own) => &own.catalog,
        }
    }
}

impl Default for Language {
    /// English.
    fn default() -> Self {
        Self(Origin::BuiltIn(&BUILT_IN[0]))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Language").field(&self.code().unwrap_or("custom")).finish()
    }
}
