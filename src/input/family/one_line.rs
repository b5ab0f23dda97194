//! One puzzle a line, perhaps among ids, ratings, names and its solution: `.sdm`, banks and record CSV.

use super::Reading;
use crate::input::InputError;
use crate::input::entry::{self, Entry, Found};
use crate::input::rows::COUNT_CELLS;

const SEPARATORS: [char; 17] =
    [' ', '\t', ',', ';', '|', ':', '=', '/', '"', '\'', '`', '[', ']', '(', ')', '{', '}'];
/// A shorter run of cells is more likely an id than a puzzle cut short.
const SHORTEST: usize = 20;
/// Among words, a number of up to this many digits is one too.
const LONGEST_ID: usize = 65;

pub(super) fn read(line: &str) -> Option<Reading> {
    if line.len() < SHORTEST {
        return None;
    }
    let words = || line.split(SEPARATORS).filter(|word| !word.is_empty());
    let mut found: Vec<Found> = words().filter_map(word).collect();
    let is_an_id = |word: &str| word.len() < LONGEST_ID && word.bytes().all(|byte| byte.is_ascii_digit());
    if words().any(|word| word.contains(char::is_alphabetic))
        && words().filter(|word| word.len() >= SHORTEST).all(is_an_id)
    {
        found.clear();
    }
    if found.iter().any(|found| found.as_ref().is_ok_and(|puzzle| !entry::is_full(puzzle))) {
        // Beside a puzzle, other long runs of digits are ids or solutions.
        found.retain(Result::is_ok);
    } else if let Some(puzzle) = in_groups(words()) {
        found = vec![puzzle];
    }
    (!found.is_empty()).then(|| Reading::Puzzles(entry::without_solutions(found)))
}

/// The puzzle, sound or damaged, that an unbroken word seems meant to be.
pub(super) fn word(word: &str) -> Option<Found> {
    if word.len() < SHORTEST {
        return None;
    }
    let has_digit = word.contains(|c| matches!(c, '1'..='9'));
    let length = word.chars().count();
    let strangers = || word.chars().filter(|&c| Entry::of_char(c).is_none()).count();
    match Entry::of_run(word) {
        Ok(entries) if has_digit => {
            let has_blank = entries.iter().any(|entry| entry.blank().is_some_and(|symbol| symbol != '0'));
            // A short one could be a row of a larger board.
            (length > 25 && (has_blank || length > 30) || has_blank && length != 25)
                .then(|| entry::puzzle(&entries))
        }
        Ok(entries) => (length == 81 && word.starts_with(['.', '0']) && !word.contains('-'))
            .then(|| entry::puzzle(&entries)),
        Err(_)
            if matches!(length, 144 | 256 | 625)
                && has_digit
                && word.contains(['.', '_'])
                && !word.contains('+') =>
        {
            Some(Err(InputError::other_size(length.isqrt())))
        }
        Err(stranger) => (has_digit && length > 70 && strangers() <= 8)
            .then(|| Err(InputError::not_a_cell(&stranger.to_string()))),
    }
}

/// A puzzle written in rows or groups with separators between them. They must all be one size.
fn in_groups<'a>(words: impl Iterator<Item = &'a str>) -> Option<Found> {
    let groups: Vec<_> =
        words.map(Entry::of_run).skip_while(Result::is_err).map_while(Result::ok).take(100).collect();
    let (entries, size) = (groups.concat(), groups.first()?.len());
    let has_blank = entries.iter().any(|entry| entry.blank().is_some());
    if groups.len() < 3
        || !(72..=90).contains(&entries.len())
        || !has_blank
        || entries.iter().all(|entry| entry.blank().is_some())
    {
        return None;
    }
    let uneven = groups.iter().position(|group| group.len() != size).map(|position| {
        let message =
            format!("group {} has {} cells, but the first has {size}", position + 1, groups[position].len());
        InputError::malformed(message).hint(COUNT_CELLS)
    });
    Some(uneven.map_or_else(|| entry::puzzle(&entries), Err))
}
