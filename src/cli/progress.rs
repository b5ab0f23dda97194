//! A progress bar on a terminal, for work that takes a while.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sudoku_render::{Monitor, Progress, Unit};

/// Quicker work shows no bar, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(700);

pub struct Bar {
    started: Instant,
    /// Output on the same terminal shows the progress itself, and a bar would be torn by it.
    shares_the_terminal: bool,
    shown: Mutex<Option<(Unit, ProgressBar)>>,
}

impl Bar {
    pub fn if_watched(is_quiet: bool, is_printing: bool) -> Option<Self> {
        (!is_quiet && io::stderr().is_terminal()).then(|| Self {
            started: Instant::now(),
            shares_the_terminal: is_printing && io::stdout().is_terminal(),
            shown: Mutex::new(None),
        })
    }

    fn is_wanted(&self, progress: Progress) -> bool {
        let is_before_any_output = match progress.unit {
            Unit::Cells => true,
            Unit::Puzzles => progress.total == Some(1),
            _ => false,
        };
        self.started.elapsed() > PATIENCE && (is_before_any_output || !self.shares_the_terminal)
    }
}

impl Monitor for Bar {
    fn advance(&self, progress: Progress) {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        shown.take_if(|(unit, _)| *unit != progress.unit);
        if self.is_wanted(progress) {
            let (_, bar) = shown.get_or_insert_with(|| (progress.unit, new_bar(progress)));
            bar.update(|state| {
                state.set_pos(progress.done);
                progress.total.into_iter().for_each(|total| state.set_len(total));
            });
        }
    }
}

fn new_bar(progress: Progress) -> ProgressBar {
    let template = match (progress.unit, progress.total) {
        (Unit::Cells, _) => "{spinner} {bar:40} {pos} of {len} cells",
        (Unit::Frames, _) => "{spinner} {bar:40} {human_pos} of {human_len} frames",
        (_, Some(_)) => "{spinner} {bar:40} {human_pos} of {human_len} puzzles in {elapsed}",
        (_, None) => "{spinner} {human_pos} puzzles in {elapsed}",
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    // It keeps moving while a rare puzzle or a hard step is looked for.
    bar.enable_steady_tick(Duration::from_millis(150));
    bar
}
