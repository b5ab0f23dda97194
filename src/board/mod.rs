//! Cells, digits, houses and candidates, and the rules that relate them: the words of every other module.

mod bond;
mod candidates;
mod clue;
mod clue_faults;
mod clue_kind;
mod demand;
mod geometry;
mod global_rule;
mod grid;
mod need;
mod need_table;
mod position;
mod puzzle;
mod recorded;
mod remainder;
mod rivalry;
mod rules;
mod sets;
#[cfg(test)]
pub(crate) mod shipped;
mod state;
mod symbols;
mod zone;

pub(crate) use bond::Bond;
pub(crate) use candidates::Candidates;
pub(crate) use clue::Clue;
pub(crate) use clue_faults::{MOST_CLUES, first_fault};
pub use clue_kind::ClueKind;
pub(crate) use demand::Demand;
pub(crate) use geometry::Geometry;
pub use global_rule::GlobalRule;
pub use grid::Grid;
pub use need::Need;
pub(crate) use need_table::{Membership, NeedTable};
pub(crate) use position::LARGEST_SIZE;
pub use position::{Candidate, Cell, Digit, House, HouseKind};
pub(crate) use puzzle::PictureReading;
pub use puzzle::Puzzle;
pub(crate) use recorded::Account;
pub use recorded::RecordedStep;
pub(crate) use remainder::Remainder;
pub use rules::{Rules, RulesError};
pub(crate) use sets::{Cells, Digits, Houses};
pub use state::Board;
pub use symbols::Symbols;
pub(crate) use zone::{Cut, Zone};
