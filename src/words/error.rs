//! Why a user's catalog is refused.

use std::fmt;
use std::path::{Path, PathBuf};

/// A catalog that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LanguageError {
    file: Option<PathBuf>,
    line: Option<usize>,
    message: String,
}

impl LanguageError {
    /// The line of the fault, from 1, unless the fault is the whole file's.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// A fault just after `before`, which is the start of a catalog.
    pub(super) fn after(before: &str, message: impl Into<String>) -> Self {
        Self { line: Some(before.matches('\n').count() + 1), ..Self::of_the_whole(message) }
    }

    pub(super) fn in_file(self, file: &Path) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }

    pub(super) fn of_the_whole(message: impl Into<String>) -> Self {
        Self { file: None, line: None, message: message.into() }
    }
}

impl fmt::Display for LanguageError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(formatter, "{}: ", file.display()))?;
        self.line.iter().try_for_each(|line| write!(formatter, "line {line}: "))?;
        formatter.write_str(&self.message)
    }
}
