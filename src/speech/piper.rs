//! Running the user's Piper. Its model is slow to load, so one Piper speaks every line of a run.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, Command, Stdio};

use super::SpeechError;
use super::sound::temporary_folder;
use crate::scratch::{Program, Temporary};

const PROGRAM: &str = "piper";
/// The folder, within its own, that it writes to.
const SOUNDS: &str = "sounds";

/// A Piper that waits for its next line. It writes a file for each, and then logs that it has.
#[derive(Debug)]
pub(crate) struct Piper {
    // Fields are dropped in order, so it is stopped before its folder goes.
    _program: Program,
    input: ChildStdin,
    log: BufReader<ChildStderr>,
    folder: Temporary,
}

impl Piper {
    pub(super) fn start(model: &Path) -> Result<Self, SpeechError> {
        for path in [model.to_owned(), model.with_extension("onnx.json")] {
            if !path.is_file() {
                return Err(SpeechError::ModelMissing { path });
            }
        }
        let folder = temporary_folder()?;
        // Other programs have this name, and we would wait for ever for their answer.
        let help = command_in(&folder).arg("--help").output().map_err(not_started)?;
        if !help.status.success() {
            let fault = format!("it ended with {}", help.status);
            return Err(SpeechError::failed(PROGRAM, &String::from_utf8_lossy(&help.stderr), &fault));
        } else if !String::from_utf8_lossy(&help.stdout).contains("--output-dir") {
            return Err(SpeechError::OtherPiper);
        }

        let mut command = command_in(&folder);
        // An absolute path cannot be taken for an option.
        command.arg("--model").arg(std::path::absolute(model).map_err(not_started)?);
        command.arg("--output-dir").arg(folder.path().join(SOUNDS));
        // With its usual noise no two runs are alike, and subtitles from one would not match another's video.
        command.args(["--noise-scale", "0", "--noise-w", "0", "--sentence-silence", "0.3"]);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let (program, input, log) = Program::start(&mut command).map_err(not_started)?;
        let mut piper = Self { _program: program, input, log: BufReader::new(log), folder };

        // A model that does not load is found now, before any work.
        let trial = piper.folder.path().join("trial.wav");
        piper.speak("1", &trial)?;
        Ok(piper)
    }

    /// Writes a line's sound to a file in the temporary folder.
    pub(super) fn speak(&mut self, text: &str, file: &Path) -> Result<(), SpeechError> {
        // If it has ended, its log says why.
        let _ = self.input.write_all(format!("{text}\n").as_bytes());
        self.wait_for_a_file()?;
        let mut files =
            fs::read_dir(self.folder.path().join(SOUNDS)).map_err(SpeechError::TemporaryFolder)?;
        match files.next() {
            Some(made) => {
                made.and_then(|made| fs::rename(made.path(), file)).map_err(SpeechError::TemporaryFolder)
            }
            None => Err(SpeechError::failed(PROGRAM, "", "it made no sound")),
        }
    }

    fn wait_for_a_file(&mut self) -> Result<(), SpeechError> {
        let mut log = String::new();
        for line in (&mut self.log).split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            if line.starts_with("INFO:") && line.contains(":Wrote ") {
                return Ok(());
            }
            log += &line;
            log.push('\n');
        }
        Err(SpeechError::failed(PROGRAM, &log, "it ended before it had spoken"))
    }
}

/// Its libraries leave temporary files of their own, which then go with the folder.
fn command_in(folder: &Temporary) -> Command {
    let mut command = Command::new(PROGRAM);
    command.env("TMPDIR", folder.path()).env("PYTHONIOENCODING", "utf-8");
    command
}

fn not_started(cause: io::Error) -> SpeechError {
    SpeechError::not_started(PROGRAM, cause, SpeechError::PiperMissing)
}
