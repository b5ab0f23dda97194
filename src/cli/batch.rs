//! Several puzzles in one run: on all cores, with joined output in input order, past any failures.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Stdout, Write};
use std::path::PathBuf;
use std::sync::{Condvar, Mutex, PoisonError};

use indicatif::ProgressBar;

use crate::failure::{Failure, Status};
use crate::job::{Job, Outcome, Share};
use crate::joined::Joined;
use crate::notes::Note;
use crate::report::{self, counted};
use crate::selection::Item;
use crate::source::Task;
use crate::threads;

/// How many finished puzzles may wait for a slow one before them. It bounds memory.
const MOST_WAITING: usize = 64;
const MOST_FAILURES_LISTED: usize = 1000;

/// What one puzzle came to, and the argument that it came from.
type Finished = (usize, Result<Outcome, Failure>);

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
    threads::share(threads, work);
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
    notes: BTreeMap<Note, usize>,
    /// The joined files that failed, or were dropped when another did.
    unfinished_files: Vec<PathBuf>,
}

impl<'a> Collector<'a> {
    fn new(job: &'a Job, bar: ProgressBar) -> Self {
        Self {
            job,
            bar,
            waiting: BTreeMap::new(),
            next: 0,
            standard_output: Some(io::stdout()),
            joined_files: HashMap::new(),
            is_over: false,
            counts: BTreeMap::new(),
            failures: Vec::new(),
            notes: BTreeMap::new(),
            unfinished_files: Vec::new(),
        }
    }

    fn accept(&mut self, number: usize, finished: Finished) {
        self.bar.inc(1);
        self.waiting.insert(number, finished);
        while !self.is_over
            && let Some((argument, result)) = self.waiting.remove(&self.next)
        {
            self.next += 1;
            self.finish_joined_files(argument);
            match result {
                Ok(outcome) => self.record(outcome),
                Err(failure) => self.fail(failure),
            }
        }
    }

    fn record(&mut self, outcome: Outcome) {
        for share in outcome.shares {
            if let Err(failure) = self.join(&share) {
                self.unfinished_files.extend(share.path);
                return self.give_up(failure);
            }
        }
        *self.counts.entry(outcome.status).or_default() += 1;
        for note in outcome.notes {
            *self.notes.entry(note).or_default() += 1;
        }
    }

    fn join(&mut self, share: &Share) -> Result<(), Failure> {
        let Some(path) = &share.path else {
            return self.print(&share.bytes);
        };
        let mut file = match self.joined_files.remove(path) {
            Some(file) => file,
            None => Joined::open(path, self.job.is_check)?,
        };
        file.append(&share.bytes)?;
        self.joined_files.insert(path.clone(), file);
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
        for (path, file) in complete {
            if let Err(failure) = file.finish() {
                self.unfinished_files.push(path);
                self.fail(failure);
            }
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
        self.unfinished_files.extend(self.joined_files.drain().map(|(path, _)| path));
        self.is_over = true;
    }

    fn finish(mut self) -> Status {
        self.finish_joined_files(usize::MAX);
        self.bar.finish_and_clear();
        self.failures.iter().for_each(report::error);
        let failed = self.failed();
        if self.is_over && failed == 0 {
            return Status::Unwanted;
        } else if failed > self.failures.len() {
            report::error(&Failure::failed(format!("and {} more", failed - self.failures.len())));
        }
        for (note, &puzzles) in &self.notes {
            self.job.remarks.note(&note.in_batch(puzzles));
        }
        self.job.remarks.say(&format!("{}{}", self.summary(), self.losses()));
        self.counts.keys().next().copied().unwrap_or(Status::Done)
    }

    fn count(&self, status: Status) -> usize {
        self.counts.get(&status).copied().unwrap_or(0)
    }

    fn failed(&self) -> usize {
        self.count(Status::Usage) + self.count(Status::Failed) + self.count(Status::Differs)
    }

    fn summary(&self) -> String {
        if self.is_over {
            return format!("Gave up at puzzle {}, without going on to the rest", self.next);
        }
        let done = match (self.job.is_check, self.job.only_copies) {
            (true, _) => "the same",
            (false, true) => "written",
            (false, false) if self.job.task == Task::Hint => "with a hint",
            (false, false) if self.job.task == Task::Replay => "replayed",
            (false, false) => "solved",
        };
        let outcomes = [
            (self.count(Status::Done), done),
            (self.count(Status::Stuck), "stuck"),
            (self.count(Status::Mistaken), "with mistakes"),
            (self.failed(), "failed"),
        ];
        let told: Vec<_> = outcomes
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, outcome)| format!("{count} {outcome}"))
            .collect();
        format!("{}: {}", counted(self.next, "puzzle"), told.join(", "))
    }

    /// The end of the summary, if some joined files never came to be.
    fn losses(&self) -> String {
        if self.job.is_check || self.unfinished_files.is_empty() {
            return String::new();
        }
        let mut names: Vec<_> = self.unfinished_files.iter().map(|path| format!("{path:?}")).collect();
        names.sort();
        format!("; nothing was written to {}", names.join(" or "))
    }
}
