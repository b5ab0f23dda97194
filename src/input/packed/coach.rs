//! The codes of sudoku.coach: JSON, deflated and written in base 32.

use std::io::Read;

use data_encoding::BASE32HEX_NOPAD;
use flate2::read::ZlibDecoder;
use serde_json::Value;

use super::json::items;
use super::rules::{COLORS_NOTE, Gathered};
use super::{LARGEST_JSON, damaged, glyphs, too_large};
use crate::input::InputError;
use crate::input::draft::{Draft, Found};
use crate::input::entry::{Entry, Glyph};

const WHAT: &str = "sudoku.coach code";

/// The puzzle, if a text is such a code.
pub(in crate::input) fn read(code: &str) -> Option<Found> {
    let (version, rest) = code.strip_prefix("SCv")?.split_once('_')?;
    Some(match (version.parse::<u8>().ok()?, rest.strip_prefix("32_")) {
        (7, Some(packed)) => unpack(packed).and_then(|puzzle| draft(&puzzle)),
        _ => Err(InputError::unsupported(format!(
            "this {WHAT} does not start with SCv7_32_, the only kind that is read"
        ))
        .hint("open it on the site, and copy its code or its digits from there")),
    })
}

fn unpack(packed: &str) -> Result<Value, InputError> {
    // Its last group of eight may be of any length. What fills that up lies past the end of the stream.
    let padded = packed.to_ascii_uppercase() + &"0".repeat(7 - (packed.len() + 7) % 8);
    let deflated = BASE32HEX_NOPAD.decode(padded.as_bytes()).map_err(|_| damaged(WHAT, "a puzzle"))?;
    let mut json = Vec::new();
    let inflated = ZlibDecoder::new(&deflated[..]).take(LARGEST_JSON as u64 + 1).read_to_end(&mut json);
    if json.len() > LARGEST_JSON {
        return Err(too_large(WHAT, "unpacks to more than 1 MiB"));
    }
    inflated.ok().and_then(|_| serde_json::from_slice(&json).ok()).ok_or_else(|| damaged(WHAT, "a puzzle"))
}

fn draft(puzzle: &Value) -> Found {
    let side = puzzle["gridSize"].as_u64().ok_or_else(|| damaged(WHAT, "a puzzle"))? as usize;
    let mut rules = Gathered::new(side)?;
    for constraint in items(&puzzle["givenConstraints"]) {
        match constraint["type"].as_str().unwrap_or("givenConstraints") {
            name @ ("diagonalPositive" | "diagonalNegative") => {
                rules.add_diagonal(name == "diagonalPositive", None)
            }
            "region" => {
                items(&constraint["segments"]).iter().for_each(|one| rules.add_cage("extra region", one))
            }
            name => rules.refuse(name),
        }
    }
    match puzzle.get("regions").map(|labels| serde_json::from_value::<Vec<u8>>(labels.clone())) {
        Some(Ok(labels)) if !labels.is_empty() => rules.stated.map = Some(labels),
        Some(_) => rules.refuse("a cell in no region"),
        None => {}
    }
    let stated = rules.finish()?;
    let entries = entries(puzzle, side).ok_or_else(|| damaged(WHAT, &format!("a {side}x{side} grid")))?;
    let mut draft = Draft { stated, ..Draft::of(&entries)? };
    if puzzle["givenColours"].as_str().is_some_and(|colors| colors.contains(char::is_alphanumeric)) {
        draft.note(COLORS_NOTE.to_owned());
    }
    Ok(draft)
}

/// Digits take a character each. Candidates are numbers with `-` between, in which bit n stands for the digit n.
fn entries(puzzle: &Value, side: usize) -> Option<Vec<Entry>> {
    let for_each_cell = |key: &str, read: fn(&str) -> Option<Vec<u32>>| match puzzle[key].as_str() {
        None | Some("") => Some(vec![0; side * side]),
        Some(text) => read(text).filter(|numbers| numbers.len() == side * side),
    };
    let digits = |text: &str| text.chars().map(|digit| digit.to_digit(17)).collect();
    let givens = for_each_cell("givenDigits", digits)?;
    let placed = for_each_cell("userDigits", digits)?;
    let marks =
        for_each_cell("userCellCandidates", |text| text.split('-').map(|bits| bits.parse().ok()).collect())?;
    let entry = |place: usize| match (givens[place], placed[place], marks[place] >> 1) {
        (0, 0, 0) => Entry::EMPTY,
        (0, 0, bits) => Entry::Marks(glyphs(bits as u16)),
        (0, digit, _) => Entry::Placed(Glyph::Number(digit as u8)),
        (digit, ..) => Entry::Given(Glyph::Number(digit as u8)),
    };
    Some((0..side * side).map(entry).collect())
}
