//! What a puzzle's hardest step must be.

use std::fmt;
use std::str::FromStr;

use crate::board::Puzzle;
use crate::solve::{SolveError, Solver, Step, Strategy, Technique, Trace, UnknownStrategy};

/// A strategy or a level that a puzzle's hardest step must be of. The hardest is the latest in the solver's ladder.
///
/// Parse one from a strategy's name, or a level from 1 to 7.
///
/// ```
/// # use sudoku_render::*;
/// let (solver, puzzle) = (Solver::new(), Puzzle::open("puzzles/level-5.prb")?);
/// assert!("skyscraper".parse::<Requirement>()?.is_met_by(&puzzle, &solver)?);
/// assert!(!"4".parse::<Requirement>()?.is_met_by(&puzzle, &solver)?);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirement(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Strategy(String),
    Level(u8),
}

impl Requirement {
    /// A strategy by its name, which may be one of your own.
    pub fn strategy(name: impl Into<String>) -> Self {
        Self(Kind::Strategy(name.into()))
    }

    /// Whether a solver finishes a puzzle from its givens, with such a step as the hardest.
    pub fn is_met_by(&self, puzzle: &Puzzle, solver: &Solver) -> Result<bool, SolveError> {
        // Nothing harder may be used, so nothing harder need be tried.
        let rungs = self.rungs_of(solver).last().map_or(0, |last| last + 1);
        let solver = solver.first_rungs(rungs).resume(false);
        Ok(self.is_met_in(&solver.solve(puzzle)?, &solver))
    }

    pub(super) fn is_met_in(&self, trace: &Trace, solver: &Solver) -> bool {
        let is_used =
            |strategy: &&dyn Strategy| trace.steps().iter().any(|step| step.strategy() == strategy.name());
        trace.is_solved()
            && solver.strategies().filter(is_used).last().is_some_and(|hardest| self.names(hardest))
    }

    pub(super) fn is_of(&self, step: &Step) -> bool {
        match &self.0 {
            Kind::Strategy(name) => step.strategy() == name,
            Kind::Level(level) => step.level() == *level,
        }
    }

    /// The places in a solver's ladder of the strategies that meet it.
    pub(super) fn rungs_of(&self, solver: &Solver) -> Vec<usize> {
        solver
            .strategies()
            .enumerate()
            .filter(|&(_, strategy)| self.names(strategy))
            .map(|(rung, _)| rung)
            .collect()
    }

    /// As `--needs` takes it.
    pub(crate) fn name_or_level(&self) -> String {
        match &self.0 {
            Kind::Strategy(name) => name.clone(),
            Kind::Level(level) => level.to_string(),
        }
    }

    /// Whether a step of this strategy would meet it.
    pub(crate) fn names(&self, strategy: &dyn Strategy) -> bool {
        match &self.0 {
            Kind::Strategy(name) => strategy.name() == name,
            Kind::Level(level) => strategy.level() == *level,
        }
    }
}

impl FromStr for Requirement {
    type Err = UnknownStrategy;

    fn from_str(text: &str) -> Result<Self, UnknownStrategy> {
        if let Ok(level @ 1..=7) = text.trim().parse() {
            return Ok(Self(Kind::Level(level)));
        }
        Ok(match Technique::named(text)?[..] {
            [only] => Self::strategy(only.name()),
            // A letter stands for all the strategies of a level.
            ref several => Self(Kind::Level(several[0].level())),
        })
    }
}

/// `x-wing`, or `level 5`.
impl fmt::Display for Requirement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Strategy(name) => formatter.write_str(name),
            Kind::Level(level) => write!(formatter, "level {level}"),
        }
    }
}
