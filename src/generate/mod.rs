//! Puzzles to order.
//!
//! A run is a numbered series of tries, each with random numbers of its own. Threads share the tries out, and
//! their results are taken in order, so the number of threads never changes the puzzles.

mod attempt;
mod cages;
mod examples;
mod filler;
mod givens;
mod obstacle;
mod random;
mod requirement;
mod sprinkle;
mod variant;

use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;

pub use requirement::Requirement;

use crate::board::{Board, Grid, Identity, Puzzle, Rules};
use crate::parallel::{self, Pool};
use crate::progress::{Unit, Watcher};
use crate::solve::{Grade, Grader, Solver};
use attempt::Attempt;
use variant::Setter;

/// After so many tries in a row without a new puzzle, a run gives up.
const MOST_FAILED_TRIES: u64 = 600;
/// Each thread makes at most this many puzzles before any is handed on.
const PUZZLES_AHEAD: usize = 16;

/// Makes puzzles with one solution, whose givens look the same when turned by half a circle.
///
/// ```
/// # use sudoku_render::*;
/// let generator = Generator::new(7).needs("x-wing".parse()?);
/// let puzzle = generator.puzzles(1).next().unwrap()?;
/// assert!(Solver::new().solve(&puzzle)?.steps().iter().any(|step| step.strategy() == "x-wing"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    rules: Rules,
    solver: Solver,
    requirement: Option<Requirement>,
    grade: Option<Grade>,
    least_givens: usize,
    jobs: Option<NonZeroUsize>,
    most_failed_tries: u64,
    watcher: Watcher,
}

/// Why no further puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can be as asked.
    #[error("no puzzle can be made: {reason}")]
    #[non_exhaustive]
    Impossible {
        /// Why not.
        reason: String,
    },
    /// The search reached its limit.
    #[error("gave up after {tries} tries in a row: found no {wanted}\nhint: {hint}")]
    #[non_exhaustive]
    GaveUp {
        /// The limit.
        tries: u64,
        /// What it looked for.
        wanted: String,
        /// What to try instead.
        hint: &'static str,
    },
}

impl Generator {
    /// A generator of classic puzzles of any difficulty. Within a version, a seed always gives the same puzzles.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            rules: Rules::CLASSIC,
            solver: Solver::new(),
            requirement: None,
            grade: None,
            least_givens: 0,
            jobs: None,
            most_failed_tries: MOST_FAILED_TRIES,
            watcher: Watcher::default(),
        }
    }

    /// The size and houses of the puzzles, and any global rules and kinds of clue.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Makes only puzzles that this solver finishes.
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver: solver.resume(false), ..self }
    }

    /// Makes only puzzles whose hardest step is of a strategy or a level. It prefers those that have one such
    /// step, and few other hard ones.
    pub fn needs(self, requirement: Requirement) -> Self {
        Self { requirement: Some(requirement), ..self }
    }

    /// Makes only puzzles of a grade. A beginner's has at least half of its cells given.
    pub fn grade(self, grade: Grade) -> Self {
        Self { grade: Some(grade), ..self }
    }

    /// Leaves at least so many givens.
    pub fn givens(self, least: usize) -> Self {
        Self { least_givens: least, ..self }
    }

    /// The most threads to search with. The default is one a core. It never changes the puzzles.
    pub fn jobs(self, jobs: NonZeroUsize) -> Self {
        Self { jobs: Some(jobs), ..self }
    }

    /// Once the watcher cancels, no further puzzle is made.
    pub(crate) fn watched_by(self, watcher: Watcher) -> Self {
        Self { watcher, ..self }
    }

    /// So many different puzzles, made as they are asked for. An error is the last item.
    pub fn puzzles(&self, count: u64) -> impl Iterator<Item = Result<Puzzle, GenerateError>> + Send + use<> {
        let rungs =
            self.requirement.as_ref().and_then(|requirement| requirement.rungs_of(&self.solver).pop());
        let solver = rungs.map_or_else(|| self.solver.clone(), |last| self.solver.first_rungs(last + 1));
        Run {
            blank: Board::with_rules(&Grid::empty(&self.rules), &self.rules),
            generator: Self { solver, ..self.clone() },
            left: count,
            next_try: 0,
            outcomes: VecDeque::new(),
            seen: HashSet::new(),
        }
    }

    fn wanted(&self, is_first: bool) -> String {
        let further = if is_first { "" } else { "further " };
        let grade = self.grade.map(|grade| format!("{grade} ")).unwrap_or_default();
        let mut wanted = format!("{further}{grade}{} puzzle", self.rules);
        if self.least_givens > 0 {
            wanted += &format!(" with {} givens or more", self.least_givens);
        }
        match &self.requirement {
            Some(requirement) => format!("{wanted} that needs {requirement}"),
            None if self.finishes_every_puzzle() => wanted,
            None => format!("{wanted} that the chosen strategies finish"),
        }
    }

    fn finishes_every_puzzle(&self) -> bool {
        let has = |name| self.solver.strategies().any(|strategy| strategy.name() == name);
        has("naked-single") && has("nested-forcing-chain")
    }
}

struct Run {
    generator: Generator,
    blank: Board,
    left: u64,
    next_try: u64,
    /// What the tries came to that have been made but not yet looked at.
    outcomes: VecDeque<Option<Puzzle>>,
    seen: HashSet<Identity>,
}

