//! Cells that are more than a number: objects, and lists or maps that give each one's row and column.

use std::borrow::Cow;

use super::mask;
use super::value::Json;
use super::value::simple;
use crate::input::draft::Found;
use crate::input::listed::{self, Listed};

const DIGIT_KEYS: [&str; 8] = ["value", "val", "digit", "number", "num", "v", "d", "n"];
const ROW_KEYS: [&str; 5] = ["row", "r", "y", "i", "rowindex"];
const COLUMN_KEYS: [&str; 7] = ["column", "col", "c", "x", "j", "colindex", "columnindex"];

const MOST_CELLS: usize = 256;
/// A longer object holds more than a cell.
const LONGEST_CELL: usize = 400;

/// What an object says of one cell.
pub(super) struct CellObject<'a> {
    /// There is none in an empty object.
    pub(super) digit: Option<Json<'a>>,
    pub(super) is_given: Option<bool>,
}

impl<'a> CellObject<'a> {
    pub(super) fn of(object: Json<'a>) -> Option<Self> {
        if !object.is_object() || object.text().len() > LONGEST_CELL {
            return None;
        }
        let digit = under(object, &DIGIT_KEYS).filter(|digit| digit.text().len() <= 4);
        let flag =
            |(key, value): (Cow<str>, Json)| Some(value.decoded::<bool>()? == mask::marks_givens(&key)?);
        let is_given = object.fields().find_map(flag);
        (digit.is_some() || is_given.is_some() || object.fields().next().is_none())
            .then_some(Self { digit, is_given })
    }
}

fn under<'a>(object: Json<'a>, keys: &[&str]) -> Option<Json<'a>> {
    keys.iter()
        .find_map(|wanted| object.fields().find(|(key, _)| simple(key) == *wanted))
        .map(|(_, value)| value)
}

/// The puzzle of a list of triples, of a list of objects with a row and a column, or of a map from cells.
pub(super) fn puzzle(value: Json) -> Option<Found> {
    let list: Vec<Listed> = if value.is_object() {
        value
            .fields()
            .take(MOST_CELLS + 2)
            .map(|(key, digit)| of_field(&key, digit))
            .collect::<Option<_>>()?
    } else {
        let items = value.items().take(MOST_CELLS + 2);
        // The objects may be grouped in rows or in boxes.
        let is_a_group = |item: &Json| item.items().next().is_some_and(Json::is_object);
        let members = |item: Json<'_>| {
            if is_a_group(&item) {
                item.items().take(MOST_CELLS).map(of_item).collect()
            } else {
                of_item(item).map(|cell| vec![cell])
            }
        };
        items.map(members).collect::<Option<Vec<Vec<_>>>>()?.concat()
    };
    listed::puzzle(&list)
}

fn of_item(item: Json) -> Option<Listed> {
    if item.is_array() {
        let [row, column, digit] = item.decoded()?;
        return Some(Listed { row, column, digit, is_given: true });
    }
    let cell = CellObject::of(item)?;
    let (row, column) = (number(under(item, &ROW_KEYS)?)?, number(under(item, &COLUMN_KEYS)?)?);
    Some(Listed {
        row,
        column,
        digit: cell.digit.map_or(Some(0), number)?,
        is_given: cell.is_given.unwrap_or(true),
    })
}

/// A key such as `1,2`, `(1, 2)`, `r1c2`, `12`, or `A2` with the row as a letter.
fn of_field(key: &str, digit: Json) -> Option<Listed> {
    let numbers: Vec<_> = key.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).collect();
    let (row, column) = match (key.as_bytes(), &numbers[..]) {
        (_, [row, column]) => (row.parse().ok()?, column.parse().ok()?),
        (&[row @ b'0'..=b'9', column @ b'0'..=b'9'], _) => (row - b'0', column - b'0'),
        (&[row @ (b'A'..=b'I' | b'a'..=b'i'), column @ b'1'..=b'9'], _) => {
            (row.to_ascii_uppercase() - b'A' + 1, column - b'0')
        }
        _ => return None,
    };
    Some(Listed { row, column, digit: number(digit)?, is_given: true })
}

/// A number, perhaps in quotes. Every way to write a blank gives 0.
fn number(value: Json) -> Option<u8> {
    match value.text().trim_matches('"') {
        "" | "." | "null" | "-1" => Some(0),
        text => text.parse().ok(),
    }
}
