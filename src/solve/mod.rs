//! From a puzzle to a trace: the uniqueness check, the easiest-first loop, the human order, pruning, hints and replays.

mod argument;
mod budget;
mod climb;
mod clues;
mod constraint;
mod deduction;
mod difficulty;
mod error;
mod evidence;
mod example;
mod explanation;
mod fault;
mod history;
mod marks;
mod mistake;
mod order;
mod pattern;
mod position;
mod premises;
mod propagate;
mod prune;
mod rating;
mod replay;
mod search;
mod solver;
mod step;
mod strategy;
#[cfg(test)]
mod tests;
mod trace;
mod typo;
mod unique;
mod way;

pub use argument::{Beat, Supposition};
pub(crate) use argument::{Cause, Kind as BeatKind, name_of_a_clue};
pub(crate) use clues::random_solution;
pub(crate) use constraint::Constraint;
pub use deduction::Deduction;
pub(crate) use difficulty::Grader;
pub use difficulty::{Difficulty, Grade};
pub use error::SolveError;
pub use evidence::{Evidence, Link, Role};
pub(crate) use example::Examples;
pub use mistake::Mistake;
pub use order::Order;
pub(crate) use pattern::{Diagram, Node, Part, Pattern, Tie, UsedUp};
pub(crate) use rating::Rating;
pub use solver::Solver;
pub use step::{Placement, Step, Verdict};
pub use strategy::{Strategy, Technique, UnknownStrategy};
pub(crate) use trace::Subject;
pub use trace::{Outcome, Trace};
#[cfg(feature = "pictures")]
pub(crate) use unique::{Uniqueness, uniqueness};
pub(crate) use unique::{has_no_solution, rests_on_candidates, solution_of};
