//! The packed forms in which sites and programs share a puzzle.

pub(super) mod exchange;
pub(super) mod fpuzzles;
pub(super) mod solo;
pub(super) mod sudokuwiki;
