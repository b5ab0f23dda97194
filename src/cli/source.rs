//! What a PUZZLE argument names.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use sudoku_render::{InputError, Puzzle, Puzzles};

const LARGEST_COUNTED: u64 = 16 << 20;

pub type Read = Result<Puzzle, InputError>;

pub enum Source {
    File(PathBuf),
    StandardInput,
    /// The grid or the link itself.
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

    pub fn puzzles(&self) -> Box<dyn Iterator<Item = Read> + Send + '_> {
        match self {
            Self::File(path) => match Puzzles::open(path) {
                Ok(puzzles) => Box::new(puzzles),
                Err(error) => Box::new([Err(error)].into_iter()),
            },
            Self::StandardInput => Box::new(Puzzles::new(io::stdin()).called(self.label())),
            Self::Text(text) => Box::new(Puzzles::new(text.as_bytes()).called(self.label())),
        }
    }

    /// How many puzzles it holds, if it can be read twice and that is quick.
    pub fn quick_count(&self) -> Option<u64> {
        let is_small =
            |path: &Path| path.metadata().is_ok_and(|file| file.is_file() && file.len() < LARGEST_COUNTED);
        let can_count = match self {
            Self::File(path) => is_small(path),
            Self::StandardInput => false,
            Self::Text(_) => true,
        };
        can_count.then(|| self.puzzles().count() as u64)
    }

    /// What `{name}` stands for. A stem of only dots would name another folder.
    pub fn name(&self) -> &OsStr {
        let stem = if let Self::File(path) = self { path.file_stem() } else { None };
        let is_a_name = |stem: &&OsStr| stem.as_encoded_bytes().iter().any(|byte| !b". ".contains(byte));
        stem.filter(is_a_name).unwrap_or("sudoku".as_ref())
    }

    /// How messages refer to it.
    pub fn label(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string().replace('\n', "\\n"),
            Self::StandardInput => "standard input".to_owned(),
            Self::Text(_) => "the command line".to_owned(),
        }
    }

    /// The file that is read, so that no output replaces it.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::StandardInput => Some(Path::new("/dev/stdin")),
            Self::Text(_) => None,
        }
    }
}

/// Tells a mistyped grid from a mistyped file name, so that each gets the right message.
fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_numeric() || "._-*xX…,;\t".contains(c)).count();
    let letters = text.chars().filter(|&c| c == '/' || (c.is_alphabetic() && !"xX".contains(c))).count();
    text.contains("://") || cells >= 60 || (cells >= 16 && letters == 0)
}
