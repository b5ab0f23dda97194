//! From a puzzle to a trace: the uniqueness check, the easiest-first loop, the human order, pruning, hints and replays.

mod argument;
mod deduction;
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
pub(crate) use argument::{Cause, Kind as BeatKind};
pub use deduction::Deduction;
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
pub(crate) use unique::{Uniqueness, rests_on_candidates, solution_of, uniqueness};
