//! The `sudoku-render` command: arguments, messages and exit codes around the library's public API.

mod args;
mod batch;
mod failure;
mod filter;
mod idle;
mod job;
mod joined;
mod look;
mod notes;
mod plan;
mod position;
mod progress;
mod reference;
mod report;
mod selection;
mod sheet;
mod signals;
mod source;
mod summary;
mod supply;
mod threads;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use indicatif::ProgressBar;
use sudoku_render::Format;

use args::Args;
use failure::{Failure, Status};
use job::Job;
use source::Source;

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
    let read = args.puzzles.iter().map(|argument| Source::new(argument, args.added_rules(), args.task()));
    let sources: Vec<_> = read.chain(args.generate.map(|_| Source::generator(args.added_rules()))).collect();
    position::check_usage(args)?;
    let mut job = Job::new(args, &sources)?;
    idle::in_run(args, &job.plan, &given).iter().for_each(|note| job.remarks.note(note));
    // ffmpeg works in a temporary folder even for standard output.
    if job.plan.saves_files() || job.plan.formats().any(Format::is_binary) {
        signals::clean_up_on_interrupt();
    }
    let is_printing = job.plan.standard_output.is_some();
    let mut items = supply::items(args, &sources, is_printing)?.map(|item| position::added_to(item, args));
    if let Some(per_page) = args.sheet {
        return sheet::run(&job, args, per_page, &sources[0], items);
    }
    let mut first_two: Vec<_> = items.by_ref().take(2).collect();
    if first_two.len() == 1 {
        // A search's bar goes with it, before anything is printed.
        drop(items);
        return job.run_alone(first_two.remove(0));
    }
    job.plan.share_out(&sources, args.selection())?;
    let count_in = |source: &Source| if args.all { source.quick_count() } else { Some(1) };
    let count = || sources.iter().map(count_in).sum::<Option<u64>>().filter(|_| args.needs.is_none());
    // The generator has a bar of its own.
    let bar = if args.generate.is_some() {
        ProgressBar::hidden()
    } else {
        progress::batch(job.remarks, is_printing, count)
    };
    Ok(batch::run(&job, first_two.into_iter().chain(items), args.threads().get(), bar))
}
