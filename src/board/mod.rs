//! Cells, digits, houses and candidates, and the rules that relate them: the words of every other module.

mod candidates;
mod clue;
mod clue_faults;
mod demand;
mod geometry;
mod grid;
mod need;
mod need_table;
mod position;
mod puzzle;
mod recorded;
mod rivalry;
mod rules;
mod sets;
#[cfg(test)]
pub(crate) mod shipped;
mod state;
mod symbols;
mod totals;

pub(crate) use candidates::Candidates;
pub(crate) use clue::Clue;
pub use clue::{ClueKind, GlobalRule};
pub(crate) use clue_faults::{MOST_CLUES, first_fault};
pub(crate) use demand::Demand;
pub(crate) use geometry::Geometry;
pub use grid::Grid;
pub use need::Need;
pub(crate) use need_table::{Membership, NeedTable};
pub(crate) use position::LARGEST_SIZE;
pub use position::{Candidate, Cell, Digit, House, HouseKind};
pub(crate) use puzzle::PictureReading;
pub use puzzle::Puzzle;
pub(crate) use recorded::Account;
pub use recorded::RecordedStep;
pub(crate) use rivalry::Bond;
pub use rules::{Rules, RulesError};
pub(crate) use sets::{Cells, Digits, Houses};
pub use state::Board;
pub use symbols::Symbols;
pub(crate) use totals::{Cut, Remainder, Zone};
