//! Why an animation was not written.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Format;
use crate::words::plain::any_of;

/// A failure to write. Files that were already there are left as they were.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The system refused a write.
    #[error("cannot write {}: {cause}", path.as_ref().map_or("the output".into(), |path| path.display().to_string()))]
    #[non_exhaustive]
    Io {
        /// The file, unless the output went to a writer.
        path: Option<PathBuf>,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is one that the run reads.
    #[error("{path:?} is the input, and writing there would lose it\nhint: name another path with -o")]
    #[non_exhaustive]
    IsAnInput {
        /// The file.
        path: PathBuf,
    },
    /// Two outputs, or two puzzles, would go into one file.
    #[error(
        "several puzzles or outputs would be written to {path:?}\n\
         hint: give each output its own path, and put {{name}} and {{index}} in it for several puzzles"
    )]
    #[non_exhaustive]
    WrittenTwice {
        /// The file.
        path: PathBuf,
    },
    /// Numbered frames would replace files that no earlier run is known to have written.
    #[error(
        "{} in the way, and not known to be ours, so nothing is written\n\
         hint: name a new folder with -o, or move what is there",
        match others {
            0 => format!("{path:?} is"),
            _ => format!("{path:?} and {others} more are"),
        }
    )]
    #[non_exhaustive]
    InTheWay {
        /// The first of the files.
        path: PathBuf,
        /// How many more there are.
        others: usize,
    },
    /// The format cannot show a frame for as long as was asked.
    #[error("{format} cannot show a frame for more than {} ms", longest.as_millis())]
    #[non_exhaustive]
    TooSlow {
        /// The format.
        format: Format,
        /// Its longest delay or hold.
        longest: Duration,
    },
    /// The format needs the crate's feature `documents`, which is off.
    #[error("this build writes no {format}\nhint: build sudoku-render with its feature `documents`")]
    #[non_exhaustive]
    LeftOut {
        /// The format.
        format: Format,
    },
    /// The format needs ffmpeg, which is not on the `PATH`.
    #[error(
        "MP4, WebM and WebP are made by ffmpeg, which was not found\nhint: install it with \
         `apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`"
    )]
    FfmpegMissing,
    /// The ffmpeg on the `PATH` was built without the format's encoder.
    #[error(
        "this ffmpeg has no {encoder} encoder\nhint: install a build that has it, such as Debian's, \
         or choose a format that needs no ffmpeg, such as gif or apng"
    )]
    #[non_exhaustive]
    FfmpegLacksEncoder {
        /// The encoder's name in `ffmpeg -encoders`.
        encoder: &'static str,
    },
    /// The system's temporary folder, where video and large slide decks are made, is missing or full.
    #[error(
        "cannot work in the temporary folder {}: {cause}\nhint: name another in {}",
        folder.display(),
        if cfg!(windows) { "TMP" } else { "TMPDIR" }
    )]
    #[non_exhaustive]
    TemporaryFolder {
        /// The folder.
        folder: PathBuf,
        /// What went wrong in it.
        cause: io::Error,
    },
    /// ffmpeg ran, and failed.
    #[error("ffmpeg failed: {message}")]
    #[non_exhaustive]
    FfmpegFailed {
        /// What it said.
        message: String,
    },
    /// The path does not say what to write.
    #[error(transparent)]
    Destination(#[from] DestinationError),
}

impl WriteError {
    pub(crate) fn in_temporary_folder(cause: io::Error) -> Self {
        Self::TemporaryFolder { folder: std::env::temp_dir(), cause }
    }

    /// Names the file in an error that does not have one yet.
    pub(crate) fn at(self, file: &Path) -> Self {
        match self {
            Self::Io { path: None, cause } => Self::Io { path: Some(file.to_owned()), cause },
            other => other,
        }
    }
}

impl From<io::Error> for WriteError {
    fn from(cause: io::Error) -> Self {
        Self::Io { path: None, cause }
    }
}

/// A path that does not say what to write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DestinationError {
    /// No format was given, and the extension names none.
    #[error(
        "cannot tell what to write at {path:?}\nhint: end it in {}, or in / for a folder of frames",
        any_of(Format::all().map(|format| format!(".{}", format.extension())))
    )]
    #[non_exhaustive]
    UnknownExtension {
        /// The path.
        path: PathBuf,
    },
    /// The path is a folder, but the format is not one of stills.
    #[error("{path:?} is a folder, which takes frames, but {format} is one file\nhint: add a file name")]
    #[non_exhaustive]
    NotStills {
        /// The folder.
        path: PathBuf,
        /// The format.
        format: Format,
    },
}
