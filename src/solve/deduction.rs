//! What a strategy finds.

use super::{Evidence, Role};
use crate::board::{Candidate, Candidates, Cells, Digit, House, Need};

/// One step of reasoning, as data: its effects, its premises, a sentence and evidence to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Deduction {
    pub(super) sentence: String,
    pub(super) title: Option<String>,
    pub(super) placements: Vec<Candidate>,
    pub(super) eliminations: Candidates,
    pub(super) premises: Vec<Need>,
    pub(super) evidence: Vec<Evidence>,
    pub(super) assumes_unique: bool,
    /// Whether the trace ends the sentence with what is removed, which pruning can add to.
    pub(super) names_removals: bool,
    /// Whether the argument rests on more of the board than its premises.
    pub(super) reads_whole_board: bool,
}

impl Deduction {
    /// A deduction with this reason, in plain words, and no effect yet.
    pub fn new(sentence: impl Into<String>) -> Self {
        Self {
            sentence: sentence.into(),
            title: None,
            placements: Vec::new(),
            eliminations: Candidates::NONE,
            premises: Vec::new(),
            evidence: Vec::new(),
            assumes_unique: false,
            names_removals: false,
            reads_whole_board: false,
        }
    }

    /// Sets the heading of the step's frame. The default is made from the strategy's name.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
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

    /// Declares that the argument rests on the puzzle having only one solution.
    pub fn assuming_unique(mut self) -> Self {
        self.assumes_unique = true;
        self
    }

    pub(super) fn mark(self, candidates: Candidates, role: Role) -> Self {
        self.show(candidates.iter().map(|candidate| Evidence::Mark(candidate, role)))
    }

    /// Makes premises of these cells, and tints them.
    pub(super) fn resting_on_cells(self, cells: Cells) -> Self {
        self.premises(cells.iter().map(Need::Cell)).show(cells.iter().map(Evidence::Cell))
    }

    /// Makes a premise of a house's need for a digit, and tints the house.
    pub(super) fn resting_on_house(self, house: House, digit: Digit) -> Self {
        self.premises([Need::House(house, digit)]).show([Evidence::House(house)])
    }
}
