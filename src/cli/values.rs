//! Parsers for the values of options.

use std::num::NonZeroU16;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_render::{Language, Plays, Requirement, Rules};

use crate::source::Rule;

/// A parser for one of a few named values, in any letter case.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    PossibleValuesParser::new(names.clone()).map(move |chosen| {
        values[names.iter().position(|name| name.eq_ignore_ascii_case(&chosen)).unwrap_or_default()].clone()
    })
}

/// `500`, `500ms` or `0.5s`.
pub fn time(text: &str) -> Result<Duration, String> {
    const FORMS: &str = "write milliseconds as 500 or 500ms, or seconds as 0.5s";
    let text = text.trim().to_ascii_lowercase();
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
    let value: f64 = number.parse().map_err(|_| FORMS)?;
    let milliseconds = match unit.trim() {
        "" if number.contains('.') => {
            return Err(format!("a bare number is whole milliseconds; for seconds, write {number}s"));
        }
        "" | "ms" => value,
        "s" => value * 1000.0,
        _ => return Err(FORMS.to_owned()),
    };
    if milliseconds > 86_400_000.0 {
        return Err("a time can be at most a day".to_owned());
    }
    Ok(Duration::from_micros((milliseconds * 1000.0).round() as u64))
}

pub fn plays(text: &str) -> Result<Plays, String> {
    if text.eq_ignore_ascii_case("forever") {
        return Ok(Plays::Forever);
    }
    text.parse()
        .map(Plays::Times)
        .map_err(|_| format!("write a number from 1 to {}, or forever", NonZeroU16::MAX))
}

/// A width, and a height unless the style's shape gives it.
pub fn size(text: &str) -> Result<(u32, Option<u32>), String> {
    let side = |side: &str| {
        side.trim()
            .parse()
            .map_err(|_| "write pixels as 1280x720, or 1280 for the width alone; a side is at most 8192")
    };
    Ok(match text.split_once(['x', 'X', '×']) {
        Some((width, height)) => (side(width)?, Some(side(height)?)),
        None => (side(text)?, None),
    })
}

/// A box's rows and columns.
pub fn boxes(text: &str) -> Result<(u8, u8), String> {
    let shape = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| rows.trim().parse().ok().zip(columns.trim().parse().ok()));
    let (rows, columns) = shape.ok_or("write a box's rows and columns, such as 2x3")?;
    Rules::with_boxes(rows, columns).map(|_| (rows, columns)).map_err(|error| error.to_string())
}

pub fn rule(text: &str) -> Result<Rule, String> {
    match text.trim().to_ascii_lowercase().as_str() {
        "diagonal" => Ok(Rule::Diagonal),
        "windoku" => Ok(Rule::Windoku),
        "jigsaw" => Err("a jigsaw's regions come from its file, as a map after the grid".to_owned()),
        other => Err(format!("the rule {other:?} is not supported; the choices are diagonal and windoku")),
    }
}

pub fn requirement(text: &str) -> Result<Requirement, String> {
    text.parse().map_err(|error| {
        format!("{error}\nhint: write a name from --list-strategies, or a level from 1 to 7")
    })
}

pub fn language(code: &str) -> Result<Language, String> {
    Language::named(code)
        .ok_or_else(|| format!("choose {}", Language::codes().collect::<Vec<_>>().join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_milliseconds_unless_they_say_seconds() {
        for text in ["500", "500ms", "0.5s", ".5s", "500 ms", "0.5S"] {
            assert_eq!(time(text), Ok(Duration::from_millis(500)), "{text}");
        }
    }

    #[test]
    fn a_bare_fraction_gets_a_hint() {
        assert!(time("0.5").unwrap_err().ends_with("write 0.5s"));
    }

    #[test]
    fn nonsense_times_are_refused() {
        for text in ["", "s", "-5", "nan", "inf", "1e3", "1.2.3s", "5m", "99999999999999999999999"] {
            assert!(time(text).is_err(), "{text}");
        }
    }
}
