//! The game ids of Solo, from Simon Tatham's puzzles: a size and rules, a colon, the grid, and any regions and cages.

use super::damaged;
use crate::board::{Clue, Rules};
use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyph};
use crate::input::stated::Stated;
use crate::input::{InputError, cages};

/// The puzzle, if a word is such an id.
pub(in crate::input) fn read(word: &str) -> Option<Found> {
    let (parameters, description) = word.split_once(':')?;
    let (box_rows, rest) = leading_number(parameters)?;
    let (box_columns, flags) = rest.strip_prefix('x').and_then(leading_number).unwrap_or((1, rest));
    // The letters after these are about how it was generated.
    let rules = &flags[..flags.find(|c| !"jxk".contains(c)).unwrap_or(flags.len())];
    let mut parts = description.split(',');
    let grid = parts.next()?;
    let is_packed = |text: &str| text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    let is_jigsaw = rules.contains('j');
    let side = box_rows * box_columns;
    if !(box_columns > 1 || is_jigsaw) || side < 4 || !is_packed(flags) || !is_packed(grid) {
        return None;
    }
    let is_killer = rules.contains('k');
    let may_unpack = Rules::offers_size(side) && (is_killer || grid.contains(|c: char| c.is_ascii_digit()));
    let entries = if may_unpack { entries(grid, side) } else { None };
    let looks_like_an_id =
        is_killer || grid.len() >= 8 && grid.contains(['_', 'a', 'b', 'c']) && !grid.contains("__");
    if entries.is_none() && !looks_like_an_id {
        return None;
    } else if !Rules::offers_size(side) {
        return Some(Err(InputError::other_size(side)));
    }
    let mut stated = Stated {
        boxes: (!is_jigsaw).then_some((box_rows as u8, box_columns as u8)),
        map: if is_jigsaw { parts.next().and_then(|regions| map(regions, side)) } else { None },
        has_diagonals: rules.contains('x'),
        ..Stated::default()
    };
    if is_killer && let Some(cages) = cages(parts, side) {
        stated.add(Stated::of_clues(cages, None));
    }
    Some(match entries {
        Some(entries) if stated.map.is_some() == is_jigsaw && stated.clues.is_empty() != is_killer => {
            Draft::of(&entries).map(|draft| Draft { stated, ..draft })
        }
        _ => Err(damaged("Solo id", &format!("a {side}x{side} puzzle"))),
    })
}

/// A map like a jigsaw's, and then a grid with each total in a cell of its cage.
fn cages<'a>(mut parts: impl Iterator<Item = &'a str>, side: usize) -> Option<Vec<Clue>> {
    let labels = map(parts.next()?, side)?;
    cages::with_totals_in_cells(&labels, &numbers(parts.next()?, side)?).ok()
}

/// A number of up to three digits, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok().filter(|_| digits.len() <= 3)?, rest))
}

fn entries(grid: &str, side: usize) -> Option<Vec<Entry>> {
    let entry = |number: Option<u16>| match number {
        None => Some(Entry::EMPTY),
        Some(digit) => (1..=side).contains(&digit.into()).then_some(Entry::Bare(Glyph::Number(digit as u8))),
    };
    numbers(grid, side)?.into_iter().map(entry).collect()
}

/// A letter is so many blanks, from 1 for `a`, and `_` only parts two numbers.
fn numbers(mut grid: &str, side: usize) -> Option<Vec<Option<u16>>> {
    let mut numbers = Vec::new();
    while let Some(first) = grid.bytes().next().filter(|_| numbers.len() <= side * side) {
        if first.is_ascii_digit() {
            let (number, rest) = leading_number(grid)?;
            numbers.push(Some(number as u16));
            grid = rest;
        } else {
            numbers.extend(vec![None; run_length(first)?]);
            grid = &grid[1..];
        }
    }
    (numbers.len() == side * side).then_some(numbers)
}

fn run_length(letter: u8) -> Option<usize> {
    match letter {
        b'_' => Some(0),
        b'a'..=b'z' => Some(usize::from(letter - b'a') + 1),
        _ => None,
    }
}

/// Each cell's region. The sides between cells come row by row, then column by column, and then one more.
/// A letter is so many open sides and a wall, but `z` is 25 with no wall after them.
fn map(regions: &str, side: usize) -> Option<Vec<u8>> {
    let sides_each_way = side * (side - 1);
    let mut are_open = Vec::new();
    for letter in regions.bytes().take(2 * sides_each_way + 2) {
        are_open.extend(vec![true; run_length(letter)?.min(25)]);
        are_open.extend((letter != b'z').then_some(false));
    }
    if are_open.len() != 2 * sides_each_way + 1 {
        return None;
    }
    let mut labels: Vec<u8> = (0..side * side).map(|cell| cell as u8).collect();
    for place in (0..2 * sides_each_way).filter(|&place| are_open[place]) {
        let (line, along) = (place / (side - 1) % side, place % (side - 1));
        let (cell, step) =
            if place < sides_each_way { (line * side + along, 1) } else { (along * side + line, side) };
        let (kept, dropped) = (labels[cell], labels[cell + step]);
        labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
    }
    Some(labels)
}
