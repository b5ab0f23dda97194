//! The steps of a JSON trace. Only their effects are required.

use std::collections::HashMap;
use std::fmt;

use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::board::{Candidate, Cell, Need, Puzzle, RecordedStep, Rules};
use crate::input::InputError;
use crate::input::error::excerpt;

/// An object of small numbers, such as `{"row": 1, "col": 3, "digit": 5}`.
#[derive(Deserialize)]
#[serde(expecting = "an object with a row and a col")]
struct Place {
    row: i64,
    col: i64,
    digit: Option<i64>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with place, eliminate or erase")]
struct Written {
    place: Option<Vec<Place>>,
    eliminate: Option<Vec<Place>>,
    erase: Option<Vec<Place>>,
    #[serde(alias = "name")]
    strategy: Option<String>,
    text: Option<String>,
    premises: Option<Vec<Premise>>,
    assumes_unique: Option<bool>,
    /// Other keys are passed over, since traces may gain some. These can only be effects by a wrong name.
    #[serde(rename = "eliminations", alias = "eliminated", alias = "remove", alias = "removed")]
    #[serde(alias = "placements", alias = "placed", alias = "erased", alias = "erasures")]
    misnamed: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a premise must be an object of numbers, or a sum")]
enum Premise {
    Numbers(HashMap<String, i64>),
    Sum {
        #[expect(dead_code, reason = "it only tells the form")]
        add: IgnoredAny,
    },
}

pub(super) fn steps(text: &str, puzzle: &Puzzle) -> Result<Vec<RecordedStep>, InputError> {
    // Items that hold nothing take no room, so counting them is quick.
    if serde_json::from_str::<Vec<IgnoredAny>>(text).is_ok_and(|items| items.len() > RecordedStep::MOST) {
        return Err(InputError::too_many_steps());
    }
    let mut steps = Vec::new();
    let outcome =
        serde_json::Deserializer::from_str(text).deserialize_seq(Reader { puzzle, steps: &mut steps });
    match outcome {
        Ok(()) => Ok(steps),
        Err(error) => {
            // Its line and column are those of the list alone.
            let cause = excerpt(error.to_string().split(" at line ").next().unwrap_or_default());
            Err(InputError::malformed(format!("in step {}: {cause}", steps.len() + 1))
                .hint(r#"a step looks like {"place": [{"row": 1, "col": 3, "digit": 5}]}"#))
        }
    }
}

/// Turns each step into its small form as soon as it is read.
struct Reader<'a> {
    puzzle: &'a Puzzle,
    steps: &'a mut Vec<RecordedStep>,
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of steps")
    }

    fn visit_seq<Items: SeqAccess<'de>>(self, mut items: Items) -> Result<(), Items::Error> {
        while let Some(written) = items.next_element()? {
            self.steps.push(step(written, self.puzzle).map_err(Items::Error::custom)?);
        }
        Ok(())
    }
}

fn step(written: Written, puzzle: &Puzzle) -> Result<RecordedStep, String> {
    if written.misnamed.is_some() {
        return Err("its effects must be named place, eliminate and erase".to_owned());
    } else if written.place.is_none() && written.eliminate.is_none() && written.erase.is_none() {
        return Err("it has no place, eliminate or erase".to_owned());
    }
    let rules = puzzle.rules();
    let candidates = |list: Option<Vec<Place>>| -> Result<Vec<Candidate>, String> {
        list.iter().flatten().map(|place| candidate(place, rules)).collect()
    };
    let erased: Result<Vec<_>, _> =
        written.erase.iter().flatten().map(|place| cell(place.row, place.col, rules)).collect();
    let mut step = RecordedStep::new()
        .erase(erased?)
        .place(candidates(written.place)?)
        .eliminate(candidates(written.eliminate)?);
    if let Some(name) = written.strategy {
        step = step.name(name);
    }
    if let Some(text) = written.text {
        step = step.text(text);
    }
    if let Some(premises) = written.premises {
        step = step.premises(needs(&premises, puzzle)?);
    }
    if written.assumes_unique == Some(true) {
        step = step.assuming_unique();
    }
    step.fault(puzzle.rules(), puzzle.givens()).map_or(Ok(step), |fault| Err(format!("it {fault}")))
}

/// Needs alone would not force a step that reads a clue too, so such a step gives none, and its reason is found anew.
fn needs(premises: &[Premise], puzzle: &Puzzle) -> Result<Vec<Need>, String> {
    let mut needs = Vec::new();
    for written in premises {
        match written {
            Premise::Numbers(fields) if !fields.contains_key("clue") => {
                needs.push(premise(fields, puzzle.rules())?)
            }
            _ if puzzle.clues().is_empty() => {
                return Err("a premise is about a clue, but the puzzle has none".to_owned());
            }
            _ => {}
        }
    }
    Ok(if needs.len() == premises.len() { needs } else { Vec::new() })
}

fn small(number: i64) -> u8 {
    number.try_into().unwrap_or(0)
}

fn cell(row: i64, column: i64, rules: &Rules) -> Result<Cell, String> {
    let size = rules.size();
    let fault = || format!("row {row}, col {column} is not on the board; both count from 1 to {size}");
    rules.cell(small(row), small(column)).ok_or_else(fault)
}

fn candidate(place: &Place, rules: &Rules) -> Result<Candidate, String> {
    let cell = cell(place.row, place.col, rules)?;
    let digit = place.digit.and_then(|digit| rules.digit(small(digit)));
    Ok(cell.with(digit.ok_or_else(|| format!("{cell} needs a digit from 1 to {}", rules.size()))?))
}

fn premise(fields: &HashMap<String, i64>, rules: &Rules) -> Result<Need, String> {
    let need = match (fields.get("row"), fields.get("col"), fields.get("digit")) {
        _ if fields.len() != 2 => None,
        (Some(&row), Some(&column), None) => Some(Need::Cell(cell(row, column, rules)?)),
        (.., Some(&digit)) => {
            let house =
                rules.houses().find(|house| fields.get(house.kind().key()) == Some(&house.number().into()));
            house.zip(rules.digit(small(digit))).map(|(house, digit)| Need::House(house, digit))
        }
        _ => None,
    };
    need.ok_or_else(|| "a premise must be a row and a col, or a house of this board and a digit".to_owned())
}
