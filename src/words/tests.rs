//! The catalog and the code agree.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::catalog::ENGLISH;
use super::{Phrase, phrase};
use crate::board::{Candidates, Cell, Digit};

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
    let mut used: BTreeSet<_> = calls.filter_map(|call| call.split('"').next()).collect();
    let is_id = |name: &&str| name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    // A message can also be a part of others.
    used.extend(
        ENGLISH.split("{ ").filter_map(|rest| rest.split_once(" }")).map(|(name, _)| name).filter(is_id),
    );
    let defined =
        ENGLISH.lines().filter_map(|line| line.split_once(" =")).map(|(name, _)| name).filter(is_id);
    let differences: Vec<_> = used.symmetric_difference(&defined.collect()).copied().collect();
    assert!(differences.is_empty(), "{differences:?}");
}

#[test]
fn lists_read_as_english() {
    assert_eq!(Phrase::and([1_usize]).to_string(), "1");
    assert_eq!(Phrase::and([1_usize, 2]).to_string(), "1 and 2");
    assert_eq!(Phrase::or([1_usize, 2, 3]).to_string(), "1, 2 or 3");
}

#[test]
fn only_eight_takes_an() {
    let articles = Digit::all().map(|digit| phrase!("digit-indefinite", digit).to_string());
    assert_eq!(articles.filter(|text| text.starts_with("an")).collect::<Vec<_>>(), ["an 8"]);
}

#[test]
fn a_sentence_starts_with_a_capital_unless_it_starts_with_a_cell() {
    let marks: Candidates = [(0, 3), (0, 6), (1, 3), (1, 6), (68, 8)]
        .into_iter()
        .map(|(cell, digit)| Cell::at(cell).with(Digit::at(digit)))
        .collect();
    assert_eq!(
        Phrase::marks(marks).sentence().to_string(),
        "The 4 and 7 in r1c1 and r1c2, and the 9 in r5c5."
    );
    assert_eq!(Phrase::from(Cell::at(0)).sentence().to_string(), "r1c1.");
}
