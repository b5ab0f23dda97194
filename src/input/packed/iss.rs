//! The strings of the Interactive Sudoku Solver: `.~R1C1_4.Thermo~R2C1~R2C2`. Only its commonest parts are read.

use serde_json::Value;

use super::damaged;
use super::rules::cell;
use crate::board::{Clue, ClueKind, GlobalRule, Grid, Rules};
use crate::input::InputError;
use crate::input::draft::{Draft, Found};

const SIDE: u8 = 9;

pub(in crate::input) fn read(word: &str) -> Option<Found> {
    let parts = word.strip_prefix('.').filter(|_| word.contains("~R"))?;
    let mut draft = Draft::of_givens(Grid::of_size(SIDE));
    Some(parts.split('.').try_for_each(|part| add(&mut draft, part)).map(|()| draft))
}

fn add(draft: &mut Draft, part: &str) -> Result<(), InputError> {
    let damaged = || damaged("Interactive Sudoku Solver string", "a 9x9 puzzle");
    let named = |name: &str| cell(&Value::from(name), SIDE.into()).ok_or_else(damaged);
    let mut words = part.split('~');
    let (kind, value) = match words.next().unwrap_or_default() {
        "" | "Given" => {
            for given in words {
                let (name, digit) = given.split_once('_').ok_or_else(damaged)?;
                let digit = digit.parse().ok().and_then(|digit| Rules::CLASSIC.digit(digit));
                draft.givens.set(named(name)?, Some(digit.ok_or_else(damaged)?));
            }
            return Ok(());
        }
        name @ ("AntiKnight" | "AntiKing") => {
            draft.stated.global_rules.push(if name == "AntiKing" {
                GlobalRule::AntiKing
            } else {
                GlobalRule::AntiKnight
            });
            return Ok(());
        }
        "Cage" => {
            let total: u16 = words.next().and_then(|total| total.parse().ok()).ok_or_else(damaged)?;
            (ClueKind::Cage, Some(total).filter(|&total| total > 0))
        }
        "Thermo" => (ClueKind::Thermometer, None),
        "Arrow" => (ClueKind::Arrow, None),
        other => return Err(InputError::variant(other)),
    };
    draft.stated.clues.push((Clue::new(kind, words.map(named).collect::<Result<_, _>>()?, value), None));
    Ok(())
}
