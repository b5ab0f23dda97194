//! English for sentences about the board.

use std::fmt::Display;

use crate::board::Digit;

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

pub(crate) fn capitalized(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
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
