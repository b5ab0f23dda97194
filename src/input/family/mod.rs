//! One reader for each family of formats, and the order in which they are asked.

mod grid;
mod hodoku;
mod json;
mod link;
mod markup;
mod one_line;
mod pencil_marks;
pub(super) mod sections;
mod sheet;
mod table;

use std::io::Read;

use super::InputError;
use super::entry::Found;
use super::error::excerpt;
use super::rows::Row;
use super::text::Text;
use crate::board::Puzzle;

/// What a line is.
pub(super) enum Reading {
    Empty,
    Comment,
    Prose,
    /// A border.
    Rule,
    /// The line under a Markdown table's heading.
    HeadingRule,
    Row(Row),
    Puzzles(Vec<Found>),
    /// Puzzles from the lines before this one.
    Earlier(Vec<Found>),
    /// Prose, which would explain why the input has no puzzle.
    Scrap(InputError),
}

/// The first to recognize a line decides what it is.
const LINE_READERS: &[fn(&str) -> Option<Reading>] =
    &[link::read, hodoku::read, one_line::read, pencil_marks::read, table::read, sheet::read, grid::read];

pub(super) fn line(line: &str) -> Reading {
    // A line of tabs is a spreadsheet's empty row.
    if line.trim_matches([' ', '\t', '"']).is_empty() && !line.contains("\t\t\t") {
        return Reading::Empty;
    }
    // A spreadsheet that took the whole line for one cell saves it in quotes.
    let quoted = line.trim_matches(' ').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = without_comment(quoted.filter(|inner| !inner.contains('"')).unwrap_or(line));
    if line.trim_matches(' ').is_empty() {
        return Reading::Comment;
    }
    if is_only_words(line.as_bytes()) {
        return Reading::Prose;
    }
    LINE_READERS.iter().find_map(|read| read(line)).unwrap_or(Reading::Prose)
}

/// Whether a line is too free of cells and borders to be any part of a puzzle.
pub(super) fn is_only_words(line: &[u8]) -> bool {
    let is_telling =
        |byte: u8| !byte.is_ascii_alphabetic() && !b" \n".contains(&byte) || matches!(byte, b'x' | b'X');
    line.iter().filter(|&&byte| is_telling(byte)).nth(2).is_none()
}

/// The line without its comment, and without the tags or quote marks that a forum puts around a grid.
fn without_comment(line: &str) -> &str {
    let is_link = |at: usize| line[..at].rsplit(' ').next().is_some_and(|word| word.contains("://"));
    let hash = line.find('#').filter(|&at| !is_link(at));
    let remark = [" %", " <-"].into_iter().filter_map(|opening| line.find(opening));
    let slashes = line.find("//").filter(|&at| !line[..at].ends_with(':'));
    let line = &line[..hash.into_iter().chain(slashes).chain(remark).min().unwrap_or(line.len())];
    let line = ["[code]", "[CODE]", "Code:", "Puzzle:", ">"]
        .into_iter()
        .fold(line, |line, tag| line.trim_start_matches(tag));
    ["[/code]", "[/CODE]"]
        .into_iter()
        .fold(line, |line, tag| line.trim_end_matches(' ').strip_suffix(tag).unwrap_or(line))
}

/// A format that is read whole instead of by lines.
pub(super) enum Document {
    Json,
    Markup,
}

/// The kind of document that starts with these bytes.
pub(super) fn document(start: &[u8]) -> Option<Document> {
    let start = start.trim_ascii_start();
    json::starts(start).then_some(Document::Json).or(markup::starts(start).then_some(Document::Markup))
}

impl Document {
    /// Its puzzles. An error ends the input.
    pub(super) fn read(self, text: &mut Text<impl Read>) -> Result<Finds, InputError> {
        let first_line = text.line;
        match self {
            Self::Json => json::read(text),
            Self::Markup => {
                Ok(Finds::new(markup::read(text)?.into_iter().map(packed).collect(), first_line, ""))
            }
        }
    }
}

/// A puzzle, or why one could not be read, in the little room that a list of a million can spare.
type Packed = Result<Box<Puzzle>, InputError>;

fn packed(found: Found) -> Packed {
    found.map(Box::new)
}

/// The puzzles of a document, handed over one at a time.
#[derive(Default)]
pub(super) struct Finds {
    found: std::vec::IntoIter<Packed>,
    lines_above: u64,
    /// The start of the document, to quote in an error that has no line of its own.
    opening: String,
}

impl Finds {
    /// The errors' lines count from the document's first.
    fn new(found: Vec<Packed>, first_line: u64, opening: &str) -> Self {
        Self { found: found.into_iter(), lines_above: first_line - 1, opening: excerpt(opening) }
    }
}

impl Iterator for Finds {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        Some(match self.found.next()? {
            Ok(puzzle) => Ok(*puzzle),
            Err(error) if self.opening.is_empty() => Err(error.below(self.lines_above)),
            Err(error) => Err(error.at(1, &self.opening).below(self.lines_above)),
        })
    }
}

/// The row inside a line of source code, such as `board = [[5, 3, 0, ...],`.
fn inside_brackets(line: &str) -> &str {
    let start = line
        .find(['[', '{', '('])
        .filter(|&at| line[..at].trim().is_empty() || line[..at].trim_end().ends_with(['=', ':']));
    let inner = start.map(|at| line[at..].trim_start_matches(['[', '{', '(', ' ']));
    inner
        .filter(|inner| inner.contains([']', '}', ')']))
        .map_or(line, |inner| inner.trim_end_matches([']', '}', ')', ',', ';', ' ', '\t']))
}

/// Whether a piece of text labels a row, as `A`, `r1` and `Row 1` do.
fn is_row_label(text: &str) -> bool {
    let label = text.trim().trim_end_matches([':', ')']).to_ascii_lowercase();
    let number = label.strip_prefix("row").or(label.strip_prefix('r')).map(str::trim);
    matches!(label.as_bytes(), [b'a'..=b'k'])
        || number.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']))
}
