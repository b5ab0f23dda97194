//! One step of a solve, as it is recorded.

use super::argument::{Argument, Outline, Part};
use super::{Beat, Deduction, Evidence};
use crate::board::{Board, Candidate, Cell, Digit, Need, Symbols};
use crate::words::{Memo, Phrase, Text, plain};

/// A digit that a step placed, with the level that colors it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    candidate: Candidate,
    level: u8,
}

impl Placement {
    /// The cell that was filled.
    pub fn cell(&self) -> Cell {
        self.candidate.cell()
    }

    /// The digit that went in.
    pub fn digit(&self) -> Digit {
        self.candidate.digit()
    }

    /// The step's level or, if higher, that of the hardest elimination that it relied on.
    pub fn level(&self) -> u8 {
        self.level
    }

    pub(crate) fn candidate(&self) -> Candidate {
        self.candidate
    }
}

/// What a replayed step is found to be, on the board without the mistakes made before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A reason shows all its effects.
    Proved,
    /// Its effects are right, but no reason was found, or the premises that it gives do not force them.
    Unproved,
    /// It places a wrong digit, or removes a right one.
    Wrong,
}

/// What a replayed step has beyond a step of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Judgement {
    pub(super) verdict: Option<Verdict>,
    pub(super) erased: Vec<Cell>,
    pub(super) own_name: Option<String>,
    pub(super) own_text: Option<String>,
    /// The heading of our reason, where its own name heads it and says something else.
    pub(super) our_title: Option<Phrase>,
    /// Whether wrong digits stand in cells that its reason speaks of as empty.
    pub(super) is_obscured: bool,
    /// Whether it came with no name, no text and no premises.
    pub(super) is_bare: bool,
}

/// One step of a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    strategy: String,
    title: Text,
    level: u8,
    sentence: Option<Text>,
    placements: Vec<Placement>,
    eliminations: Vec<Candidate>,
    premises: Vec<Need>,
    shown: Vec<Evidence>,
    untold: Option<Box<Untold>>,
    assumes_unique: bool,
    judgement: Option<Box<Judgement>>,
}

/// An argument that is told only if someone asks: most steps of a search are never shown.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Untold {
    outline: Outline,
    board: Board,
    symbols: Symbols,
    argument: Memo<Argument>,
    evidence: Memo<Vec<Evidence>>,
}

impl Step {
    /// `board` is the one before it, and `eliminations` what it turned out to remove there.
    pub(super) fn new(
        (strategy, level): (&str, u8),
        deduction: Deduction,
        board: &Board,
        eliminations: Vec<Candidate>,
        digit_level: u8,
        symbols: Symbols,
    ) -> Self {
        let from_name = || Phrase::verbatim(plain::capitalized(&strategy.replace('-', " ")));
        let untold = |outline| Untold {
            outline,
            board: board.clone(),
            symbols,
            argument: Memo::default(),
            evidence: Memo::default(),
        };
        let placement = |&candidate| Placement { candidate, level: digit_level };
        Self {
            strategy: strategy.to_owned(),
            title: deduction.title.unwrap_or_else(from_name).into(),
            level,
            sentence: deduction.sentence.map(|sentence| Text::from(sentence).in_symbols(symbols)),
            placements: deduction.placements.iter().map(placement).collect(),
            eliminations,
            premises: deduction.premises,
            shown: deduction.evidence,
            untold: deduction.outline.map(untold).map(Box::new),
            assumes_unique: deduction.assumes_unique,
            judgement: None,
        }
    }

    pub(super) fn judged(mut self, mut judgement: Judgement) -> Self {
        if let Some(name) = judgement.own_name.as_ref().filter(|&name| *name != self.strategy) {
            let ours = std::mem::replace(&mut self.title, Phrase::verbatim(name).into());
            let is_alike = name.to_lowercase().contains(&ours.as_str().to_lowercase());
            judgement.our_title = (self.level > 0 && !is_alike).then(|| ours.phrase().clone());
        }
        Self { judgement: Some(Box::new(judgement)), ..self }
    }

    /// The name of the strategy that found it, such as `naked-single`. A replayed step keeps its own.
    pub fn strategy(&self) -> &str {
        self.judgement.as_ref().and_then(|judgement| judgement.own_name.as_deref()).unwrap_or(&self.strategy)
    }

