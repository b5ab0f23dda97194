//! Lines that name rules: `Rules: diagonal, windoku`, a title such as `Killer Sudoku`, the heading of a map,
//! and a killer's cages.

use super::{Reach, Reading};
use crate::input::stated::Stated;

pub(super) fn read(line: &str) -> Option<Reading> {
    let line = line.trim_start_matches([' ', '\t', '#', '/', '%']).trim_end();
    let (stated, reach) = if is_cage_sums(line) {
        (Stated::refused("killer"), Reach::TheLast)
    } else if let Some((key, value)) = line.split_once(':').or_else(|| line.split_once(" - ")) {
        keyed(key, value.trim())?
    } else if let Some(item) =
        line.strip_prefix(['-', '*']).filter(|item| item.starts_with(' ') && is_short(item))
    {
        (Stated::named(item)?, Reach::ByItsPlace)
    } else {
        (title(line)?, Reach::WhatFollows)
    };
    Some(Reading::Rules(stated, reach))
}

fn keyed(key: &str, value: &str) -> Option<(Stated, Reach)> {
    if !is_short(key) {
        return None;
    }
    let stated = match key.trim().to_ascii_lowercase().as_str() {
        "regions" if value.is_empty() => {
            return Some((Stated { is_jigsaw: true, ..Stated::default() }, Reach::TheLast));
        }
        "cage" | "cages" => return Some((Stated::refused("killer"), Reach::TheLast)),
        "rule" | "rules" | "variant" | "constraints" => Stated::listed(value, true)?,
        // A type may just as well be a difficulty.
        "type" => Stated::listed(value, false)?,
        _ if ["yes", "true", "on"].iter().any(|word| value.eq_ignore_ascii_case(word)) => Stated::named(key)?,
        _ => return Some((title(key)?, Reach::WhatFollows)),
    };
    Some((stated, Reach::ByItsPlace))
}

/// A word such as "killer" or "diagonal" is also a difficulty or a symmetry, so alone it is not enough.
fn title(line: &str) -> Option<Stated> {
    let line = Some(line).filter(|line| is_short(line))?.to_ascii_lowercase();
    if ["classic sudoku", "standard sudoku"].contains(&line.as_str()) {
        return Some(Stated::default());
    }
    let is_about_rules =
        line.contains("oku") || ["anti-k", "antik", "anti k"].iter().any(|start| line.starts_with(start));
    Stated::named(&line).filter(|_| is_about_rules)
}

fn is_short(text: &str) -> bool {
    text.len() <= 24 && text.split_whitespace().count() <= 3
}

/// Whether a line is the heading of a table with a column for each puzzle's rules.
pub(in crate::input) fn heads_a_column(line: &str) -> bool {
    let is_for_rules = |field: &str| {
        ["rule", "rules", "variant", "type"].iter().any(|name| field.eq_ignore_ascii_case(name))
    };
    line.contains([',', ';', '\t'])
        && line.split([',', ';', '\t']).any(|field| is_for_rules(field.trim_matches([' ', '"'])))
}

/// `A = 15  B = 7`
fn is_cage_sums(line: &str) -> bool {
    if !line.contains('=') {
        return false;
    }
    let words: Vec<_> = line.split([' ', '\t', ',', ';', '=']).filter(|word| !word.is_empty()).collect();
    let is_sum = |pair: &[&str]| {
        let is_label = pair[0].len() == 1 && pair[0].starts_with(char::is_alphabetic);
        is_label && pair.get(1).and_then(|sum| sum.parse::<u8>().ok()).is_some_and(|sum| sum <= 45)
    };
    words.len() >= 6 && line.matches('=').count() * 2 == words.len() && words.chunks(2).all(is_sum)
}
