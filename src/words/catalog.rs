//! A language's messages, in Fluent's syntax, and the wording of a phrase with them.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::colored::write_marked;
use super::messages::{Messages, Value, Values};
use super::phrase::{Joint, Phrase, phrase};
use crate::board::{Cell, House, HouseKind, LARGEST_SIZE, Symbols};

pub(super) const ENGLISH: &str = include_str!("catalogs/en.ftl");
pub(super) const RETIRED: &str = include_str!("catalogs/retired.ftl");
/// The id of the message that is a catalog's language tag.
pub(super) const TAG: &str = "language-tag";
/// Few sentences have more bytes.
const USUAL_LENGTH: usize = 256;

pub(super) struct Catalog {
    messages: Messages,
    tag: OnceLock<String>,
    // These are asked for many times in every sentence, so they are worded once.
    cells: [OnceLock<String>; Cell::COUNT],
    houses: [OnceLock<String>; House::COUNT],
    labels: [OnceLock<String>; House::COUNT],
    /// For each joint, those before each digit, and then those before anything else.
    separators: [[OnceLock<Separators>; LARGEST_SIZE + 1]; Joint::COUNT],
}

/// What stands between the items of a list.
#[derive(Clone)]
struct Separators {
    usual: String,
    last: String,
}

impl Catalog {
    /// Its parts are those of [`Messages::new`].
    pub(super) fn new(language: &str, built_in: &[&'static str], own: &str) -> Self {
        Self {
            messages: Messages::new(language, built_in, own),
            tag: OnceLock::new(),
            cells: [const { OnceLock::new() }; Cell::COUNT],
            houses: [const { OnceLock::new() }; House::COUNT],
            labels: [const { OnceLock::new() }; House::COUNT],
            separators: [const { [const { OnceLock::new() }; LARGEST_SIZE + 1] }; Joint::COUNT],
        }
    }

    pub(super) fn tag(&self) -> &str {
        self.tag
            .get_or_init(|| self.word(&Phrase::Message(TAG, Arc::default()), Symbols::Numbers).into_owned())
    }

    pub(super) fn word<'a>(&'a self, phrase: &'a Phrase, symbols: Symbols) -> Cow<'a, str> {
        let owned = |phrase: Phrase| self.word(&phrase, symbols).into_owned();
        match phrase {
            Phrase::Verbatim(text) => text.into(),
            Phrase::Choice(word) => (*word).into(),
            Phrase::Number(number) => number.to_string().into(),
            Phrase::Digit(digit) => symbols.of(*digit).into(),
            Phrase::Cell(cell) => {
                let line = |kind| Phrase::Label(cell.line(kind));
                let name =
                    || owned(phrase!("cell", row = line(HouseKind::Row), column = line(HouseKind::Column)));
                self.cells[cell.index()].get_or_init(name).into()
            }
            Phrase::House(house) => {
                let name =
                    || owned(phrase!("house", kind = house.kind().name(), number = Phrase::Label(*house)));
                self.houses[house.index()].get_or_init(name).into()
            }
            Phrase::Label(house) => self.labels[house.index()].get_or_init(|| owned(label(*house))).into(),
            Phrase::Case(number) if symbols == Symbols::Numbers => {
                owned(phrase!("case-name", number = *number)).into()
            }
            Phrase::Case(number) => owned(phrase!("case-name-among-letters", number = *number)).into(),
            Phrase::Message(..) | Phrase::List(..) | Phrase::Colored(..) => {
                let mut text = String::with_capacity(USUAL_LENGTH);
                self.write(phrase, symbols, &mut text);
                // A long message may go on over several lines of the catalog.
                if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
            }
        }
    }

    /// Adds a phrase to a text. Its parts go straight there, with no string of their own.
    fn write(&self, phrase: &Phrase, symbols: Symbols, text: &mut String) {
        match phrase {
            Phrase::Message(id, values) => {
                self.messages.fill(id, &Arguments { catalog: self, values, symbols }, text)
            }
            Phrase::List(joint, items) => self.write_list(*joint, items, symbols, text),
            Phrase::Colored(hue, inner) => write_marked(*hue, text, |text| self.write(inner, symbols, text)),
            _ => *text += &self.word(phrase, symbols),
        }
    }

    fn write_list(&self, joint: Joint, items: &[Phrase], symbols: Symbols, text: &mut String) {
        let Some((last, earlier)) = items.split_last() else { return };
        if !earlier.is_empty() {
            let separators = self.separators_before(last, joint, symbols);
            for (position, item) in (1..).zip(earlier) {
                self.write(item, symbols, text);
                *text += if position == earlier.len() { &separators.last } else { &separators.usual };
            }
        }
        self.write(last, symbols, text);
    }

    /// The word before a list's last item can depend on it, if it is a digit: Spanish has "7 u 8".
    fn separators_before(&self, last: &Phrase, joint: Joint, symbols: Symbols) -> Cow<'_, Separators> {
        let last = if let Phrase::Colored(_, inner) = last { inner } else { last };
        let [known @ .., usual] = &self.separators[joint as usize];
        let for_the_digit = || self.separators_of(joint, last.clone(), symbols);
        match last {
            Phrase::Digit(digit) if symbols == Symbols::Numbers => {
                Cow::Borrowed(known[digit.index()].get_or_init(for_the_digit))
            }
            Phrase::Digit(_) => Cow::Owned(for_the_digit()),
            _ => Cow::Borrowed(usual.get_or_init(|| self.separators_of(joint, "".into(), symbols))),
        }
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

/// The values of one message.
struct Arguments<'a> {
    catalog: &'a Catalog,
    values: &'a [(&'static str, Phrase)],
    symbols: Symbols,
}

impl Arguments<'_> {
    fn named(&self, name: &str) -> Option<&Phrase> {
        self.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    fn value<'a>(&'a self, phrase: &'a Phrase) -> Value<'a> {
        if let Phrase::Number(number) = phrase {
            return Value::Number(*number);
        }
        let text = self.catalog.word(phrase, self.symbols);
        let may_be_a_number = matches!(phrase, Phrase::Digit(_) | Phrase::Label(_));
        match text.parse() {
            Ok(number) if may_be_a_number => Value::Number(number),
            _ => Value::Text(text),
        }
    }
}

impl Values for Arguments<'_> {
    fn get(&self, name: &str) -> Option<Value<'_>> {
        Some(self.value(self.named(name)?))
    }

    fn write(&self, name: &str, text: &mut String) -> bool {
        match self.named(name) {
            None => return false,
            Some(number @ (Phrase::Number(_) | Phrase::Label(_))) => self.value(number).write(text),
            Some(phrase) => self.catalog.write(phrase, self.symbols, text),
        }
        true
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
