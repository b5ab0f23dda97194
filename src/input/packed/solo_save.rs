//! Solo's saved games: lines of a key, a length and a value, with the game id and every move.

use super::{glyphs, solo};
use crate::board::{Cell, Digit, Digits, RecordedStep, Symbols};
use crate::input::InputError;
use crate::input::block::{Cut, Form};
use crate::input::draft::{Draft, Found};
use crate::input::error::excerpt;
use crate::input::lines::Lines;

const MOST_LINES: usize = 100_000;

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    field(lines.line(0)?).filter(|(key, value)| key == "SAVEFILE" && value.starts_with("Simon Tatham"))?;
    let mut fields = Vec::new();
    while fields.len() < MOST_LINES
        && let Some(next) = lines.line(fields.len() + 1).and_then(field).filter(|(key, _)| key != "SAVEFILE")
    {
        fields.push(next);
    }
    let number = lines.number(0);
    let found = game(&fields).map(|draft| draft.on_line(Some(number))).map_err(|error| error.at(number, ""));
    Some(Cut::of_grids(fields.len() + 1, vec![found], Form::Item))
}

/// A key is padded to eight characters.
fn field(line: &str) -> Option<(String, String)> {
    let (key, rest) = line.split_at_checked(8)?;
    let (length, value) = rest.strip_prefix(':')?.split_once(':')?;
    length.parse::<usize>().is_ok().then(|| (key.trim_end().to_owned(), value.trim_end().to_owned()))
}

fn game(fields: &[(String, String)]) -> Found {
    let damaged = |how: &str| InputError::malformed(format!("this saved game of Solo {how}"));
    let value = |wanted: &str| match fields.iter().find(|(key, _)| key == wanted) {
        Some((_, value)) => Ok(value.as_str()),
        None => Err(damaged(&format!("has no {wanted} line"))),
    };
    if value("GAME")? != "Solo" {
        let name = excerpt(value("GAME")?);
        return Err(InputError::unsupported(format!("this is a saved game of {name:?}, not of Solo")));
    }
    // PARAMS is for the next new game.
    let id = format!("{}:{}", value("CPARAMS")?, value("DESC")?);
    let mut draft = solo::read(&id).ok_or_else(|| damaged("has a damaged DESC line"))??;
    // The start is the first state. The moves past the current state were undone.
    let states: usize = value("STATEPOS")?.parse().unwrap_or(0);
    let moves: Vec<_> =
        fields.iter().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(&&**key)).collect();
    let made = moves
        .get(..states.wrapping_sub(1))
        .ok_or_else(|| damaged("is cut short, or is over 100,000 lines"))?;
    let since_restart = made.rsplit(|(key, _)| key == "RESTART").next().unwrap_or_default();
    let mut marks = vec![0; draft.side().pow(2)];
    for (key, text) in since_restart {
        if key == "SOLVE" {
            draft.note("the answer that Solo's Solve command filled in is not used".to_owned());
            break;
        }
        play(text, &mut draft, &mut marks)
            .ok_or_else(|| damaged(&format!("has {:?} as a move", excerpt(text))))?;
    }
    // Marks come and go, so only the last state of them is a step.
    let mut struck = Vec::new();
    for (cell, bits) in draft.givens.cells().zip(marks).filter(|&(_, bits)| bits != 0) {
        let kept: Digits = glyphs(bits).iter().map(|glyph| glyph.digit(Symbols::Usual)).collect();
        struck.extend((Digits::up_to(draft.givens.size()) - kept).iter().map(|digit| cell.with(digit)));
    }
    if !struck.is_empty() {
        draft.record().add_saved(RecordedStep::new().eliminate(struck));
    }
    Ok(draft)
}

/// `R2,0,7` puts a 7 in r1c3, where 0 empties the cell, `P2,0,7` turns that pencil mark on or off, and `M` turns
/// all of them on.
fn play(text: &str, draft: &mut Draft, marks: &mut [u16]) -> Option<()> {
    let size = draft.givens.size();
    if text == "M" {
        marks.fill(u16::MAX >> (16 - size));
        return Some(());
    }
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers: Vec<u8> = numbers.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [column, row, digit] = numbers.try_into().ok()?;
    let cell = (row < size && column < size && digit <= size).then(|| Cell::in_lines(row + 1, column + 1))?;
    let cell_marks = &mut marks[usize::from(row) * usize::from(size) + usize::from(column)];
    let step = match (kind, digit) {
        _ if draft.givens.get(cell).is_some() => return None,
        ("P", 1..) => {
            *cell_marks ^= 1 << (digit - 1);
            return Some(());
        }
        ("P" | "R", 0) => RecordedStep::new().erase([cell]),
        ("R", _) => RecordedStep::new().place([cell.with(Digit::at(usize::from(digit) - 1))]),
        _ => return None,
    };
    *cell_marks = 0;
    draft.record().add_saved(step);
    Some(())
}
