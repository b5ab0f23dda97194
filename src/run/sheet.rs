//! `--sheet`: all the puzzles of a run in one PDF to print.

use std::io;

use super::failure::{Failure, FailureKind, Status};
use super::job::Job;
use super::notice::Notice;
use super::plan::was_read;
use super::report::Report;
use super::selection::Items;
use super::source::{self, Source};
use super::summary;
use crate::animation::{PerPage, Sheet};
use crate::save::{Destination, Guard};
use crate::solve::Trace;
use crate::words::plain::counted;

/// A puzzle that fails is reported and left out.
pub(super) fn gather(job: &Job, per_page: PerPage, items: Items, report: &mut Report) -> Sheet {
    let mut sheet = Sheet::new(per_page, job.options.paper.unwrap_or_default(), &job.settings);
    let mut items = items.take_while(|_| !job.watcher.is_cancelled()).peekable();
    let mut count = 0;
    let mut has_progress = false;
    let mut has_deciding_candidates = false;
    let mut has_a_large_board = false;
    while let Some(item) = items.next() {
        count += 1;
        // One puzzle gives an exercise for each chosen step, and several give one each.
        let most_steps = if count == 1 && items.peek().is_none() { usize::MAX } else { 1 };
        report.notices.extend(item.notices);
        let added = item.puzzle.and_then(|puzzle| {
            has_a_large_board |= puzzle.rules().size() > 9;
            let solve = job.solve(item.source, &puzzle, &job.watcher.muted())?;
            has_deciding_candidates |= solve.rests_on_candidates();
            has_progress |= puzzle.has_progress() && !solve.rests_on_candidates();
            add(job, &solve, most_steps, &mut sheet).map_err(|failure| item.source.blame(&puzzle, failure))
        });
        if let Err(failure) = added {
            report.fail(failure);
        }
    }
    if has_progress && !source::resumes(&job.options) {
        report.notices.push(Notice::ProgressNotResumed);
    }
    if has_deciding_candidates {
        report.notices.push(Notice::CandidatesDecide);
    }
    if has_a_large_board && per_page as usize > 2 {
        report.notices.push(Notice::SmallOnPaper);
    }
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
        None => Err(Failure::new(
            FailureKind::Unfinished,
            "it is left out, since the chosen strategies do not finish it",
        )),
    }
}

pub(super) fn save(job: &Job, sheet: &Sheet, guard: &Guard, report: &mut Report) -> Result<(), Failure> {
    if job.watcher.is_cancelled() {
        return Err(Failure::cancelled());
    } else if sheet.is_empty() {
        return Ok(());
    }
    let destinations = job.plan.destinations(Source::all(&job.options)[0], 1);
    let paths: Vec<_> = destinations.iter().map(Destination::path).collect();
    let staging = sheet.stage(&paths, guard)?;
    let was_read = job.plan.standard_output.is_none() || was_read(sheet.write(io::stdout().lock()))?;
    staging.commit()?;
    if was_read {
        let exercises = counted(sheet.len(), "exercise");
        let pages = counted(sheet.page_count(), "page");
        let written = summary::written(&destinations, 1, false);
        report.summary = Some(format!("Set {exercises} with answers on {pages}{written}"));
    }
    Ok(())
}
