//! Errors in the input, told as a compiler would: the place, the offending text, and a hint.

use std::borrow::Cow;
use std::{fmt, io};

use crate::board::Cell;

/// The most characters of a line to quote.
const LONGEST_EXCERPT: usize = 120;

/// What sort of thing is wrong with the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// It could not be read at all.
    Io,
    /// It holds nothing like a puzzle.
    NoPuzzle,
    /// It holds a puzzle with a mistake in its form.
    Malformed,
    /// It is something else: a board size or a variant that is not offered, a PDF.
    Unsupported,
    /// It is over a limit.
    TooLarge,
}

/// Input that could not be read as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: InputErrorKind,
    message: String,
    hint: Option<Cow<'static, str>>,
    origin: Option<String>,
    place: Option<(u64, String)>,
    best_reading: Option<String>,
    remarks: Vec<(Cell, String)>,
}

impl InputError {
    /// What sort of thing is wrong.
    pub fn kind(&self) -> InputErrorKind {
        self.0.kind
    }

    /// The line, from 1, if the fault lies in one.
    pub fn line(&self) -> Option<u64> {
        self.0.place.as_ref().map(|(line, _)| *line)
    }

    /// For a picture that was refused, its grid and any cages as lines of text, with `?` in each doubtful cell.
    /// Once corrected, the text can be read as a puzzle.
    pub fn best_reading(&self) -> Option<&str> {
        self.0.best_reading.as_deref()
    }

    /// The cells that are at fault or in doubt, where that is known.
    pub fn cells(&self) -> Vec<Cell> {
        self.0.remarks.iter().map(|&(cell, _)| cell).collect()
    }

    /// The cause and what is said of each cell, without the place, the best reading or the hint.
    pub(crate) fn reason(&self) -> String {
        let remarks = self.0.remarks.iter().map(|(cell, remark)| format!("\n{cell} {remark}"));
        self.0.message.clone() + &remarks.collect::<String>()
    }

    pub(super) fn new(kind: InputErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            hint: None,
            origin: None,
            place: None,
            best_reading: None,
            remarks: Vec::new(),
        }))
    }

    pub(super) fn malformed(message: impl Into<String>) -> Self {
        Self::new(InputErrorKind::Malformed, message)
    }

    pub(super) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(InputErrorKind::Unsupported, message)
    }

    pub(super) fn too_many_steps() -> Self {
        Self::new(InputErrorKind::TooLarge, "it has more than a million steps, which is the limit")
    }

    pub(super) fn other_size(side: usize) -> Self {
        Self::unsupported(format!("this is a {side}x{side} puzzle"))
            .hint("the sizes are 4, 6, 8, 9, 12 and 16, and for a jigsaw 4 to 9")
    }

    pub(super) fn variant(rule: &str) -> Self {
        Self::unsupported(format!("this is a variant Sudoku, with the rule {:?}", excerpt(rule)))
            .hint("docs/variants.md lists the rules that are supported")
    }

    /// The input names a kind of clue that is offered, and has none that can be read.
    pub(super) fn without_clues(kind: &str) -> Self {
        Self::unsupported(format!("this is a variant Sudoku, with {:?}, but no such clues are given in a form that is read", excerpt(kind)))
            .hint("under the grid, write each clue on a line, such as Cage 15: r1c1 r1c2, or Thermometer: r3c1 r3c2 r3c3")
    }

    pub(super) fn not_a_cell(text: &str, side: usize) -> Self {
        Self::malformed(format!(
            "{:?} is neither a digit of a {side}x{side} puzzle nor a blank",
            excerpt(text)
        ))
        .hint("write a blank as . 0 _ - * or x")
    }

    pub(super) fn hint(mut self, hint: impl Into<Cow<'static, str>>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(super) fn with_best_reading(mut self, rows: String) -> Self {
        self.0.best_reading = Some(rows);
        self
    }

    pub(super) fn about(mut self, remarks: impl IntoIterator<Item = (Cell, String)>) -> Self {
        self.0.remarks.extend(remarks);
        self
    }

    /// Says where in a document the fault lies.
    pub(super) fn within(mut self, part: &str) -> Self {
        if !part.is_empty() {
            self.0.message = format!("in {}: {}", excerpt(part), self.0.message);
        }
        self
    }

    /// Gives the fault a line, unless it has one.
    pub(super) fn at(mut self, line: u64, text: &str) -> Self {
        self.0.place.get_or_insert_with(|| (line, excerpt(text)));
        self
    }

    /// The same for a line that may be unknown, and whose text is.
    pub(super) fn on(self, line: Option<u64>) -> Self {
        match line {
            Some(line) => self.at(line, ""),
            None => self,
        }
    }

    /// Forgets a line that was counted within a piece of a document.
    pub(super) fn unplaced(mut self) -> Self {
        self.0.place = None;
        self
    }

    pub(super) fn in_origin(mut self, origin: Option<&str>) -> Self {
        self.0.origin = origin.map(printable);
        self
    }
}

/// The start of a text, safe to print.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim_end_matches(['\r', '\n']);
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((cut, _)) => printable(&text[..cut]) + " ...",
        None => printable(text),
    }
}

fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    text.chars().for_each(|c| if c.is_control() { safe.extend(c.escape_default()) } else { safe.push(c) });
    safe
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, hint, origin, place, best_reading, .. } = self.0.as_ref();
        match (origin, place) {
            (Some(origin), Some((line, _))) => write!(formatter, "{origin}:{line}: {message}"),
            (Some(origin), None) => write!(formatter, "{origin}: {message}"),
            (None, Some((line, _))) => write!(formatter, "line {line}: {message}"),
            (None, None) => formatter.write_str(message),
        }?;
        if let Some((line, text)) = place.as_ref().filter(|(_, text)| !text.is_empty()) {
            write!(formatter, "\n{line:>5} | {text}")?;
        }
        if let Some(rows) = best_reading {
            write!(formatter, "\n{rows}")?;
        }
        hint.as_ref().map_or(Ok(()), |hint| write!(formatter, "\nhint: {hint}"))
    }
}

impl std::error::Error for InputError {}

impl From<io::Error> for InputError {
    fn from(cause: io::Error) -> Self {
        Self::new(InputErrorKind::Io, format!("cannot be read: {cause}"))
    }
}
