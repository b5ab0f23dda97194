//! What a PUZZLE argument names.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use sudoku_render::{InputError, Puzzle, Puzzles, Rules, RulesError};

use crate::report::Remarks;

const LARGEST_COUNTED: u64 = 16 << 20;

pub type Read = Result<Puzzle, InputError>;

/// A value of `--rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Diagonal,
    Windoku,
}

/// What the options say about the board of every puzzle.
#[derive(Clone, Copy)]
pub struct AddedRules {
    pub boxes: Option<(u8, u8)>,
    pub has_diagonals: bool,
    pub has_windows: bool,
}

impl AddedRules {
    /// The rules that they give where there is no file to add them to.
    pub fn alone(self) -> Result<Rules, RulesError> {
        let rules =
            self.boxes.map_or(Ok(Rules::CLASSIC), |(rows, columns)| Rules::with_boxes(rows, columns))?;
        let rules = if self.has_diagonals { rules.with_diagonals() } else { rules };
        if self.has_windows { rules.with_windows() } else { Ok(rules) }
    }

    fn apply<R: io::Read>(self, puzzles: Puzzles<R>) -> Puzzles<R> {
        let mut puzzles = puzzles.any_board();
        if let Some((rows, columns)) = self.boxes {
            puzzles = puzzles.with_boxes(rows, columns);
        }
        if self.has_diagonals {
            puzzles = puzzles.with_diagonals();
        }
        if self.has_windows { puzzles.with_windows() } else { puzzles }
    }
}

/// What is done with each puzzle, which bears on how its file is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Solve,
    Hint,
    Replay,
}

pub struct Source {
    place: Place,
    rules: AddedRules,
    task: Task,
}

enum Place {
    File(PathBuf),
    StandardInput,
    /// The grid or the link itself.
    Text(String),
    /// Nothing is read, since the puzzles are made.
    Generator,
}

impl Source {
    pub fn new(argument: &OsStr, rules: AddedRules, task: Task) -> Self {
        let place = match argument.to_str() {
            Some("-") => Place::StandardInput,
            Some(text) if looks_like_a_puzzle(text) && !Path::new(text).exists() => {
                Place::Text(text.to_owned())
            }
            _ => Place::File(argument.into()),
        };
        Self { place, rules, task }
    }

    pub fn generator(rules: AddedRules) -> Self {
        Self { place: Place::Generator, rules, task: Task::Solve }
    }

    pub fn is_generator(&self) -> bool {
        matches!(self.place, Place::Generator)
    }

    fn prepared<R: io::Read>(&self, puzzles: Puzzles<R>) -> Puzzles<R> {
        let puzzles = self.rules.apply(puzzles);
        match self.task {
            Task::Solve => puzzles,
            Task::Hint => puzzles.for_hint(),
            Task::Replay => puzzles.for_replay(),
        }
    }

    pub fn puzzles(&self) -> Box<dyn Iterator<Item = Read> + Send + '_> {
        match &self.place {
            Place::Generator => Box::new(std::iter::empty()),
            Place::File(path) => match Puzzles::open(path) {
                Ok(puzzles) => Box::new(self.prepared(puzzles)),
                Err(error) => Box::new([Err(error)].into_iter()),
            },
            Place::StandardInput => Box::new(self.prepared(Puzzles::new(io::stdin()).called(self.label()))),
            Place::Text(text) => Box::new(self.prepared(Puzzles::new(text.as_bytes()).called(self.label()))),
        }
    }

    /// How many puzzles it holds, if it can be read twice and that is quick.
    pub fn quick_count(&self) -> Option<u64> {
        let is_small =
            |path: &Path| path.metadata().is_ok_and(|file| file.is_file() && file.len() < LARGEST_COUNTED);
        let can_count = match &self.place {
            Place::File(path) => is_small(path),
            Place::StandardInput | Place::Generator => false,
            Place::Text(_) => true,
        };
        can_count.then(|| self.puzzles().count() as u64)
    }

    /// Prints a puzzle that was read from a picture, so that the user can compare the two.
    pub fn show_reading(&self, puzzle: &Puzzle, remarks: Remarks) {
        if let Some(account) = puzzle.picture_account() {
            remarks.say(&format!("Read from {}:\n{account}", self.label()));
        }
    }

    /// What `{name}` stands for. A stem of only dots would name another folder.
    pub fn name(&self) -> &OsStr {
        let stem = if let Place::File(path) = &self.place { path.file_stem() } else { None };
        let is_a_name = |stem: &&OsStr| stem.as_encoded_bytes().iter().any(|byte| !b". ".contains(byte));
        stem.filter(is_a_name).unwrap_or("sudoku".as_ref())
    }

    /// How messages refer to it.
    pub fn label(&self) -> String {
        match &self.place {
            Place::File(path) => path.display().to_string().replace('\n', "\\n"),
            Place::StandardInput => "standard input".to_owned(),
            Place::Text(_) => "the command line".to_owned(),
            Place::Generator => "--generate".to_owned(),
        }
    }

    /// The file that is read, so that no output replaces it.
    pub fn file(&self) -> Option<&Path> {
        match &self.place {
            Place::File(path) => Some(path),
            Place::StandardInput => Some(Path::new("/dev/stdin")),
            Place::Text(_) | Place::Generator => None,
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
