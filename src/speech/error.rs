//! Why there is no speech.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::words::plain::on_one_line;

const VOICES: &str = "a Piper model (.onnx), a name from `espeak-ng --voices`, or a folder of recordings";

#[derive(Debug, thiserror::Error)]
pub(crate) enum SpeechError {
    #[error(
        "speech is made by espeak-ng, which was not found\nhint: install it with `apt install espeak-ng`, \
         `brew install espeak-ng` or `winget install eSpeak-NG.eSpeak-NG`, or give --voice a Piper model or \
         a folder of recordings"
    )]
    EspeakMissing,
    #[error(
        "a .onnx voice is spoken by piper, which was not found\nhint: install it with `pip install piper-tts`"
    )]
    PiperMissing,
    #[error(
        "the piper on the PATH is not that of piper-tts\nhint: install it with `pip install piper-tts`, and \
         put it first on the PATH"
    )]
    OtherPiper,
    #[error(
        "there is no file {path:?}, which the Piper voice needs\nhint: `python3 -m piper.download_voices \
         en_US-ljspeech-medium` fetches a model and the .onnx.json that must lie beside it"
    )]
    ModelMissing { path: PathBuf },
    #[error("there is no voice or folder {name:?}\nhint: --voice takes {VOICES}")]
    NoSuchVoice { name: PathBuf },
    #[error("espeak-ng has no voice for the language {tag:?}\nhint: give --voice {VOICES}")]
    NoVoiceForLanguage { tag: String },
    #[error("{program} failed: {message}")]
    ProgramFailed { program: &'static str, message: String },
    #[error(
        "{} missing\nhint: -f script, with the same options, lists what each recording says",
        match others {
            0 => format!("the recording {path:?} is"),
            _ => format!("the recording {path:?} and {others} more are"),
        }
    )]
    RecordingMissing { path: PathBuf, others: usize },
    #[error("cannot read the folder {path:?}: {cause}")]
    FolderUnreadable { path: PathBuf, cause: io::Error },
    #[error("cannot read {path:?}: {cause}\nhint: a recording is a whole WAV file of plain (PCM) samples")]
    Unreadable { path: PathBuf, cause: hound::Error },
    #[error(
        "--duration is too short for the speech, which needs {seconds} s\nhint: give --duration {seconds}s or \
         leave it out; --slides N, or without --teach also --fold or --steps, can leave less to say",
        seconds = needed.as_millis().div_ceil(100) as f64 / 10.0
    )]
    TooLittleTime { needed: Duration },
    #[error("cannot work in the temporary folder: {0}")]
    TemporaryFolder(io::Error),
    #[error("the run was cancelled")]
    Cancelled,
}

impl SpeechError {
    /// `missing` is the error for a program that is not there.
    pub(super) fn not_started(program: &'static str, cause: io::Error, missing: Self) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound => missing,
            _ => Self::ProgramFailed { program, message: format!("it could not be started: {cause}") },
        }
    }

    /// A program's fault, after the last line of its log. That is where Python's tracebacks have the cause.
    pub(super) fn failed(program: &'static str, log: &str, fault: &str) -> Self {
        let message = match log.trim_end().lines().next_back() {
            Some(last) => format!("{}\n{fault}", on_one_line(last.to_owned())),
            None => fault.to_owned(),
        };
        Self::ProgramFailed { program, message }
    }
}
