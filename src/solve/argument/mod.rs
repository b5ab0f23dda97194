//! A step told one inference at a time.
//!
//! A strategy gives an [`Outline`]: which needs to use, and which cases to take. Only when the step's
//! words or pictures are asked for is it told. By then pruning has settled what the step removes.
//!
//! ```text
//! outline -> drafts -> beats
//!      teller    editor
//!                   \-> brief
//! ```

mod beat;
mod brief;
mod clue_wording;
mod clues;
mod counting;
mod draft;
mod editor;
mod ledger;
mod outline;
mod strike;
mod subject;
mod sum_wording;
mod teller;
mod wording;

pub use beat::{Beat, Supposition};
pub(crate) use beat::{Cause, Kind};
pub(crate) use brief::Brief;
pub(crate) use clue_wording::name as name_of_a_clue;
pub(super) use outline::{Case, Count, Move, Outline, beats_in};

use crate::board::{Board, Candidate, Candidates, Need, Symbols};
use crate::words::Phrase;
use ledger::Ledger;
use subject::Subject;
use teller::Teller;

/// All that is said about a step that has beats.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub(crate) beats: Vec<Beat>,
    pub(crate) brief: Brief,
    /// What to ask before it is told, unless the step's premises say enough.
    pub(crate) question: Option<Phrase>,
}

impl Argument {
    pub(super) fn new(outline: &Outline, board: &Board, placed: &[Candidate], removals: Candidates) -> Self {
        let subject = Subject { board, placed, removals, pattern: outline.pattern() };
        match outline {
            Outline::Moves { moves, .. } => {
                let drafts =
                    editor::numbered(editor::without_idle_truths(Teller::tell(moves, subject), placed));
                let brief = Brief::of(&drafts, subject);
                let beats = editor::beats(drafts, subject, brief.outcome.as_ref());
                Self { beats, brief, question: wording::question(moves, board) }
            }
            Outline::Beats(beats) => {
                let mut ledger = Ledger::new(board, beats.iter().any(|beat| beat.depth > 0));
                let beats = beats.iter().map(|beat| ledger.record(beat.clone())).collect();
                Self { beats, brief: Brief::of_effects(subject), question: None }
            }
        }
    }

    /// The same, with its digits written as the puzzle writes them.
    pub(super) fn in_symbols(self, symbols: Symbols) -> Self {
        let beats = self.beats.into_iter().map(|beat| Beat { text: beat.text.in_symbols(symbols), ..beat });
        let brief = Brief { text: self.brief.text.in_symbols(symbols), ..self.brief };
        Self { beats: beats.collect(), brief, ..self }
    }

    /// Where it starts: the needs that are read before the first supposition, or else that one's cells.
    pub(crate) fn opening(&self) -> Vec<Need> {
        let mut needs = Vec::new();
        for beat in &self.beats {
            match beat.supposition() {
                None => needs.extend(&beat.support.focus),
                Some(supposed) if needs.is_empty() => {
                    return supposed.candidates().all_cells().iter().map(Need::Cell).collect();
                }
                Some(_) => break,
            }
        }
        needs
    }
}
