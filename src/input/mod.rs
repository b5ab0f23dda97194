//! From bytes to puzzles. Formats are recognized by content, never by a file's extension.

mod assemble;
mod companions;
mod entry;
mod error;
mod family;
mod foreign;
mod rows;
mod scan;
mod text;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

pub use error::{InputError, InputErrorKind};

use crate::board::Puzzle;
use scan::Scanner;

/// The puzzles in a file or a stream, read as they are asked for.
///
/// A damaged puzzle is an error in its place, and reading goes on after it. Input with no puzzle
/// gives one error, so there is always at least one item.
///
/// ```
/// use sudoku_render::Puzzles;
///
/// let text = "\
/// ...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831... # good
/// ...395.....5..89.2....2...56.2.....7.84...53.7.....1.63...6....5.62..7.....831..  # one short";
/// let lines: Vec<_> = Puzzles::new(text.as_bytes()).map(|read| read.err().and_then(|error| error.line())).collect();
/// assert_eq!(lines, [None, Some(2)]);
/// ```
pub struct Puzzles<R> {
    scanner: Scanner<R>,
    /// What errors call the input, and what traces do.
    origin: Option<String>,
    source: Option<String>,
    count: u64,
}

impl Puzzles<File> {
    /// Opens a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, InputError> {
        let path = path.as_ref();
        let origin = path.display().to_string();
        let file = File::open(path).map_err(|cause| InputError::from(cause).in_origin(Some(&origin)))?;
        let source = path.file_name().map(|name| name.to_string_lossy().into_owned());
        Ok(Self { source, ..Self::new(file).called(origin) })
    }
}

impl<R: Read> Puzzles<R> {
    /// Reads from a stream, which needs no buffering.
    pub fn new(reader: R) -> Self {
        Self { scanner: Scanner::new(reader), origin: None, source: None, count: 0 }
    }

    /// Says what errors should call the input.
    #[must_use]
    pub fn called(self, name: impl Into<String>) -> Self {
        Self { origin: Some(name.into()), ..self }
    }

    fn first(mut self) -> Result<Puzzle, InputError> {
        self.next().expect("input without a puzzle gives an error")
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Puzzle, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.scanner.next()?;
        self.count += 1;
        let puzzle = found.map_err(|error| error.in_origin(self.origin.as_deref()));
        Some(puzzle.map(|puzzle| puzzle.found_at(self.source.clone(), self.count)))
    }
}

impl<R> fmt::Debug for Puzzles<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Puzzles")
            .field("origin", &self.origin)
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}

impl Puzzle {
    /// Reads the first puzzle in a file of any supported format.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, InputError> {
        Puzzles::open(path)?.first()
    }
}

/// Reads the first puzzle in text of any supported format.
impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Puzzles::new(text.as_bytes()).first()
    }
}
