//! Lines that speak of rules: `Rules: diagonal, windoku`, a title such as `Killer Sudoku`, the heading of a map or of
//! a table's column, a killer's cages, and sentences.

use crate::input::block::{Block, Reach};
use crate::input::rule_words;
use crate::input::stated::Stated;

pub(super) fn read(text: &str, number: u64) -> Option<Vec<Block>> {
    let line = text.trim_start_matches([' ', '\t', '#', '/', '%']).trim_end_matches([' ', '\t', ',', ';']);
    let (stated, reach) = if is_cage_sums(line) {
        (Stated::named("killer")?, Reach::TheLast)
    } else if let Some(block) = of_a_header(line) {
        return Some(vec![block]);
    } else if let Some((key, value)) = line.split_once(':').or_else(|| line.split_once(" - ")) {
        keyed(key, value.trim())?
    } else if let Some(item) =
        line.strip_prefix(['-', '*']).filter(|item| item.starts_with(' ') && is_short(item))
    {
        (Stated::named(item)?, Reach::ByItsPlace)
    } else {
        (title(line)?, Reach::WhatFollows)
    };
    Some(vec![Block::Rules(stated.with_errors(|error| error.at(number, text)), reach)])
}

/// A note on a sentence that tells of a variant's rules.
pub(super) fn in_words(line: &str, number: u64) -> Option<Block> {
    rule_words::tell_of_a_variant(line)
        .then(|| Block::Note(format!("line {number} {}", rule_words::note(line))))
}

fn keyed(key: &str, value: &str) -> Option<(Stated, Reach)> {
    if !is_short(key) {
        return None;
    }
    let stated = match key.trim().to_ascii_lowercase().as_str() {
        "regions" if value.is_empty() => {
            return Some((Stated { is_jigsaw: true, ..Stated::default() }, Reach::TheLast));
        }
        "cage" | "cages" => return Some((Stated::named("killer")?, Reach::TheLast)),
        "rule" | "rules" | "variant" | "constraints" if !value.is_empty() => Stated::described(value),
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

/// What the header of a table says of its puzzles: that they have cages or the like, or that a column names their rules.
fn of_a_header(line: &str) -> Option<Block> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    const LONGEST: usize = 400;
    if line.len() > LONGEST || !line.contains(SEPARATORS) || line.contains([':', '.']) {
        return None;
    }
    let names: Vec<_> =
        line.split(SEPARATORS).map(|name| name.trim_matches([' ', '"']).to_ascii_lowercase()).collect();
    if !names.iter().all(|name| {
        name.len() <= 24 && !name.contains(' ') && !name.starts_with(|c: char| c.is_ascii_digit())
    }) {
        return None;
    }
    let is_for_clues =
        |name: &&String| ["cage", "thermo", "arrow"].iter().any(|start| name.starts_with(start));
    if let Some(name) = names.iter().find(is_for_clues) {
        return Some(Block::Rules(Stated::named(name)?, Reach::WhatFollows));
    }
    let is_for_rules = |name: &String| ["rule", "rules", "variant", "type"].contains(&name.as_str());
    names.iter().any(is_for_rules).then_some(Block::ColumnOfRules)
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
