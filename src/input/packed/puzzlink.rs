//! The links of puzz.link and pzv.jp, whose query is a kind of puzzle, any flags, the size and the cells.

use super::damaged;
use crate::board::Rules;
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyph};
use crate::input::error::excerpt;

/// The puzzle, if a query is of that form.
pub(in crate::input) fn read(query: &str) -> Option<Found> {
    let (kind, rest) = query.split_once('/')?;
    let kind = kind.trim_end_matches("_edit").trim_end_matches("_play");
    let mut fields = rest.split('/').skip_while(|field| field.parse::<u8>().is_err());
    let columns: u8 = fields.next()?.parse().ok()?;
    let rows: u8 = fields.next()?.parse().ok()?;
    let side = usize::from(rows);
    Some(if kind != "sudoku" {
        Err(InputError::unsupported(format!("this puzz.link puzzle is no Sudoku, but {:?}", excerpt(kind))))
    } else if rest.starts_with("v:") {
        Err(InputError::unsupported(
            "this puzz.link puzzle is marked as a variant, whose rules the link does not hold",
        ))
    } else if rows == columns && !Rules::offers_size(side) {
        Err(InputError::other_size(side))
    } else {
        match entries(fields.next().unwrap_or_default(), side).filter(|_| rows == columns) {
            Some(entries) => Draft::of(&entries),
            None => Err(damaged("puzz.link link", "a square grid")),
        }
    })
}

/// A digit is in base 16, and 16 itself is `-10`. A later letter is so many blanks, from 1 for `g`, and `.` is
/// a question mark, which says nothing.
fn entries(packed: &str, side: usize) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    for character in packed.replace("-10", "+").replace('.', "g").chars().take(side * side + 1) {
        match character {
            '+' => entries.push(Entry::Given(Glyph::Number(16))),
            'g'..='z' => entries.extend(('g'..=character).map(|_| Entry::EMPTY)),
            '1'..='9' | 'a'..='f' => entries.push(Entry::Given(Glyph::Number(character.to_digit(16)? as u8))),
            _ => return None,
        }
    }
    (entries.len() == side * side).then_some(entries)
}
