//! Links that carry their grid, plain or packed, and the packed forms by themselves. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::{one_line, rules};
use crate::input::InputError;
use crate::input::block::Block;
use crate::input::draft::{self, Draft, Found};
use crate::input::packed::{coach, exchange, fpuzzles, puzzlink, solo, sudokupad, sudokuwiki};
use crate::input::stated::Stated;

type Reader = fn(&str) -> Found;

/// Words in a page's path that mean that the grid is not all of the puzzle. One that ends in `/` is a whole word.
const VARIANTS: [&str; 6] = ["killer", "jigsaw", "sudokux/", "windoku", "str8ts", "kenken"];
/// Fields in the address of our own web page, and the rule that each means.
const RULE_FIELDS: [(&str, &str); 3] =
    [("diagonal=1", "diagonal"), ("windoku=1", "windoku"), ("regions=", "jigsaw")];
/// What stands before JSON that lz-string has packed, and the reader of that.
const PACKED_JSON: [(&str, Reader); 5] = [
    ("load=", fpuzzles::read_link),
    ("fpuzzles", fpuzzles::read_link),
    ("fpuz", fpuzzles::read_link),
    ("scl", sudokupad::read_link),
    ("ctc", sudokupad::read_link),
];
/// Sites whose links are known even without `https://`, and whose short links stand for a puzzle on their server.
const SITES: [(&str, &str); 6] = [
    ("sudokupad.app/", "SudokuPad"),
    ("crackingthecryptic.com/", "SudokuPad"),
    ("sudoku.coach/", "sudoku.coach"),
    ("f-puzzles.com/", "f-puzzles"),
    ("puzz.link/", "puzz.link"),
    ("pzv.jp/", "puzz.link"),
];

/// An id comes within so many parts of its link. Looking no further keeps a long line quick.
const MOST_PARTS: usize = 64;
const AROUND_A_LINK: [char; 12] = [' ', '\t', '"', '\'', '`', '|', '<', '>', '(', ')', '[', ']'];

fn site(link: &str) -> Option<&'static str> {
    SITES.iter().find(|(host, _)| link.contains(host)).map(|&(_, name)| name)
}

pub(super) fn is_link(word: &str) -> bool {
    word.contains('/')
        && (word.contains("://") || (word.contains('?') && word.contains('=')) || site(word).is_some())
}

pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    let mut words: Vec<_> = line.split(AROUND_A_LINK).filter(|word| !word.is_empty()).collect();
    // Markdown may have a link as its own text.
    words.dedup_by(|later, word| later == word && is_link(word));
    // Solo has a comma of its own.
    let packed: Vec<_> = words.iter().flat_map(|word| in_a_sentence(word, without_a_link)).collect();
    if !packed.is_empty() {
        return Some(packed);
    }
    let (links, rest): (Vec<_>, Vec<_>) =
        words.iter().flat_map(|word| word.split(',')).partition(|word| is_link(word));
    let mut found: Vec<_> = links.iter().flat_map(|link| in_a_sentence(link, puzzles)).collect();
    if found.is_empty() {
        // A link may be only the source of a puzzle beside it.
        return links.first().and_then(|_| one_line::read(&rest.join(" ")));
    }
    // A label such as `Sudoku X` is about the links in its own line.
    if let Some([Block::Rules(stated, _)]) = rules::read(rest.join(" ").trim(), 0).as_deref() {
        let stated = stated.clone().with_errors(InputError::unplaced);
        found.iter_mut().flatten().for_each(|draft| draft.stated.add(stated.clone()));
    }
    Some(found)
}

/// Reads a word that may be in Markdown's emphasis, or end a sentence. A last `.` may as well be a blank, so it
/// is left off only if that helps.
fn in_a_sentence(word: &str, read: fn(&str) -> Vec<Found>) -> Vec<Found> {
    let (emphasis, word) = word.split_at(word.len() - word.trim_start_matches(['*', '_']).len());
    let read = |text: &str| read(text.strip_suffix(emphasis).unwrap_or(text));
    let whole = read(word);
    if !whole.iter().any(Result::is_ok)
        && let Some(shorter) = word.strip_suffix(['.', ',', ';', ':', '!', '?']).map(read)
        && (whole.is_empty() || shorter.iter().any(Result::is_ok))
    {
        return shorter;
    }
    whole
}

