//! The `sudoku-render` command: it fills in the library's options, runs them, and shows what comes back.

mod arguments;
mod messages;
mod progress;
mod reference;
mod signals;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

use sudoku_render::{Failure, Run, Status};

use messages::Messages;
use progress::Bar;

fn main() -> ExitCode {
    clean_up_on_panic();
    let status = match arguments::command().try_get_matches() {
        Ok(matches) => run(&matches).unwrap_or_else(|failure| {
            messages::error(&failure);
            failure.status()
        }),
        Err(error) if error.use_stderr() => {
            messages::error(&error.to_string().trim_start_matches("error: ").trim_end());
            Status::Usage
        }
        Err(help) => printed(help.print()),
    };
    status.code().into()
}

/// A release build aborts on a panic, so nothing that is dropped would remove the unfinished files.
fn clean_up_on_panic() {
    if cfg!(panic = "abort") {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |cause| {
            report(cause);
            sudoku_render::abandon_saves(|| std::process::abort());
        }));
    }
}

fn run(matches: &clap::ArgMatches) -> Result<Status, Failure> {
    let options = arguments::options(matches)?;
    let messages = Messages { quiet: options.quiet };
    if let Some(request) = reference::requested(matches) {
        for idle in reference::idle_beside(request, matches, &options) {
            messages.say(&format!("note: {idle} has no effect with --{request}"));
        }
        let text = reference::text(request, matches, arguments::command());
        return Ok(printed(text.and_then(|text| io::stdout().write_all(&text))));
    }
    // Opening a voice may already start a program.
    signals::clean_up_on_interrupt();
    let mut run = Run::new(options)?;
    messages.notices(run.notices());
    if let Some(bar) = Bar::if_watched(messages.quiet, run.prints()) {
        run = run.monitor(Arc::new(bar));
    }
    let report = run.execute();
    // The bar goes with the run, before anything more is said.
    drop(run);
    messages.report(&report);
    Ok(report.status)
}

/// How the printing of a text ends. Its reader has the right to close it early.
fn printed(result: io::Result<()>) -> Status {
    match result {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            messages::error(&format!("cannot write the output: {cause}"));
            Status::Failed
        }
        _ => Status::Done,
    }
}
