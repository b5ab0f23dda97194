//! How far a search for solutions may go, and what it can come to.

use crate::board::Grid;

/// How many more guesses may be made. A count gives every machine the same verdict, as a clock would not.
pub(crate) struct Budget(pub(crate) u64);

impl Budget {
    /// Far more than any known puzzle takes, and some seconds' work on the largest board.
    pub(crate) fn for_a_verdict() -> Self {
        Self(2_000_000)
    }

    /// About a second's work on a 16x16, and enough for all but its hardest puzzles.
    pub(crate) fn for_typos() -> Self {
        Self(400_000)
    }

    /// A hint is not worth a long wait.
    pub(crate) fn for_a_hint() -> Self {
        Self(100_000)
    }
}

#[derive(Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "it is matched at once, and never stored")]
pub(crate) enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
    /// The budget ran out first.
    Undecided,
}
