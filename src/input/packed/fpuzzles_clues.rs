//! The clues under one key of f-puzzles' JSON.

use serde_json::Value;

use super::json::items;
use super::rules::{cell, number};
use crate::board::{Cell, Clue, ClueKind, Digit};
use crate::input::InputError;
use crate::sorting::Sort;

const KINDS: [(&str, ClueKind); 15] = [
    ("killercage", ClueKind::Cage),
    ("thermometer", ClueKind::Thermometer),
    ("arrow", ClueKind::Arrow),
    ("littlekillersum", ClueKind::LittleKiller),
    ("xv", ClueKind::Xv),
    ("difference", ClueKind::WhiteDot),
    ("ratio", ClueKind::BlackDot),
    ("odd", ClueKind::Odd),
    ("even", ClueKind::Even),
    ("whispers", ClueKind::Whisper),
    ("germanwhispers", ClueKind::Whisper),
    ("renban", ClueKind::Renban),
    ("palindrome", ClueKind::Palindrome),
    ("betweenline", ClueKind::Between),
    ("quadruple", ClueKind::Quadruple),
];

/// There is no answer for a key that is no kind of ours.
pub(super) fn under(key: &str, list: &Value, side: usize) -> Option<Result<Vec<Clue>, InputError>> {
    let &(_, kind) = KINDS.iter().find(|(known, _)| *known == key && list.is_array())?;
    let mut clues = Vec::new();
    for (index, item) in items(list).iter().enumerate() {
        let Some(own) = of_an_item(kind, item, side).filter(|own| !own.is_empty()) else {
            let error = InputError::malformed(format!(
                "this clue lacks a part, or does not fit a {side}x{side} board"
            ));
            return Some(Err(error.within(&format!("{key}[{index}]"))));
        };
        clues.extend(own);
    }
    Some(Ok(clues))
}

fn of_an_item(kind: ClueKind, item: &Value, side: usize) -> Option<Vec<Clue>> {
    let cells_in =
        |list: &Value| items(list).iter().map(|name| cell(name, side)).collect::<Option<Vec<Cell>>>();
    let lines = items(&item["lines"]).iter().map(cells_in).collect::<Option<Vec<_>>>()?;
    let value = match &item["value"] {
        Value::Null => None,
        Value::String(text) if text.is_empty() => None,
        Value::String(text) if text.eq_ignore_ascii_case("x") && kind == ClueKind::Xv => Some(10),
        Value::String(text) if text.eq_ignore_ascii_case("v") && kind == ClueKind::Xv => Some(5),
        other => Some(number(other)?),
    };
    Some(match kind {
        ClueKind::Arrow => {
            // A circle of several cells is read as it is printed, from the left or the top.
            let mut circle = cells_in(&item["cells"])?;
            circle.order();
            let arrow = |line: Vec<Cell>| {
                let shaft = line.into_iter().skip_while(|cell| circle.contains(cell));
                Clue::new(kind, circle.iter().copied().chain(shaft).collect(), Some(circle.len() as u16))
            };
            lines.into_iter().map(arrow).collect()
        }
        _ if kind.is_a_line() => lines.into_iter().map(|line| Clue::new(kind, line, value)).collect(),
        ClueKind::Odd | ClueKind::Even => vec![Clue::new(kind, vec![cell(&item["cell"], side)?], None)],
        _ => {
            let digit = |value: &Value| {
                Some(Digit::at(usize::from(number(value)?).checked_sub(1).filter(|&index| index < side)?))
            };
            let digits = items(&item["values"]).iter().map(digit).collect::<Option<_>>()?;
            vec![Clue { digits, ..Clue::new(kind, cells_in(&item["cells"])?, value) }]
        }
    })
}
