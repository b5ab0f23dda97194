//! Clues that are written as grids: a map of cages with its totals above or below it, and a grid of odd and even cells.
//! An empty grid of underscores is read here too, since only a variant has one.

use crate::board::{Cell, Clue, ClueKind, Digit, Grid, Rules};
use crate::input::block::{Block, Cut, Form};
use crate::input::draft::{Draft, Found};
use crate::input::lines::Lines;
use crate::input::plain::{content, without_comment};
use crate::input::stated::Stated;
use crate::input::{InputError, cages};

/// No row of a map is longer, so longer lines need no look.
const LONGEST_ROW: usize = 80;
/// So many rules and empty lines may stand between two rows.
const MOST_BETWEEN_ROWS: usize = 2;
const BLANKS: [&str; 4] = ["-", ".", "0", "_"];

/// The words of a square of rows, and the place of the line after it.
struct Square {
    words: Vec<String>,
    end: usize,
}

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let number = lines.number(0);
    let first = words(lines, 0)?;
    // A move such as `r1c1=4` is as long as a 6x6's row, and a replay may have a million.
    if first.iter().any(|word| word.starts_with('r') && word.contains('=')) {
        return None;
    }
    let stated_side = match &first[..] {
        [rows, columns] if rows == columns => rows.parse().ok(),
        _ => None,
    };
    let side = stated_side.unwrap_or_else(|| cell_count(&first));
    if !Rules::offers_size(side) {
        return None;
    }
    let top = square(lines, usize::from(stated_side.is_some()), side)?;
    // Elsewhere such rows are taken for borders.
    let is_above_rules = |place| lines.line(place).is_some_and(|line| line.contains(':'));
    if top.words.iter().all(|word| word == "_") && (top.end..=top.end + 1).any(is_above_rules) {
        let empty = Draft::of_givens(Grid::of_size(side as u8)).on_line(Some(number));
        return Some(Cut::of_grids(top.end, vec![Ok(empty)], Form::Rows));
    }
    if let Some(found) = odd_and_even(&top.words) {
        let found = found.map(|draft| draft.on_line(Some(number))).map_err(|error| error.on(Some(number)));
        return Some(Cut::of_grids(top.end, vec![found], Form::Rows));
    }
    let (end, found) = with_a_list_below(lines, &top).or_else(|| with_a_map_below(lines, &top, side))?;
    let stated = match found {
        Ok(cages) => Stated::of_clues(cages, Some(number)),
        Err(error) => Stated { refusal: Some(error.on(Some(number))), ..Stated::default() },
    };
    Some(Cut { lines: end, blocks: vec![Block::Clues(stated)] })
}

fn words(lines: &mut Lines, place: usize) -> Option<Vec<String>> {
    let line = content(lines.line(place).filter(|line| line.len() <= LONGEST_ROW)?);
    Some(
        without_comment(&line)
            .split([' ', '\t', ',', ';', '|'])
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect(),
    )
}

/// Words in a few groups, or in one, are a character for each cell.
fn is_packed(words: &[String]) -> bool {
    words.len() < 4 || words.iter().all(|word| word.len() == 4)
}

fn cell_count(words: &[String]) -> usize {
    if is_packed(words) { words.iter().map(|word| word.chars().count()).sum() } else { words.len() }
}

fn row(words: Vec<String>) -> Vec<String> {
    if is_packed(&words) { words.concat().chars().map(String::from).collect() } else { words }
}

fn is_between_rows(words: &[String]) -> bool {
    words.iter().all(|word| word.len() > 1 && word.chars().all(|c| "-+=".contains(c)))
}

fn square(lines: &mut Lines, start: usize, side: usize) -> Option<Square> {
    let mut square = Square { words: Vec::new(), end: start };
    for _ in 0..side {
        let place = (square.end..=square.end + MOST_BETWEEN_ROWS)
            .find(|&place| words(lines, place).is_none_or(|words| !is_between_rows(&words)))?;
        square.words.extend(Some(row(words(lines, place)?)).filter(|row| row.len() == side)?);
        square.end = place + 1;
    }
    Some(square)
}

fn is_a_map(words: &[String]) -> bool {
    words.iter().all(|word| word.chars().all(char::is_alphanumeric))
}

