//! A whole killer in one word: JSudoku's code, and the forums' string of totals and pointers.

use super::damaged;
use crate::board::{Clue, ClueKind, Grid};
use crate::input::cages;
use crate::input::draft::{Draft, Found};
use crate::input::stated::Stated;

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;

/// `3x3::k:3841:…`, with a `d` in the gap for the diagonals. A cell is 256 times its cage's total, plus the cage's number.
pub(in crate::input) fn read_jsudoku(word: &str) -> Option<Found> {
    let (flags, cells) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    let numbers: Option<Vec<u16>> =
        cells.trim_end_matches(':').split(':').map(|number| number.parse().ok()).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() == CELLS && matches!(flags, "" | "d")) else {
        return Some(Err(damaged("JSudoku code", "81 cells")));
    };
    let with_a_total = cages::groups(&numbers).into_iter().filter(|&(number, _)| number / 256 > 0);
    let cages = with_a_total.map(|(number, cells)| Clue::new(ClueKind::Cage, cells, Some(number / 256)));
    Some(Ok(killer(Stated { has_diagonals: flags == "d", ..Stated::of_clues(cages, None) })))
}

/// Each cell is a total, with `A` for 10 and `a` for 36, or else points to a neighbor in its cage.
pub(in crate::input) fn read_pointers(word: &str) -> Option<Found> {
    let signs = word.as_bytes();
    let is_known = |sign: &u8| total(*sign).is_some() || step(*sign).is_some();
    if signs.len().abs_diff(CELLS) > 3
        || signs.iter().filter(|sign| b"<^".contains(sign)).count() < SIDE
        || !signs.iter().all(is_known)
    {
        return None;
    }
    let labels: Option<Vec<usize>> = (0..CELLS).map(|place| with_the_total(signs, place)).collect();
    let Some(labels) = labels.filter(|_| signs.len() == CELLS) else {
        return Some(Err(damaged("killer string", "81 cells that each lead to a total")));
    };
    let totals: Vec<Option<u16>> = signs.iter().map(|&sign| total(sign)).collect();
    Some(cages::with_totals_in_cells(&labels, &totals).map(|cages| killer(Stated::of_clues(cages, None))))
}

fn total(sign: u8) -> Option<u16> {
    match sign {
        b'1'..=b'9' => Some((sign - b'0').into()),
        b'A'..=b'Z' => Some((sign - b'A' + 10).into()),
        b'a'..=b'j' => Some((sign - b'a' + 36).into()),
        _ => None,
    }
}

/// So many rows down and columns to the right.
fn step(sign: u8) -> Option<(isize, isize)> {
    let place = b"`^'< >,v.".iter().position(|&known| known == sign && sign != b' ')? as isize;
    Some((place / 3 - 1, place % 3 - 1))
}

/// Where the pointers lead from a cell, unless that is off the board or in a circle.
fn with_the_total(signs: &[u8], mut place: usize) -> Option<usize> {
    for _ in 0..CELLS {
        let Some((down, right)) = step(*signs.get(place)?) else { return Some(place) };
        let moved = |line: usize, by| line.checked_add_signed(by).filter(|&line| line < SIDE);
        place = moved(place / SIDE, down)? * SIDE + moved(place % SIDE, right)?;
    }
    None
}

fn killer(stated: Stated) -> Draft {
    Draft { stated, ..Draft::of_givens(Grid::of_size(SIDE as u8)) }
}
