//! Links that carry their grid, plain or packed, and the packed forms by themselves. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::one_line;
use crate::input::InputError;
use crate::input::draft::{self, Draft, Found};
use crate::input::packed::{exchange, fpuzzles, solo, sudokuwiki};
use crate::input::stated::Stated;

/// Words in a page's address that mean that the grid is not all of the puzzle.
const VARIANTS: [&str; 6] = ["killer", "jigsaw", "sudokux", "windoku", "str8ts", "kenken"];
/// Fields in the address of our own web page, and the rule that each means.
const RULE_FIELDS: [(&str, &str); 3] =
    [("diagonal=1", "diagonal"), ("windoku=1", "windoku"), ("regions=", "jigsaw")];
/// What stands right before f-puzzles' data, on its own site and on SudokuPad.
const BEFORE_FPUZZLES: [&str; 4] = ["f-puzzles.com/?load=", "/fpuzzles", "=fpuzzles", "/fpuz"];

const AROUND_A_LINK: [char; 10] = [' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']'];

fn is_link(word: &str) -> bool {
    word.contains("://") || (word.contains('/') && word.contains('?') && word.contains('='))
}

pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    let words = line.split(AROUND_A_LINK);
    // Solo has a comma of its own.
    let packed: Vec<_> = words.clone().filter_map(without_a_link).collect();
    if !packed.is_empty() {
        return Some(packed);
    }
    let (links, rest): (Vec<_>, Vec<_>) =
        words.flat_map(|word| word.split(',')).partition(|word| is_link(word));
    let found: Vec<_> = links.iter().flat_map(|link| puzzles(link)).collect();
    if !found.is_empty() {
        return Some(found);
    }
    // A link may be only the source of a puzzle beside it.
    links.first().and_then(|_| one_line::read(&rest.join(" ")))
}

/// Why a line with a link holds no puzzle. A link in a comment is not blamed.
pub(super) fn without_a_grid(line: &str) -> Option<InputError> {
    let is_a_comment = line.trim_start().starts_with(['%', ';', '-', '*', '/', '!', '\''])
        || line.contains("/*")
        || line.contains("(*");
    let error =
        InputError::unsupported("this link does not hold a grid of 81 cells, and links are never fetched");
    let error = error.hint("export the puzzle from the page as 81 digits, and pass those");
    (line.split(AROUND_A_LINK).any(is_link) && !is_a_comment).then_some(error)
}

/// A packed puzzle that says by its own form what it is.
fn without_a_link(word: &str) -> Option<Found> {
    match word.split_once("solo.html#") {
        Some((_, id)) => solo::read(&percent_decode_str(id).decode_utf8_lossy()),
        None => solo::read(word).or_else(|| sudokuwiki::read(word)),
    }
}

fn puzzles(link: &str) -> Vec<Found> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
    if let Some((_, data)) = BEFORE_FPUZZLES.iter().find_map(|before| link.split_once(before))
        && data.starts_with("N4")
    {
        return vec![fpuzzles::read_link(&decoded(data.split(['&', '?']).next().unwrap_or(data)))];
    }
    let (page, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let values = query.split(['&', ';', '#', '=']).chain(page.rsplit('/').take(1)).map(decoded);
    let grids = values.filter_map(|value| sudokuwiki::read(&value).or_else(|| one_line::word(&value)));
    let mut found = draft::without_solutions(grids.collect());
    if !found.iter().any(Result::is_ok)
        && let Some(short) = query.split('&').find_map(|field| field.strip_prefix("s="))
        && !short.bytes().all(|byte| byte.is_ascii_digit())
    {
        let unpacked = exchange::read(short);
        if page.contains("sudokuexchange") || unpacked.as_ref().is_ok_and(Draft::is_plausible) {
            found = vec![unpacked];
        }
    }
    let variant = VARIANTS.into_iter().find(|variant| page.to_ascii_lowercase().contains(variant));
    let in_fields =
        RULE_FIELDS.iter().filter(|(start, _)| query.split('&').any(|field| field.starts_with(start)));
    for stated in variant.into_iter().chain(in_fields.map(|&(_, rule)| rule)).filter_map(Stated::named) {
        found.iter_mut().flatten().for_each(|draft| draft.stated.add(stated.clone()));
    }
    found
}
