//! Progress on a terminal. Elsewhere, and with `--quiet`, nothing is drawn.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sudoku_render::Trace;

use crate::report::Remarks;

const PATIENCE: Duration = Duration::from_secs(1);

fn is_watched(remarks: Remarks) -> bool {
    !remarks.quiet && io::stderr().is_terminal()
}

fn bar(length: Option<u64>, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    length
        .map_or_else(ProgressBar::no_length, ProgressBar::new)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// The bar of a batch. `count` gives the number of puzzles, if that is quick to find.
pub fn batch(remarks: Remarks, is_printing: bool, count: impl FnOnce() -> Option<u64>) -> ProgressBar {
    // Output on the same terminal shows the progress itself, and a bar would be torn by it.
    if !is_watched(remarks) || (is_printing && io::stdout().is_terminal()) {
        return ProgressBar::hidden();
    }
    match count() {
        Some(count) => bar(Some(count), "{bar:40} {human_pos} of {human_len} puzzles, {eta} left"),
        None => bar(None, "{spinner} {human_pos} puzzles in {elapsed}"),
    }
}

/// The bar of a run that makes so many puzzles. It keeps moving while a rare one is looked for.
pub fn search(remarks: Remarks, is_printing: bool, count: u64) -> ProgressBar {
    if !is_watched(remarks) || (count > 1 && is_printing && io::stdout().is_terminal()) {
        return ProgressBar::hidden();
    }
    let bar = bar(Some(count), "{spinner} {bar:40} {human_pos} of {human_len} puzzles in {elapsed}");
    bar.enable_steady_tick(Duration::from_millis(150));
    bar
}

/// A bar that appears once a solve has taken a second.
pub struct SlowSolve {
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl SlowSolve {
    pub fn new(remarks: Remarks) -> Self {
        Self { started: is_watched(remarks).then(Instant::now), bar: None }
    }

    pub fn show(&mut self, trace: &Trace) {
        if self.started.is_some_and(|started| started.elapsed() > PATIENCE) {
            let cells = u64::from(trace.puzzle().rules().size()).pow(2);
            let bar = self
                .bar
                .get_or_insert_with(|| bar(Some(cells), "Solving {bar:40} {pos} of {len} cells, step {msg}"));
            bar.set_message(trace.steps().len().to_string());
            bar.set_position(trace.end().grid().digits().count() as u64);
        }
    }
}
