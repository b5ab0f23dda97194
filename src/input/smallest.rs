//! A 4x4 puzzle on one line. Sixteen cells can just as well be an id or a damaged row, so the lines around
//! it have a say.

use std::io::Read;

use super::draft::{Draft, Found};
use super::entry::{self, Entry};
use super::line::{self, Reading, one_line};
use super::shape::Shape;
use super::text::{Lookahead, plain};
use crate::board::{Board, Grid, Rules};

const CELLS: usize = 16;

/// What came before the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Before {
    NoPuzzle,
    ItsKind,
    AnotherKind,
}

/// The 4x4 puzzle on the first of some lines, if that is what the line is, and any map beside it.
pub(super) fn read(lines: &mut Lookahead<impl Read>, before: Before) -> Option<Vec<Found>> {
    let text = plain(lines.line(0)?).into_owned();
    let Some(entries) = sixteen_cells(&text) else { return miscounted(&text, lines, before) };
    let found = Draft::of(&entries);
    let (gap, next) = next_text(lines);
    let is_a_number = entries.iter().all(|entry| entry.blank().is_none_or(|blank| blank == '0'));
    let is_the_whole_input = before == Before::NoPuzzle && next.is_none();
    let next = next.unwrap_or_default();
    let is_above_a_grid = match line::read(&next, Shape::CLASSIC) {
        Reading::Row(row) => !row.is_odd(9),
        Reading::Rule => sixteen_cells(&next).is_none(),
        _ => false,
    };
    let is_next_its_kind =
        !is_above_a_grid && sixteen_cells(&next).is_some_and(|cells| Draft::of(&cells).is_ok());
    let is_a_puzzle = match &found {
        _ if is_above_a_grid && gap == 0 => false,
        _ if before == Before::ItsKind => true,
        Ok(_) if is_next_its_kind || is_the_whole_input => true,
        Ok(draft) => !(is_above_a_grid && is_a_number) && stands_alone(draft, is_a_number, &text),
        Err(_) => is_the_whole_input && !is_a_number,
    };
    let is_map = |found: &Found| found.as_ref().is_ok_and(|draft| draft.as_map().is_some());
    let maps = words_of_sixteen(&text).skip(1).map(|cells| Draft::of(&cells)).filter(is_map);
    is_a_puzzle.then(|| [found].into_iter().chain(maps).collect())
}

/// The error for a 4x4 with a cell or two too many or too few, if it stands among its kind or alone.
fn miscounted(text: &str, lines: &mut Lookahead<impl Read>, before: Before) -> Option<Vec<Found>> {
    let is_near = |word: &&str| word.len().abs_diff(CELLS) <= 2;
    let cells = Shape::with_letters(4).run(one_line::words(text).find(is_near)?).ok()?;
    let glyphs = entry::glyphs_in(&cells);
    let is_meant = match next_text(lines).1 {
        _ if before == Before::ItsKind => true,
        Some(next) => {
            words_of_sixteen(&next).any(|cells| Draft::of(&cells).is_ok_and(|draft| draft.is_plausible()))
        }
        None => before == Before::NoPuzzle,
    };
    (is_meant && glyphs.len() > 0 && glyphs.iter().all(|glyph| glyph.may_fit(4)))
        .then(|| vec![Draft::of(&cells)])
}

fn words_of_sixteen(text: &str) -> impl Iterator<Item = Vec<Entry>> {
    let words = one_line::words(line::without_comment(text)).filter(|word| word.len() == CELLS);
    words.filter_map(|word| Shape::with_letters(4).run(word).ok())
}

/// The cells of a line's first word of sixteen that has a blank, or else those of the whole line.
fn sixteen_cells(text: &str) -> Option<Vec<Entry>> {
    let word = words_of_sixteen(text).min_by_key(|cells| !cells.iter().any(|cell| cell.is_blank()));
    let cells = match (word, line::read(text, Shape::LARGEST)) {
        (Some(cells), _) => cells,
        (None, Reading::Row(row)) if row.stranger.is_none() => row.cells,
        _ => return None,
    };
    (cells.len() == CELLS && cells.iter().any(|cell| !cell.is_blank())).then_some(cells)
}

/// How many empty lines follow the first line, and the line after those.
fn next_text(lines: &mut Lookahead<impl Read>) -> (usize, Option<String>) {
    const MOST_EMPTY_LINES: usize = 8;
    let is_empty = |line: &str| line.trim().is_empty();
    let gap = (1..=MOST_EMPTY_LINES).take_while(|&place| lines.line(place).is_some_and(is_empty)).count();
    (gap, lines.line(gap + 1).map(|line| plain(line).into_owned()))
}

/// Whether it is a puzzle even with none of its kind around. A mere number must prove it.
fn stands_alone(draft: &Draft, is_a_number: bool, text: &str) -> bool {
    if !is_a_number {
        return draft.is_plausible() || draft.as_map().is_some();
    }
    let is_in_a_sentence = text.contains(char::is_alphabetic) && !text.contains([',', ';', '\t']);
    draft.as_map().is_some() || (!is_in_a_sentence && is_no_mere_number(draft))
}

/// Whether a small grid that is written all in digits is too much like a puzzle to be an id.
pub(super) fn is_no_mere_number(draft: &Draft) -> bool {
    !draft.is_full() && draft.is_plausible() && (draft.side() > 4 || count_solutions(draft.givens) == 1)
}

fn count_solutions(grid: Grid) -> usize {
    fn count(board: &Board) -> usize {
        let Some(cell) = board.empty().first() else { return 1 };
        let with = |digit| {
            let mut next = board.clone();
            next.place(cell.with(digit));
            count(&next)
        };
        board.candidates(cell).map(with).sum()
    }
    Rules::usual(4).map_or(0, |rules| count(&Board::with_rules(&grid, &rules)))
}
