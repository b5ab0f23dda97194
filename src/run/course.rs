//! `--teach`: the chapters of a course, from a puzzle or from puzzles that are made for it.

use std::sync::Arc;

use super::failure::{Failure, FailureKind};
use super::notice::Notice;
use super::source::{self, Source};
use crate::board::{Cells, Puzzle};
use crate::generate::{Generator, Requirement};
use crate::options::{Options, Topic};
use crate::progress::Watcher;
use crate::solve::{self, Examples, Order, Solver, Strategy, Trace};
use crate::storyboard::{Chapter, FirstSteps};

pub(super) struct ChapterMaker<'a> {
    pub(super) options: &'a Options,
    pub(super) solver: &'a Solver,
    pub(super) generator: &'a dyn Fn() -> Result<Generator, Failure>,
    pub(super) source: Source<'a>,
    /// Where examples are to be made, this is only an empty board of their kind.
    pub(super) puzzle: &'a Puzzle,
    pub(super) watcher: &'a Watcher,
}

impl ChapterMaker<'_> {
    pub(super) fn chapters(&self, notices: &mut Vec<Notice>) -> Result<Vec<Chapter>, Failure> {
        let mut chapters = Vec::new();
        let mut answered = Cells::NONE;
        for topic in &self.options.teach {
            chapters.push(match topic {
                Topic::Rules => Chapter::Rules(Box::new(self.first_steps()?)),
                Topic::Technique(wanted) => {
                    let examples = self.examples(wanted, answered)?;
                    for example in [&examples.worked, &examples.exercise] {
                        answered |= example.start().empty() - example.end().empty();
                    }
                    if examples.is_disguised {
                        notices.push(Notice::ExerciseDisguised { technique: wanted.to_string() });
                    }
                    Chapter::Technique(examples)
                }
            });
        }
        Ok(chapters)
    }

    fn examples(&self, wanted: &Requirement, answered: Cells) -> Result<Examples, Failure> {
        let options = self.options;
        let rules = &if options.makes_examples() {
            source::rules_alone(options).map_err(Failure::usage)?
        } else {
            *self.puzzle.rules()
        };
        let solver = self.solver.clone().watched_by(self.watcher.clone());
        let is_wanted = |strategy: &dyn Strategy| wanted.names(strategy) && strategy.supports(rules);
        let Some(easiest) = solver.strategies().find(|&strategy| is_wanted(strategy)) else {
            return Err(Failure::usage(format!(
                "--teach: {wanted} is not among the chosen strategies that apply to a {rules}\nhint: see --strategies, --max-level and --rules"
            )));
        };
        if self.options.makes_examples() {
            let examples = (self.generator)()?.examples(easiest).map_err(|_| {
                let hint = if rules.size() < 9 {
                    "try a larger board"
                } else {
                    "give a PUZZLE that needs it, or try another --seed"
                };
                Failure::new(
                    FailureKind::NoSuchPuzzle,
                    format!("found no {rules} with an example of {wanted}\nhint: {hint}"),
                )
            })?;
            return examples.ok_or_else(Failure::cancelled);
        }
        let examples =
            solver.examples_in(self.puzzle, is_wanted, answered).map_err(|error| self.blame(error))?;
        if self.watcher.is_cancelled() {
            return Err(Failure::cancelled());
        }
        examples.ok_or_else(|| self.lack(&format!("no position in the solve of this puzzle offers {wanted}")))
    }

    fn first_steps(&self) -> Result<FirstSteps, Failure> {
        let puzzle = if self.options.makes_examples() { self.gentle_puzzle()? } else { self.puzzle.clone() };
        let solve = self.solver.solve(&puzzle).map_err(|error| self.blame(error))?;
        let solution = solve::solution_of(&puzzle).map_err(|error| self.blame(error))?;
        let first_digit = Trace::of_the_plainest_single(&solve)
            .ok_or_else(|| self.lack("this puzzle starts with no digit that the rules alone give"))?;
        Ok(FirstSteps { first_digit: Arc::new(first_digit), solution })
    }

    /// A puzzle that is filled in just far enough for some house to lack only one digit.
    fn gentle_puzzle(&self) -> Result<Puzzle, Failure> {
        let singles = Solver::new().max_level(3).order(Order::Human);
        let made = (self.generator)()?.solver(singles.clone()).puzzles(1).next();
        let solve = singles.solve(&made.ok_or_else(Failure::cancelled)??)?;
        let has_a_last_cell = |steps: &usize| {
            let board = solve.board_after(*steps);
            board.geometry().houses().any(|house| (board.geometry().area(house) & board.empty()).len() == 1)
        };
        let steps = (0..solve.steps().len()).find(has_a_last_cell).unwrap_or(0);
        Ok(solve.puzzle().with_only(solve.grid_after(steps)))
    }

    fn blame(&self, failure: impl Into<Failure>) -> Failure {
        self.source.blame(self.puzzle, failure)
    }

    fn lack(&self, what: &str) -> Failure {
        let message = format!("{what}\nhint: without a PUZZLE, --teach makes its own examples");
        self.blame(Failure::new(FailureKind::NoSuchSteps, message))
    }
}
