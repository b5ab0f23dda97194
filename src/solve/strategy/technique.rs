//! What is known of each built-in strategy.

use super::shortlist::Shortlist;
use super::singles::Single;
use crate::board::{Board, ClueKind};

/// A built-in strategy.
#[derive(Clone, Copy, Debug)]
pub struct Technique {
    pub(super) name: &'static str,
    pub(super) level: u8,
    pub(super) description: &'static str,
    pub(super) search: Search,
    pub(super) scope: Scope,
}

/// The puzzles that a technique is for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scope {
    All,
    /// Those with any of these kinds of clue.
    Clues(&'static [ClueKind]),
    /// Those with a global rule on cells that share an edge.
    Edges,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Search {
    /// The first in a fixed order.
    Single(Single),
    /// The best of all that a function offers.
    Best(fn(&Board, &mut Shortlist)),
    /// The same, where each rests on the solution being unique.
    BestIfUnique(fn(&Board, &mut Shortlist)),
}
