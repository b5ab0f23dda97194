//! The symbols and lines of a figure.

use crate::board::Candidate;
use crate::solve::Node;
use crate::words::Hue;

/// The shape around a marked candidate's digit. Hues that appear together have different ones, so that
/// color is never the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scene) enum Token {
    Disc,
    Ring,
    Square,
    /// An outlined square.
    Frame,
    /// A pale disc.
    Pale,
    /// One of a group, which has the shape as a whole.
    Member,
    /// Nothing but the digit.
    Bare,
    /// A wrong digit's disc, with the ends of a slash behind it.
    Wrong,
}

impl Token {
    pub(in crate::scene) fn of(hue: Hue) -> Self {
        match hue {
            Hue::Case(1) | Hue::Filling(1) | Hue::Fin => Self::Ring,
            Hue::Case(2) => Self::Square,
            Hue::Ink => Self::Frame,
            Hue::Denial => Self::Pale,
            _ => Self::Disc,
        }
    }

    pub(in crate::scene) fn is_filled(self) -> bool {
        matches!(self, Self::Disc | Self::Square | Self::Wrong)
    }
}

/// What stands in a pencil mark's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scene) struct Badge {
    pub(in crate::scene) token: Token,
    pub(in crate::scene) hue: Hue,
    /// The hue of the stroke through a candidate that is false.
    pub(in crate::scene) slash: Option<Hue>,
    /// Whether it is ringed as what the step removes, besides its part in the pattern.
    pub(in crate::scene) is_target: bool,
}

impl Badge {
    pub(in crate::scene) const WRONG: Self = Self::shaped(Token::Wrong, Hue::Denial);
    /// What the step is about to remove.
    pub(in crate::scene) const TARGET: Self = Self::shaped(Token::Pale, Hue::Denial);
    pub(in crate::scene) const REMOVED: Self = Self { slash: Some(Hue::Denial), ..Self::TARGET };

    pub(in crate::scene) const fn shaped(token: Token, hue: Hue) -> Self {
        Self { token, hue, slash: None, is_target: false }
    }

    pub(in crate::scene) fn of(hue: Hue) -> Self {
        Self::shaped(Token::of(hue), hue)
    }

    /// A candidate that is false within a case of this hue.
    pub(in crate::scene) fn struck(hue: Hue) -> Self {
        Self { slash: Some(hue), ..Self::shaped(Token::Bare, Hue::Ink) }
    }
}

/// The shape around a group of marks, of which one is true or all are false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scene) struct Enclosure {
    pub(in crate::scene) node: Node,
    pub(in crate::scene) hue: Hue,
    pub(in crate::scene) is_struck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scene) enum LineKind {
    /// Solid: at least one end is true.
    Either,
    /// Solid: both ends are true, or neither.
    Together,
    /// Solid, and not between marks.
    Plain,
    /// A solid arrow, which ends at what is then true.
    Leads,
    /// Dashes: the ends see each other.
    Sees,
    /// A dashed arrow, which ends at what is then false.
    RulesOut,
}

impl LineKind {
    pub(in crate::scene) fn is_dashed(self) -> bool {
        matches!(self, Self::Sees | Self::RulesOut)
    }

    pub(in crate::scene) fn is_arrow(self) -> bool {
        matches!(self, Self::Leads | Self::RulesOut)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::scene) struct Line {
    pub(in crate::scene) from: Node,
    pub(in crate::scene) to: Node,
    pub(in crate::scene) kind: LineKind,
    pub(in crate::scene) hue: Hue,
    /// Whether it is thinner, as part of the way so far.
    pub(in crate::scene) is_past: bool,
}

impl Line {
    pub(in crate::scene) fn new(from: Node, to: Node, kind: LineKind, hue: Hue) -> Self {
        Self { from, to, kind, hue, is_past: false }
    }

    pub(in crate::scene) fn has_course_of(&self, other: &Self) -> bool {
        (self.from, self.to, self.kind) == (other.from, other.to, other.kind)
    }
}

/// The way of a line that some frame of a step draws, from one mark to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::scene) struct Course {
    pub(in crate::scene) from: Candidate,
    pub(in crate::scene) to: Candidate,
    /// How much it matters that this one is clear, from 0 to 1.
    pub(in crate::scene) weight: f32,
}
