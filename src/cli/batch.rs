//! Several puzzles in one run: on all cores, with joined output in input order, past any failures.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Stdout, Write};
use std::path::PathBuf;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use indicatif::ProgressBar;

use crate::failure::{Failure, Status};
use crate::job::{Job, Share};
use crate::joined::Joined;
use crate::report::{self, counted};
use crate::selection::Item;

/// How many finished puzzles may wait for a slow one before them. It bounds memory.
const MOST_WAITING: usize = 64;
const MOST_FAILURES_LISTED: usize = 1000;

/// What one puzzle came to, and the argument that it came from.
type Finished = (usize, Result<(Status, Vec<Share>), Failure>);

pub fn run<'a>(
    job: &Job,
    items: impl Iterator<Item = Item<'a>> + Send,
    threads: usize,
    bar: ProgressBar,
) -> Status {
    let items = Mutex::new(items.enumerate());
    let (collector, has_room) = (Mutex::new(Collector::new(job, bar)), Condvar::new());
    let next_item = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        while let Some((number, item)) = next_item() {
            let finished = (item.argument, job.run_in_batch(item));
            let is_too_early =
                |collector: &mut Collector| number >= collector.next + MOST_WAITING && !collector.is_over;
            let locked = collector.lock().and_then(|locked| has_room.wait_while(locked, is_too_early));
            let mut collector = locked.unwrap_or_else(PoisonError::into_inner);
            collector.accept(number, finished);
            has_room.notify_all();
            if collector.is_over {
                return;
            }
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
        work();
    });
    collector.into_inner().unwrap_or_else(PoisonError::into_inner).finish()
}

/// Takes results in any order and writes them in the order of the input.
struct Collector<'a> {
    job: &'a Job,
    bar: ProgressBar,
    waiting: BTreeMap<usize, Finished>,
    next: usize,
    /// `None` once its reader has gone.
    standard_output: Option<Stdout>,
    joined_files: HashMap<PathBuf, Joined>,
    /// Whether there is no point in going on.
    is_over: bool,
    counts: BTreeMap<Status, usize>,
    failures: Vec<Failure>,
}

impl<'a> Collector<'a> {
    fn new(job: &'a Job, bar: ProgressBar) -> Self {
        let standard_output = Some(io::stdout());
        let (waiting, joined_files, counts, failures) = Default::default();
        Self { job, bar, waiting, next: 0, standard_output, joined_files, is_over: false, counts, failures }
    }

    fn accept(&mut self, number: usize, finished: Finished) {
        self.bar.inc(1);
        self.waiting.insert(number, finished);
        while let Some((argument, result)) = self.waiting.remove(&self.next).filter(|_| !self.is_over) {
            self.next += 1;
            self.finish_joined_files(argument);
            match result {
                Ok((status, shares)) => match shares.into_iter().try_for_each(|share| self.join(share)) {
                    Ok(()) => *self.counts.entry(status).or_default() += 1,
                    Err(failure) => self.give_up(failure),
                },
                Err(failure) => self.fail(failure),
            }
        }
    }

    fn join(&mut self, share: Share) -> Result<(), Failure> {
        let Some(path) = share.path else {
            return self.print(&share.bytes);
        };
        let mut file =
            self.joined_files.remove(&path).map_or_else(|| Joined::open(&path, self.job.is_check), Ok)?;
        file.append(&share.bytes)?;
        self.joined_files.insert(path, file);
        Ok(())
    }

    fn print(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self
            .standard_output
            .as_mut()
            .map(|output| output.write_all(bytes))
            .transpose()
            .map_err(Failure::from)
        {
            Err(failure) if failure.status == Status::Unwanted => {
                (self.standard_output, self.is_over) = (None, !self.job.plan.saves_files());
                Ok(())
            }
            result => result.map(drop),
        }
    }

    /// Finishes the joined files to which no argument from this one on will add.
    fn finish_joined_files(&mut self, argument: usize) {
        let complete: Vec<_> = self
            .joined_files
            .extract_if(|path, _| self.job.plan.last_argument_for(path) < argument)
            .collect();
        for (_, file) in complete {
            file.finish().unwrap_or_else(|failure| self.fail(failure));
        }
    }

    fn fail(&mut self, failure: Failure) {
        *self.counts.entry(failure.status).or_default() += 1;
        if self.failures.len() < MOST_FAILURES_LISTED {
            self.failures.push(failure);
        }
    }

    /// Joined output with a hole in it is worse than the old file.
    fn give_up(&mut self, failure: Failure) {
        self.fail(failure);
        self.joined_files.clear();
        self.is_over = true;
    }

    fn finish(mut self) -> Status {
        self.finish_joined_files(usize::MAX);
        self.bar.finish_and_clear();
        self.failures.iter().for_each(report::error);
        let count = |status| self.counts.get(&status).copied().unwrap_or(0);
        let failed = count(Status::Usage) + count(Status::Failed) + count(Status::Differs);
        let done = if self.job.is_check { "the same" } else { "solved" };
        if self.is_over && failed == 0 {
            return Status::Unwanted;
        } else if failed > self.failures.len() {
            report::error(&Failure::failed(format!("and {} more", failed - self.failures.len())));
        }
        let outcomes = [(count(Status::Done), done), (count(Status::Stuck), "stuck"), (failed, "failed")];
        let told: Vec<_> = outcomes
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, outcome)| format!("{count} {outcome}"))
            .collect();
        self.job.remarks.say(&format!("{}: {}", counted(self.next, "puzzle"), told.join(", ")));
        self.counts.keys().next().copied().unwrap_or(Status::Done)
    }
}
