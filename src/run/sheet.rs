//! `--sheet`: all the puzzles of a run in one PDF to print.

use std::collections::HashSet;
use std::io;

use super::failure::{Failure, FailureKind, Status};
use super::job::Job;
use super::notice::Notice;
use super::plan::was_read;
use super::report::Report;
use super::selection::Items;
use super::source::{self, Source};
use super::summary;
use crate::animation::{Booklet, PerPage, Sheet};
use crate::board::Identity;
use crate::options::Options;
use crate::save::{Destination, Guard};
use crate::solve::{Difficulty, Grade, Trace};
use crate::words::plain::counted;

/// What there is to say of all the puzzles that go on paper.
#[derive(Default)]
pub(super) struct Remarks {
    has_progress: bool,
    has_deciding_candidates: bool,
    has_a_large_board: bool,
    grades: HashSet<Grade>,
    seen: HashSet<Identity>,
    /// The input that first repeats a puzzle, and how many are repeated in all.
    repeats: Option<(String, usize)>,
}

impl Remarks {
    pub(super) fn add(&mut self, solve: &Trace, input: impl FnOnce() -> String) {
        self.grades.extend(solve.difficulty().map(Difficulty::grade));
        if !self.seen.insert(solve.puzzle().identity()) {
            self.repeats.get_or_insert_with(|| (input(), 0)).1 += 1;
        }
        self.has_progress |= solve.puzzle().has_progress() && !solve.rests_on_candidates();
        self.has_deciding_candidates |= solve.rests_on_candidates();
        self.has_a_large_board |= solve.puzzle().rules().size() > 9;
    }

    pub(super) fn notices(&self, options: &Options) -> Vec<Notice> {
        let mut notices = Vec::new();
        if self.has_progress && !source::resumes(options) {
            notices.push(Notice::ProgressNotResumed);
        }
        if self.has_deciding_candidates {
            notices.push(Notice::CandidatesDecide);
        }
        if self.has_a_large_board && options.sheet.is_some_and(|per_page| per_page as usize > 2) {
            notices.push(Notice::SmallOnPaper { has_boxes_option: options.boxes.is_some() });
        }
        if let Some((input, count)) = self.repeats.clone() {
            notices.push(Notice::PuzzlesRepeated { input, count });
        }
        if !self.seen.is_empty() {
            let lacking = options.grades().into_iter().filter(|grade| !self.grades.contains(grade));
            notices.extend(lacking.map(|grade| Notice::NoneOfTheGrade { grade }));
        }
        notices
    }
}

/// A puzzle that fails is reported and left out.
pub(super) fn gather(job: &Job, per_page: PerPage, items: Items, report: &mut Report) -> Sheet {
    let mut sheet = Sheet::new(per_page, job.options.paper.unwrap_or_default(), &job.settings);
    let mut items = items.take_while(|_| !job.watcher.is_cancelled()).peekable();
    let mut count = 0;
    let mut remarks = Remarks::default();
    while let Some(item) = items.next() {
        count += 1;
        // One puzzle gives an exercise for each chosen step, and several give one each.
        let most_steps = if count == 1 && items.peek().is_none() { usize::MAX } else { 1 };
        report.notices.extend(item.notices);
        let added = item.puzzle.and_then(|puzzle| {
            let solve = job.solve(item.source, &puzzle, &job.watcher.muted())?;
            remarks.add(&solve, || item.source.label());
            add(job, &solve, most_steps, &mut sheet).map_err(|failure| item.source.blame(&puzzle, failure))
        });
        if let Err(failure) = added {
            report.fail(failure);
        }
    }
    report.notices.extend(remarks.notices(&job.options));
    if count == 1 && sheet.len() > 1 {
        report.notices.push(Notice::ExercisesOverlap);
    }
    if sheet.is_empty() {
        report.status = report.status.min(Status::Failed);
    }
    sheet
}

fn add(job: &Job, solve: &Trace, most_steps: usize, sheet: &mut Sheet) -> Result<(), Failure> {
    match &job.options.steps {
        Some(steps) => sheet.add_steps(solve, steps, most_steps).map_err(Failure::from),
        None if solve.is_solved() => sheet.add_puzzle(solve).map_err(Failure::from),
        None => Err(unfinished()),
    }
}

pub(super) fn unfinished() -> Failure {
    Failure::new(FailureKind::Unfinished, "it is left out, since the chosen strategies do not finish it")
}

/// `contents` says what the pages hold, such as `8 exercises`.
pub(super) fn save(
    job: &Job,
    booklet: &Booklet,
    contents: &str,
    guard: &Guard,
    report: &mut Report,
) -> Result<(), Failure> {
    let destinations = job.plan.destinations(Source::all(&job.options)[0], 1);
    let paths: Vec<_> = destinations.iter().map(Destination::path).collect();
    let staging = booklet.stage(&paths, guard)?;
    let was_read = job.plan.standard_output.is_none() || was_read(booklet.write(io::stdout().lock()))?;
    staging.commit()?;
    if was_read {
        let pages = counted(booklet.pages.len(), "page");
        let written = summary::written(&destinations, 1, false);
        report.summary = Some(format!("Set {contents} with answers on {pages}{written}"));
    }
    Ok(())
}
