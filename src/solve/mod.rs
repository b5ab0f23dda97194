//! From a puzzle to a trace: the uniqueness check, the easiest-first loop and pruning.

mod argument;
mod deduction;
mod error;
mod evidence;
mod propagate;
mod prune;
mod search;
mod solver;
mod step;
mod strategy;
mod trace;
mod unique;

pub use argument::{Beat, Supposition};
pub(crate) use argument::{Cause, Part};
pub use deduction::Deduction;
pub use error::SolveError;
pub use evidence::{Evidence, Link, Role};
pub use solver::Solver;
pub use step::{Placement, Step};
pub use strategy::{Strategy, Technique, UnknownStrategy};
pub use trace::Trace;
