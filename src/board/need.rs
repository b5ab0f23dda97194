//! The things that a finished board must have.

use super::{Cell, Digit, House};

/// Something that every solution provides. The premises of a step are needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Need {
    /// This cell needs a digit.
    Cell(Cell),
    /// This house needs this digit somewhere.
    House(House, Digit),
}
