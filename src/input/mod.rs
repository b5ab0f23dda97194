//! From bytes to puzzles. Formats are recognized by content, never by a file's extension.
//!
//! Text goes through three passes. `cut` parts it into blocks, the recognizers say what each is, and `attach`
//! gives each block to its puzzle. Each of these uses only those below it:
//!
//! | Module | Its job |
//! |---|---|
//! | `scan` | Goes through the input once |
//! | `picture`, `foreign` | Photos and screenshots; files that are not read, by name |
//! | `document` | JSON, XML, HTML and workbooks, whose strings go through `text` |
//! | `attach`, `open`, `answers`, `position` | The last pass: puzzles, the work on them, and their answers |
//! | `cut` | The first pass |
//! | `recognize` | Blocks of several lines: grids, arrays, drawings, lists of cells, clues and sections |
//! | `line`, `packed` | What one line is by itself, and other programs' packed forms |
//! | `table`, `boxes`, `row`, `listed`, `cages` | Rows become grids, and so do cells by row and column; a map becomes cages |
//! | `block`, `draft`, `marks`, `record` | What the passes hand on: a puzzle so far, its pencil marks and its steps |
//! | `stated`, `rule_words` | What is said of its rules |
//! | `grid_size`, `entry` | Cells as they are written |
//! | `lines`, `plain` | Bytes become lines, and those lose their decoration |

mod answers;
mod attach;
mod binary;
mod block;
mod boxes;
mod cages;
mod cut;
mod document;
mod draft;
mod entry;
mod error;
mod foreign;
mod grid_size;
mod line;
mod lines;
mod listed;
mod marks;
mod open;
mod packed;
#[cfg(feature = "pictures")]
mod picture;
mod plain;
mod position;
mod recognize;
mod record;
mod row;
mod rule_words;
mod scan;
mod stated;
mod table;
mod text;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

pub use error::{InputError, InputErrorKind};

use crate::board::{ClueKind, GlobalRule, HouseKind, Puzzle};
use draft::Draft;
use record::Purpose;
use scan::Scanner;
use stated::Stated;

/// The puzzles in a file or a stream, read as they are asked for.
///
/// A damaged puzzle is an error in its place, and reading goes on after it. Input with no puzzle
/// gives one error, so there is always at least one item. A puzzle may be of any size and rules that are offered, so
/// ask its [`rules`](Puzzle::rules) for its cells, digits and houses.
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
    /// The rules that the user gives to every puzzle.
    added: Stated,
    purpose: Purpose,
    /// Whether progress that cannot be read is an error, and not just a note.
    needs_progress: bool,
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
        Self {
            scanner: Scanner::new(reader),
            origin: None,
            source: None,
            count: 0,
            added: Stated::default(),
            purpose: Purpose::Solve,
            needs_progress: false,
        }
    }

    /// Says what errors should call the input.
    #[must_use]
    pub fn called(self, name: impl Into<String>) -> Self {
        Self { origin: Some(name.into()), ..self }
    }

    /// Gives every puzzle's boxes so many rows and columns, however the input draws them.
    #[must_use]
    pub fn with_boxes(mut self, rows: u8, columns: u8) -> Self {
        self.added.boxes = Some((rows, columns));
        self
    }

    /// [Adds the diagonals](crate::Rules::with_diagonals) to every puzzle's rules.
    #[must_use]
    pub fn with_diagonals(mut self) -> Self {
        self.added.has_diagonals = true;
        self
    }

    /// [Adds the windows](crate::Rules::with_windows) to every puzzle's rules.
    #[must_use]
    pub fn with_windows(mut self) -> Self {
        self.added.has_windows = true;
        self
    }

    /// [Adds a global rule](crate::Rules::with_global_rule) to every puzzle's rules.
    #[must_use]
    pub fn with_global_rule(mut self, rule: GlobalRule) -> Self {
        self.added.global_rules.push(rule);
        self
    }

    /// Refuses every puzzle that has no such clues.
    pub(crate) fn with_clues_of(mut self, kind: ClueKind) -> Self {
        self.added.promises.push((vec![kind], InputError::without_clues(kind.name_of_its_puzzle())));
        self
    }

    /// Reads a player's grid of a puzzle. It need not repeat that one's regions or clues.
    pub(crate) fn for_position_of(mut self, puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        self.added.promises.clear();
        if rules.has(HouseKind::Region) {
            self.added.map = Some(rules.cells().map(|cell| rules.box_of(cell).number()).collect());
        }
        self.for_hint()
    }

    /// Reads for [`Solver::hint`](crate::Solver::hint). A later grid that keeps a puzzle's givens, and any moves
    /// after it, are then its progress. Handwriting that cannot be read is then an error, and not just a note.
    #[must_use]
    pub fn for_hint(self) -> Self {
        self.for_purpose(Purpose::Hint)
    }

    /// Reads for [`Solver::replay`](crate::Solver::replay). Each puzzle comes with its
    /// [recorded steps](Puzzle::recorded_steps), from a JSON trace, a series of boards or lines of moves.
    /// One that has none is an error.
    #[must_use]
    pub fn for_replay(self) -> Self {
        self.for_purpose(Purpose::Replay)
    }

    fn for_purpose(mut self, purpose: Purpose) -> Self {
        self.scanner.read_for(purpose);
        Self { purpose, needs_progress: true, ..self }
    }

    pub(crate) fn needing_progress(self, needs_progress: bool) -> Self {
        Self { needs_progress, ..self }
    }

    fn finish(&self, mut draft: Draft) -> Result<Puzzle, InputError> {
        if let Some(doubt) = draft.unclear_progress.take().filter(|_| self.needs_progress) {
            return Err(doubt);
        }
        Ok(draft.finish(&self.added, self.purpose)?.found_at(self.source.clone(), self.count))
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
        Some(
            found
                .and_then(|draft| self.finish(draft))
                .map_err(|error| error.in_origin(self.origin.as_deref())),
        )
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

    /// Takes as its progress a player's grid, which was read as a puzzle of its own. That grid may leave the
    /// givens out, but not change them.
    pub fn with_position(self, position: &Self) -> Result<Self, InputError> {
        if position.rules().size() != self.rules().size() {
            return Err(position::other_size(position.rules().size(), self.rules().size()));
        }
        let digits = position.givens().digits().chain(position.placed().iter().copied());
        let added: Vec<_> = digits.filter(|&digit| !self.givens().holds(digit)).collect();
        match added.iter().find(|digit| self.givens().get(digit.cell()).is_some()) {
            Some(changed) => Err(position::changes_a_given(changed.cell())),
            None => Ok(self.with_progress(added, position.struck().iter().copied())),
        }
    }
}

/// Reads the first puzzle in text of any supported format.
impl FromStr for Puzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Puzzles::new(text.as_bytes()).first()
    }
}
