//! How a run ends: exit codes, and errors on their way to the user.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use sudoku_render::{CheckError, DestinationError, Difference, InputError, SettingsError, WriteError};

/// Of the outcomes in one run, the one that comes first here decides the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Usage,
    Failed,
    Differs,
    /// The last board of a hint or a replay holds a mistake.
    Mistaken,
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
            Self::Differs => 4,
            Self::Mistaken => 5,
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

    pub fn differs(message: impl Display) -> Self {
        Self { status: Status::Differs, message: message.to_string() }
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

impl From<CheckError> for Failure {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Differs(difference) => {
                Self::differs(format!("{difference}{}", evidence(&difference)))
            }
            CheckError::Write(error) => error.into(),
            CheckError::ThroughFfmpeg(_) | CheckError::Destination(_) => Self::usage(error),
            _ => Self::failed(error),
        }
    }
}

/// Saves what shows a difference in a new folder, away from the golden files, and says where.
fn evidence(difference: &Difference) -> String {
    let saved = tempfile::Builder::new().prefix("sudoku-render-check-").tempdir().and_then(|mut folder| {
        let files = difference.save_evidence(folder.path())?;
        folder.disable_cleanup(!files.is_empty());
        Ok(files)
    });
    match saved {
        Ok(files) => files.iter().map(|file| format!("\n  see {}", file.display())).collect(),
        Err(cause) => {
            let folder = std::env::temp_dir();
            format!(
                "\n  its pictures could not be saved in the temporary folder {}: {cause}",
                folder.display()
            )
        }
    }
}

/// The only writes that the command makes for itself are to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        WriteError::from(error).into()
    }
}
