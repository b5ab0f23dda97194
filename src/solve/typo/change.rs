//! The small changes that may mend some givens.

use crate::board::{Candidate, Cell, Digit, Grid};

/// A change to one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub(super) given: Candidate,
    pub(super) kind: ChangeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ChangeKind {
    Remove,
    ReplaceWith(Digit),
    MoveTo(Cell),
}

impl Change {
    pub(super) fn applied_to(self, givens: &Grid) -> Grid {
        let mut changed = *givens;
        changed.set(self.given.cell(), None);
        match self.kind {
            ChangeKind::Remove => {}
            ChangeKind::ReplaceWith(digit) => changed.set(self.given.cell(), Some(digit)),
            ChangeKind::MoveTo(cell) => changed.set(cell, Some(self.given.digit())),
        }
        changed
    }
}

/// A change that leaves exactly one solution.
pub(super) struct Correction {
    pub(super) change: Change,
    /// How many it took to show that.
    pub(super) guesses: u64,
}
