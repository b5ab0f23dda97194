//! A beat before its words are chosen.

use super::Beat;
use crate::words::{Phrase, Text};

/// A beat has at most this many words in English.
const MOST_WORDS: usize = 35;

pub(super) struct Draft {
    pub(super) beat: Beat,
    /// Ways to say it, from the fullest to the shortest.
    pub(super) wordings: Vec<Phrase>,
    /// What it supposes or finds, as a clause for the step's brief.
    pub(super) clause: Option<Phrase>,
}

impl Draft {
    /// The fullest wording that is short enough.
    pub(super) fn text(&self) -> Text {
        let shortest = || self.wordings[self.wordings.len() - 1].clone().into();
        first_fitting(self.wordings.iter().cloned()).unwrap_or_else(shortest)
    }
}

pub(super) fn first_fitting(wordings: impl IntoIterator<Item = Phrase>) -> Option<Text> {
    wordings.into_iter().map(Text::from).find(|text| text.word_count() <= MOST_WORDS)
}
