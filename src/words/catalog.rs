//! A language's messages, in Fluent's syntax, and the wording of a phrase with them.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::check::TAG;
use super::colored::marked;
use super::messages::{Messages, Value};
use super::phrase::{Joint, Phrase, phrase};
use crate::board::{Cell, House, HouseKind, Symbols};

pub(super) struct Catalog {
    messages: Messages,
    tag: OnceLock<String>,
    // These are asked for many times in every sentence, so they are worded once.
    cells: [OnceLock<String>; Cell::COUNT],
    houses: [OnceLock<String>; House::COUNT],
    labels: [OnceLock<String>; House::COUNT],
    separators: [OnceLock<Separators>; Joint::COUNT],
}

/// What stands between the items of a list.
struct Separators {
    usual: String,
    last: String,
}

impl Catalog {
    /// `language` decides the plural forms. A later source overrides an earlier one, and all are sound.
    pub(super) fn new(language: &str, sources: &[&str]) -> Self {
        Self {
            messages: Messages::new(language, sources),
            tag: OnceLock::new(),
            cells: [const { OnceLock::new() }; Cell::COUNT],
            houses: [const { OnceLock::new() }; House::COUNT],
            labels: [const { OnceLock::new() }; House::COUNT],
            separators: [const { OnceLock::new() }; Joint::COUNT],
        }
    }

    pub(super) fn tag(&self) -> &str {
        self.tag.get_or_init(|| self.message(TAG, &[], Symbols::Numbers))
    }

    pub(super) fn word<'a>(&'a self, phrase: &'a Phrase, symbols: Symbols) -> Cow<'a, str> {
        let owned = |phrase: Phrase| self.word(&phrase, symbols).into_owned();
        match phrase {
            Phrase::Message(id, values) => self.message(id, values, symbols).into(),
            Phrase::Verbatim(text) => text.into(),
            Phrase::Choice(word) => (*word).into(),
            Phrase::Number(number) => number.to_string().into(),
            Phrase::Digit(digit) => symbols.of(*digit).into(),
            Phrase::Cell(cell) => {
                let [row, column] =
                    [HouseKind::Row, HouseKind::Column].map(|kind| Phrase::Label(cell.line(kind)));
                self.cells[cell.index()].get_or_init(|| owned(phrase!("cell", row, column))).into()
            }
            Phrase::House(house) => {
                let (kind, number) = (house.kind().name(), Phrase::Label(*house));
                self.houses[house.index()].get_or_init(|| owned(phrase!("house", kind, number))).into()
            }
            Phrase::Label(house) => self.labels[house.index()].get_or_init(|| owned(label(*house))).into(),
            Phrase::Case(number) if symbols == Symbols::Numbers => {
                owned(phrase!("case-name", number = *number)).into()
            }
            Phrase::Case(number) => owned(phrase!("case-name-among-letters", number = *number)).into(),
            Phrase::List(joint, items) => self.list(*joint, items, symbols),
            Phrase::Colored(hue, inner) => marked(&self.word(inner, symbols), *hue).into(),
        }
    }

    fn message(&self, id: &str, values: &[(&'static str, Phrase)], symbols: Symbols) -> String {
        let mut arguments = Vec::with_capacity(values.len());
        for (name, value) in values {
            let text = self.word(value, symbols);
            let may_be_a_number = matches!(value, Phrase::Number(_) | Phrase::Digit(_) | Phrase::Label(_));
            match text.parse::<usize>() {
                Ok(number) if may_be_a_number => arguments.push((*name, Value::Number(number))),
                _ => arguments.push((*name, Value::Text(text))),
            }
        }
        let text = self.messages.fill(id, &arguments);
        // A long message may go on over several lines of the catalog.
        if text.contains('\n') { text.replace('\n', " ") } else { text }
    }

    fn list<'a>(&'a self, joint: Joint, items: &'a [Phrase], symbols: Symbols) -> Cow<'a, str> {
        if let [only] = items {
            return self.word(only, symbols);
        }
        let for_a_digit;
        let last = items.last().map(|last| if let Phrase::Colored(_, inner) = last { inner } else { last });
        let separators = if let Some(last @ Phrase::Digit(_)) = last {
            for_a_digit = self.separators_of(joint, last.clone(), symbols);
            &for_a_digit
        } else {
            self.separators[joint as usize].get_or_init(|| self.separators_of(joint, "".into(), symbols))
        };
        let mut text = String::new();
        for (position, item) in items.iter().enumerate() {
            if position > 0 {
                text += if position + 1 == items.len() { &separators.last } else { &separators.usual };
            }
            text += &self.word(item, symbols);
        }
        text.into()
    }

    fn separators_of(&self, joint: Joint, next: Phrase, symbols: Symbols) -> Separators {
        let (usual, last) = match joint {
            Joint::And => (phrase!("list-comma"), phrase!("list-and", next)),
            Joint::Or => (phrase!("list-comma"), phrase!("list-or", next)),
            Joint::Commas => (phrase!("list-comma"), phrase!("list-comma")),
            Joint::Clauses => (phrase!("list-clause"), phrase!("list-last-clause")),
            Joint::Sentences | Joint::Paragraphs => (phrase!("list-sentence"), phrase!("list-sentence")),
        };
        let [usual, last] = [usual, last].map(|phrase| self.word(&phrase, symbols).into_owned());
        Separators { usual, last }
    }
}

fn label(house: House) -> Phrase {
    let number = usize::from(house.number());
    match house.kind() {
        HouseKind::Row => phrase!("row-name", number),
        HouseKind::Column => phrase!("column-name", number),
        _ => number.into(),
    }
}
