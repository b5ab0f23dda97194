//! Andoku's lines: `givens|regions|marker`. Without regions the boxes are the usual ones.

use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::grid_size::GridSize;
use crate::input::stated::Stated;

pub(super) fn read(line: &str) -> Option<Vec<Found>> {
    let mut fields = line.trim().split('|');
    let (givens, regions, marker) = (fields.next()?, fields.next()?, fields.next().unwrap_or_default());
    let is_a_marker = marker.len() <= 2 && marker.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !is_a_marker || fields.next().is_some() || (regions.is_empty() && marker.is_empty()) {
        return None;
    }
    let entries = GridSize::with_cells(givens.len())?.run(givens).ok()?;
    // A solution in that place has no two neighbors alike.
    let twins = regions.as_bytes().windows(2).filter(|pair| pair[0] == pair[1] && pair[0] != b'.').count();
    let is_a_map = regions.bytes().all(|byte| byte.is_ascii_alphanumeric()) && 4 * twins >= givens.len();
    let is_another_puzzle = regions.bytes().filter(|&byte| byte == b'0').count() > 2 * givens.len().isqrt();
    (regions.is_empty() || (is_a_map && !is_another_puzzle))
        .then(|| vec![with_rules(Draft::of(&entries), regions, marker)])
}

fn with_rules(found: Found, regions: &str, marker: &str) -> Found {
    let mut stated = if regions.is_empty() { Stated::default() } else { Stated::of_map(regions.into()) };
    for letter in marker.to_ascii_uppercase().chars() {
        match letter {
            'X' => stated.has_diagonals = true,
            'H' => stated.has_windows = true,
            'P' => return Err(InputError::variant("percent")),
            'C' => return Err(InputError::variant("color")),
            'D' => return Err(InputError::variant("center dot")),
            _ => return Err(InputError::variant(marker)),
        }
    }
    Ok(Draft { stated, ..found? })
}
