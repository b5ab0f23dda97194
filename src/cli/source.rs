//! What a PUZZLE argument names.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use sudoku_render::Puzzle;

use crate::failure::Failure;

pub enum Source {
    File(PathBuf),
    StandardInput,
    /// The grid itself.
    Text(String),
}

impl Source {
    pub fn new(argument: &OsStr) -> Self {
        match argument.to_str() {
            Some("-") => Self::StandardInput,
            Some(text) if looks_like_a_puzzle(text) && !Path::new(text).exists() => {
                Self::Text(text.to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }

    pub fn read(&self) -> Result<Puzzle, Failure> {
        Ok(match self {
            Self::File(path) => Puzzle::open(path)?,
            Self::StandardInput => io::read_to_string(io::stdin()).map_err(Failure::failed)?.parse()?,
            Self::Text(text) => text.parse()?,
        })
    }

    /// What `{name}` stands for.
    pub fn name(&self) -> &OsStr {
        match self {
            Self::File(path) => path.file_stem(),
            _ => None,
        }
        .unwrap_or("sudoku".as_ref())
    }

    /// How messages refer to it.
    pub fn label(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string().replace('\n', "\\n"),
            Self::StandardInput => "standard input".to_owned(),
            Self::Text(_) => "the command line".to_owned(),
        }
    }

    /// The file that is read, with links resolved, so that no output replaces it.
    pub fn real_path(&self) -> Option<PathBuf> {
        let path = match self {
            Self::File(path) => path,
            Self::StandardInput => Path::new("/dev/stdin"),
            Self::Text(_) => return None,
        };
        path.canonicalize().ok().filter(|path| path.is_file())
    }
}

/// Tells a mistyped grid from a mistyped file name, so that each gets the right message.
fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || "._-*xX…,;\t".contains(c)).count();
    let letters = text.chars().filter(|&c| c == '/' || (c.is_alphabetic() && !"xX".contains(c))).count();
    cells >= 60 || (cells >= 16 && letters == 0)
}
