//! What a strategy hands over so that its pattern can be drawn and named.

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Geometry, House};
use crate::words::{Hue, Phrase, phrase};

/// A digit in one cell, or somewhere in a group of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) cells: Cells,
    pub(crate) digit: Digit,
}

impl Node {
    pub(crate) fn of(candidate: Candidate) -> Self {
        Self { cells: Cells::only(candidate.cell()), digit: candidate.digit() }
    }

    /// The node of some candidates, if they have one digit.
    pub(crate) fn of_all(candidates: Candidates) -> Option<Self> {
        let digit = candidates.all_digits().single()?;
        Some(Self { cells: candidates.cells(digit), digit })
    }

    pub(crate) fn candidates(self) -> Candidates {
        self.cells.with(self.digit)
    }

    /// Whether a candidate is false wherever in this node its digit is.
    pub(crate) fn rules_out(self, candidate: Candidate, geometry: &Geometry) -> bool {
        !self.cells.is_empty() && geometry.rivals_of_group(self.cells, self.digit).contains(candidate)
    }

    /// The candidates that are false if either this node or another is true.
    pub(super) fn common_rivals(self, other: Self, geometry: &Geometry) -> Candidates {
        if self.digit == other.digit {
            return geometry.seeing_all(self.cells | other.cells).with(self.digit);
        }
        geometry.rivals_of_group(self.cells, self.digit) & geometry.rivals_of_group(other.cells, other.digit)
    }

    /// `r1c2 or r1c3`
    pub(super) fn places(self) -> Phrase {
        Phrase::or(self.cells.iter())
    }

    /// `r1c2 or r1c3 is 4`
    pub(crate) fn fact(self) -> Phrase {
        phrase!("fact-is", cells = self.places(), digits = self.digit)
    }
}

/// What stays on the board through all the frames of a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// The only digit that takes part, if there is one.
    pub(crate) digit: Option<Digit>,
    /// The houses that it starts from.
    pub(crate) houses: Vec<House>,
    pub(crate) used_up: Option<UsedUp>,
    /// Houses that the words name in a hue.
    pub(crate) outlined: Vec<(House, Hue)>,
    pub(crate) parts: Vec<Part>,
    /// Opposite corners of a rectangle to draw, where the cells themselves make that shape.
    pub(crate) frame: Option<([Cell; 2], Hue)>,
    /// Without one, the step's frame draws and tells the cases of its argument.
    pub(crate) diagram: Option<Diagram>,
}

/// Houses that are bound to hold a digit within a pattern, and what the key says of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UsedUp {
    pub(crate) houses: Vec<House>,
    pub(crate) label: Phrase,
}

/// Cells that play one part: a pivot, a wing, a fin, a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub(crate) cells: Cells,
    pub(crate) hue: Hue,
    /// Its name on the board, and shorter ones for where that has no room.
    pub(crate) labels: Vec<Phrase>,
}

impl Part {
    pub(super) fn named(cells: Cells, hue: Hue, label: Phrase) -> Self {
        Self { cells, hue, labels: vec![label] }
    }

    pub(super) fn unnamed(cells: Cells, hue: Hue) -> Self {
        Self { cells, hue, labels: Vec::new() }
    }
}

/// A whole step as one picture and its words, for a pattern that is seen at once and not followed link by link.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagram {
    /// A node of several cells is enclosed.
    pub(crate) nodes: Vec<(Node, Hue)>,
    pub(crate) ties: Vec<(Node, Node, Tie)>,
    /// One node of each of these is true, so what all of its nodes rule out is removed.
    pub(crate) reasons: Vec<Vec<Node>>,
    /// The words, up to the removals.
    pub(super) paragraphs: Vec<Phrase>,
    pub(super) ending: Ending,
}

impl Diagram {
    /// What is true in one of its cases, by that case's index.
    pub(crate) fn case(&self, index: usize) -> Vec<Node> {
        self.nodes.iter().filter(|(_, hue)| *hue == Hue::case(index)).map(|&(node, _)| node).collect()
    }

    /// Marks each of some candidates by itself.
    pub(super) fn mark_each(&mut self, candidates: Candidates, hue: Hue) {
        self.nodes.extend(candidates.iter().map(|candidate| (Node::of(candidate), hue)));
    }
}

/// What a line between two nodes says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    /// At least one is true.
    Either,
    /// They see each other, so at most one is true.
    Sees,
    /// Both are true, or neither.
    Together(Hue),
}

/// How the words get from a pattern to what it removes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Ending {
    /// `That rules out the 3 in r1c9.`
    #[default]
    Plain,
    /// `Elsewhere, column 5 loses 4 and 5, and box 8 loses 7.`
    ByHouse,
    /// `Both ways rule out the 3 in r1c9.`
    EitherWay,
    /// `r1c9 sees both, so cannot be 3.` The phrase says what it sees.
    Sees(Phrase),
}

impl Ending {
    /// The targets see each of so many cells.
    pub(super) fn seeing_all(count: usize) -> Self {
        Self::Sees(phrase!("source-group", count))
    }
}
