//! What one line is by itself: one reader for each family of formats, and the order in which they are asked.

mod andoku;
mod candidates;
mod fields;
mod hodoku;
mod link;
pub(super) mod one_line;
mod rules;

use super::block::{Block, Form};
use super::draft::Found;
use super::lines::Line;
use super::packed::{iss, killer_codes};
use super::plain::{content, is_empty, is_only_words, without_comment};
use super::record;
use super::stated::Stated;

type LineReader = fn(&str) -> Option<Vec<Found>>;

/// The readers of lines that hold whole puzzles. The first to recognize a line decides what it is.
const LINE_READERS: &[LineReader] =
    &[link::read, hodoku::read, hodoku::read_short, andoku::read, candidates::read, one_line::read];

/// The readers of variants in one word, whose signs mean other things elsewhere.
const WORD_READERS: [fn(&str) -> Option<Found>; 3] =
    [killer_codes::read_jsudoku, killer_codes::read_pointers, iss::read];

/// A word of a step is shorter than any puzzle or link that could stand beside it.
const LONGEST_IN_A_STEP: usize = 19;

/// A comment gives no block.
pub(super) fn read(text: &str, number: u64) -> Vec<Block> {
    let line = content(text);
    if is_empty(&line) {
        return vec![Block::Gap];
    }
    if let Some(found) = WORD_READERS.iter().find_map(|read| read(line.trim())) {
        let found = found.map(|draft| draft.on_line(Some(number))).map_err(|error| error.at(number, text));
        return vec![Block::Grid(found, Form::Item)];
    }
    let kept = || Line { number, text: text.into() };
    let code = without_comment(&line);
    let is_a_step = || record::is_moves(code);
    if code.split([' ', ',', ';']).all(|word| word.len() <= LONGEST_IN_A_STEP) && is_a_step() {
        return vec![Block::Step(Line { number, text: code.into() })];
    } else if let Some(blocks) = rules::read(&line, number).filter(|_| link::read(code).is_none()) {
        return blocks;
    } else if code.trim_matches(' ').is_empty() {
        return rules::in_words(&line, number).into_iter().collect();
    }
    let found = if is_only_words(code) { None } else { LINE_READERS.iter().find_map(|read| read(code)) };
    if let Some(found) = found.or_else(|| fields::read(code)) {
        return found
            .into_iter()
            .map(|found| Block::Grid(placed(found, code, number, text), Form::Item))
            .collect();
    } else if is_a_step() {
        return vec![Block::Step(Line { number, text: code.into() })];
    }
    let mut blocks: Vec<_> = rules::in_words(&line, number).into_iter().collect();
    blocks.extend(link::without_a_grid(code).map(|error| Block::LastResort(Err(error.at(number, text)))));
    blocks.extend(link::note_on_a_short_link(code, number));
    blocks.push(Block::Prose(kept()));
    blocks
}

/// Gives a puzzle its line, and the rules that words beside it name.
fn placed(found: Found, code: &str, number: u64, text: &str) -> Found {
    let mut draft = found.map_err(|error| error.at(number, text))?.on_line(Some(number));
    let has_a_link = code.split(' ').any(link::is_link);
    let names = one_line::words(code).filter(|word| word.len() < LONGEST_IN_A_STEP && !has_a_link);
    for name in names.filter(|word| word.starts_with(char::is_alphabetic)) {
        match Stated::named(name) {
            Some(stated) if code.contains('|') => draft.stated.add(stated),
            Some(stated) => draft.named_beside.get_or_insert_default().add(stated),
            None => {}
        }
    }
    Ok(draft)
}

/// Whether a line is prose, whatever the lines around it are.
pub(super) fn is_surely_prose(line: &str) -> bool {
    // It may name rules, head a list of cells or start a document.
    let lowercase = line.to_ascii_lowercase();
    let may_matter =
        ["oku", "nti", "col", "val", " y", "my", "mine"].iter().any(|part| lowercase.contains(part))
            || line.contains(['{', '[', '(', '<', ':', '-', '*', ',', ';', '\t'])
            || rules::in_words(line, 0).is_some();
    line.len() > 4 && is_only_words(line) && !is_empty(line) && !may_matter
}
