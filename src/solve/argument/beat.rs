//! One thing that a teacher would say while pointing at the board.

use crate::board::{Candidate, Candidates, Need};
use crate::solve::{Constraint, Node};
use crate::words::{Hue, Phrase, Text};

/// What a case supposes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Supposition {
    /// At least one of these is true.
    Any(Vec<Candidate>),
    /// None of these is true.
    None(Vec<Candidate>),
}

impl Supposition {
    pub(crate) fn candidates(&self) -> Candidates {
        let (Self::Any(candidates) | Self::None(candidates)) = self;
        candidates.iter().copied().collect()
    }
}

/// One inference of a step's argument, or a remark that concludes nothing. Its picture is worked out
/// from what it reads and concludes, and from the beats before it.
///
/// ```
/// # use sudoku_render::*;
/// # let (cell, digit) = (Cell::new(1, 1).unwrap(), Digit::new(4).unwrap());
/// let four = Candidate::new(cell, digit);
/// let row = Rules::CLASSIC.houses_of(cell).next().unwrap();
/// let argument = [
///     Beat::new("Suppose r1c1 is 4.").at_depth(1).supposing(Supposition::Any(vec![four])),
///     Beat::new("Then row 1 has no place for a 2.")
///         .at_depth(1)
///         .reading([Need::House(row, Digit::new(2).unwrap())])
///         .concluding_impossible(),
///     Beat::new("So r1c1 is not 4.").concluding_false([four]),
/// ];
/// let step = Deduction::new("A 4 in r1c1 leaves no place for a 2.").eliminate([four]).argue(argument);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Beat {
    pub(crate) text: Text,
    /// The same in short, for the lines that stay on show behind later beats.
    pub(crate) recap: Option<Phrase>,
    pub(crate) kind: Kind,
    pub(super) depth: usize,
    pub(super) supposition: Option<Supposition>,
    pub(super) premises: Vec<Need>,
    /// The clue or the sum that it reads, in place of needs.
    pub(crate) constraint: Option<Constraint>,
    pub(super) trues: Vec<Candidate>,
    pub(super) falses: Vec<Candidate>,
    pub(super) is_impossible: bool,
    pub(super) swap: Vec<Candidate>,
    pub(crate) support: Support,
}

/// What a beat is for, which decides what its picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It gives the goal and the plan, over the whole pattern.
    Plan,
    /// It takes the argument one inference on. The links of a chain have numbers, from 1.
    Inference { number: Option<usize> },
    /// It says what all that came before it shows.
    Conclusion,
}

/// What a beat rests on. The ledger works it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Support {
    /// That of the innermost case that it is in.
    pub(crate) hue: Hue,
    /// Where it points: its premises, or what a remark is about.
    pub(crate) focus: Vec<Need>,
    /// The options of its focus that its case has lost, earliest cause first.
    pub(crate) exclusions: Vec<Exclusion>,
    /// The options of its focus that are left.
    pub(crate) standing: Vec<Candidate>,
    /// Each candidate that it rules out, after what does so.
    pub(crate) strikes: Vec<(Node, Candidate)>,
    /// How many cases came just before it: siblings of the one it opens, or those it concludes from.
    pub(crate) cases_before: usize,
}

/// An option that is false within a case, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exclusion {
    pub(crate) lost: Candidate,
    pub(crate) cause: Cause,
    /// Later causes have larger numbers.
    pub(super) order: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// It is a rival of this true candidate.
    Rival(Candidate),
    /// An earlier beat ruled it out by this node.
    Struck(Node),
    /// An earlier beat supposed it false, or found it so in some other way.
    Said,
}

impl Cause {
    pub(crate) fn node(self) -> Option<Node> {
        match self {
            Self::Rival(candidate) => Some(Node::of(candidate)),
            Self::Struck(node) => Some(node),
            Self::Said => None,
        }
    }
}

impl Beat {
    /// A beat with these words, outside any case, that reads and concludes nothing yet.
    pub fn new(text: impl Into<String>) -> Self {
        Self::saying(Phrase::verbatim(text))
    }

