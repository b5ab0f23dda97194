//! `--sheet`: all the puzzles of a run in one PDF to print.

use std::io;

use sudoku_render::{PerPage, Puzzle, Sheet};

use crate::args::Args;
use crate::failure::{Failure, Status};
use crate::job::{Job, about};
use crate::notes::Note;
use crate::report::{self, counted};
use crate::selection::Item;
use crate::source::Source;
use crate::summary::written;

/// A puzzle that fails is left out, and the rest are still written.
pub fn run<'a>(
    job: &Job,
    args: &Args,
    per_page: PerPage,
    first_source: &Source,
    items: impl Iterator<Item = Item<'a>>,
) -> Result<Status, Failure> {
    let (mut sheet, mut status) = (Sheet::new(per_page, args.paper, &job.settings), Status::Done);
    let (mut items, mut count) = (items.peekable(), 0);
    let (mut has_unused_progress, mut has_a_large_board) = (false, false);
    while let Some(item) = items.next() {
        count += 1;
        // One puzzle gives an exercise for each chosen step, and several give one each.
        let most_steps = if count == 1 && items.peek().is_none() { usize::MAX } else { 1 };
        let has_progress = item.puzzle.as_ref().is_ok_and(Puzzle::has_progress);
        has_a_large_board |= item.puzzle.as_ref().is_ok_and(|puzzle| puzzle.rules().size() > 9);
        has_unused_progress |= has_progress && !args.resumes();
        if let Err(failure) = add(&mut sheet, item, job, args, most_steps) {
            report::error(&failure);
            status = status.min(failure.status);
        }
    }
    let notes = [
        (has_unused_progress, Note::ProgressNotResumed.text()),
        (
            has_a_large_board && per_page as usize > 2,
            "boards over 9x9 come out small; --sheet 1 or 2 gives them room",
        ),
        (
            count == 1 && sheet.len() > 1,
            "the exercises are from one solve, so a later one shows what an earlier one finds",
        ),
    ];
    notes.iter().filter(|(applies, _)| *applies).for_each(|(_, note)| job.remarks.note(note));
    if sheet.is_empty() {
        return Ok(status.min(Status::Failed));
    }
    let destinations = job.plan.destinations(first_source, 1);
    destinations.iter().try_for_each(|destination| job.plan.claim(destination, 1))?;
    destinations.iter().try_for_each(|destination| sheet.save(destination.path()))?;
    if job.plan.standard_output.is_some() {
        sheet.write(io::stdout().lock())?;
    }
    let (exercises, pages) = (counted(sheet.len(), "exercise"), counted(sheet.page_count(), "page"));
    job.remarks.say(&format!("Set {exercises} with answers on {pages}{}", written(&destinations, 1, false)));
    Ok(status)
}

fn add(sheet: &mut Sheet, item: Item, job: &Job, args: &Args, most_steps: usize) -> Result<(), Failure> {
    let (puzzle, source) = (item.puzzle?, item.source);
    let solve = job.solve(source, &puzzle, |_| {})?;
    let added = match &args.steps {
        Some(steps) => sheet.add_steps(&solve, steps, most_steps),
        None if solve.is_solved() => sheet.add_puzzle(&solve),
        None => {
            let failure =
                about(source, &puzzle, "it is left out, since the chosen strategies do not finish it");
            return Err(Failure { status: Status::Stuck, ..failure });
        }
    };
    added.map_err(|error| about(source, &puzzle, error))
}
