//! 4x4 puzzles, one a line. Sixteen cells can just as well be an id, so a run of such lines is judged together.

use super::sizing;
use crate::input::block::{Block, Cut, Form};
use crate::input::draft::{Draft, Found};
use crate::input::entry::{self, Entry};
use crate::input::grid_size::GridSize;
use crate::input::line::one_line;
use crate::input::lines::Lines;
use crate::input::plain::{content, is_empty, without_comment};
use crate::input::row::{self, Part};

const CELLS: usize = 16;
/// A longer run is cut, but not so near its end that the rest would have to stand alone.
const LONGEST_RUN: usize = 64;
const KEPT_FOR_THE_REST: usize = 4;

/// A line that may be a 4x4.
struct Candidate {
    place: usize,
    found: Found,
    /// A jigsaw's, beside it.
    map: Option<Draft>,
    /// Whether it is a puzzle even with none of its kind around.
    stands_alone: bool,
}

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let mut run = vec![candidate(lines, 0)?];
    if sizing::size_ahead(lines).is_some_and(|grid_size| grid_size.side == CELLS) {
        return None;
    }
    let mut place = 1;
    while run.len() < LONGEST_RUN && place < 4 * LONGEST_RUN {
        if !lines.line(place).is_some_and(is_empty) {
            let Some(next) = candidate(lines, place) else { break };
            run.push(next);
        }
        place += 1;
    }
    if run.len() == LONGEST_RUN {
        run.truncate(LONGEST_RUN - KEPT_FOR_THE_REST);
    }
    let are_puzzles =
        run.iter().any(|one| one.stands_alone) || run.iter().filter(|one| one.found.is_ok()).count() > 1;
    let count = run[run.len() - 1].place + 1;
    let mut blocks = Vec::new();
    for Candidate { found, map, .. } in run {
        if are_puzzles {
            blocks.push(Block::Grid(found, Form::Item));
            blocks.extend(map.map(|map| Block::Grid(Ok(map), Form::Item)));
        } else {
            blocks.push(Block::LastResort(found));
        }
    }
    Some(Cut { lines: count, blocks })
}

fn candidate(lines: &mut Lines, place: usize) -> Option<Candidate> {
    let line = lines.kept(place)?;
    let text = content(&line.text);
    let text = without_comment(&text);
    let words: Vec<_> = one_line::words(text).collect();
    // A longer word is a larger puzzle, beside which this is its id.
    if words.iter().any(|word| word.len() > 2 * CELLS) {
        return None;
    }
    let runs = words.iter().filter(|word| word.len().abs_diff(CELLS) <= 2);
    let runs: Vec<_> = runs.filter_map(|word| GridSize::with_letters(4).run(word).ok()).collect();
    let worst = |cells: &&Vec<Entry>| (cells.len() != CELLS, !cells.iter().any(|cell| cell.is_blank()));
    let cells = match (runs.iter().min_by_key(worst), row::read(text, GridSize::LARGEST)) {
        (Some(cells), _) => cells.clone(),
        (None, Some(Part::Row(row))) if row.stranger.is_none() && row.cells.len() == CELLS => row.cells,
        _ => return None,
    };
    let glyphs = entry::glyphs_in(&cells);
    let is_a_number = cells.iter().all(|cell| cell.blank().is_none_or(|blank| blank == '0'));
    let has_a_high_digit = !glyphs.iter().all(|glyph| glyph.may_fit(4));
    if glyphs.len() == 0 || (has_a_high_digit && cells.len() != CELLS) {
        return None;
    }
    let found = Draft::of(&cells);
    let is_in_a_sentence = text.contains(char::is_alphabetic) && !text.contains([',', ';', '\t']);
    let stands_alone = found.as_ref().is_ok_and(|draft| match draft.as_map() {
        Some(_) => true,
        None if is_a_number => !is_in_a_sentence && draft.is_no_mere_number(),
        None => draft.is_plausible(),
    });
    let mut maps = runs.iter().filter(|other| **other != cells).filter_map(|other| Draft::of(other).ok());
    let map = maps.find(|draft| draft.as_map().is_some());
    let found = found
        .map(|draft| draft.on_line(Some(line.number)))
        .map_err(|error| error.at(line.number, &line.text));
    Some(Candidate { place, found, map, stands_alone })
}
