//! A whole argument in the few sentences that one frame has room for.

use super::Beat;
use crate::board::{Candidate, Candidates};
use crate::words::{Phrase, Text, phrase};

const MOST_WORDS: usize = 70;
/// A gist stands for an argument of at most this many beats. For a longer one it is a summary.
const MOST_BEATS_IN_A_GIST: usize = 9;

/// How much of each case is told.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    EveryInference,
    OnlyTheEnd,
}

/// A step in brief.
#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(crate) text: Text,
    /// The same text, cut where a case starts or ends.
    pub(crate) parts: Vec<Part>,
    /// Whether it leaves out inferences.
    pub(crate) is_summary: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) sentences: Phrase,
    /// Which of the outermost cases it tells, from 0.
    pub(crate) case: Option<usize>,
}

impl Part {
    fn plain(sentences: Phrase) -> Self {
        Self { sentences, case: None }
    }
}

impl Brief {
    pub(super) fn of(
        beats: &[Beat],
        gist: Option<&Phrase>,
        placed: &[Candidate],
        removals: Candidates,
    ) -> Self {
        let removed = Part::plain(phrase!("brief-removals", marks = Phrase::some_marks(removals)));
        if let Some(gist) = gist {
            return Self::new(vec![Part::plain(gist.clone()), removed], beats.len() > MOST_BEATS_IN_A_GIST);
        }
        let fitting = |parts, is_summary| {
            Some(Self::new(parts, is_summary)).filter(|brief| brief.text.word_count() <= MOST_WORDS)
        };
        let is_nested = beats.iter().any(|beat| beat.depth > 1);
        if !is_nested && let Some(whole) = fitting(parts(beats, Detail::EveryInference), false) {
            return whole;
        }
        // A summary keeps all its cases or none: some without the others would not make an argument.
        let summary = parts(beats, Detail::OnlyTheEnd);
        if !placed.is_empty() {
            // It is several arguments in a row, and the start of the first would say nothing of the digit.
            let effects = Part::plain(phrase!("brief-effects", effects = Phrase::effects(placed, removals)));
            return fitting(summary, true).unwrap_or_else(|| Self::new(vec![effects], true));
        }
        let after_cases = summary.iter().rposition(|part| part.case.is_some()).map_or(1, |last| last + 1);
        let before_cases = summary.iter().position(|part| part.case.is_some()).unwrap_or(0);
        let cut_at = |end: usize| [&summary[..end], std::slice::from_ref(&removed)].concat();
        fitting(summary.clone(), true)
            .or_else(|| fitting(cut_at(after_cases.min(summary.len())), true))
            .or_else(|| fitting(cut_at(before_cases), true))
            .unwrap_or_else(|| Self::new(cut_at(0), true))
    }

    fn new(parts: Vec<Part>, is_summary: bool) -> Self {
        Self {
            text: Phrase::sentences(parts.iter().map(|part| part.sentences.clone())).into(),
            parts,
            is_summary,
        }
    }
}

/// One part for each beat outside the cases, and one for each outermost case.
fn parts(beats: &[Beat], detail: Detail) -> Vec<Part> {
    let starts_item = |beat: &Beat| beat.depth == 0 || (beat.depth == 1 && beat.supposition.is_some());
    let mut items = Vec::new();
    for part in beats.chunk_by(|_, next| !starts_item(next)) {
        let Some(head) = part[0].in_brief.clone() else { continue };
        // A beat's short form is a clause, and any other part that it has in the brief is whole sentences.
        let is_clause = part[0].depth > 0 || part[0].recap.as_ref() == Some(&head);
        let head = if is_clause { head.sentence() } else { head };
        let inside = part[1..].iter().filter(|beat| beat.depth == 1);
        let clauses: Vec<_> = inside.filter_map(|beat| beat.in_brief.clone()).collect();
        let tail = match &clauses[..] {
            [] => None,
            [_, .., last] if detail == Detail::OnlyTheEnd => {
                Some(phrase!("brief-in-the-end", clause = last.clone()))
            }
            _ => Some(phrase!("brief-then", clauses = Phrase::in_turn(clauses))),
        };
        let case = (part[0].depth > 0).then_some(part[0].cases_before);
        items.push(Part { sentences: Phrase::sentences([head].into_iter().chain(tail)), case });
    }
    items
}
