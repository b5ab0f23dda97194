//! Reasoning with a variant's clues.
//!
//! A `field` follows singles and constraints as far as
//! they go. On that rest the `search` for solutions, and the `chain`s that refute a candidate. A `breach`
//! is what is wrong with a puzzle at first sight.

mod breach;
mod chain;
mod field;
mod search;

pub(super) use breach::{broken_clue, first_breach, hidden_breach};
pub(super) use chain::Refuter;
pub(crate) use search::random_solution;
pub(super) use search::solutions;
