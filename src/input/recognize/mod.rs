//! The second pass: each of these says whether its kind of block starts at the next line. None keeps any state.

pub(super) mod array;
mod clue_cells;
pub(super) mod clue_lines;
pub(super) mod clue_maps;
pub(super) mod column;
pub(super) mod drawing;
pub(super) mod grid;
pub(super) mod list;
pub(super) mod sections;
mod sizing;
pub(super) mod smallest;
pub(super) mod step;
pub(super) mod strict;
