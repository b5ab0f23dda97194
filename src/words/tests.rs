//! The catalog and the code agree.

use std::fs;
use std::path::Path;

use super::catalog::{ENGLISH, TAG};
use super::check::{self, Definitions};
use super::{Language, Narrator, Phrase, phrase};
use crate::board::{Candidates, Cell, Digit, Symbols};
use crate::sorting::distinct;

fn in_language(code: &str, phrase: Phrase) -> String {
    Narrator::new(&Language::named(code).unwrap(), Symbols::Numbers).say(&phrase)
}

fn in_english(phrase: Phrase) -> String {
    in_language("en", phrase)
}

fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

#[test]
fn the_catalog_has_every_message_that_the_code_asks_for_and_no_other() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = code.split(concat!("phrase", "!(")).filter_map(|call| call.trim_start().strip_prefix('"'));
    let mut used: Vec<_> = calls.filter_map(|call| call.split('"').next()).collect();
    let english = check::definitions(ENGLISH).unwrap();
    // A message can also be a part of others.
    used.extend(english.values().flat_map(|message| &message.survey.messages));
    used.push(TAG);
    let missing: Vec<_> = used.iter().filter(|id| !english.contains_key(*id)).collect();
    let unused: Vec<_> = english.keys().filter(|id| !used.contains(id)).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}

/// The names of the values in a call of the macro, from the text after its id.
fn names_given(rest: &str) -> Vec<&str> {
    let mut names = Vec::new();
    let mut depth = 0;
    for (at, character) in rest.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                names.extend(
                    rest[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next(),
                );
            }
            _ => {}
        }
    }
    names
}

#[test]
fn every_call_gives_its_message_all_the_values_that_a_catalog_may_use() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = check::definitions(ENGLISH).unwrap();
    let mut missing = Vec::new();
    for (at, opening) in code.match_indices(concat!("phrase", "!(")) {
        let call = &code[at + opening.len()..];
        let Some((id, rest)) = call.trim_start().strip_prefix('"').and_then(|call| call.split_once('"'))
        else {
            continue;
        };
        let given = names_given(rest);
        let promised = check::given_to(&english, id).into_iter();
        missing.extend(promised.filter(|name| !given.contains(name)).map(|name| format!("{id} ${name}")));
    }
    assert!(missing.is_empty(), "{missing:?}");
}

/// The values that a message prints or chooses by, itself or through other messages.
fn values_used<'a>(catalog: &Definitions<'a>, id: &str) -> Vec<&'a str> {
    let survey = &catalog[id].survey;
    let inner = survey.messages.iter().flat_map(|inner| values_used(catalog, inner));
    distinct(survey.variables.iter().copied().chain(inner))
}

#[test]
fn every_language_has_every_message_with_the_right_values() {
    let english = check::definitions(ENGLISH).unwrap();
    for language in Language::codes().filter_map(Language::named) {
        // This refuses a value that a message is not given.
        assert_eq!(check::catalog(language.source()).as_deref(), Ok(language.tag()));
        let own = check::definitions(language.source()).unwrap();
        assert!(own.keys().eq(english.keys()), "{language:?}");
        let mut left_out = Vec::new();
        for id in english.keys() {
            let (wanted, used) = (values_used(&english, id), values_used(&own, id));
            // A count only chooses a plural form, and not every language has one. A strategy's English name
            // gives way to its heading.
            let lost = wanted
                .iter()
                .filter(|name| !used.contains(name) && !name.contains("count") && **name != "strategy");
            left_out.extend(lost.map(|name| format!("{id} ${name}")));
        }
        assert!(left_out.is_empty(), "{language:?}: {left_out:?}");
    }
}

#[test]
fn lists_read_as_english() {
    assert_eq!(in_english(Phrase::and([1_usize])), "1");
    assert_eq!(in_english(Phrase::and([1_usize, 2])), "1 and 2");
    assert_eq!(in_english(Phrase::or([1_usize, 2, 3])), "1, 2 or 3");
}

#[test]
fn each_language_has_its_own_lists() {
    let choices = |code| in_language(code, Phrase::or([1, 2, 7].map(Digit::at)));
    assert_eq!(["de", "es", "fr", "zh"].map(choices), ["2, 3 oder 8", "2, 3 u 8", "2, 3 ou 8", "2、3或8"]);
}

#[test]
fn only_eight_takes_an() {
    let articles = Digit::all().map(|digit| in_english(phrase!("digit-indefinite", digit)));
    assert_eq!(articles.filter(|text| text.starts_with("an")).collect::<Vec<_>>(), ["an 8"]);
}

#[test]
fn a_sentence_starts_with_a_capital_unless_it_starts_with_a_cell() {
    let marks: Candidates = [(0, 3), (0, 6), (1, 3), (1, 6), (68, 8)]
        .into_iter()
        .map(|(cell, digit)| Cell::at(cell).with(Digit::at(digit)))
        .collect();
    assert_eq!(
        in_english(Phrase::marks(marks).sentence()),
        "The 4 and 7 in r1c1 and r1c2, and the 9 in r5c5."
    );
    assert_eq!(in_english(Phrase::from(Cell::at(0)).sentence()), "r1c1.");
}
