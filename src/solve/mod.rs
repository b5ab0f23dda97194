//! From a puzzle to a trace: the uniqueness check, the easiest-first loop and pruning.

mod deduction;
mod error;
mod evidence;
mod propagate;
mod prune;
mod solver;
mod strategy;
mod trace;
mod unique;
pub(crate) mod words;

pub use deduction::Deduction;
pub use error::SolveError;
pub use evidence::{Evidence, Link, Role};
pub use solver::Solver;
pub use strategy::{Strategy, Technique, UnknownStrategy};
pub use trace::{Placement, Step, Trace};