/// Whether many cells repeat the one before or above, as no digit of a puzzle does. A 0 may be a blank.
fn is_patchy(words: &[String]) -> bool {
    let side = words.len().isqrt();
    let repeats =
        |&place: &usize| [1, side].iter().any(|&back| place >= back && words[place - back] == words[place]);
    4 * (0..words.len()).filter(|&place| words[place] != "0").filter(repeats).count() >= words.len()
}

/// `A = 15  B = 7`, on as many lines as it takes.
fn with_a_list_below(lines: &mut Lines, map: &Square) -> Option<(usize, Result<Vec<Clue>, InputError>)> {
    if !is_a_map(&map.words) || !is_patchy(&map.words) {
        return None;
    }
    let is_a_heading = |line: &str| {
        line.trim().is_empty() || (line.trim_end().ends_with(':') && !line.contains(char::is_numeric))
    };
    let mut end = (map.end..=map.end + MOST_BETWEEN_ROWS)
        .find(|&place| !lines.line(place).is_some_and(is_a_heading))?;
    let mut totals = Vec::new();
    while totals.len() < map.words.len()
        && let Some(listed) = lines.line(end).and_then(totals_in)
    {
        totals.extend(listed);
        end += 1;
    }
    // One line such as `Rating: 3` may stand under any grid.
    let known = totals.iter().filter(|(label, _)| map.words.contains(label)).count();
    (known >= 4).then(|| (end, cages::with_listed_totals(&map.words, &totals)))
}

fn totals_in(line: &str) -> Option<Vec<(String, u16)>> {
    let line = content(line);
    let line = without_comment(&line);
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';', '=', ':']).filter(|word| !word.is_empty()).collect();
    if words.is_empty() || line.matches(['=', ':']).count() * 2 != words.len() {
        return None;
    }
    words.chunks(2).map(|pair| Some((pair[0].to_owned(), pair[1].parse().ok()?))).collect()
}

/// A grid with each total in a cell of its cage, and then the map.
fn with_a_map_below(
    lines: &mut Lines,
    top: &Square,
    side: usize,
) -> Option<(usize, Result<Vec<Clue>, InputError>)> {
    let total = |word: &String| {
        if BLANKS.contains(&word.as_str()) { Some(None) } else { word.parse().ok().map(Some) }
    };
    let totals: Vec<Option<u16>> = top.words.iter().map(total).collect::<Option<_>>()?;
    // Givens never come to so much, even with a total missing or mistyped.
    let sum: usize = totals.iter().flatten().map(|&total| usize::from(total)).sum();
    let has_large_numbers = totals.iter().flatten().filter(|&&total| usize::from(total) > side).count() > 1;
    if !has_large_numbers || 8 * sum < 3 * side * side * (side + 1) {
        return None;
    }
    let map = square(lines, top.end, side).filter(|map| is_a_map(&map.words))?;
    Some((map.end, cages::with_totals_in_cells(&map.words, &totals)))
}

/// Givens among cells that are marked `O` or `E`. No board that is so small has those as digits.
fn odd_and_even(words: &[String]) -> Option<Found> {
    let side = words.len().isqrt();
    let is_a_cell = |word: &&String| {
        ["O", "E"].contains(&word.as_str()) || BLANKS.contains(&word.as_str()) || word.parse::<u64>().is_ok()
    };
    let has_several = |mark: &&str| words.iter().filter(|word| word == mark).count() > 1;
    // A few other words are typos.
    (side <= 9
        && ["O", "E"].iter().all(has_several)
        && words.iter().filter(is_a_cell).count() + 2 >= words.len())
    .then(|| with_parities(words, side))
}

fn with_parities(words: &[String], side: usize) -> Found {
    let mut draft = Draft::of_givens(Grid::of_size(side as u8));
    for (cell, word) in Cell::of_square(side as u8).zip(words) {
        match word.as_str() {
            "O" => draft.stated.clues.push((Clue::new(ClueKind::Odd, vec![cell], None), None)),
            "E" => draft.stated.clues.push((Clue::new(ClueKind::Even, vec![cell], None), None)),
            blank if BLANKS.contains(&blank) => {}
            _ => {
                let value = word.parse::<usize>().ok().filter(|value| (1..=side).contains(value));
                let value =
                    value.ok_or_else(|| InputError::not_a_cell(word, side).within(&cell.to_string()))?;
                draft.givens.set(cell, Some(Digit::at(value - 1)));
            }
        }
    }
    Ok(draft)
}
