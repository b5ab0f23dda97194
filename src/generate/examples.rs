//! Examples of a technique, on puzzles that are made for it.

use std::sync::Arc;

use super::{GenerateError, Generator, Requirement};
use crate::board::Cells;
use crate::solve::{Examples, Solver, Strategy, Trace};
use crate::sorting::Sort;

/// The search for two clean examples ends after so many puzzles.
const MOST_PUZZLES: u64 = 5;
/// It gives up sooner than a search for puzzles does, since it has other ways to try.
const MOST_FAILED_TRIES: u64 = 64;
const LOWEST_PATTERN_LEVEL: u8 = 5;
/// On a small board, so many puzzles are searched for a pattern that none of them needs.
const MOST_SMALL_PUZZLES: u64 = 200;

/// What makes an example harder to learn from. Less is better, field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Clutter {
    is_too_long_for_a_frame: bool,
    is_an_offshoot: bool,
    unlocks_nothing: bool,
    /// Whether it rests on removals that its position does not explain.
    has_hidden_groundwork: bool,
    beats: usize,
    removals: usize,
}

impl Clutter {
    fn of(example: &Trace) -> Self {
        let step = &example.steps()[0];
        let start = example.start();
        Self {
            is_too_long_for_a_frame: step.is_summarized(),
            is_an_offshoot: step.is_an_offshoot(),
            unlocks_nothing: example.end().empty() == start.empty(),
            has_hidden_groundwork: step.premises().iter().any(|&need| !start.struck_from(need).is_empty()),
            beats: step.argument().len(),
            removals: step.eliminations().len(),
        }
    }

    fn is_slight(self) -> bool {
        !self.is_too_long_for_a_frame
            && !self.is_an_offshoot
            && !self.unlocks_nothing
            && !self.has_hidden_groundwork
    }
}

impl Generator {
    /// Two examples of a strategy, the cleaner one first. There are none only once cancelled.
    pub(crate) fn examples(&self, wanted: &dyn Strategy) -> Result<Option<Examples>, GenerateError> {
        let name = wanted.name();
        let mut found = Vec::new();
        let mut outcome = self.add_needed(name, self.solver.clone(), &mut found);
        // A rare pattern is nearly always beaten by a slightly easier one. It is no less true for that. A forcing
        // chain is the exception: without its rivals, it would only retell their steps.
        if found.len() < 2 && wanted.level() < 7 {
            let is_basic = |level: u8| level < wanted.level().min(LOWEST_PATTERN_LEVEL);
            let basics = self.solver.clone().keeping(|one| is_basic(one.level()) || one.name() == name);
            outcome = self.add_needed(name, basics, &mut found);
        }
        // Small boards seldom need a pattern, but they often show one.
        if found.len() < 2 && self.rules.size() < 9 {
            self.add_offered(name, &mut found);
        }
        found.order_by_key(|example| Clutter::of(example));
        match &found[..] {
            [worked, exercise, ..] => Ok(Some(Examples {
                worked: Arc::clone(worked),
                exercise: Arc::clone(exercise),
                is_disguised: false,
            })),
            _ => outcome.map(|()| None),
        }
    }

    /// Adds examples from puzzles that a solver cannot finish without the strategy.
    fn add_needed(
        &self,
        name: &str,
        solver: Solver,
        found: &mut Vec<Arc<Trace>>,
    ) -> Result<(), GenerateError> {
        let generator = Self { solver, most_failed_tries: MOST_FAILED_TRIES, ..self.clone() };
        for puzzle in generator.clone().needs(Requirement::strategy(name)).puzzles(MOST_PUZZLES) {
            found.extend(generator.solver.example_needed(&puzzle?, name).ok().flatten().map(Arc::new));
            if found.iter().filter(|example| Clutter::of(example).is_slight()).count() == 2 {
                break;
            }
        }
        Ok(())
    }

    fn add_offered(&self, name: &str, found: &mut Vec<Arc<Trace>>) {
        let is_wanted = |strategy: &dyn Strategy| strategy.name() == name;
        let offered = |puzzle| self.solver.examples_in(&puzzle, is_wanted, Cells::NONE).ok().flatten();
        let examples = self.puzzles(MOST_SMALL_PUZZLES).map_while(Result::ok).filter_map(offered);
        found.extend(examples.map(|examples| examples.worked).take(MOST_PUZZLES as usize));
    }
}
