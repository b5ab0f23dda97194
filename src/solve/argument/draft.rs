//! A beat before its words are chosen.

use super::Beat;
use crate::words::{Phrase, Text};

/// A beat has at most this many words in English.
const MOST_WORDS: usize = 35;

pub(super) struct Draft {
    pub(super) beat: Beat,
    pub(super) wordings: Wordings,
    /// What it supposes or finds, as a clause for the step's brief.
    pub(super) clause: Option<Phrase>,
}

/// Ways to say a beat, from the fullest to the shortest.
pub(super) struct Wordings {
    pub(super) usual: Vec<Phrase>,
    /// These no longer name what it rules out.
    pub(super) last_resorts: Vec<Phrase>,
}

impl Wordings {
    pub(super) fn all(&self) -> impl Iterator<Item = &Phrase> {
        self.usual.iter().chain(&self.last_resorts)
    }
}

impl From<Vec<Phrase>> for Wordings {
    fn from(usual: Vec<Phrase>) -> Self {
        Self { usual, last_resorts: Vec::new() }
    }
}

impl Draft {
    /// The fullest wording that is short enough.
    pub(super) fn text(&self) -> Text {
        let shortest = || self.wordings.all().last().expect("a draft has words").clone().into();
        first_fitting(self.wordings.all().cloned()).unwrap_or_else(shortest)
    }
}

pub(super) fn first_fitting(wordings: impl IntoIterator<Item = Phrase>) -> Option<Text> {
    wordings.into_iter().map(Text::from).find(|text| text.word_count() <= MOST_WORDS)
}
