//! Phrases as they are said aloud. What is written for the eye, such as `r5c9` or `#3`, gets words.

use super::catalog::Catalog;
use super::colored::{Colored, Hue, unmarked};
use super::phrase::{Joint, Phrase, phrase};
use super::plain::capitalized;
use super::script;
use crate::board::{Cell, HouseKind, Symbols};

const UNSAID: Phrase = Phrase::Verbatim(String::new());

/// A phrase in the words of a speaker. No line may break at the spaces within a cell's name.
pub(super) fn say(phrase: &Phrase, catalog: &Catalog, symbols: Symbols) -> String {
    let write = |phrase: &Phrase| unmarked(catalog.word(phrase, symbols));
    with_capitals(&Colored::from_marked(&catalog.word(&for_the_ear(phrase, &write), symbols)))
}

fn for_the_ear(phrase: &Phrase, write: &dyn Fn(&Phrase) -> String) -> Phrase {
    match phrase {
        Phrase::Cell(cell) => cell_in_words(*cell, write),
        Phrase::Colored(hue, inner) => for_the_ear(inner, write).in_hue(*hue),
        Phrase::Message(id, values) => {
            message(id, values.iter().map(|(name, value)| (*name, for_the_ear(value, write))).collect())
        }
        Phrase::List(joint, items) => {
            let mut spoken: Vec<_> = items.iter().map(|item| for_the_ear(item, write)).collect();
            spoken.retain(|item| *item != UNSAID);
            if matches!(joint, Joint::And | Joint::Or | Joint::Commas) && items.iter().all(is_a_cell) {
                list_of_cells(*joint, spoken)
            } else if matches!(joint, Joint::And | Joint::Or) && items.windows(2).any(sounds_like_a_cell) {
                list_without_commas(*joint, spoken)
            } else if *joint == Joint::Commas && items.iter().any(is_a_link) {
                list_of_links(spoken)
            } else {
                Phrase::List(*joint, spoken.into())
            }
        }
        other => other.clone(),
    }
}

/// It has a color only so that [`with_capitals`] can find it.
fn cell_in_words(cell: Cell, write: &dyn Fn(&Phrase) -> String) -> Phrase {
    let row = cell.line(HouseKind::Row);
    let number = Phrase::Label(cell.line(HouseKind::Column));
    let words = write(&phrase!("spoken-cell", row, kind = HouseKind::Column.name(), number));
    Phrase::verbatim(words.replace(' ', script::NO_BREAK_SPACE)).in_hue(Hue::Ink)
}

fn uncolored(phrase: &Phrase) -> &Phrase {
    match phrase {
        Phrase::Colored(_, inner) => uncolored(inner),
        _ => phrase,
    }
}

fn is_a_cell(phrase: &Phrase) -> bool {
    matches!(uncolored(phrase), Phrase::Cell(_))
}

/// Whether two items of a list are a row and then a column.
fn sounds_like_a_cell(pair: &[Phrase]) -> bool {
    let is_a = |kind, item| matches!(uncolored(item), Phrase::House(house) if house.kind() == kind);
    is_a(HouseKind::Row, &pair[0]) && is_a(HouseKind::Column, &pair[1])
}

/// `row 5 or column 9 or box 6`
fn list_without_commas(joint: Joint, items: Vec<Phrase>) -> Phrase {
    items.into_iter().reduce(|earlier, next| Phrase::List(joint, [earlier, next].into())).unwrap_or(UNSAID)
}

/// A cell in words has a comma of its own, so a list of them needs a longer pause.
fn list_of_cells(joint: Joint, mut cells: Vec<Phrase>) -> Phrase {
    // The last comes after its "and" or its "or".
    let last = if joint == Joint::Commas { None } else { cells.pop() };
    let others = cells.into_iter().reduce(|earlier, next| phrase!("spoken-cells", earlier, next));
    Phrase::List(joint, others.into_iter().chain(last).collect())
}

fn is_a_link(phrase: &Phrase) -> bool {
    matches!(uncolored(phrase), Phrase::Message("link", _))
}

fn list_of_links(links: Vec<Phrase>) -> Phrase {
    Phrase::commas(links.into_iter().reduce(|earlier, next| phrase!("spoken-links", earlier, next)))
}

/// A message, or the one that is said in its place.
fn message(id: &'static str, values: Vec<(&'static str, Phrase)>) -> Phrase {
    let value = |wanted: &str| {
        let given = values.iter().find(|(name, _)| *name == wanted);
        given.expect("a test finds that every call gives a message all its values").1.clone()
    };
    match id {
        "link-number" => phrase!("spoken-link-number", number = value("number")),
        "fact-by-house" => phrase!("spoken-fact-by-house", fact = value("fact"), house = value("house")),
        // Nobody could follow "in row 5, row 5, column 9 or row 5, column 8 is 8".
        "fact-house-places" => {
            phrase!("fact-house-has", house = value("house"), digit = value("digit"), cells = value("cells"))
        }
        "outcome-place" => phrase!(
            "spoken-outcome-place",
            cell = value("cell"),
            digit = value("digit"),
            house = value("house"),
        ),
        "cases-leave-one" => {
            phrase!("spoken-cases-leave-one", case = value("case"), outcome = value("outcome"))
        }
        "lesson-use" => phrase!("spoken-lesson-use", technique = value("technique"), count = value("count")),
        // Spoken cells need no key.
        "cell-names" | "course-cell-names" => UNSAID,
        // The written one goes on to tell how a cell's name is read.
        "introduction" => phrase!(
            "spoken-introduction",
            givens = value("givens"),
            count = value("count"),
            kinds = value("kinds"),
            range = value("range"),
        ),
        _ => Phrase::Message(id, values.into()),
    }
}

/// The catalogs start sentences with `r5c9` as it is, but "row 5" needs a capital there. Without one,
/// eSpeak NG takes the full stop before it for an abbreviation's, and does not pause.
fn with_capitals(colored: &Colored) -> String {
    let mut text = String::new();
    for run in &colored.0 {
        let starts_a_sentence = text.is_empty() || (text.ends_with(' ') && script::ends_a_sentence(&text));
        if run.hue.is_some() && starts_a_sentence {
            text += &capitalized(&run.text);
        } else {
            text += &run.text;
        }
    }
    text
}
