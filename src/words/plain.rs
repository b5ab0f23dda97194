//! Helpers for text that does not come from the catalog: error messages, and other people's words.

use std::fmt::Display;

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

/// `1 step`, `2 steps`
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a terminal would obey a character, or XML refuse it.
pub(super) fn is_unfit(character: char) -> bool {
    character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Others' text with spaces for the characters that are unfit to print.
pub(crate) fn on_one_line(text: String) -> String {
    if text.contains(is_unfit) { text.replace(is_unfit, " ") } else { text }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let mut capitalized: String = characters.next().into_iter().flat_map(char::to_uppercase).collect();
    capitalized.push_str(characters.as_str());
    capitalized
}
