//! A language's messages, in Fluent's syntax, and the wording of a phrase with them.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::check::TAG;
use super::phrase::{Joint, Phrase, phrase};
use super::plain::capitalized;
use crate::board::{Cell, House, HouseKind, Symbols};

type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

pub(super) const FUNCTIONS: [(&str, Function); 3] =
    [("CAPITAL", capital), ("LETTER", letter), ("SYMBOL", symbol)];

pub(super) struct Catalog {
    bundle: FluentBundle<FluentResource>,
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
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // The invisible marks that isolate a value's direction would be drawn as boxes.
        bundle.set_use_isolating(false);
        for (name, function) in FUNCTIONS {
            bundle.add_function(name, function).expect("no function is added twice");
        }
        for &source in sources {
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound_part, _)| sound_part);
            bundle.add_resource_overriding(resource);
        }
        Self {
            bundle,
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
        }
    }

    fn message(&self, id: &str, values: &[(&'static str, Phrase)], symbols: Symbols) -> String {
        let mut arguments = FluentArgs::with_capacity(values.len());
        for (name, value) in values {
            let text = self.word(value, symbols);
            // As a number it can choose a plural form or an article.
            let may_be_a_number = matches!(value, Phrase::Number(_) | Phrase::Digit(_) | Phrase::Label(_));
            match text.parse::<usize>() {
                Ok(number) if may_be_a_number => arguments.set(*name, number),
                _ => arguments.set(*name, text),
            }
        }
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("a test finds every id of the code in the catalog");
        let (mut text, mut errors) = (String::with_capacity(128), Vec::new());
        // Writing to a string cannot fail.
        let _ = self.bundle.write_pattern(&mut text, pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        // A long message may go on over several lines of the catalog.
        if text.contains('\n') { text.replace('\n', " ") } else { text }
    }

    fn list<'a>(&'a self, joint: Joint, items: &'a [Phrase], symbols: Symbols) -> Cow<'a, str> {
        if let [only] = items {
            return self.word(only, symbols);
        }
        let for_a_digit;
        let separators = if let Some(last @ Phrase::Digit(_)) = items.last() {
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
            Joint::Then => (phrase!("list-then"), phrase!("list-then")),
            Joint::Sentences => (phrase!("list-sentence"), phrase!("list-sentence")),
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

/// `CAPITAL($value)` starts a sentence. It leaves a name such as `r5c9` as it is.
fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::String(text)] => {
            let is_a_name = text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
            if is_a_name { values[0].clone() } else { capitalized(text).into() }
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}

/// `SYMBOL($digit)` is `letter` or `number`, for how the puzzle writes that digit.
fn symbol<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    if matches!(values, [FluentValue::String(_)]) { "letter".into() } else { "number".into() }
}

/// `LETTER($number)` is A for 1, B for 2 and so on. It leaves any other value as it is.
fn letter<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] if (1.0..=26.0).contains(&number.value) => {
            char::from(b'A' + number.value as u8 - 1).to_string().into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}
