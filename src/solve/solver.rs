//! The easiest-first loop.

use std::fmt;
use std::sync::Arc;

use super::{Deduction, SolveError, Strategy, Technique, Trace, UnknownStrategy, unique};
use crate::board::{Board, Grid, Puzzle};

/// Solves puzzles with a ladder of strategies. Each step comes from the first that finds anything.
///
/// ```
/// use sudoku_render::{Puzzle, Solver};
///
/// let puzzle: Puzzle =
///     "...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831...".parse()?;
/// let trace = Solver::with_strategies(["hidden-single-box"])?.solve(&puzzle)?;
/// assert_eq!(trace.steps()[0].placements()[0].cell().to_string(), "r3c7");
/// # Ok::<(), sudoku_render::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Solver {
    ladder: Vec<Arc<dyn Strategy>>,
}

impl Solver {
    /// A solver with every built-in strategy, easiest first.
    pub fn new() -> Self {
        Self::of(Technique::all())
    }

    /// A solver with only the named strategies, in the order given. `a`, `b` and `c` stand for
    /// the strategies of levels 1, 2 and 3.
    pub fn with_strategies(
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, UnknownStrategy> {
        let mut chosen = Vec::new();
        for name in names {
            chosen.extend(Technique::named(name.as_ref())?);
        }
        Ok(Self::of(chosen))
    }

    fn of(techniques: impl IntoIterator<Item = Technique>) -> Self {
        let ladder = techniques.into_iter().map(|technique| Arc::new(technique) as _).collect();
        Self { ladder }
    }

    /// Drops the strategies above a level.
    pub fn max_level(mut self, level: u8) -> Self {
        self.ladder.retain(|strategy| strategy.level() <= level);
        self
    }

    /// The strategies in the order in which they are tried.
    pub fn strategies(&self) -> impl Iterator<Item = &dyn Strategy> {
        self.ladder.iter().map(Arc::as_ref)
    }

    /// Solves a puzzle as far as the strategies go. A puzzle without exactly one solution is refused.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Trace, SolveError> {
        let solution = unique::solution(puzzle.givens())?;
        let mut trace = Trace::new(puzzle, Board::new(puzzle.givens()));
        while let Some((strategy, deduction)) = self.next_step(trace.end()) {
            if let Some(fault) = fault(strategy, &deduction, trace.end(), &solution) {
                return Err(SolveError::BadStep { strategy: strategy.name().to_owned(), fault });
            }
            trace.push(strategy, deduction);
        }
        Ok(trace)
    }

    fn next_step(&self, board: &Board) -> Option<(&dyn Strategy, Deduction)> {
        if board.is_full() {
            return None;
        }
        self.strategies().find_map(|strategy| Some((strategy, strategy.find(board)?)))
    }
}

/// What is wrong with a step, if anything. This is what keeps a faulty strategy from looping.
fn fault(strategy: &dyn Strategy, step: &Deduction, board: &Board, solution: &Grid) -> Option<String> {
    let removed = step.eliminations & board.open();
    if !(1..=7).contains(&strategy.level()) {
        Some(format!("has level {}, but levels go from 1 to 7", strategy.level()))
    } else if let Some(wrong) = step.placements.iter().find(|&&placed| !solution.holds(placed)) {
        Some(format!("placed {wrong}, which is wrong"))
    } else if let Some(filled) = step.placements.iter().find(|&&placed| !board.is_open(placed)) {
        Some(format!("placed {filled}, which was already there"))
    } else if let Some(right) = removed.iter().find(|&gone| solution.holds(gone)) {
        Some(format!("removed {right}, which is part of the solution"))
    } else if step.placements.is_empty() && removed.is_empty() {
        Some("returned a step that changes nothing".to_owned())
    } else {
        None
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.strategies().map(Strategy::name).collect();
        formatter.debug_struct("Solver").field("strategies", &names).finish_non_exhaustive()
    }
}
