//! A trace, as input: its puzzle, its rules, the position that it starts from and its steps.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;

use super::rules;
use super::value::Json;
use crate::board::{
    Candidate, Cell, Clue, ClueKind, Digit, GlobalRule, HouseKind, MOST_CLUES, Rules, Symbols,
};
use crate::input::InputError;
use crate::input::document::Packed;
use crate::input::draft::{Draft, Found};
use crate::input::grid_size::GridSize;
use crate::input::record::Record;
use crate::input::stated::Stated;
use crate::sorting::Sort;

const LATEST_VERSION: u64 = 3;
const KEYS: [&str; 9] =
    ["version", "puzzle", "start", "struck", "houses", "clues", "rules", "symbols", "steps"];

/// The fields of a trace. Each key that is looked up would otherwise mean a pass over all its steps.
type Fields<'a> = HashMap<Cow<'a, str>, Json<'a>>;

/// The puzzle, if an object is a trace. `puzzles` reads a field that is not written as we write it.
pub(super) fn read(object: Json, puzzles: impl Fn(&str, Json) -> Vec<Packed>) -> Option<Found> {
    let fields: Fields = object.fields().filter(|(key, _)| KEYS.contains(&&**key)).collect();
    let steps = *fields.get("steps").filter(|steps| steps.is_array() || fields.contains_key("start"))?;
    let under = |key: &str| {
        let value = *fields.get(key)?;
        grid(value).or_else(|| Some(puzzles(key, value).into_iter().next()?.map(|draft| *draft)))
    };
    Some(assemble(object, &fields, steps, under("puzzle")?.ok()?, under("start")))
}

fn assemble(object: Json, fields: &Fields, steps: Json, puzzle: Draft, start: Option<Found>) -> Found {
    let field = |key: &str| fields.get(key).copied();
    if start.is_some()
        && field("version").and_then(Json::decoded::<u64>).is_some_and(|version| version > LATEST_VERSION)
    {
        return Err(InputError::unsupported("this trace is of a later version").hint("upgrade sudoku-render"));
    }
    let start = start.transpose()?;
    let in_the_start = start.iter().flat_map(|start| start.givens.digits());
    let placed = in_the_start
        .chain(puzzle.placed.iter().copied())
        .filter(|&digit| !puzzle.givens.holds(digit))
        .collect();
    let side = puzzle.side();
    let struck = field("struck").into_iter().flat_map(Json::items).map(|item| candidate(item, side));
    let Some(struck) = struck.collect() else {
        let error =
            InputError::malformed(format!("each candidate needs a row, a col and a digit from 1 to {side}"));
        return Err(error.within("struck"));
    };
    let mut stated = match field("houses") {
        Some(houses) => stated_by(houses, side).map_err(|error| error.within("houses"))?,
        None => rules::of(object),
    };
    if field("houses").is_some() {
        stated.add(variant(field("clues"), field("rules"), side)?);
    }
    stated.add(puzzle.stated.clone());
    let steps = Some(steps).filter(|steps| steps.items().next().is_some());
    let record = steps.map(|steps| Box::new(Record::of_json(steps.text())));
    let symbols = field("symbols").map(symbols).transpose()?.unwrap_or(if start.is_some() {
        Symbols::Usual
    } else {
        puzzle.symbols
    });
    Ok(Draft { placed, struck, stated, symbols, record, ..puzzle })
}

/// A grid as a trace writes it. Any is taken, however few its digits.
fn grid(value: Json) -> Option<Found> {
    let text = value.as_str()?;
    Some(Draft::of(&GridSize::with_cells(text.len())?.run(&text).ok()?))
}

fn symbols(name: Json) -> Result<Symbols, InputError> {
    let known =
        Symbols::ALL.into_iter().find(|symbols| name.as_str().is_some_and(|name| name == symbols.name()));
    known.ok_or_else(|| InputError::malformed("symbols must be 1-9A-G, 0-9A-F, A-P or 1-16"))
}

fn stated_by(houses: Json, side: usize) -> Result<Stated, InputError> {
    let map = houses.get("box").and_then(rules::map_of);
    let mut stated =
        Stated::of_map(map.ok_or_else(|| InputError::malformed("the boxes must hold each cell once"))?);
    (stated.has_diagonals, stated.has_windows) =
        (houses.get("diagonal").is_some(), houses.get("window").is_some());
    let rules = stated.rules(side as u8, &Stated::default())?;
    for (key, listed) in houses.fields().filter(|(key, _)| key != "box") {
        let kind = rules.kinds().find(|kind| kind.key() == key);
        if !kind.is_some_and(|kind| are_the_usual(listed, kind, &rules)) {
            return Err(InputError::variant(&key));
        }
    }
    Ok(stated)
}

/// The clues and the global rules.
fn variant(clues: Option<Json>, rules: Option<Json>, side: usize) -> Result<Stated, InputError> {
    let mut stated = Stated::default();
    for name in rules.into_iter().flat_map(Json::items) {
        let name = name.as_str().unwrap_or(name.text().into());
        stated.global_rules.push(GlobalRule::named(&name).ok_or_else(|| InputError::variant(&name))?);
    }
    for (index, item) in clues.into_iter().flat_map(Json::items).enumerate().take(MOST_CLUES + 1) {
        let damaged = || {
            InputError::malformed("a clue needs a kind and cells of the board")
                .within(&format!("clues[{index}]"))
        };
        let written: WrittenClue = item.decoded().ok_or_else(damaged)?;
        let kind = ClueKind::named(&written.kind).ok_or_else(|| InputError::variant(&written.kind))?;
        if written
            .cells
            .iter()
            .flatten()
            .chain(&written.digits)
            .any(|&number| !(1..=side).contains(&number.into()))
        {
            return Err(damaged());
        }
        let cells = written.cells.iter().map(|&[row, column]| Cell::in_lines(row, column)).collect();
        let digits = written.digits.iter().map(|&digit| Digit::at(usize::from(digit - 1))).collect();
        stated.clues.push((Clue { digits, ..Clue::new(kind, cells, written.value) }, None));
    }
    Ok(stated)
}

#[derive(Deserialize)]
struct WrittenClue {
    kind: String,
    cells: Vec<[u8; 2]>,
    value: Option<u16>,
    #[serde(default)]
    digits: Vec<u8>,
}

/// Whether a trace lists just those houses of a kind that the rules give.
fn are_the_usual(listed: Json, kind: HouseKind, rules: &Rules) -> bool {
    let cells = |house| rules.cells_of(house).map(|cell| [cell.row(), cell.column()]).collect();
    let usual: Vec<Vec<[u8; 2]>> = rules.houses().filter(|house| house.kind() == kind).map(cells).collect();
    let Some(mut listed) = listed.decoded::<Vec<Vec<[u8; 2]>>>() else { return false };
    listed.iter_mut().for_each(|cells| cells.order());
    listed.order();
    listed == usual
}

fn candidate(item: Json, side: usize) -> Option<Candidate> {
    let number = |key| item.get(key)?.decoded::<u8>().filter(|&number| (1..=side).contains(&number.into()));
    Some(Cell::in_lines(number("row")?, number("col")?).with(Digit::at(usize::from(number("digit")? - 1))))
}
