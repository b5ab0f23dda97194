//! What came of a run.

use super::failure::{Failure, Status};
use super::notice::Notice;
use crate::progress::Watcher;

/// A batch may have a million bad puzzles.
const MOST_FAILURES_LISTED: usize = 1000;

/// What came of a run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How it ended.
    pub status: Status,
    /// What the user should know of the input and the outputs.
    pub notices: Vec<Notice>,
    /// What went wrong, in the order of the input. A batch or a sheet goes on past a bad puzzle.
    pub failures: Vec<Failure>,
    /// How many more failures there were than the thousand that are listed.
    pub unlisted_failures: usize,
    /// One line on what was done and written.
    pub summary: Option<String>,
}

impl Report {
    pub(super) fn of(watcher: &Watcher, work: impl FnOnce(&mut Self) -> Result<(), Failure>) -> Self {
        let mut report = Self::default();
        match work(&mut report) {
            Ok(()) => {}
            // Work that is stopped fails in whatever way is at hand.
            Err(_) if watcher.is_cancelled() => report.fail(Failure::cancelled()),
            Err(failure) => report.fail(failure),
        }
        report
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.status = self.status.min(failure.status());
        if self.failures.len() < MOST_FAILURES_LISTED {
            self.failures.push(failure);
        } else {
            self.unlisted_failures += 1;
        }
    }
}
