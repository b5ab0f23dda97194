//! The `sudoku-render` command: arguments, messages and exit codes around the library's public API.

mod args;
mod failure;
mod job;
mod plan;
mod report;
mod source;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use sudoku_render::{Strategy, Technique};

use args::Args;
use failure::{Failure, Status};
use job::Job;
use source::Source;

fn main() -> ExitCode {
    let status = run(&Args::parse()).unwrap_or_else(|failure| {
        report::error(&failure);
        failure.status
    });
    status.code().into()
}

fn run(args: &Args) -> Result<Status, Failure> {
    if args.list_strategies {
        list_strategies(&mut io::stdout().lock())?;
        return Ok(Status::Done);
    }
    let source = Source::new(&args.puzzles[0]);
    Job::new(args)?.run(&source, &source.read()?)
}

fn list_strategies(output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "Level  {:26}What it finds", "Name (alias)")?;
    for technique in Technique::all() {
        let alias = technique.alias().map(|alias| format!(" ({alias})")).unwrap_or_default();
        let name = format!("{}{alias}", technique.name());
        writeln!(output, "{:<7}{name:26}{}", technique.level(), technique.description())?;
    }
    output.flush()
}
