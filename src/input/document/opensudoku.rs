//! The games that OpenSudoku and OpenSudoku 2 export.

use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyph};

/// A saved game: a version, then for each cell its value, its notes and whether it is editable.
/// Version 4 has two kinds of notes, and version 5 a color too. The notes are whatever the player jotted
/// down, so they strike nothing out.
pub(super) fn saved_game(data: &str) -> Option<Found> {
    let (version, cells) = data.trim_start().strip_prefix("version: ")?.split_at_checked(1)?;
    let fields: Vec<_> = cells.trim_start().split('|').filter(|field| !field.is_empty()).collect();
    let width = match version {
        "4" | "5" if fields.len() / 81 == 3 => 3,
        "4" => 4,
        "5" => 5,
        _ => 3,
    };
    let cell = |fields: &[&str]| match (fields[0].parse(), fields[width - 1]) {
        (Ok(0), _) => Ok(Entry::EMPTY),
        (Ok(digit @ 1..=9), "0") => Ok(Entry::Bare(Glyph::Number(digit))),
        (Ok(digit @ 1..=9), "1") => Ok(Entry::Placed(Glyph::Number(digit))),
        _ => Err(InputError::not_a_cell(&fields.join("|"), 9)),
    };
    if version > "5" && fields.len() / 81 != width {
        return Some(Err(InputError::unsupported(format!(
            "this is a saved game of OpenSudoku's version {version}"
        ))
        .hint("versions 1 to 5 are supported")));
    }
    let entries: Result<Vec<_>, _> = fields.chunks_exact(width).take(81).map(cell).collect();
    Some(entries.and_then(|entries| Draft::of(&entries)))
}
