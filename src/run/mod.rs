//! Doing what [`Options`] ask: the whole of the command, but for its terminal.
//!
//! | Modules | Their job |
//! |---|---|
//! | `single`, `batch`, `joined`, `sheet`, `book` | One puzzle to its files; several; all of them on paper |
//! | `job`, `unused`, `summary` | One puzzle's solve and animation, and what to say of them |
//! | `course` | The examples that `--teach` shows |
//! | `supply`, `filter`, `selection`, `source` | Which puzzles the run takes |
//! | `setup`, `plan`, `naming`, `idle` | The solver, the settings and the paths that the options stand for |
//! | `narration` | The voice, and what it leaves unused |
//! | `report`, `notice`, `failure` | What comes back |

mod batch;
mod book;
mod course;
mod failure;
mod filter;
mod idle;
mod job;
mod joined;
mod naming;
mod narration;
mod notice;
mod plan;
mod report;
mod selection;
mod setup;
mod sheet;
mod single;
mod source;
mod summary;
mod supply;
mod unused;

use std::io::Write;
use std::sync::Arc;

pub use failure::{Failure, FailureKind, Status};
pub use notice::Notice;
pub use report::Report;

use crate::animation::Booklet;
use crate::board::Puzzle;
use crate::options::Options;
use crate::progress::{Monitor, Watcher};
use crate::solve;
use crate::words::plain::counted;
use job::Job;
use selection::{Item, Items};

/// Options that have been found to go together, ready to be carried out.
///
/// ```
/// # use sudoku_render::*;
/// let mut options = Options::default();
/// options.puzzles.push(Input::from_argument("puzzles/example.prb"));
/// options.set("format", "text")?;
/// options.set("steps", "3-6")?;
/// let mut text = Vec::new();
/// let report = Run::new(options)?.write(&mut text);
/// assert_eq!(report.status, Status::Done);
/// assert!(text.starts_with(b"Step 3"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
pub struct Run {
    job: Job,
    notices: Vec<Notice>,
}

impl Run {
    /// Finds all that is wrong with the options before a puzzle is read. It opens the theme, font, catalog
    /// and voice.
    pub fn new(options: Options) -> Result<Self, Failure> {
        let mut notices = Vec::new();
        let job = Job::new(options, &mut notices)?;
        Ok(Self { job, notices })
    }

    /// Has a monitor follow the run.
    #[must_use]
    pub fn monitor(mut self, monitor: Arc<dyn Monitor>) -> Self {
        self.job.watcher = Watcher::new(monitor);
        self
    }

    /// What there is to say of the options alone. The [`Report`] has the rest.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Whether [`execute`](Self::execute) writes to standard output.
    pub fn prints(&self) -> bool {
        self.job.plan.standard_output.is_some()
    }

    /// Does what the command does: saves, prints or checks every output of every chosen puzzle.
    pub fn execute(&self) -> Report {
        let job = &self.job;
        Report::of(&job.watcher, |report| {
            job.plan.refuse_binary_on_a_terminal()?;
            let guard = job.guard();
            let mut items = supply::items(job)?;
            if job.options.is_for_print() {
                return on_paper(job, items, report, |booklet, contents, report| {
                    sheet::save(job, booklet, contents, &guard, report)
                });
            }
            let mut first_two: Vec<_> = items.by_ref().take(2).collect();
            if first_two.len() == 2 {
                narration::refuse_recordings_for_a_batch(job.voice.as_ref())?;
                return batch::run(job, first_two.into_iter().chain(items), &guard, report);
            }
            single::run(job, only(first_two.pop())?, &guard, report)
        })
    }

    /// Writes the first output to a writer instead, for the first chosen puzzle or for a whole sheet or book.
    pub fn write(&self, writer: impl Write) -> Report {
        let job = &self.job;
        Report::of(&job.watcher, |report| {
            let mut items = supply::items(job)?;
            if job.options.is_for_print() {
                return on_paper(job, items, report, |booklet, _, _| Ok(booklet.write(writer)?));
            }
            let animation = job.animate(only(items.next())?, &job.watcher, &mut report.notices)?;
            report.status = job.status(&animation);
            Ok(animation.write(job.plan.outputs[0].format(), writer)?)
        })
    }

    /// Reads or makes the first chosen puzzle, and goes no further. The notices are about its input.
    pub fn puzzle(&self) -> Result<(Puzzle, Vec<Notice>), Failure> {
        let Item { puzzle, mut notices, .. } = only(supply::items(&self.job)?.next())?;
        let puzzle = puzzle?;
        notices.extend(unused::of_input(&self.job.options, &puzzle, solve::rests_on_candidates(&puzzle)));
        Ok((puzzle, notices))
    }
}

/// Hands on the pages of the book or the sheet, with what they hold, unless every puzzle has failed.
fn on_paper(
    job: &Job,
    items: Items,
    report: &mut Report,
    write: impl FnOnce(&Booklet, &str, &mut Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if let Some(per_page) = job.options.sheet.filter(|_| !job.options.book) {
        let sheet = sheet::gather(job, per_page, items, report);
        if job.watcher.is_cancelled() {
            return Err(Failure::cancelled());
        }
        return if sheet.is_empty() {
            Ok(())
        } else {
            let item = if job.options.steps.is_some() { "exercise" } else { "puzzle" };
            write(&sheet.booklet(), &counted(sheet.len(), item), report)
        };
    }
    match book::gather(job, items, report)? {
        Some((book, count)) => write(&book.booklet(), &counted(count, "puzzle"), report),
        None => Ok(()),
    }
}

/// Every supply gives a puzzle or a failure, unless it was stopped.
fn only(item: Option<Item>) -> Result<Item, Failure> {
    item.ok_or_else(Failure::cancelled)
}
