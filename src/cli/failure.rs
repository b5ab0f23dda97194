//! How a run ends: exit codes, and errors on their way to the user.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use sudoku_render::{DestinationError, InputError, SettingsError, WriteError};

/// Of the outcomes in one run, the one that comes first here decides the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Usage,
    Failed,
    Stuck,
    Done,
    /// The reader of standard output closed it early, which is its right.
    Unwanted,
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Usage => 2,
            Self::Failed => 1,
            Self::Stuck => 3,
            Self::Done | Self::Unwanted => 0,
        }
    }
}

#[derive(Debug)]
pub struct Failure {
    pub status: Status,
    pub message: String,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self { status: Status::Usage, message: message.to_string() }
    }

    pub fn failed(message: impl Display) -> Self {
        Self { status: Status::Failed, message: message.to_string() }
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::failed(error)
    }
}

impl From<SettingsError> for Failure {
    fn from(error: SettingsError) -> Self {
        Self::usage(error)
    }
}

impl From<DestinationError> for Failure {
    fn from(error: DestinationError) -> Self {
        Self::usage(error)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        let status = match &error {
            WriteError::Io { path: None, cause, .. } if cause.kind() == ErrorKind::BrokenPipe => {
                Status::Unwanted
            }
            WriteError::TooSlow { .. } | WriteError::Destination(_) => Status::Usage,
            _ => Status::Failed,
        };
        Self { status, message: error.to_string() }
    }
}

/// The only writes that the command makes for itself are to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        WriteError::from(error).into()
    }
}