    /// Its heading, such as `Naked single`.
    pub fn title(&self) -> &str {
        self.title.as_str()
    }

    /// The strategy's level, from 1 to 7. A replayed step with no reason has 0.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// The reason in brief, in plain words. A replayed step keeps its own.
    pub fn text(&self) -> &str {
        self.own_text().unwrap_or_else(|| self.brief().as_str())
    }

    /// What a replayed step is found to be, unless it only erases.
    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref()?.verdict
    }

    /// The cells that a replayed step empties.
    pub fn erased(&self) -> &[Cell] {
        self.judgement.as_ref().map_or(&[], |judgement| &judgement.erased)
    }

    /// The reason in full, one inference at a time. Every built-in step above level 3 has one.
    pub fn argument(&self) -> &[Beat] {
        self.told().map_or(&[], |argument| &argument.beats)
    }

    /// Whether its [text](Self::text) and its one frame leave out inferences of its argument.
    pub fn is_summarized(&self) -> bool {
        self.sentence.is_none() && self.told().is_some_and(|argument| argument.brief.is_summary)
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// The candidates that it removes, apart from those that a placed digit removes.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The needs that the argument uses.
    pub fn premises(&self) -> &[Need] {
        &self.premises
    }

    /// What its picture shows.
    pub fn evidence(&self) -> &[Evidence] {
        match self.untold.as_ref().zip(self.told()) {
            Some((untold, argument)) => {
                untold.evidence.get(|| [self.shown.clone(), argument.evidence()].concat()).as_slice()
            }
            None => &self.shown,
        }
    }

    /// Whether the argument rests on the puzzle having only one solution.
    pub fn assumes_unique(&self) -> bool {
        self.assumes_unique
    }

    /// Whether it is above the singles.
    pub(crate) fn is_hard(&self) -> bool {
        self.level() > 3
    }

    pub(crate) fn has_argument(&self) -> bool {
        self.untold.is_some()
    }

    /// The strategy of the reason that is drawn, whatever a replayed step calls itself.
    pub(crate) fn our_strategy(&self) -> &str {
        &self.strategy
    }

    /// What a replayed step was proved by, if its own name says something else.
    pub(crate) fn our_title(&self) -> Option<&Phrase> {
        self.judgement.as_ref()?.our_title.as_ref()
    }

    pub(crate) fn own_text(&self) -> Option<&str> {
        self.judgement.as_ref()?.own_text.as_deref()
    }

    /// Whether its reason cannot be drawn, since wrong digits stand in the way.
    pub(crate) fn is_obscured(&self) -> bool {
        self.judgement.as_ref().is_some_and(|judgement| judgement.is_obscured)
    }

    /// Whether it is a replayed move that is right and gave no reason, and whose proof takes more than singles.
    pub(crate) fn is_guess(&self) -> bool {
        self.is_hard() && self.judgement.as_ref().is_some_and(|judgement| judgement.is_bare)
    }

    pub(crate) fn heading(&self) -> &Text {
        &self.title
    }

    pub(crate) fn brief(&self) -> &Text {
        let from_argument = || self.told().map(|argument| &argument.brief.text);
        self.sentence.as_ref().or_else(from_argument).expect("a deduction has a sentence or an outline")
    }

    /// Its brief, case by case, if that is made from its argument.
    pub(crate) fn brief_in_parts(&self) -> &[Part] {
        self.told().filter(|_| self.sentence.is_none()).map_or(&[], |argument| &argument.brief.parts)
    }

    /// The evidence that its strategy gave, without any that comes from its argument.
    pub(crate) fn shown(&self) -> &[Evidence] {
        &self.shown
    }

    pub(crate) fn told(&self) -> Option<&Argument> {
        let Untold { outline, board, symbols, argument, .. } = self.untold.as_deref()?;
        Some(argument.get(|| {
            let placed: Vec<_> = self.placements.iter().map(Placement::candidate).collect();
            Argument::new(outline, board, &placed, self.eliminations.iter().copied().collect())
                .in_symbols(*symbols)
        }))
    }
}
