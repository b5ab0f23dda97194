//! Cells, digits, houses and candidates, and the rules that relate them: the words of every other module.

mod candidates;
mod geometry;
mod grid;
mod need;
mod need_table;
mod position;
mod puzzle;
mod recorded;
mod rules;
mod sets;
#[cfg(test)]
pub(crate) mod shipped;
mod state;
mod symbols;

pub(crate) use candidates::Candidates;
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
pub use rules::{Rules, RulesError};
pub(crate) use sets::{Cells, Digits, Houses};
pub use state::Board;
pub use symbols::Symbols;
