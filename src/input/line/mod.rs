//! What one line is: one reader for each family of formats, and the order in which they are asked.

mod andoku;
mod grid;
mod hodoku;
mod link;
pub(super) mod one_line;
pub(super) mod pencil_marks;
pub(super) mod rules;
mod sheet;
mod table;

use super::draft::Found;
use super::row::Row;
use super::shape::Shape;
use super::stated::Stated;
use super::{InputError, record};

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
    /// Moves on the puzzle above.
    Moves,
    /// It names rules.
    Rules(Stated, Reach),
    /// Prose, which would explain why the input has no puzzle.
    Scrap(InputError),
}

/// Which puzzles a line of rules is about.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    TheLast,
    WhatFollows,
    /// The puzzle that it stands right under, or else those that follow.
    ByItsPlace,
}

/// The first to recognize a line decides what it is. The shape is that of the grid that is being read; a
/// line that holds a whole puzzle has its own.
const LINE_READERS: &[fn(&str, Shape) -> Option<Reading>] = &[
    link::read,
    hodoku::read,
    hodoku::read_short,
    andoku::read,
    one_line::read,
    moves,
    pencil_marks::read,
    table::read,
    sheet::read,
    grid::read,
];

/// A piece of a web page may have these after its rows.
const LINE_BREAKS: [&str; 4] = ["<br>", "<br/>", "<br />", "<BR>"];

pub(super) fn read(line: &str, shape: Shape) -> Reading {
    if line.contains('<')
        && let Some(tag) = LINE_BREAKS.iter().find(|tag| line.contains(**tag))
    {
        return read(&line.replace(tag, " "), shape);
    }
    // A line of tabs is a spreadsheet's empty row.
    if line.trim_matches([' ', '\t', '"']).is_empty() && !line.contains("\t\t\t") {
        return Reading::Empty;
    }
    // A spreadsheet that took the whole line for one cell saves it in quotes.
    let quoted = line.trim_matches(' ').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let line = quoted.filter(|inner| !inner.contains('"')).unwrap_or(line);
    if let Some(rules) = rules::read(line) {
        return rules;
    }
    let line = without_comment(line);
    if line.trim_matches(' ').is_empty() {
        Reading::Comment
    } else if is_only_words(line.as_bytes()) {
        Reading::Prose
    } else {
        LINE_READERS.iter().find_map(|read| read(line, shape)).unwrap_or(Reading::Prose)
    }
}

fn moves(line: &str, _: Shape) -> Option<Reading> {
    record::is_moves(line).then_some(Reading::Moves)
}

/// Whether a line holds moves, and no word long enough to be a puzzle or a link beside them.
pub(super) fn is_only_moves(line: &str) -> bool {
    const LONGEST_WORD: usize = 24;
    line.as_bytes().split(|byte| b" ,;".contains(byte)).all(|word| word.len() <= LONGEST_WORD)
        && record::is_moves(without_comment(line))
}

/// Whether a line is too free of cells and borders to be any part of a puzzle.
fn is_only_words(line: &[u8]) -> bool {
    let is_telling =
        |byte: u8| !byte.is_ascii_alphabetic() && !b" \n".contains(&byte) || matches!(byte, b'x' | b'X');
    line.iter().filter(|&&byte| is_telling(byte)).nth(2).is_none() && !may_be_letter_cells(line)
}

/// Whether a line has letters enough for a row, and they are all such as stand for digits, in one case.
fn may_be_letter_cells(line: &[u8]) -> bool {
    let letters = || line.iter().filter(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(byte));
    letters().count() >= 2
        && (letters().all(|letter| (b'A'..=b'P').contains(letter))
            || letters().all(|letter| (b'a'..=b'p').contains(letter)))
}

/// Whether a line is prose, whatever the lines around it are.
pub(super) fn is_surely_prose(line: &[u8]) -> bool {
    // It may name rules, or head a list of cells.
    let may_matter = line
        .windows(3)
        .any(|three| [b"oku", b"nti", b"col"].iter().any(|part| three.eq_ignore_ascii_case(*part)));
    is_only_words(line) && !may_matter && !line.iter().any(|byte| b"{[(<:-*,;\t".contains(byte))
}

/// Whether a line could be a row or a border of a grid of any size.
pub(super) fn may_be_in_a_grid(line: &str) -> bool {
    !is_only_words(line.as_bytes())
}

/// The line without its comment, and without the tags or quote marks that a forum puts around a grid.
pub(super) fn without_comment(line: &str) -> &str {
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

/// Whether a piece of text labels a row, as `A`, `r1` and `Row 1` do.
fn is_row_label(text: &str) -> bool {
    let label = text.trim().trim_end_matches([':', ')']).to_ascii_lowercase();
    let number = label.strip_prefix("row").or(label.strip_prefix('r')).map(str::trim);
    matches!(label.as_bytes(), [b'a'..=b'p'])
        || number.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9'] | [b'1', b'0'..=b'6']))
}
