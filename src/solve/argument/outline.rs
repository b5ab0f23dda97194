//! The plan of an argument. It is cheap to make, and holds no words but a pattern's own remarks.

use super::{Beat, Supposition};
use crate::board::{Candidates, Cells, Digit, Digits, Geometry, House, Need};
use crate::solve::Pattern;
use crate::solve::constraint::{ClueUse, Constraint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Moves {
        moves: Vec<Move>,
        /// Several steps in a row have none.
        pattern: Option<Box<Pattern>>,
    },
    /// A user's, already told.
    Beats(Vec<Beat>),
}

/// A part of an argument. The teller finds what it yields, and passes over one that yields nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// See what is left to a need: one option is true, none is impossible, and several rule out the
    /// rivals that they have in common.
    Use(Need),
    Count(Count),
    /// See what a variant's clue or sum rules out, or that nothing fills it.
    Apply(ClueUse),
    /// Each case must rule out what the step removes, or be impossible. They are the options of a need, or
    /// else a supposition and its opposite.
    Cases(Option<Need>, Vec<Case>),
    /// Suppose that one of these candidates is true. The moves show that to be impossible.
    Refute(Box<Candidates>, Vec<Move>),
    /// A beat that only one pattern has. Its depth is that of its place.
    Say(Box<Beat>),
    /// One of several arguments in a row, and what it is there to rule out.
    Part(Box<Candidates>, Vec<Move>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(super) supposition: Supposition,
    pub(super) moves: Vec<Move>,
}

/// Several needs of one sort, whose options lie in as many other needs and so use those up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// Cells with as many digits, none of which can repeat among them.
    Cells(Cells),
    /// The same, with one more cell: whichever holds a candidate that the case supposes.
    CellsAndSupposed(Cells),
    /// Digits of a house with as many places.
    Digits(House, Digits),
    /// Parallel lines whose places for a digit lie in as many crossing lines.
    Lines(Vec<House>, Digit),
}

impl Outline {
    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        match self {
            Self::Moves { pattern, .. } => pattern.as_deref(),
            Self::Beats(_) => None,
        }
    }
}

impl Case {
    pub(crate) fn any(candidates: Candidates, moves: Vec<Move>) -> Self {
        Self { supposition: Supposition::Any(candidates.iter().collect()), moves }
    }

    pub(crate) fn none(candidates: Candidates, moves: Vec<Move>) -> Self {
        Self { supposition: Supposition::None(candidates.iter().collect()), moves }
    }
}

impl Count {
    pub(super) fn needs(&self) -> Vec<Need> {
        match self {
            Self::Cells(cells) | Self::CellsAndSupposed(cells) => cells.iter().map(Need::Cell).collect(),
            Self::Digits(house, digits) => digits.iter().map(|digit| Need::House(*house, digit)).collect(),
            Self::Lines(lines, digit) => lines.iter().map(|&line| Need::House(line, *digit)).collect(),
        }
    }
}

impl Move {
    pub(crate) fn say(beat: Beat) -> Self {
        Self::Say(Box::new(beat))
    }

    pub(crate) fn refute(supposed: Candidates, moves: Vec<Self>) -> Self {
        Self::Refute(Box::new(supposed), moves)
    }

    /// The move that uses up the digits of some cells, however many those are.
    pub(crate) fn fill(cells: Cells) -> Self {
        match cells.single() {
            Some(cell) => Self::Use(Need::Cell(cell)),
            None => Self::Count(Count::Cells(cells)),
        }
    }

    /// Adds the needs that it reads, in order, with those of the moves inside it.
    pub(crate) fn add_needs(&self, needs: &mut Vec<Need>) {
        match self {
            Self::Use(need) => needs.push(*need),
            Self::Count(count) => needs.extend(count.needs()),
            Self::Apply(_) => {}
            Self::Cases(need, cases) => {
                needs.extend(need);
                cases.iter().flat_map(|case| &case.moves).for_each(|inner| inner.add_needs(needs));
            }
            Self::Refute(_, moves) | Self::Part(_, moves) => {
                moves.iter().for_each(|inner| inner.add_needs(needs))
            }
            Self::Say(beat) => needs.extend(beat.premises()),
        }
    }

    /// Adds the constraints that it reads, in the same way.
    pub(crate) fn add_constraints(&self, constraints: &mut Vec<Constraint>) {
        match self {
            Self::Apply(clue_use) if !constraints.contains(clue_use.constraint()) => {
                constraints.push(clue_use.constraint().clone())
            }
            Self::Refute(_, moves) | Self::Part(_, moves) => {
                moves.iter().for_each(|inner| inner.add_constraints(constraints))
            }
            // No strategy takes cases on a clue.
            _ => {}
        }
    }

    /// The candidates whose loss it may turn on, which the move before it should therefore rule out.
    pub(super) fn turns_on(&self, geometry: &Geometry) -> Candidates {
        match self {
            Self::Use(need) => geometry.options(*need),
            Self::Count(count) => geometry.options_of(count.needs()),
            Self::Say(beat) => {
                let pattern: Candidates = beat.swap().iter().copied().collect();
                pattern.all_cells().with_each(Digits::ALL) - pattern
            }
            Self::Apply(_) | Self::Cases(..) | Self::Refute(..) | Self::Part(..) => Candidates::NONE,
        }
    }
}

/// About how many beats it takes to tell some moves.
pub(crate) fn beats_in(moves: &[Move]) -> usize {
    let beats = |step: &Move| match step {
        Move::Cases(_, cases) => 2 + cases.iter().map(|case| beats_in(&case.moves).max(1)).sum::<usize>(),
        Move::Refute(_, moves) => 2 + beats_in(moves),
        Move::Part(_, moves) => beats_in(moves),
        Move::Use(_) | Move::Count(_) | Move::Apply(_) | Move::Say(_) => 1,
    };
    moves.iter().map(beats).sum()
}
