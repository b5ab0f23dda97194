//! English for sentences about the board.

use std::fmt::Display;

use crate::board::{Candidate, Cells, Digit, Digits, House};

/// A list of removals longer than this many characters is counted instead.
const LONGEST_REMOVALS: usize = 64;

fn join(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `a, b and c`
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, "and")
}

/// `a, b or c`
pub(crate) fn any_of(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items, "or")
}

/// `a 3`, `an 8`
pub(crate) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// `1 step`, `2 steps`
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Others' text with spaces for the characters that a terminal would obey or XML refuse.
pub(crate) fn on_one_line(text: String) -> String {
    let is_unfit = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    if text.contains(is_unfit) { text.replace(is_unfit, " ") } else { text }
}

pub(crate) fn capitalized(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `a, so b, so c`; for more than `most`, `a, so b, and 4 links later f`.
pub(crate) fn sequence(mut phrases: Vec<String>, connective: &str, most: usize) -> String {
    let rest = phrases.split_off(if phrases.len() > most { most - 2 } else { phrases.len() });
    let ending = rest.last().map(|last| format!(", and {} links later {last}", rest.len()));
    phrases.join(&format!(", {connective} ")) + &ending.unwrap_or_default()
}

/// `rows 2 and 5`, for houses of one kind.
pub(crate) fn lines(houses: &[House]) -> String {
    let kind = houses.first().map_or("", |house| house.kind().name());
    format!("{kind}s {}", all_of(houses.iter().map(|house| house.number())))
}

/// `r1c2 and r3c4`, or for many `r1c2, r3c4 and 5 more cells`.
pub(crate) fn some_cells(cells: Cells, most: usize) -> String {
    if cells.len() <= most {
        return all_of(cells.iter());
    }
    let named = cells.iter().take(most - 1).map(|cell| cell.to_string());
    all_of(named.chain([format!("{} more cells", cells.len() + 1 - most)]))
}

/// `the 4 and 7 from r1c2 and r1c3, and the 9 from r5c5`
pub(crate) fn removals(removed: &[Candidate]) -> String {
    let cells: Cells = removed.iter().map(|gone| gone.cell()).collect();
    let mut groups: Vec<(Digits, Cells)> = Vec::new();
    for cell in cells.iter() {
        let digits = removed.iter().filter(|gone| gone.cell() == cell).map(|gone| gone.digit()).collect();
        match groups.iter_mut().find(|group| group.0 == digits) {
            Some(group) => group.1 |= Cells::only(cell),
            None => groups.push((digits, Cells::only(cell))),
        }
    }
    let mut parts: Vec<_> = groups
        .iter()
        .map(|(digits, cells)| format!("the {} from {}", all_of(digits.iter()), all_of(cells.iter())))
        .collect();
    if let [_, .., last] = &mut parts[..] {
        last.insert_str(0, "and ");
    }
    let listed = parts.join(", ");
    match groups[..] {
        _ if listed.len() <= LONGEST_REMOVALS => listed,
        [(digits, _)] => format!("the {} from {} cells", all_of(digits.iter()), cells.len()),
        _ => format!("{} candidates from {} cells", removed.len(), cells.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(all_of([1]), "1");
        assert_eq!(all_of([1, 2]), "1 and 2");
        assert_eq!(any_of([1, 2, 3]), "1, 2 or 3");
    }

    #[test]
    fn only_eight_takes_an() {
        let articles: Vec<_> = Digit::all().map(a).filter(|text| text.starts_with("an")).collect();
        assert_eq!(articles, ["an 8"]);
    }
}
