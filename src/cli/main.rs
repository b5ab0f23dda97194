//! The `sudoku-render` command: arguments, messages and exit codes around the library's public API.

mod args;
mod batch;
mod failure;
mod idle;
mod job;
mod joined;
mod notes;
mod plan;
mod position;
mod progress;
mod reference;
mod report;
mod selection;
mod signals;
mod source;
mod summary;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

use clap::Parser;
use sudoku_render::Format;

use args::Args;
use failure::{Failure, Status};
use job::Job;
use source::Source;

/// More would only wait for one another.
const MOST_THREADS: usize = 256;

fn main() -> ExitCode {
    let outcome = match Args::try_parse() {
        Ok(args) => run(&args),
        Err(error) if error.use_stderr() => {
            Err(Failure::usage(error.to_string().trim_start_matches("error: ").trim_end()))
        }
        Err(help) => help.print().map(|()| Status::Done).map_err(Failure::from),
    };
    outcome.inspect_err(report::error).unwrap_or_else(|failure| failure.status).code().into()
}

fn run(args: &Args) -> Result<Status, Failure> {
    let given = idle::given();
    if let Some((request, text)) = reference::requested(args)? {
        idle::beside_reference(request, args, &given).iter().for_each(|note| args.remarks().note(note));
        io::stdout().write_all(&text)?;
        return Ok(Status::Done);
    }
    let sources: Vec<_> =
        args.puzzles.iter().map(|argument| Source::new(argument, args.added_rules(), args.task())).collect();
    position::check_usage(args)?;
    let mut job = Job::new(args, &sources)?;
    idle::in_run(args, &job.plan, &given).iter().for_each(|note| job.remarks.note(note));
    // ffmpeg works in a temporary folder even for standard output.
    if job.plan.saves_files() || job.plan.formats().any(Format::is_binary) {
        signals::clean_up_on_interrupt();
    }
    let mut items = args.selection().items(&sources, job.remarks);
    let mut first_two: Vec<_> = items.by_ref().take(2).collect();
    if first_two.len() == 1 {
        return job.run_alone(position::added_to(first_two.remove(0), args));
    }
    job.plan.share_out(&sources, args.selection())?;
    let count = || sources.iter().map(|source| if args.all { source.quick_count() } else { Some(1) }).sum();
    let bar = progress::batch(job.remarks, job.plan.standard_output.is_some(), count);
    let threads = args.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    Ok(batch::run(&job, first_two.into_iter().chain(items), threads.min(MOST_THREADS), bar))
}
