//! Words in the color of the marks that they name.
//!
//! A colored value passes through the catalog's messages between two control characters. No catalog and no
//! user's text can hold those, so they are always ours.

use std::borrow::Cow;

/// A color, by what it means. The words and the board share them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Hue {
    /// The first, second or third case, from 0.
    Case(u8),
    /// The first, second or third set of cells, from 0.
    Set(u8),
    /// One of the two ways to fill a pattern that would have two solutions, from 0.
    Filling(u8),
    Fin,
    /// What the step removes, and what is impossible.
    Denial,
    /// What belongs to the pattern, but to no case.
    Ink,
    /// The step's level.
    Accent,
    /// The number of a chain's link.
    Number,
}

const HUES: [Hue; 13] = [
    Hue::Case(0),
    Hue::Case(1),
    Hue::Case(2),
    Hue::Set(0),
    Hue::Set(1),
    Hue::Set(2),
    Hue::Filling(0),
    Hue::Filling(1),
    Hue::Fin,
    Hue::Denial,
    Hue::Ink,
    Hue::Accent,
    Hue::Number,
];
const END: char = '\u{f}';
/// The characters from this one on start each of the hues.
const FIRST_START: u8 = 0x10;

impl Hue {
    /// The hue of the case with this index. They repeat after three.
    pub(crate) fn case(index: usize) -> Self {
        Self::Case((index % 3) as u8)
    }

    pub(crate) fn set(index: usize) -> Self {
        Self::Set((index % 3) as u8)
    }

    fn started_by(character: char) -> Option<Self> {
        let position = u32::from(character).checked_sub(FIRST_START.into())?;
        HUES.get(position as usize).copied()
    }
}

/// A stretch of text in one color.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) text: String,
    pub(crate) hue: Option<Hue>,
}

/// A text, with the colors of its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colored(pub(crate) Vec<Run>);

impl Colored {
    pub(super) fn from_marked(text: &str) -> Self {
        let mut colored = Self::default();
        let mut open_hues = Vec::new();
        for character in text.chars() {
            if character == END {
                open_hues.pop();
            } else if let Some(hue) = Hue::started_by(character) {
                open_hues.push(hue);
            } else {
                colored.push(character, open_hues.last().copied());
            }
        }
        colored
    }

    pub(crate) fn push(&mut self, character: char, hue: Option<Hue>) {
        match self.0.last_mut() {
            Some(last) if last.hue == hue => last.text.push(character),
            _ => self.0.push(Run { text: character.into(), hue }),
        }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        for run in &other.0 {
            match self.0.last_mut() {
                Some(last) if last.hue == run.hue => last.text += &run.text,
                _ => self.0.push(run.clone()),
            }
        }
    }

    pub(crate) fn characters(&self) -> impl DoubleEndedIterator<Item = (char, Option<Hue>)> {
        self.0.iter().flat_map(|run| run.text.chars().map(|character| (character, run.hue)))
    }

    pub(crate) fn plain(&self) -> String {
        self.0.iter().map(|run| run.text.as_str()).collect()
    }
}

impl From<&str> for Colored {
    fn from(text: &str) -> Self {
        Self(vec![Run { text: text.to_owned(), hue: None }])
    }
}

pub(super) fn write_marked(hue: Hue, text: &mut String, write: impl FnOnce(&mut String)) {
    let position = HUES.iter().position(|&known| known == hue).expect("hues repeat after three");
    text.push(char::from(FIRST_START + position as u8));
    write(text);
    text.push(END);
}

pub(super) fn is_a_marker(character: char) -> bool {
    character == END || Hue::started_by(character).is_some()
}

pub(super) fn unmarked(text: Cow<str>) -> String {
    // Every marker is a control character of one byte.
    let Some(first) = text.bytes().position(|byte| byte < b' ') else { return text.into_owned() };
    let mut plain = String::with_capacity(text.len());
    let mut start = 0;
    for (place, byte) in text.bytes().enumerate().skip(first) {
        if byte < b' ' && is_a_marker(byte.into()) {
            plain += &text[start..place];
            start = place + 1;
        }
    }
    plain + &text[start..]
}
