//! Several puzzles in one run: on all cores, with joined output in input order, past any failures.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::failure::{Failure, Status};
use super::job::Job;
use super::joined::{self, Joined};
use super::notice::Notice;
use super::plan::was_read;
use super::report::Report;
use super::selection::Item;
use super::source::{Source, Task};
use crate::board::Puzzle;
use crate::parallel::{self, Pool};
use crate::progress::Unit;
use crate::save::Guard;
use crate::sorting::Sort;
use crate::words::plain::counted;

/// How many finished puzzles may wait for a slow one before them. It bounds memory.
const MOST_WAITING: usize = 64;
/// Further notices on the reading of single puzzles are only counted.
const MOST_NOTICES_LISTED: usize = 100;

struct Batch<'a> {
    job: &'a Job,
    guard: &'a Guard,
    /// The joined files, each with the last source that adds to it.
    shared: HashMap<PathBuf, usize>,
}

/// What one puzzle came to.
struct Finished {
    source: usize,
    of_reading: Vec<Notice>,
    outcome: Result<Outcome, Failure>,
}

struct Outcome {
    status: Status,
    notices: Vec<Notice>,
    printed: Vec<u8>,
    /// Its part of each joined file.
    shares: Vec<(PathBuf, Vec<u8>)>,
}

/// Why there is no point in going on.
enum Stop {
    /// The reader of the only output has gone.
    Unwanted,
    /// Joined output with a hole in it is worse than the old file.
    Failed(Failure),
}

pub(super) fn run<'a>(
    job: &Job,
    items: impl Iterator<Item = Item<'a>> + Send,
    guard: &Guard,
    report: &mut Report,
) -> Result<(), Failure> {
    let batch = Batch { job, guard, shared: joined::shared_paths(job, guard)? };
    let mut collector = Collector::new(&batch, report);
    let threads = parallel::threads(job.options.jobs);
    let pool = Pool { threads, ahead: MOST_WAITING + threads };
    let ended =
        pool.map_in_order(items, || |item| batch.work_on(item), |finished| collector.accept(finished));
    // A supply that is cancelled just ends.
    let cancelled = job.watcher.is_cancelled().then(|| Stop::Failed(Failure::cancelled()));
    collector.finish(ended.err().or(cancelled));
    Ok(())
}

impl Batch<'_> {
    fn work_on(&self, item: Item) -> Finished {
        let outcome = item.puzzle.and_then(|puzzle| self.outcome(item.source, &puzzle));
        Finished { source: item.source.number, of_reading: item.notices, outcome }
    }

    fn outcome(&self, source: Source, puzzle: &Puzzle) -> Result<Outcome, Failure> {
        let job = self.job;
        // The batch has the other cores.
        let settings = job.settings.clone().jobs(NonZeroUsize::MIN);
        let mut notices = Vec::new();
        let animation = job.animation(source, puzzle, settings, &job.watcher.muted(), &mut notices)?;
        let destinations = job.plan.destinations(source, puzzle.index()).into_iter();
        let (joined, own): (Vec<_>, Vec<_>) =
            destinations.partition(|destination| self.shared.contains_key(&destination.path()));
        job.stage(&animation, &own, self.guard)?.commit()?;
        let mut printed = Vec::new();
        job.print(&animation, &mut printed)?;
        let mut shares = Vec::new();
        for destination in joined {
            let mut bytes = Vec::new();
            animation.write(destination.format(), &mut bytes)?;
            shares.push((destination.path(), bytes));
        }
        Ok(Outcome { status: job.status(&animation), notices, printed, shares })
    }

    /// How many puzzles there are, if anyone asks and that is quick to find.
    fn total(&self) -> Option<u64> {
        let options = &self.job.options;
        if !self.job.watcher.is_listening() || options.needs.is_some() || !options.grade.is_empty() {
            return None;
        }
        Source::all(options)
            .into_iter()
            .map(|source| if options.all { source.quick_count() } else { Some(1) })
            .sum()
    }
}

/// Takes the results in the order of the input.
struct Collector<'a> {
    batch: &'a Batch<'a>,
    report: &'a mut Report,
    total: Option<u64>,
    taken: usize,
    is_printing: bool,
    open_files: HashMap<PathBuf, Joined>,
    /// The joined files that failed, or were dropped when another did.
    lost_files: Vec<PathBuf>,
    counts: BTreeMap<Status, usize>,
    /// By what they say: the first of a kind, and how many puzzles have one.
    notices: BTreeMap<String, (Notice, usize)>,
}

impl<'a> Collector<'a> {
    fn new(batch: &'a Batch, report: &'a mut Report) -> Self {
        Self {
            batch,
            report,
            total: batch.total(),
            taken: 0,
            is_printing: batch.job.plan.standard_output.is_some(),
            open_files: HashMap::new(),
            lost_files: Vec::new(),
            counts: BTreeMap::new(),
            notices: BTreeMap::new(),
        }
    }

