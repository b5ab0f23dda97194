//! Why a step holds, in words and in things to draw. It is most of a step's memory, so steps that are
//! explained alike share one.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::argument::{Argument, Outline};
use super::{Constraint, Deduction, Evidence, Pattern};
use crate::board::{Board, Candidate, Need, Symbols};
use crate::words::{Memo, Phrase, Text, plain};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Explanation {
    pub(super) strategy: String,
    pub(super) title: Text,
    pub(super) term: Option<Phrase>,
    pub(super) look_for: Option<Phrase>,
    pub(super) level: u8,
    pub(super) sentence: Option<Text>,
    pub(super) premises: Vec<Need>,
    pub(super) constraints: Vec<Constraint>,
    pub(super) evidence: Vec<Evidence>,
    pub(super) assumes_unique: bool,
    untold: Option<Box<Untold>>,
}

/// An argument that is told only if someone asks: most steps of a search are never shown.
#[derive(Debug, PartialEq, Eq)]
struct Untold {
    outline: Outline,
    board: Board,
    placed: Vec<Candidate>,
    eliminated: Vec<Candidate>,
    symbols: Symbols,
    argument: Memo<Argument>,
}

impl Explanation {
    /// `board` is the one before the step, and `eliminated` what it turned out to remove there.
    pub(super) fn new(
        strategy: &str,
        level: u8,
        deduction: Deduction,
        board: &Board,
        eliminated: &[Candidate],
        symbols: Symbols,
    ) -> Self {
        let from_name = || Phrase::verbatim(plain::capitalized(&strategy.replace('-', " ")));
        let untold = |outline| Untold {
            outline,
            board: board.clone(),
            placed: deduction.placements,
            eliminated: eliminated.to_vec(),
            symbols,
            argument: Memo::default(),
        };
        Self {
            strategy: strategy.to_owned(),
            title: deduction.title.unwrap_or_else(from_name).into(),
            term: deduction.term,
            look_for: deduction.look_for,
            level,
            sentence: deduction.sentence.map(|sentence| Text::from(sentence).in_symbols(symbols)),
            premises: deduction.premises,
            constraints: deduction.constraints,
            evidence: deduction.evidence,
            assumes_unique: deduction.assumes_unique,
            untold: deduction.outline.map(untold).map(Box::new),
        }
    }

    pub(super) fn has_argument(&self) -> bool {
        self.untold.is_some()
    }

    pub(super) fn pattern(&self) -> Option<&Pattern> {
        self.untold.as_ref()?.outline.pattern()
    }

    pub(super) fn told(&self) -> Option<&Argument> {
        let Untold { outline, board, placed, eliminated, symbols, argument } = self.untold.as_deref()?;
        Some(argument.get(|| {
            Argument::new(outline, board, placed, eliminated.iter().copied().collect()).in_symbols(*symbols)
        }))
    }
}

/// An outline is long, and its board and effects tell it from others just as well.
impl Hash for Explanation {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sentence.as_ref().map(Text::phrase).hash(state);
        self.premises.hash(state);
        self.evidence.hash(state);
        if let Some(untold) = &self.untold {
            untold.board.open().hash(state);
            untold.placed.hash(state);
            untold.eliminated.hash(state);
        }
    }
}

/// The different explanations of a replay. A search makes the same few moves over and over.
#[derive(Default)]
pub(super) struct Explanations(HashSet<Arc<Explanation>>);

impl Explanations {
    pub(super) fn shared(&mut self, explanation: Explanation) -> Arc<Explanation> {
        if let Some(known) = self.0.get(&explanation) {
            return Arc::clone(known);
        }
        let new = Arc::new(explanation);
        self.0.insert(Arc::clone(&new));
        new
    }
}