impl Run {
    fn attempt(&self, number: u64) -> Option<Puzzle> {
        let Generator { seed, solver, requirement, grade, least_givens, rules, .. } = &self.generator;
        // Scrambling the seed first keeps the runs of neighboring seeds, and of the grades, from overlapping.
        let mut seeds = Rng::with_seed(*seed);
        let first_seed =
            std::iter::repeat_with(|| seeds.u64(..)).nth(grade.map_or(0, |grade| grade as usize + 1))?;
        let random = Rng::with_seed(Rng::with_seed(first_seed.wrapping_add(number)).u64(..));
        let for_a_beginner =
            if *grade == Some(Grade::Beginner) { rules.cells().count().div_ceil(2) } else { 0 };
        let least_givens = for_a_beginner.max(*least_givens);
        if rules.is_variant() {
            return self.variant(least_givens, random);
        }
        let mut attempt = Attempt { blank: &self.blank, solver, least_givens, random };
        let givens = match (requirement, *grade) {
            (Some(requirement), _) => {
                attempt.needing(requirement).filter(|givens| self.has_the_grade(givens))
            }
            (None, Some(grade)) => attempt.of_grade(grade),
            (None, None) if self.generator.finishes_every_puzzle() => attempt.any().map(|puzzle| puzzle.grid),
            (None, None) => attempt.solvable().map(|puzzle| puzzle.grid),
        };
        givens.filter(|givens| !givens.is_full()).map(|givens| Puzzle::of_rules(givens, *rules))
    }

    fn variant(&self, least_givens: usize, random: Rng) -> Option<Puzzle> {
        let Generator { solver, requirement, grade, rules, .. } = &self.generator;
        // Chains at every turn would make it slow, and the puzzle no better.
        let top_level =
            if requirement.is_some() { u8::MAX } else { grade.map_or(4, Grade::top_level).min(6) };
        let solver = &solver.clone().max_level_but_for_clues(top_level);
        let puzzle = Setter { rules, solver, grade: *grade, least_givens, random }.puzzle()?;
        requirement
            .as_ref()
            .is_none_or(|wanted| wanted.is_met_by(&puzzle, solver) == Ok(true))
            .then_some(puzzle)
    }

    fn has_the_grade(&self, givens: &Grid) -> bool {
        self.generator.grade.is_none_or(|grade| {
            let difficulty =
                Grader::up_to(grade, self.blank.rules()).difficulty(&self.blank.with_only(givens));
            difficulty.is_some_and(|difficulty| difficulty.grade() == grade)
        })
    }

    /// Makes the next tries, at most so many, until they have found about as many puzzles as are wanted next.
    fn try_more(&mut self, most: u64) {
        let threads = parallel::threads(self.generator.jobs);
        let wanted = self.left.min((threads * PUZZLES_AHEAD) as u64) as usize;
        let watcher = &self.generator.watcher;
        let found = AtomicUsize::new(0);
        let goes_on = |_: &u64| found.load(Ordering::Relaxed) < wanted && !watcher.is_cancelled();
        let attempt = |number| {
            let outcome = self.attempt(number);
            found.fetch_add(outcome.is_some().into(), Ordering::Relaxed);
            outcome
        };
        let made = self.seen.len() as u64;
        let mut outcomes = Vec::new();
        let keep = |outcome| {
            outcomes.push(outcome);
            watcher.advance(Unit::Puzzles, made, Some(made + self.left));
            Ok::<(), Infallible>(())
        };
        let tries = (self.next_try..self.next_try + most).take_while(goes_on);
        let Ok(()) = Pool { threads, ahead: most as usize }.map_in_order(tries, || attempt, keep);
        self.next_try += outcomes.len() as u64;
        self.outcomes.extend(outcomes);
    }

    fn next_puzzle(&mut self) -> Result<Puzzle, GenerateError> {
        if self.next_try == 0 {
            self.generator.validate()?;
        }
        let tries = self.generator.most_failed_tries;
        for failed in 0..tries {
            if self.generator.watcher.is_cancelled() {
                break;
            }
            if self.outcomes.is_empty() {
                // A slow search hands each puzzle on soon after it is found.
                let is_slow = self.generator.requirement.is_some()
                    || self.generator.rules.is_variant()
                    || self.blank.geometry().size() > 9;
                self.try_more((tries - failed).min(if is_slow { 32 } else { u64::MAX }));
            }
            let is_new = |puzzle: &Puzzle| self.seen.insert(puzzle.identity());
            if let Some(puzzle) = self.outcomes.pop_front().flatten().filter(is_new) {
                return Ok(puzzle);
            }
        }
        let hint = if self.generator.least_givens > 0 {
            "more givens make a puzzle easier, so ask for fewer of them, or for an easier puzzle"
        } else {
            "there may be none; if there is, another seed may find it"
        };
        Err(GenerateError::GaveUp { tries, wanted: self.generator.wanted(self.seen.is_empty()), hint })
    }
}

impl Iterator for Run {
    type Item = Result<Puzzle, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.left == 0 {
            return None;
        }
        let puzzle = self.next_puzzle();
        if self.generator.watcher.is_cancelled() {
            return None;
        }
        self.left = if puzzle.is_ok() { self.left - 1 } else { 0 };
        Some(puzzle.map(|puzzle| puzzle.found_at(None, self.seen.len() as u64)))
    }
}
