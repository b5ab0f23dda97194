//! JSON values as slices of their document. A tree of them would take sixty times its memory.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;

/// The text of one valid value, with no space around it.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub(super) fn parse(document: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str::<IgnoredAny>(document)?;
        Ok(Self(document.trim_ascii()))
    }

    pub(super) fn text(self) -> &'a str {
        self.0
    }

    /// Where it starts in the document that it is a slice of.
    pub(super) fn offset_in(self, document: &str) -> usize {
        self.0.as_ptr().addr() - document.as_ptr().addr()
    }

    pub(super) fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub(super) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub(super) fn as_str(self) -> Option<Cow<'a, str>> {
        let inner = self.0.strip_prefix('"')?.strip_suffix('"')?;
        if inner.contains('\\') { self.decoded().map(Cow::Owned) } else { Some(Cow::Borrowed(inner)) }
    }

    /// The value as a number, a truth value or the like, if it is one.
    pub(super) fn decoded<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.0).ok()
    }

    /// The items of an array; none for any other value.
    pub(super) fn items(self) -> impl Iterator<Item = Self> + Clone {
        Members(self.0.strip_prefix('[').unwrap_or_default())
    }

    /// The keys and values of an object; none for any other value.
    pub(super) fn fields(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> {
        let mut members = Members(self.0.strip_prefix('{').unwrap_or_default());
        std::iter::from_fn(move || Some((members.next()?.as_str().unwrap_or_default(), members.next()?)))
    }

    /// The value under a key; of a repeated key, the last.
    pub(super) fn get(self, wanted: &str) -> Option<Self> {
        self.fields().filter(|(key, _)| key == wanted).last().map(|(_, value)| value)
    }
}

/// What is left of an array or an object, whose keys count as members too.
#[derive(Clone)]
struct Members<'a>(&'a str);

impl<'a> Iterator for Members<'a> {
    type Item = Json<'a>;

    fn next(&mut self) -> Option<Json<'a>> {
        let rest = self.0.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        if rest.starts_with([']', '}']) {
            return None;
        }
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (member, rest) = rest.split_at(values.byte_offset());
        self.0 = rest;
        Some(Json(member))
    }
}

/// A key in lower case and without separators.
pub(super) fn simple(key: &str) -> String {
    key.to_ascii_lowercase().replace(['_', '-'], "")
}
