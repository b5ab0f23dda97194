//! Lines that name rules: `Rules: diagonal, windoku`, the heading of a map, and a killer's cages.

use super::Reading;
use crate::input::stated::Stated;

const USUAL: [&str; 9] =
    ["classic", "default", "none", "normal", "regular", "standard", "sudoku", "usual", "vanilla"];

pub(super) fn read(line: &str) -> Option<Reading> {
    let line = line.trim_start_matches([' ', '\t', '#', '/', '%']).trim_end();
    let about_the_last = |stated| Some(Reading::Rules { stated, is_about_the_last: true });
    if is_cage_sums(line) {
        return about_the_last(Stated::refused("killer"));
    }
    let (key, value) = line.split_once(':').filter(|(key, _)| key.len() < 16)?;
    let stated = match key.trim().to_ascii_lowercase().as_str() {
        "regions" if value.is_empty() => {
            return about_the_last(Stated { is_jigsaw: true, ..Stated::default() });
        }
        "cage" | "cages" => return about_the_last(Stated::refused("killer")),
        "rule" | "rules" | "variant" | "constraints" => of_list(value, true)?,
        // A type may just as well be a difficulty.
        "type" => of_list(value, false)?,
        _ => return None,
    };
    Some(Reading::Rules { stated, is_about_the_last: false })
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

/// What a list of names or a few sentences say, if they speak of any rule.
fn of_list(text: &str, refuses_unknown_names: bool) -> Option<Stated> {
    let mut all: Option<Stated> = None;
    for item in text.split([',', '+', ';', '.']).map(str::trim) {
        let words: Vec<_> = item.split_whitespace().map(str::to_ascii_lowercase).collect();
        let is_no_rule =
            |word: &String| ["no", "not", "without"].contains(&&**word) || word.starts_with("symmetr");
        let named: Vec<_> = match &words[..] {
            [word] if word == "x" => Stated::named("diagonal").into_iter().collect(),
            [word] if USUAL.contains(&&**word) => vec![Stated::default()],
            [word] if refuses_unknown_names && word.len() > 3 && is_a_list(text) => {
                vec![Stated::named(item).unwrap_or_else(|| Stated::refused(item))]
            }
            [_] | [_, _] if !words.iter().any(is_no_rule) => Stated::named(item).into_iter().collect(),
            [_, _, _, ..] if !words.iter().any(is_no_rule) => {
                words.iter().filter_map(|word| Stated::named(word)).collect()
            }
            _ => Vec::new(),
        };
        named.into_iter().for_each(|stated| all.get_or_insert_default().add(stated));
    }
    all
}

/// Whether a text is only short names with commas between them, and no sentence.
fn is_a_list(text: &str) -> bool {
    text.split(',').all(|item| item.split_whitespace().count() <= 2)
}
