//! Telling a front how far long work has come, and letting it stop that work.

use std::fmt;
use std::sync::Arc;

/// Follows a [`Run`](crate::Run), and can stop it. Any of the run's threads may call it.
pub trait Monitor: Send + Sync {
    /// Is told how far the run has come. Writing may go through its frames more than once.
    fn advance(&self, progress: Progress);

    /// Is asked between one step, frame or puzzle and the next. Once it says yes, the run ends
    /// and leaves no unfinished file.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// How far a run has come with one kind of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted.
    pub unit: Unit,
    /// How many are done.
    pub done: u64,
    /// How many there are, if that is known.
    pub total: Option<u64>,
}

/// What [`Progress`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// The puzzles of a batch, or those that have been made.
    Puzzles,
    /// The cells that a solve has filled.
    Cells,
    /// The frames that have been written.
    Frames,
}

/// A monitor, or none, as the parts of a run hold it.
#[derive(Clone, Default)]
pub(crate) struct Watcher {
    monitor: Option<Arc<dyn Monitor>>,
    is_muted: bool,
}

impl Watcher {
    pub(crate) fn new(monitor: Arc<dyn Monitor>) -> Self {
        Self { monitor: Some(monitor), is_muted: false }
    }

    /// One that only cancels, for work that is a small part of what is being counted.
    pub(crate) fn muted(&self) -> Self {
        Self { is_muted: true, ..self.clone() }
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.monitor.is_some() && !self.is_muted
    }

    pub(crate) fn advance(&self, unit: Unit, done: u64, total: Option<u64>) {
        if let Some(monitor) = self.monitor.as_ref().filter(|_| !self.is_muted) {
            monitor.advance(Progress { unit, done, total });
        }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.monitor.as_ref().is_some_and(|monitor| monitor.is_cancelled())
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Watcher").finish_non_exhaustive()
    }
}
