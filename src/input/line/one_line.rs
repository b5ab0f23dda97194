//! One puzzle a line, perhaps among ids, ratings, names and its solution: `.sdm`, banks and record CSV.

use crate::input::InputError;
use crate::input::draft::{self, Draft, Found};
use crate::input::entry::Entry;
use crate::input::grid_size::GridSize;
use crate::input::table::count_cells;

const SEPARATORS: [char; 17] =
    [' ', '\t', ',', ';', '|', ':', '=', '/', '"', '\'', '`', '[', ']', '(', ')', '{', '}'];
/// A shorter run of cells is more likely an id than a puzzle cut short.
const SHORTEST: usize = 20;
/// Among words, a number of up to this many digits is one too, unless it is just like a puzzle.
const LONGEST_ID: usize = 65;

pub(in crate::input) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).filter(|word| !word.is_empty())
}

pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    if line.len() < SHORTEST {
        return None;
    }
    let mut found: Vec<Found> = words(line).filter_map(word).collect();
    let is_an_id = |word: &str| word.len() < LONGEST_ID && word.bytes().all(|byte| byte.is_ascii_digit());
    if words(line).any(|word| word.contains(char::is_alphabetic))
        && words(line).filter(|word| word.len() >= SHORTEST).all(is_an_id)
    {
        found.retain(|found| found.as_ref().is_ok_and(Draft::is_convincing));
    }
    if let Some(side) = found.iter().flatten().filter(|draft| !draft.is_full()).map(Draft::side).max() {
        // Beside a puzzle, other long runs of digits are ids or solutions.
        let is_another_grid =
            |word: &&str| word.len().abs_diff(side * side) <= 3 && word.contains(['.', '_']);
        let damaged = words(line).filter(is_another_grid).filter_map(word).find_map(Result::err);
        found.retain(|found| found.as_ref().is_ok_and(|draft| draft.side() == side));
        found.extend(damaged.map(Err));
    } else if let Some(puzzle) = in_groups(line).or_else(|| in_mistyped_groups(line)) {
        found = vec![puzzle];
    }
    (!found.is_empty()).then(|| draft::without_solutions(found))
}

/// The puzzle, sound or damaged, that an unbroken word seems meant to be.
pub(super) fn word(word: &str) -> Option<Found> {
    const SHORTEST_LARGE: usize = 130;
    if word.len() < SHORTEST {
        return None;
    }
    let length = word.chars().count();
    if length >= SHORTEST_LARGE
        && let Some(found) = large(word)
    {
        return Some(found);
    }
    let has_digit = word.contains(|c| matches!(c, '1'..='9'));
    let strangers = || word.chars().filter(|&c| GridSize::CLASSIC.cell(c).is_none()).count();
    let as_meant = match GridSize::CLASSIC.run(word) {
        Ok(entries) if has_digit => {
            let has_blank = entries.iter().any(|entry| entry.blank().is_some_and(|symbol| symbol != '0'));
            // A short one could be a row of a larger board.
            let is_long = if has_blank { length != 25 } else { length > 30 };
            is_long.then(|| Draft::of(&entries))
        }
        Ok(entries) => {
            (length == 81 && word.starts_with(['.', '0']) && !word.contains('-')).then(|| Draft::of(&entries))
        }
        Err(stranger) => (has_digit && length > 70 && strangers() <= 8)
            .then(|| Err(InputError::not_a_cell(&stranger.to_string(), 9))),
    };
    // What is left may be a 5x5, or be written in letters.
    as_meant.or_else(|| {
        let entries = GridSize::with_cells(length)?.run(word).ok()?;
        Draft::of(&entries).ok().filter(Draft::is_convincing).map(Ok)
    })
}

/// A word that is long enough for a 12x12, if it has a puzzle's share of blanks and is no mere rule.
fn large(word: &str) -> Option<Found> {
    let blanks = word.chars().filter(|&c| GridSize::LARGEST.cell(c).is_some_and(Entry::is_blank)).count();
    let is_empty_grid = matches!(word.len(), 144 | 256) && word.starts_with(['.', '0']);
    let has_plus = word.contains('+') && GridSize::CLASSIC.run(word).is_ok();
    if 5 * blanks < word.len() || (blanks == word.len() && !is_empty_grid) || has_plus {
        return None;
    } else if word.len() == 25 * 25 {
        return Some(Err(InputError::other_size(25)));
    }
    let strangers = word.chars().filter(|&c| c != '+' && GridSize::LARGEST.cell(c).is_none()).count();
    let side = if word.len() < 200 { 12 } else { 16 };
    let found =
        GridSize::LARGEST.run(word).map_err(|stranger| InputError::not_a_cell(&stranger.to_string(), side));
    (strangers <= 8).then(|| Draft::of(&found?))
}

/// A puzzle written in rows or groups with separators between them. They must all be one size.
fn in_groups(line: &str) -> Option<Found> {
    const MOST_GROUPS: usize = 300;
    let groups = |grid_size: GridSize| -> Vec<Vec<Entry>> {
        words(line)
            .map(|word| grid_size.run(word))
            .skip_while(Result::is_err)
            .map_while(Result::ok)
            .take(MOST_GROUPS)
            .collect()
    };
    let classic = groups(GridSize::CLASSIC);
    let entries = classic.concat();
    let size = classic.first().map_or(0, Vec::len);
    let blanks = entries.iter().filter(|entry| entry.is_blank()).count();
    let is_classic =
        classic.len() >= 3 && (72..=90).contains(&entries.len()) && (1..entries.len()).contains(&blanks);
    if let Some(draft) = of_another_size(line, groups(GridSize::LARGEST)) {
        return Some(Ok(draft));
    } else if !is_classic {
        return None;
    }
    Some(match classic.iter().position(|group| group.len() != size) {
        Some(position) => {
            let message = format!(
                "group {} has {} cells, but the first has {size}",
                position + 1,
                classic[position].len()
            );
            Err(InputError::malformed(message).hint(count_cells(9)))
        }
        None => Draft::of(&entries),
    })
}

/// The fault of such a puzzle, where a stray character parts its groups.
fn in_mistyped_groups(line: &str) -> Option<Found> {
    let joined: String = words(line).collect();
    let is_like_a_puzzle = words(line).count() >= 9 && joined.len().abs_diff(81) <= 2;
    word(&joined).filter(|found| is_like_a_puzzle && found.is_err())
}

/// A puzzle in groups for any other board from 5x5 up, whose cells may be numbers. Only a sound one is recognized.
fn of_another_size(line: &str, groups: Vec<Vec<Entry>>) -> Option<Draft> {
    if line.len() < 25 + 4 {
        return None;
    }
    let is_even = groups.len() >= 3 && groups.iter().all(|group| group.len() == groups[0].len());
    let entries = match groups.len() {
        144 | 256 if !is_even => {
            words(line).map(|word| GridSize::LARGEST.field(word)).collect::<Option<_>>()?
        }
        _ if is_even => groups.concat(),
        _ => return None,
    };
    // Empty fields are blanks too, which only a sheet's reader can count.
    let has_empty_fields = line.contains(",,") || line.contains(";;") || line.contains("\t\t");
    let draft = Draft::of(&entries).ok()?;
    (draft.side() > 4 && !has_empty_fields && !draft.is_full() && draft.is_plausible()).then_some(draft)
}