    pub(crate) fn saying(text: impl Into<Text>) -> Self {
        Self {
            text: text.into(),
            recap: None,
            kind: Kind::Inference { number: None },
            depth: 0,
            supposition: None,
            premises: Vec::new(),
            constraint: None,
            trues: Vec::new(),
            falses: Vec::new(),
            is_impossible: false,
            swap: Vec::new(),
            support: Support {
                hue: Hue::Ink,
                focus: Vec::new(),
                exclusions: Vec::new(),
                standing: Vec::new(),
                strikes: Vec::new(),
                cases_before: 0,
            },
        }
    }

    /// A beat whose words are yet to be chosen.
    pub(super) fn wordless() -> Self {
        Self::saying(Phrase::Choice(""))
    }

    /// Puts it inside this many cases. A beat that opens a case counts that one.
    pub fn at_depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    /// Opens a case. The case lasts until a beat is less deep, or opens another at this depth.
    pub fn supposing(self, supposition: Supposition) -> Self {
        Self { supposition: Some(supposition), ..self }
    }

    /// Adds the needs that this beat alone reads: one, or several that it counts.
    pub fn reading(mut self, needs: impl IntoIterator<Item = Need>) -> Self {
        for need in needs {
            self.premises.push(need);
            self.support.focus.push(need);
        }
        self
    }

    /// Adds candidates that are true within its case.
    pub fn concluding_true(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.trues.extend(candidates);
        self
    }

    /// Adds candidates that are false within its case.
    pub fn concluding_false(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        self.falses.extend(candidates);
        self
    }

    /// Says that its case cannot be.
    pub fn concluding_impossible(self) -> Self {
        Self { is_impossible: true, ..self }
    }

    /// Says that its case cannot be, since all that is left in some cells is this pattern, which has two
    /// solutions: two of its candidates in each cell, and two of each digit in each house.
    pub fn concluding_swap(mut self, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        self.swap.extend(pattern);
        self.concluding_impossible()
    }

    /// Its words.
    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    /// How many cases it is inside.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// What the case that it opens supposes, if it opens one.
    pub fn supposition(&self) -> Option<&Supposition> {
        self.supposition.as_ref()
    }

    /// The needs that it reads. One that reads a clue or a sum has none.
    pub fn premises(&self) -> &[Need] {
        &self.premises
    }

    /// The candidates that it concludes to be true, within its case.
    pub fn true_candidates(&self) -> &[Candidate] {
        &self.trues
    }

    /// The candidates that it concludes to be false, within its case.
    pub fn false_candidates(&self) -> &[Candidate] {
        &self.falses
    }

    /// Whether it concludes that its case cannot be.
    pub fn is_impossible(&self) -> bool {
        self.is_impossible
    }

    /// The pattern with two solutions that makes its case impossible, if that is the reason.
    pub fn swap(&self) -> &[Candidate] {
        &self.swap
    }

    /// Gives it a short form.
    pub(crate) fn recapped(self, clause: Phrase) -> Self {
        Self { recap: Some(clause), ..self }
    }

    /// Makes a remark point at needs without reading them.
    pub(crate) fn pointing_at(mut self, needs: impl IntoIterator<Item = Need>) -> Self {
        self.support.focus = needs.into_iter().collect();
        self
    }

    pub(crate) fn concludes(&self) -> bool {
        self.is_impossible || !self.trues.is_empty() || !self.falses.is_empty()
    }

    /// Whether it draws the conclusion from the cases before it.
    pub(crate) fn closes_cases(&self) -> bool {
        self.support.cases_before > 0 && self.supposition.is_none()
    }

    /// How many cases were open when it began.
    pub(crate) fn outer_depth(&self) -> usize {
        self.depth - usize::from(self.supposition.is_some())
    }

    /// Whether it is outside every case, and concludes nothing.
    pub(crate) fn is_remark(&self) -> bool {
        self.depth == 0 && !self.concludes()
    }

    /// Whether it is one of the inferences that lead from a supposition to the end of its case.
    pub(crate) fn is_link(&self) -> bool {
        self.depth > 0 && self.concludes() && self.premise_count() > 0 && !self.is_impossible
    }

    pub(super) fn premise_count(&self) -> usize {
        self.premises.len() + usize::from(self.constraint.is_some())
    }
}
