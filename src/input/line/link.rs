//! Links that carry their grid, as SudokuWiki's and Sudoku Exchange's do. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::{Reading, one_line};
use crate::input::InputError;
use crate::input::draft::{self, Found};
use crate::input::shape::Shape;
use crate::input::stated::Stated;

/// Words in a page's address that mean that the grid is not all of the puzzle.
const VARIANTS: [&str; 6] = ["killer", "jigsaw", "sudokux", "windoku", "str8ts", "kenken"];

pub(super) fn read(line: &str, shape: Shape) -> Option<Reading> {
    let is_link = |word: &&str| {
        word.contains("://") || (word.contains('/') && word.contains('?') && word.contains('='))
    };
    let (links, rest): (Vec<_>, Vec<_>) =
        line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']', ',']).partition(is_link);
    let found: Vec<_> = links.iter().flat_map(|link| puzzles(link)).collect();
    if !found.is_empty() {
        return Some(Reading::Puzzles(found));
    }
    // A link may be only the source of a puzzle beside it.
    let beside = links
        .first()
        .map(|_| one_line::read(&rest.join(" "), shape).or_else(|| one_line::read(line, shape)))?;
    let error =
        InputError::unsupported("this link does not hold a grid of 81 cells, and links are never fetched");
    Some(beside.unwrap_or(Reading::Scrap(
        error.hint("export the puzzle from the page as 81 digits, and pass those"),
    )))
}

fn puzzles(link: &str) -> Vec<Found> {
    let (page, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let values = query.split(['&', ';', '#', '=']).chain(page.rsplit('/').take(1));
    let grids = values.filter_map(|value| one_line::word(&percent_decode_str(value).decode_utf8_lossy()));
    let mut found = draft::without_solutions(grids.collect());
    let variant = VARIANTS.into_iter().find(|variant| page.to_ascii_lowercase().contains(variant));
    if let Some(stated) = variant.and_then(Stated::named) {
        found.iter_mut().flatten().for_each(|draft| draft.stated.add(stated.clone()));
    }
    found
}
