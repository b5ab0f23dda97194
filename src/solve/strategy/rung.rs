//! A strategy in a ladder, with the quicker ways to search that a built-in one has.

use std::sync::Arc;

use super::Strategy;
use super::groundwork::Groundwork;
use super::shortlist::{Shortlist, Wish};
use super::singles::Single;
use super::technique::{Search, Technique};
use crate::board::{Board, Candidates, Rules};
use crate::solve::Deduction;

/// A strategy in a solver's ladder.
#[derive(Clone)]
pub(in crate::solve) struct Rung {
    pub(in crate::solve) strategy: Arc<dyn Strategy>,
    /// Singles are so quick to find that pruning looks for them again instead of keeping them.
    pub(in crate::solve) single: Option<Single>,
    /// The search of any other built-in strategy.
    pub(super) search: Option<fn(&Board, &mut Shortlist)>,
    /// Whether it is built in, and all its steps rest on the solution being unique.
    assumes_unique: bool,
}

impl Rung {
    pub(in crate::solve) fn built_in(technique: Technique) -> Self {
        let (single, search) = match technique.search {
            Search::Single(kind) => (Some(kind), None),
            Search::Best(search) | Search::BestIfUnique(search) => (None, Some(search)),
        };
        let assumes_unique = matches!(technique.search, Search::BestIfUnique(_));
        Self { strategy: Arc::new(technique), single, search, assumes_unique }
    }

    pub(in crate::solve) fn custom(strategy: Arc<dyn Strategy>) -> Self {
        Self { strategy, single: None, search: None, assumes_unique: false }
    }

    /// The rung with only those of its steps that do not rest on the solution being unique, if it can have any.
    pub(in crate::solve) fn without_assuming_unique(self) -> Option<Self> {
        if !self.is_built_in() {
            return Some(Self::custom(Arc::new(NotAssumingUnique(self.strategy))));
        }
        (!self.assumes_unique).then_some(self)
    }

    pub(in crate::solve) fn is_built_in(&self) -> bool {
        self.single.is_some() || self.search.is_some()
    }

    pub(in crate::solve) fn can_aim(&self) -> bool {
        self.search.is_some()
    }

    /// The best instance that grants a wish.
    pub(in crate::solve) fn aim(&self, board: &Board, wish: &Wish) -> Option<Deduction> {
        Shortlist::best(&Groundwork::of(board), self.search?, Some(wish), &Candidates::ALL)
    }

    /// The best instance on a board that had none before it lost these candidates.
    pub(in crate::solve) fn find_near<'a>(
        &self,
        groundwork: &'a Groundwork<'a>,
        lost: &Candidates,
    ) -> Option<Deduction> {
        Shortlist::best(groundwork, self.search?, None, lost)
    }
}

/// A user's strategy, which tells only by each step whether that assumes a unique solution.
struct NotAssumingUnique(Arc<dyn Strategy>);

impl Strategy for NotAssumingUnique {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn level(&self) -> u8 {
        self.0.level()
    }

    fn supports(&self, rules: &Rules) -> bool {
        self.0.supports(rules)
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        self.0.find(board).filter(|deduction| !deduction.assumes_unique)
    }
}