    fn accept(&mut self, finished: Finished) -> Result<(), Stop> {
        let job = self.batch.job;
        if job.watcher.is_cancelled() {
            return Err(Stop::Failed(Failure::cancelled()));
        }
        self.taken += 1;
        // The generator counts its own puzzles.
        if job.options.generate.is_none() {
            job.watcher.advance(Unit::Puzzles, self.taken as u64, self.total);
        }
        self.finish_files_before(finished.source);
        for notice in finished.of_reading {
            if self.report.notices.len() < MOST_NOTICES_LISTED {
                self.report.notices.push(notice);
            } else {
                self.count(notice);
            }
        }
        match finished.outcome {
            Ok(outcome) => self.record(outcome)?,
            Err(failure) => self.fail(failure),
        }
        Ok(())
    }

    fn record(&mut self, outcome: Outcome) -> Result<(), Stop> {
        if self.is_printing {
            let printed = io::stdout().write_all(&outcome.printed).map_err(Into::into);
            self.is_printing = was_read(printed).map_err(Stop::Failed)?;
            if !self.is_printing && self.batch.job.plan.templates().next().is_none() {
                return Err(Stop::Unwanted);
            }
        }
        for (path, bytes) in outcome.shares {
            if let Err(failure) = self.join(&path, &bytes) {
                self.lost_files.push(path);
                return Err(Stop::Failed(failure));
            }
        }
        *self.counts.entry(outcome.status).or_default() += 1;
        outcome.notices.into_iter().for_each(|notice| self.count(notice));
        Ok(())
    }

    fn count(&mut self, notice: Notice) {
        self.notices.entry(notice.gist()).or_insert((notice, 0)).1 += 1;
    }

    fn join(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let mut file = match self.open_files.remove(path) {
            Some(file) => file,
            None if self.batch.job.options.check => Joined::to_check(path)?,
            None => Joined::to_write(path, self.batch.guard)?,
        };
        file.append(bytes)?;
        self.open_files.insert(path.to_owned(), file);
        Ok(())
    }

    /// Finishes the joined files to which no source from this one on will add.
    fn finish_files_before(&mut self, source: usize) {
        let complete: Vec<_> =
            self.open_files.extract_if(|path, _| self.batch.shared[path] < source).collect();
        for (path, file) in complete {
            if let Err(failure) = file.finish() {
                self.lost_files.push(path);
                self.fail(failure);
            }
        }
    }

    fn fail(&mut self, failure: Failure) {
        *self.counts.entry(failure.status()).or_default() += 1;
        self.report.fail(failure);
    }

    fn finish(mut self, stop: Option<Stop>) {
        let summary = match stop {
            Some(Stop::Unwanted) => return,
            Some(Stop::Failed(failure)) => {
                self.fail(failure);
                self.lost_files.extend(self.open_files.drain().map(|(path, _)| path));
                format!("Gave up at puzzle {}, without going on to the rest", self.taken)
            }
            None => {
                self.finish_files_before(usize::MAX);
                self.tally() + &self.chosen_names()
            }
        };
        self.report.summary = Some(summary + &self.losses());
        self.report.status = self.counts.keys().next().copied().unwrap_or_default();
        for (first, puzzles) in self.notices.into_values() {
            self.report.notices.push(Notice::InBatch { puzzles, first: Box::new(first) });
        }
    }

    fn tally(&self) -> String {
        let job = self.batch.job;
        let count = |status| self.counts.get(&status).copied().unwrap_or(0);
        let done = match Task::of(&job.options) {
            _ if job.options.check => "the same",
            _ if job.plan.only_copies() => "written",
            Task::Hint => "with a hint",
            Task::Replay => "replayed",
            Task::Solve => "solved",
        };
        let outcomes = [
            (count(Status::Done), done),
            (count(Status::Stuck), "stuck"),
            (count(Status::Mistaken), "with mistakes"),
            (count(Status::Usage) + count(Status::Failed) + count(Status::Differs), "failed"),
        ];
        let told: Vec<_> = outcomes
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, outcome)| format!("{count} {outcome}"))
            .collect();
        format!("{}: {}", counted(self.taken, "puzzle"), told.join(", "))
    }

    /// Where new puzzles went, if the user has not said.
    fn chosen_names(&self) -> String {
        let Job { options, plan, .. } = self.batch.job;
        let has_written =
            options.generate.is_some() && !options.check && self.counts.contains_key(&Status::Done);
        if has_written
            && options.output.is_empty()
            && let Some(template) = plan.templates().next()
        {
            return format!("; wrote {}", template.path().to_string_lossy().replace("{index}", "*"));
        }
        String::new()
    }

    /// The end of the summary, if some joined files never came to be.
    fn losses(&self) -> String {
        if self.batch.job.options.check || self.lost_files.is_empty() {
            return String::new();
        }
        let mut names: Vec<_> = self.lost_files.iter().map(|path| format!("{path:?}")).collect();
        names.order();
        format!("; nothing was written to {}", names.join(" or "))
    }
}
