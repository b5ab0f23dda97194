//! One step of a solve, as it is recorded.

use std::sync::Arc;

use super::argument::{Argument, Brief};
use super::explanation::Explanation;
use super::{Beat, Constraint, Evidence, Node, Pattern};
use crate::board::{Account, Candidate, Cell, Digit, Geometry, Need};
use crate::words::{Phrase, Text};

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
    pub(super) account: Option<Arc<Account>>,
    /// Whether wrong digits stand in cells that its reason speaks of as empty.
    pub(super) is_obscured: bool,
    /// Whether it came with no name, no text and no premises.
    pub(super) is_bare: bool,
}

/// One step of a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    explanation: Arc<Explanation>,
    placements: Box<[Placement]>,
    eliminations: Box<[Candidate]>,
    judgement: Option<Box<Judgement>>,
    /// A replayed step's own name, where that heads it.
    own_title: Option<Box<Text>>,
}

impl Step {
    pub(super) fn new(
        explanation: Arc<Explanation>,
        placed: &[Candidate],
        eliminations: Vec<Candidate>,
        digit_level: u8,
    ) -> Self {
        let placements =
            placed.iter().map(|&candidate| Placement { candidate, level: digit_level }).collect();
        Self { explanation, placements, eliminations: eliminations.into(), judgement: None, own_title: None }
    }

    pub(super) fn judged(mut self, judgement: Judgement) -> Self {
        self.judgement = Some(Box::new(judgement));
        let own_name = self.own_name().filter(|&name| name != self.our_strategy());
        self.own_title = own_name.map(|name| Box::new(Phrase::verbatim(name).into()));
        self
    }

    /// The name of the strategy that found it, such as `naked-single`. A replayed step keeps its own.
    pub fn strategy(&self) -> &str {
        self.own_name().unwrap_or(self.our_strategy())
    }

    /// Its heading, such as `X-wing` or `Only place in the box`.
    pub fn title(&self) -> &str {
        self.heading().as_str()
    }

    /// The strategy's level, from 1 to 7. A replayed step with no reason has 0.
    pub fn level(&self) -> u8 {
        self.explanation.level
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
        self.told_brief().is_some_and(|brief| brief.is_summary)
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
        &self.explanation.premises
    }

    /// Whether the argument rests on the puzzle having only one solution.
    pub fn assumes_unique(&self) -> bool {
        self.explanation.assumes_unique
    }

    /// The clues and sums that the argument uses.
    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.explanation.constraints
    }

    /// Whether it is above the singles.
    pub(crate) fn is_hard(&self) -> bool {
        self.level() > 3
    }

    pub(crate) fn has_argument(&self) -> bool {
        self.explanation.has_argument()
    }

    /// The strategy of the reason that is drawn, whatever a replayed step calls itself.
    pub(crate) fn our_strategy(&self) -> &str {
        &self.explanation.strategy
    }

    /// What a replayed step was proved by, if its own name says something else.
    pub(crate) fn our_title(&self) -> Option<&Phrase> {
        let ours = &self.explanation.title;
        let own_name = self.own_title.as_ref().and(self.own_name())?;
        let usual_name = self.explanation.term.clone().map_or_else(|| ours.clone(), Text::from);
        let is_alike = own_name.to_lowercase().contains(&usual_name.as_str().to_lowercase());
        (self.level() > 0 && !is_alike).then(|| ours.phrase())
    }

    fn own_name(&self) -> Option<&str> {
        self.judgement.as_ref()?.account.as_ref()?.name.as_deref()
    }

    pub(crate) fn own_text(&self) -> Option<&str> {
        self.judgement.as_ref()?.account.as_ref()?.text.as_deref()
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
        self.own_title.as_deref().unwrap_or(&self.explanation.title)
    }

    /// The technique's usual name, where its heading is a plainer one.
    pub(crate) fn term(&self) -> Option<&Phrase> {
        self.explanation.term.as_ref().filter(|_| self.own_title.is_none())
    }

    /// The general rule by which to find its technique again.
    pub(crate) fn look_for(&self) -> Option<&Phrase> {
        self.explanation.look_for.as_ref()
    }

    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        self.explanation.pattern()
    }

    /// The two ways to fill its pattern, where its argument counts and does not go through them. Each alone makes
    /// all its removals.
    pub(crate) fn ways_to_fill(&self, geometry: &Geometry) -> Option<[Vec<Node>; 2]> {
        let diagram = self.pattern()?.diagram.as_ref()?;
        let ways = [0, 1].map(|index| diagram.case(index));
        let does_it_all = |way: &Vec<Node>| {
            self.eliminations.iter().all(|&gone| way.iter().any(|node| node.rules_out(gone, geometry)))
        };
        let has_cases = self.argument().iter().any(|beat| beat.depth() > 0);
        (!has_cases && ways.iter().all(does_it_all)).then_some(ways)
    }

    pub(crate) fn brief(&self) -> &Text {
        let from_argument = || self.told().map(|argument| &argument.brief.text);
        self.explanation
            .sentence
            .as_ref()
            .or_else(from_argument)
            .expect("a deduction has a sentence or an outline")
    }

    /// Its brief in paragraphs, if that is made from its argument.
    pub(crate) fn told_brief(&self) -> Option<&Brief> {
        self.told().filter(|_| self.explanation.sentence.is_none()).map(|argument| &argument.brief)
    }

    /// What its strategy gave to draw.
    pub(crate) fn evidence(&self) -> &[Evidence] {
        &self.explanation.evidence
    }

    pub(crate) fn told(&self) -> Option<&Argument> {
        self.explanation.told()
    }
}
