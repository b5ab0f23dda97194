//! Almost locked sets: N cells of a house with N+1 digits, which can do without only one of them.
//!
//! Two sets *contest* a digit if all their places for it share a house, so that only one can hold it.

mod contests;
mod set;

pub(super) use contests::{Contests, SetIndex};
pub(super) use set::AlmostLocked;
