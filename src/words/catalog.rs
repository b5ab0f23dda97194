//! A language's messages, in Fluent's syntax, and the wording of a phrase with them.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::phrase::{Joint, Phrase, phrase};
use super::plain::capitalized;
use crate::board::{Cell, House, Symbols};

pub(super) const ENGLISH: &str = include_str!("en.ftl");

pub(super) struct Catalog {
    bundle: FluentBundle<FluentResource>,
    // These are asked for many times in every sentence, so they are worded once.
    cells: [OnceLock<String>; Cell::COUNT],
    houses: [OnceLock<String>; House::COUNT],
    separators: [OnceLock<Separators>; 5],
}

/// What stands between the items of a list.
struct Separators {
    usual: String,
    last: String,
}

impl Catalog {
    pub(super) fn english() -> &'static Self {
        static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new("en", ENGLISH));
        &CATALOG
    }

    fn new(language: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // The invisible marks that isolate a value's direction would be drawn as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITAL", capital).expect("no function is added twice");
        bundle.add_function("SYMBOL", symbol).expect("no function is added twice");
        let resource = FluentResource::try_new(source.to_owned()).expect("a built-in catalog is well formed");
        bundle.add_resource(resource).expect("a built-in catalog repeats no id");
        Self {
            bundle,
            cells: [const { OnceLock::new() }; Cell::COUNT],
            houses: [const { OnceLock::new() }; House::COUNT],
            separators: [const { OnceLock::new() }; 5],
        }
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
                let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
                self.cells[cell.index()].get_or_init(|| owned(phrase!("cell", row, column))).into()
            }
            Phrase::House(house) => {
                let (kind, number) = (house.kind().name(), usize::from(house.number()));
                self.houses[house.index()].get_or_init(|| owned(phrase!("house", kind, number))).into()
            }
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
            match value {
                // As a number it can choose a plural form or an article.
                Phrase::Number(number) => arguments.set(*name, *number),
                Phrase::Digit(digit) => match symbols.of(*digit).parse::<u8>() {
                    Ok(number) => arguments.set(*name, number),
                    Err(_) => arguments.set(*name, symbols.of(*digit)),
                },
                other => arguments.set(*name, self.word(other, symbols)),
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
        let separators = self.separators[joint as usize].get_or_init(|| self.separators_of(joint));
        let mut text = String::new();
        for (position, item) in items.iter().enumerate() {
            if position > 0 {
                text += if position + 1 == items.len() { &separators.last } else { &separators.usual };
            }
            text += &self.word(item, symbols);
        }
        text.into()
    }

    fn separators_of(&self, joint: Joint) -> Separators {
        let (usual, last) = match joint {
            Joint::And => (phrase!("list-comma"), phrase!("list-and")),
            Joint::Or => (phrase!("list-comma"), phrase!("list-or")),
            Joint::Clauses => (phrase!("list-clause"), phrase!("list-last-clause")),
            Joint::Then => (phrase!("list-then"), phrase!("list-then")),
            Joint::Sentences => (phrase!("list-sentence"), phrase!("list-sentence")),
        };
        let [usual, last] = [usual, last].map(|phrase| self.word(&phrase, Symbols::Numbers).into_owned());
        Separators { usual, last }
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
