//! The strategy trait, and the built-in strategies, which `ladder` lists.

mod almost_locked;
mod bit_rows;
mod bug;
mod chains;
mod choices;
mod clues;
mod coloring;
mod fish;
mod forcing;
mod groundwork;
mod ladder;
mod linked_sets;
mod links;
mod open;
mod overlaps;
mod rectangles;
mod rung;
mod shortlist;
mod singles;
mod subsets;
mod sue_de_coq;
mod technique;
mod titles;
mod two_links;
mod wings;

use super::Deduction;
use crate::board::{Board, Candidates, GlobalRule, HouseKind, Rules};
use crate::words::plain::any_of;
pub(super) use groundwork::Groundwork;
use ladder::LADDER;
pub(super) use rung::Rung;
use shortlist::Shortlist;
pub(super) use shortlist::Wish;
pub(super) use singles::Single;
pub use technique::Technique;
use technique::{Scope, Search};

/// A way to find a step. Implement it, hand it to [`Solver::strategy`](crate::Solver::strategy), and
/// its steps are traced and drawn like any other. A step that is wrong or changes nothing ends the
/// solve with [`SolveError::BadStep`](crate::SolveError::BadStep).
///
/// ```
/// use sudoku_render::{Board, Candidate, Cell, Deduction, Need, Puzzle, Solver, Strategy};
///
/// struct LastCell;
///
/// impl Strategy for LastCell {
///     fn name(&self) -> &str {
///         "last-cell"
///     }
///     fn level(&self) -> u8 {
///         1
///     }
///     fn find(&self, board: &Board) -> Option<Deduction> {
///         let cell = Cell::all().filter(|&cell| board.candidates(cell).count() == 1).last()?;
///         let only = Candidate::new(cell, board.candidates(cell).next()?);
///         Some(Deduction::new(format!("Only the {only} is left.")).place(only).premises([Need::Cell(cell)]))
///     }
/// }
///
/// let trace = Solver::empty().strategy(LastCell).solve(&Puzzle::open("puzzles/example.prb")?)?;
/// assert!(trace.is_solved());
/// # Ok::<(), sudoku_render::Error>(())
/// ```
pub trait Strategy: Send + Sync {
    /// Its name in traces and on the command line, such as `naked-single`.
    fn name(&self) -> &str;

    /// How hard it is, from 1 to 7.
    fn level(&self) -> u8;

    /// One line on what it looks for.
    fn description(&self) -> &str {
        ""
    }

    /// Whether it can work under these rules. A solver passes over it on any other board.
    ///
    /// By default it is offered only classic boards. For others, ask [`Board::rules`] for the cells, digits
    /// and houses, since [`Cell::all`](crate::Cell::all) and the like describe the classic board.
    fn supports(&self, rules: &Rules) -> bool {
        rules.is_classic()
    }

    /// A step on this board, if there is one. The same board must give the same step.
    fn find(&self, board: &Board) -> Option<Deduction>;
}

impl Technique {
    /// Every built-in strategy, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        LADDER.iter().copied()
    }

    /// The letter that stands for this strategy's level, for levels 1 to 3.
    pub fn alias(&self) -> Option<&'static str> {
        ["a", "b", "c"].get(usize::from(self.level) - 1).copied()
    }

    const fn only_for(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Whether it is only for puzzles with clues or global rules.
    pub(crate) fn is_for_variants(&self) -> bool {
        !matches!(self.scope, Scope::All)
    }

    /// Some rules, with the clues or the global rule that it is about if they lack that.
    pub(crate) fn with_what_it_reads(&self, rules: Rules) -> Rules {
        match self.scope {
            Scope::Clues(kinds) if !self.supports(&rules) => rules.with_clue(kinds[0]),
            Scope::Edges if !self.supports(&rules) => rules.with_global_rule(GlobalRule::NonConsecutive),
            _ => rules,
        }
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name == name || self.alias() == Some(name)
    }

    pub(crate) fn named(name: &str) -> Result<Vec<Self>, UnknownStrategy> {
        let wanted = name.trim().to_ascii_lowercase();
        let found: Vec<_> = Self::all().filter(|known| known.is_called(&wanted)).collect();
        if found.is_empty() { Err(UnknownStrategy { name: name.to_owned() }) } else { Ok(found) }
    }
}

impl Strategy for Technique {
    fn name(&self) -> &str {
        self.name
    }

    fn level(&self) -> u8 {
        self.level
    }

    fn description(&self) -> &str {
        self.description
    }

    fn supports(&self, rules: &Rules) -> bool {
        match self.search {
            Search::Single(Single::Hidden(kind @ (HouseKind::Diagonal | HouseKind::Window))) => {
                rules.has(kind)
            }
            // Swapping two digits may break a clue, so such a pattern need not have a second solution.
            Search::BestIfUnique(_) => !rules.is_variant(),
            _ => match self.scope {
                Scope::All => true,
                Scope::Clues(kinds) => kinds.iter().any(|&kind| rules.has_clue(kind)),
                Scope::Edges => rules.global_rules().any(GlobalRule::is_about_edges),
            },
        }
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        match self.search {
            Search::Single(kind) => kind.find(board),
            Search::Best(search) | Search::BestIfUnique(search) => {
                Shortlist::best(&Groundwork::of(board), search, None, &Candidates::ALL)
            }
        }
    }
}

/// A name that no built-in strategy has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strategy named {name:?}{}", suggestion(name))]
pub struct UnknownStrategy {
    name: String,
}

fn suggestion(name: &str) -> String {
    let letters = |text: &str| text.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let wanted = letters(name);
    let is_close =
        |known: &&str| wanted.len() > 2 && letters(known).starts_with(wanted.trim_end_matches('s'));
    match any_of(Technique::all().map(|known| known.name).filter(is_close)) {
        none if none.is_empty() => none,
        close => format!("; did you mean {close}?"),
    }
}
