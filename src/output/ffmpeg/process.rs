//! Running ffmpeg once, and judging how that ended.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;

use super::container::Container;
use crate::output::WriteError;
use crate::scratch::Program;

/// Of what ffmpeg says, the cause is usually near the end.
const MOST_LINES_QUOTED: usize = 12;

const LONGEST_LOG: u64 = 1 << 20;

pub(super) fn not_started(cause: io::Error) -> WriteError {
    match cause.kind() {
        ErrorKind::NotFound => WriteError::FfmpegMissing,
        _ => WriteError::FfmpegFailed { message: format!("it could not be started: {cause}") },
    }
}

/// How a run of ffmpeg ended.
pub(super) struct Ending {
    pub(super) status: ExitStatus,
    took_every_frame: bool,
    log: String,
}

pub(super) fn run(
    command: &mut Command,
    feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Ending, WriteError> {
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let (program, mut input, mut errors) = Program::start(command).map_err(not_started)?;
    // The log comes through a pipe, since the full disk that it would tell of could not hold it.
    let read_log = move || {
        let mut log = Vec::new();
        let _ = errors.by_ref().take(LONGEST_LOG).read_to_end(&mut log);
        let _ = io::copy(&mut errors, &mut io::sink());
        String::from_utf8_lossy(&log).into_owned()
    };
    let reader = thread::Builder::new().spawn(read_log).map_err(not_started)?;
    let took_every_frame = feed(&mut input).is_ok();
    drop(input);
    let log = reader.join().unwrap_or_default();
    Ok(Ending { status: program.wait().map_err(not_started)?, took_every_frame, log })
}

impl Ending {
    /// The result, if all went well. ffmpeg can fail to write a file's end and still exit with 0, so the
    /// file itself must agree with its exit code. The log only explains a failure, since the loader and
    /// any library may write there too.
    pub(super) fn judge(&self, result: &Path, container: Container) -> Result<File, WriteError> {
        let file = File::options().read(true).write(true).open(result).ok();
        let fault = match file {
            _ if !self.status.success() => format!("it ended with {}", self.status),
            _ if !self.took_every_frame => "it stopped reading the frames".to_owned(),
            None => "it made no file".to_owned(),
            Some(mut file) => match container.is_whole(&mut file) {
                Ok(true) => return Ok(file),
                Ok(false) | Err(_) => "the file that it made is cut short".to_owned(),
            },
        };
        Err(self.error(fault))
    }

    pub(super) fn error(&self, fault: String) -> WriteError {
        let lines: Vec<_> = self.log.lines().collect();
        let quoted = lines[lines.len().saturating_sub(MOST_LINES_QUOTED)..].join("\n");
        let message = if quoted.is_empty() { fault } else { format!("{quoted}\n{fault}") };
        if ["No space left", "File too large", "quota exceeded", "SIGXFSZ"]
            .iter()
            .any(|cause| message.contains(cause))
        {
            let cause = io::Error::new(ErrorKind::StorageFull, format!("ffmpeg failed: {message}"));
            return WriteError::in_temporary_folder(cause);
        }
        WriteError::FfmpegFailed { message }
    }
}
