//! Why an animation was not written.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{DestinationError, Format};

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
    /// The format cannot show a frame for as long as was asked.
    #[error("{format} cannot show a frame for more than {} ms", longest.as_millis())]
    #[non_exhaustive]
    TooSlow {
        /// The format.
        format: Format,
        /// Its longest delay or hold.
        longest: Duration,
    },
    /// The format needs ffmpeg, which is not on the `PATH`.
    #[error(
        "MP4, WebM and WebP are made by ffmpeg, which was not found\nhint: install it with \
         `apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`"
    )]
    FfmpegMissing,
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
    /// Names the file in an error that does not have one yet.
    pub(super) fn at(self, file: &Path) -> Self {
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
