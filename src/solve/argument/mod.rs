//! A step told one inference at a time.
//!
//! A strategy gives an [`Outline`]: which needs to use, and which cases to take. Only when the step's
//! words or pictures are asked for does the teller follow it on the board and make the [`Beat`]s. By
//! then pruning has settled what the step removes.

mod beat;
mod brief;
mod counting;
mod ledger;
mod outline;
mod teller;
mod wording;

pub(crate) use beat::Cause;
pub use beat::{Beat, Supposition};
pub(crate) use brief::Part;
pub(super) use outline::{Case, Count, Move, Outline, beats_in};

use crate::board::{Board, Candidate, Candidates, Need, Symbols};
use crate::words::Phrase;
use brief::Brief;
use ledger::Ledger;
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
        let (beats, question, gist) = match outline {
            Outline::Moves { moves, gist } => {
                (Teller::tell(moves, board, placed, removals), wording::question(moves, board), gist)
            }
            Outline::Beats(beats) => {
                let mut ledger = Ledger::new(board);
                beats.iter().for_each(|beat| ledger.record(beat.clone()));
                (ledger.into_beats(), None, &None)
            }
        };
        Self { brief: Brief::of(&beats, gist.as_ref(), placed, removals), beats, question }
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
                None => needs.extend(&beat.focus),
                Some(supposed) if needs.is_empty() => {
                    return supposed.candidates().iter().map(|member| Need::Cell(member.cell())).collect();
                }
                Some(_) => break,
            }
        }
        needs
    }
}
