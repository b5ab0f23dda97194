//! One thing that a teacher would say while pointing at the board.

use crate::board::{Candidate, Cells, House, Need};
use crate::words::{Phrase, Text};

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
    pub(crate) fn candidates(&self) -> &[Candidate] {
        let (Self::Any(candidates) | Self::None(candidates)) = self;
        candidates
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
    /// The same as a short clause, for the lines that stay on show behind later beats.
    pub(crate) recap: Option<Phrase>,
    /// Its part in the step's brief: sentences at depth 0, a clause inside a case.
    pub(super) in_brief: Option<Phrase>,
    pub(super) depth: usize,
    pub(super) supposition: Option<Supposition>,
    pub(super) premises: Vec<Need>,
    pub(super) trues: Vec<Candidate>,
    pub(super) falses: Vec<Candidate>,
    pub(super) is_impossible: bool,
    pub(super) swap: Vec<Candidate>,
    /// Where it points: its premises, or what a remark is about.
    pub(crate) focus: Vec<Need>,
    /// Further cells that its words point at, such as a house that two rivals share.
    pub(crate) also_tinted: Cells,
    /// The true candidate that it names as ruling things out, if it reads and supposes nothing.
    pub(super) striker: Option<Candidate>,
    /// The houses in which it uses something up.
    pub(crate) covers: Vec<House>,
    /// Cells that it names as a set, for later beats to refer to.
    pub(crate) set: Cells,

    // The ledger works out the rest.
    /// The options of its focus that its case has lost.
    pub(crate) grounds: Vec<Ground>,
    /// The options that are left, or what it supposes to hold.
    pub(crate) standing: Vec<Candidate>,
    /// Each candidate that it rules out, after the nearest one that does so.
    pub(crate) strikes: Vec<(Candidate, Candidate)>,
    /// How many cases came just before it: siblings of the one it opens, or those it concludes from.
    pub(crate) cases_before: usize,
}

/// An option that is false within a case, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ground {
    pub(crate) lost: Candidate,
    pub(crate) cause: Cause,
    /// Later causes have larger numbers.
    pub(super) order: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// It is a rival of this true candidate.
    Rival(Candidate),
    /// An earlier beat said so.
    Shown,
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
            in_brief: None,
            depth: 0,
            supposition: None,
            premises: Vec::new(),
            trues: Vec::new(),
            falses: Vec::new(),
            is_impossible: false,
            swap: Vec::new(),
            focus: Vec::new(),
            also_tinted: Cells::NONE,
            striker: None,
            covers: Vec::new(),
            set: Cells::NONE,
            grounds: Vec::new(),
            standing: Vec::new(),
            strikes: Vec::new(),
            cases_before: 0,
        }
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
            self.focus.push(need);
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

    /// The needs that it reads.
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

    /// Gives it a short form, which is also its part in the brief.
    pub(crate) fn in_short(self, clause: Phrase) -> Self {
        Self { in_brief: Some(clause.clone()), ..self }.recapped(clause)
    }

    /// Makes a remark point at needs without reading them.
    pub(crate) fn pointing_at(self, needs: impl IntoIterator<Item = Need>) -> Self {
        Self { focus: needs.into_iter().collect(), ..self }
    }

    pub(crate) fn naming_set(self, set: Cells) -> Self {
        Self { set, ..self }.pointing_at(set.iter().map(Need::Cell))
    }

    pub(super) fn concludes(&self) -> bool {
        self.is_impossible || !self.trues.is_empty() || !self.falses.is_empty()
    }

    /// Whether it draws the conclusion from the cases before it.
    pub(crate) fn closes_cases(&self) -> bool {
        self.cases_before > 0 && self.supposition.is_none()
    }

    /// The last cause of an inference from one need, and what that leads to.
    pub(crate) fn lead(&self) -> Option<(Candidate, Candidate)> {
        let [_] = self.premises[..] else { return None };
        let last = self.grounds.iter().max_by_key(|ground| ground.order)?;
        let from = match last.cause {
            Cause::Rival(cause) => cause,
            Cause::Shown => last.lost,
        };
        let nearest = self.standing.iter().min_by_key(|option| option.cell().distance(from.cell()));
        let to = *nearest?;
        (from.cell() != to.cell()).then_some((from, to))
    }
}