/// Why a line with a link holds no puzzle. A link in a comment is not blamed.
pub(super) fn without_a_grid(line: &str) -> Option<InputError> {
    let is_a_comment = line.trim_start().starts_with(['%', ';', '-', '*', '/', '!', '\''])
        || line.contains("/*")
        || line.contains("(*");
    let link = line.split(AROUND_A_LINK).find(|word| is_link(word))?;
    if let Some(site) = site(link) {
        let message = format!("this {site} link does not hold its puzzle, and links are never fetched");
        let hint = "pass the long link or code that holds it, or else a screenshot or the digits of its grid";
        return Some(InputError::unsupported(message).hint(hint));
    }
    let error =
        InputError::unsupported("this link does not hold a grid of 81 cells, and links are never fetched");
    (!is_a_comment).then(|| error.hint("export the puzzle from the page as 81 digits, and pass those"))
}

/// Among other puzzles, a short link of a puzzle site may have been meant as one more.
pub(super) fn note_on_a_short_link(line: &str, number: u64) -> Option<Block> {
    site(line).map(|site| {
        Block::Note(format!("the {site} link in line {number} holds no puzzle, and is not fetched"))
    })
}

/// A packed puzzle that says by its own form what it is.
fn without_a_link(word: &str) -> Vec<Found> {
    let found = match word.split_once("solo.html#") {
        Some((_, id)) => solo::read(&percent_decode_str(id).decode_utf8_lossy()),
        None => solo::read(word).or_else(|| sudokuwiki::read(word)).or_else(|| with_a_prefix(word)),
    };
    found.into_iter().collect()
}

/// The puzzle of an id that starts by naming its format. A packed `{` always starts with `N4`.
fn with_a_prefix(id: &str) -> Option<Found> {
    let until_a_field = |text: &str| text.find(['&', '?', '#']).unwrap_or(text.len());
    for (prefix, read) in PACKED_JSON {
        if let Some(data) = id.strip_prefix(prefix).filter(|data| data.starts_with("N4")) {
            return Some(read(&percent_decode_str(&data[..until_a_field(data)]).decode_utf8_lossy()));
        }
    }
    id.starts_with("SCv").then(|| coach::read(id[..until_a_field(id)].trim_end_matches('/')))?
}

fn puzzles(link: &str) -> Vec<Found> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
    let (page, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let path = page.split_once("://").map_or(page, |(_, rest)| rest).split_once('/').unwrap_or_default().1;
    // Packed data has slashes of its own, so an id runs on from any of these.
    let ids = link.match_indices(['/', '?', '&', '#', '=']).map(|(at, _)| &link[at + 1..]);
    let values = query.split(['&', ';', '#', '=']).chain(path.rsplit('/').take(1)).map(decoded);
    let compact = || {
        let mut found = values.clone().filter_map(|id| id.strip_prefix("scf").map(sudokupad::read_compact));
        found.find(|found| site(page) == Some("SudokuPad") || found.as_ref().is_ok_and(Draft::is_plausible))
    };
    let of_puzzlink = || ["p", "p.html"].contains(&path).then(|| puzzlink::read(&decoded(query)))?;
    if let Some(found) = ids.take(MOST_PARTS).find_map(with_a_prefix).or_else(compact).or_else(of_puzzlink) {
        return vec![found];
    }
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
    let words =
        path.to_ascii_lowercase().replace("sudoku-x", "sudokux").replace(|c: char| !c.is_alphanumeric(), "/")
            + "/";
    let variant =
        VARIANTS.into_iter().find(|variant| words.contains(variant)).map(|name| name.trim_end_matches('/'));
    let in_fields =
        RULE_FIELDS.iter().filter(|(start, _)| query.split('&').any(|field| field.starts_with(start)));
    for stated in variant.into_iter().chain(in_fields.map(|&(_, rule)| rule)).filter_map(Stated::named) {
        found.iter_mut().flatten().for_each(|draft| draft.stated.add(stated.clone()));
    }
    found
}
