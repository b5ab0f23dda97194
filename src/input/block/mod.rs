//! Puzzles that show only when several lines are read together.

pub(super) mod array;
pub(super) mod aside;
pub(super) mod drawing;
pub(super) mod list;

use super::draft::Found;
use super::line;
use super::text::plain;

/// The puzzles in some lines. Their own line numbers count from 0 at the first.
pub(super) struct Block {
    pub(super) lines: usize,
    pub(super) found: Vec<Found>,
}

/// A line of a program without its comments, whatever the language.
fn code_of(line: &str) -> String {
    let mut code = plain(line).into_owned();
    while let Some((start, end)) = code.find("/*").zip(code.find("*/")).filter(|(start, end)| start < end) {
        code.replace_range(start..end + 2, " ");
    }
    let code = line::without_comment(&code);
    let is_comment =
        ["%", ";;", "-- ", "/*", "(*"].iter().any(|opening| code.trim_start().starts_with(opening));
    // Dashes with no word after them are blanks.
    let remark = code.find(" -- ").filter(|&at| code[at..].contains(char::is_alphabetic));
    if is_comment { String::new() } else { code[..remark.unwrap_or(code.len())].to_owned() }
}
