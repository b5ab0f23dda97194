//! Where puzzles are read from.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Something to read puzzles from, in any format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A file.
    File(PathBuf),
    /// The process's standard input.
    Standard,
    /// A grid or a link itself.
    Text(String),
    /// A file that is in memory already, such as an upload.
    Bytes {
        /// What messages call it. It may be empty.
        name: String,
        /// Its content.
        content: Vec<u8>,
    },
}

impl Input {
    /// What the command makes of a PUZZLE argument: `-` is standard input, text that looks like a grid or
    /// a link and names no file is itself, and anything else is a file.
    pub fn from_argument(argument: impl AsRef<OsStr>) -> Self {
        let argument = argument.as_ref();
        match argument.to_str() {
            Some("-") => Self::Standard,
            Some(text) if looks_like_a_puzzle(text) && !Path::new(text).exists() => {
                Self::Text(text.to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }

    pub(super) fn argument(&self) -> OsString {
        match self {
            Self::File(path) => path.into(),
            Self::Standard => "-".into(),
            Self::Text(text) | Self::Bytes { name: text, .. } => text.into(),
        }
    }

    /// The file behind it, if there is one.
    pub(crate) fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Standard => Some(Path::new("/dev/stdin")),
            Self::Text(_) | Self::Bytes { .. } => None,
        }
    }
}

/// Tells a mistyped grid from a mistyped file name, so that each gets the right message.
fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || "._-*xX…,;\t".contains(c)).count();
    let letters = text.chars().filter(|&c| c == '/' || (c.is_alphabetic() && !"xX".contains(c))).count();
    let is_in_letters = text.len() >= 16 && text.matches('.').count() > 3 && !text.contains(['/', '\\']);
    // Solo's ids, and SudokuWiki's boards.
    let is_packed = text.len() >= 16
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_:,".contains(&byte))
        && (text.contains(':') || text.len() >= 162);
    is_packed || text.contains("://") || cells >= 60 || (cells >= 16 && letters == 0) || is_in_letters
}
