//! What a strategy finds.

use super::argument::{Move, Outline};
use super::constraint::{ClueUse, Constraint};
use super::{Beat, Evidence, Pattern};
use crate::board::{Candidate, Candidates, Cells, Geometry, Need};
use crate::words::Phrase;

/// One step of reasoning, as data: its effects, its premises, a sentence, and its reason as evidence to
/// draw, as an argument, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Deduction {
    /// The step in brief. Without one, the brief is made from the argument.
    pub(super) sentence: Option<Phrase>,
    pub(super) title: Option<Phrase>,
    /// The technique's usual name, where the title is a plainer one.
    pub(super) term: Option<Phrase>,
    /// The general rule by which to find the technique again.
    pub(super) look_for: Option<Phrase>,
    pub(super) placements: Vec<Candidate>,
    pub(super) eliminations: Candidates,
    pub(super) premises: Vec<Need>,
    /// The clues and sums that it reads.
    pub(super) constraints: Vec<Constraint>,
    pub(super) evidence: Vec<Evidence>,
    pub(super) outline: Option<Outline>,
    pub(super) assumes_unique: bool,
    /// Whether the argument rests on more of the board than its premises.
    pub(super) reads_whole_board: bool,
}

impl Deduction {
    /// A deduction with this reason, in plain words, and no effect yet.
    pub fn new(sentence: impl Into<String>) -> Self {
        Self::stated(Some(Phrase::verbatim(sentence)), None)
    }

    pub(super) fn stated(sentence: Option<Phrase>, title: Option<Phrase>) -> Self {
        Self {
            sentence,
            title,
            term: None,
            look_for: None,
            placements: Vec::new(),
            eliminations: Candidates::NONE,
            premises: Vec::new(),
            constraints: Vec::new(),
            evidence: Vec::new(),
            outline: None,
            assumes_unique: false,
            reads_whole_board: false,
        }
    }

    /// A deduction whose words, pictures and premises all come from the moves of its argument.
    pub(super) fn outlined(title: Phrase, moves: Vec<Move>) -> Self {
        let mut needs = Vec::new();
        moves.iter().for_each(|step| step.add_needs(&mut needs));
        let mut constraints = Vec::new();
        moves.iter().for_each(|step| step.add_constraints(&mut constraints));
        let outline = Some(Outline::Moves { moves, pattern: None });
        Self { outline, constraints, ..Self::stated(None, Some(title)) }.premises(needs)
    }

    /// An instance of a technique: what to look for, the pattern that is here, and why it holds.
    pub(super) fn of_pattern(title: Phrase, look_for: Phrase, pattern: Pattern, moves: Vec<Move>) -> Self {
        let mut deduction = Self::outlined(title, moves);
        deduction.look_for = Some(look_for);
        if let Some(Outline::Moves { pattern: place, .. }) = &mut deduction.outline {
            *place = Some(Box::new(pattern));
        }
        deduction
    }

    /// Sets the heading of the step's frame. The default is made from the strategy's name.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(Phrase::verbatim(title));
        self
    }

    /// Places a digit.
    pub fn place(mut self, candidate: Candidate) -> Self {
        if !self.placements.contains(&candidate) {
            self.placements.push(candidate);
        }
        self
    }

    /// Removes candidates. Those that are already gone are ignored.
    pub fn eliminate(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        candidates.into_iter().for_each(|candidate| self.eliminations.insert(candidate));
        self
    }

    /// Adds needs that the argument uses. With the current candidates and the rule that nothing
    /// repeats, the premises alone should force every effect.
    pub fn premises(mut self, needs: impl IntoIterator<Item = Need>) -> Self {
        for need in needs {
            if !self.premises.contains(&need) {
                self.premises.push(need);
            }
        }
        self
    }

    /// Adds things to draw.
    pub fn show(mut self, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        for piece in evidence {
            if !self.evidence.contains(&piece) {
                self.evidence.push(piece);
            }
        }
        self
    }

    /// Sets the argument, one inference at a time. The beats' premises become the step's too.
    pub fn argue(mut self, beats: impl IntoIterator<Item = Beat>) -> Self {
        let beats: Vec<_> = beats.into_iter().collect();
        self = self.premises(beats.iter().flat_map(Beat::premises).copied());
        if !beats.is_empty() {
            self.outline = Some(Outline::Beats(beats));
        }
        self
    }

    /// Declares that the argument rests on the puzzle having only one solution.
    pub fn assuming_unique(mut self) -> Self {
        self.assumes_unique = true;
        self
    }

    /// What it does with one clue or sum, if that is all of it.
    pub(super) fn clue_use(&self) -> Option<&ClueUse> {
        let Some(Outline::Moves { moves, .. }) = &self.outline else { return None };
        if let [Move::Apply(clue_use)] = &moves[..] { Some(clue_use) } else { None }
    }

    /// The cells of the clues and sums that it reads.
    pub(super) fn cells_of_constraints(&self, geometry: &Geometry) -> Cells {
        self.constraints
            .iter()
            .fold(Cells::NONE, |cells, constraint| cells | constraint.demand(geometry).area())
    }

    /// Whether its words are made from what it turns out to remove, which pruning can add to.
    pub(super) fn follows_its_removals(&self) -> bool {
        matches!(self.outline, Some(Outline::Moves { .. }))
    }

    /// What is wrong with the way that a user's beats enter and leave their cases, if anything.
    pub(super) fn fault_in_cases(&self) -> Option<String> {
        let Some(Outline::Beats(beats)) = &self.outline else { return None };
        let mut depth = 0;
        for (number, beat) in (1..).zip(beats) {
            // A beat stays in its case or leaves one. From there it may open a new one.
            let within = beat.depth().checked_sub(usize::from(beat.supposition().is_some()));
            if within.is_none_or(|within| within != depth && within + 1 != depth) {
                return Some(format!("jumps from depth {depth} to depth {} at beat {number}", beat.depth()));
            }
            depth = beat.depth();
        }
        (depth > 0).then(|| "ends its argument inside a case".to_owned())
    }
}
