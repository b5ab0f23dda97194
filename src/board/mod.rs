//! Cells, digits, houses and candidates: the words that every other module uses.

mod grid;
mod need;
mod position;
mod puzzle;
mod sets;
mod state;

pub use grid::Grid;
pub use need::Need;
pub use position::{Candidate, Cell, Digit, House, HouseKind};
pub use puzzle::Puzzle;
pub(crate) use sets::{Candidates, Cells, Digits, Houses};
pub use state::Board;
