//! The game ids of Solo, from Simon Tatham's puzzles: a size and rules, a colon, the grid, and any regions.

use super::damaged;
use crate::board::Rules;
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyph};
use crate::input::stated::Stated;

/// The puzzle, if a word is such an id.
pub(in crate::input) fn read(word: &str) -> Option<Found> {
    let (parameters, description) = word.split_once(':')?;
    let (box_rows, rest) = leading_number(parameters)?;
    let (box_columns, flags) = rest.strip_prefix('x').and_then(leading_number).unwrap_or((1, rest));
    // The letters after these are about how it was generated.
    let rules = &flags[..flags.find(|c| !"jxk".contains(c)).unwrap_or(flags.len())];
    let (grid, regions) = description.split_once(',').unwrap_or((description, ""));
    let is_packed = |text: &str| text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    let is_jigsaw = rules.contains('j');
    let side = box_rows * box_columns;
    if !(box_columns > 1 || is_jigsaw) || side < 4 || !is_packed(flags) || !is_packed(grid) {
        return None;
    } else if rules.contains('k') {
        return Some(Err(InputError::variant("killer")));
    }
    let may_unpack = Rules::offers_size(side) && grid.contains(|c: char| c.is_ascii_digit());
    let entries = if may_unpack { entries(grid, side) } else { None };
    let looks_like_an_id = grid.len() >= 8 && grid.contains(['_', 'a', 'b', 'c']) && !grid.contains("__");
    if entries.is_none() && !looks_like_an_id {
        return None;
    } else if !Rules::offers_size(side) {
        return Some(Err(InputError::other_size(side)));
    }
    let stated = Stated {
        boxes: (!is_jigsaw).then_some((box_rows as u8, box_columns as u8)),
        map: if is_jigsaw { map(regions, side) } else { None },
        has_diagonals: rules.contains('x'),
        ..Stated::default()
    };
    Some(match entries {
        Some(entries) if stated.map.is_some() == is_jigsaw => {
            Draft::of(&entries).map(|draft| Draft { stated, ..draft })
        }
        _ => Err(damaged("Solo id", &format!("a {side}x{side} puzzle"))),
    })
}

/// A number of one or two digits, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok().filter(|_| digits.len() <= 2)?, rest))
}

/// A letter is so many blanks, from 1 for `a`, and `_` only parts two numbers.
fn entries(mut grid: &str, side: usize) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    while let Some(first) = grid.bytes().next().filter(|_| entries.len() <= side * side) {
        if first.is_ascii_digit() {
            let (digit, rest) = leading_number(grid).filter(|(digit, _)| (1..=side).contains(digit))?;
            entries.push(Entry::Bare(Glyph::Number(digit as u8)));
            grid = rest;
        } else {
            entries.extend(vec![Entry::EMPTY; run_length(first)?]);
            grid = &grid[1..];
        }
    }
    (entries.len() == side * side).then_some(entries)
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
