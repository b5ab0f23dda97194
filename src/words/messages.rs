//! Filling values into a catalog's messages. `fluent-bundle` does this too, but only with its own table
//! of plural forms, which is wrong for many languages.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Write;
use std::sync::OnceLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;
use foldhash::fast::RandomState;

use super::colored::is_a_marker;
use super::plain::capitalized;
use super::plural::PluralRules;

pub(super) enum Value<'a> {
    /// It can choose a plural form or an article.
    Number(usize),
    Text(Cow<'a, str>),
}

/// A message's values, by name. Each is worded only when it is wanted.
pub(super) trait Values {
    fn get(&self, name: &str) -> Option<Value<'_>>;

    /// Adds a value to a text, and says whether there is one.
    fn write(&self, name: &str, text: &mut String) -> bool;
}

impl Value<'_> {
    pub(super) fn write(&self, text: &mut String) {
        match self {
            Self::Number(number) => _ = write!(text, "{number}"),
            Self::Text(value) => *text += value,
        }
    }
}

type Function = fn(Value) -> Value;

pub(super) const FUNCTIONS: [(&str, Function); 3] =
    [("CAPITAL", capital), ("LETTER", letter), ("SYMBOL", symbol)];

/// Messages that have passed the check, so each name in them is known and none refers to itself.
pub(super) struct Messages {
    by_id: HashMap<Cow<'static, str>, Definition, RandomState>,
    plurals: PluralRules,
}

/// A message's part of its catalog. A run uses few messages, so each is parsed when it is first wanted.
struct Definition {
    source: Cow<'static, str>,
    pattern: OnceLock<Pattern<String>>,
}

impl Definition {
    fn new(source: Cow<'static, str>) -> Self {
        Self { source, pattern: OnceLock::new() }
    }

    fn pattern(&self) -> &Pattern<String> {
        self.pattern.get_or_init(|| {
            let resource = parser::parse_runtime(self.source.to_string());
            match resource.ok().and_then(|resource| resource.body.into_iter().next()) {
                Some(Entry::Message(Message { value: Some(pattern), .. })) => pattern,
                _ => unreachable!("the check refuses a catalog with anything but messages"),
            }
        })
    }
}

/// Each message's id and its part of a sound catalog. Nothing else has a name and `=` at the start of a line.
fn messages_in(catalog: &str) -> Vec<(&str, &str)> {
    let mut messages = Vec::new();
    let mut start = catalog.len();
    let mut end = catalog.len();
    for line in catalog.split_inclusive('\n').rev() {
        start -= line.len();
        let is_in_a_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let (id, rest) = line.split_at(line.bytes().take_while(is_in_a_name).count());
        if !id.is_empty() && rest.trim_start_matches(' ').starts_with('=') {
            messages.push((id, &catalog[start..end]));
            end = start;
        }
    }
    messages
}

impl Messages {
    /// `language` decides the plural forms. A later catalog overrides an earlier one, and the user's `own` is last.
    pub(super) fn new(language: &str, built_in: &[&'static str], own: &str) -> Self {
        let mut by_id = HashMap::default();
        for catalog in built_in {
            let borrowed =
                |(id, source): (&'static str, &'static str)| (id.into(), Definition::new(source.into()));
            by_id.extend(messages_in(catalog).into_iter().map(borrowed));
        }
        for (id, source) in messages_in(own) {
            by_id.insert(id.to_owned().into(), Definition::new(source.to_owned().into()));
        }
        Self { by_id, plurals: PluralRules::of(language) }
    }

    /// Adds a message to a text.
    pub(super) fn fill(&self, id: &str, values: &dyn Values, text: &mut String) {
        let definition = self.by_id.get(id).expect("a test finds every id of the code in the catalog");
        self.write_pattern(definition.pattern(), values, text);
    }

    fn write_pattern(&self, pattern: &Pattern<String>, values: &dyn Values, text: &mut String) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => *text += value,
                PatternElement::Placeable { expression } => self.write(expression, values, text),
            }
        }
    }

    fn write(&self, expression: &Expression<String>, values: &dyn Values, text: &mut String) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id })
                if values.write(&id.name, text) => {}
            Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                self.fill(&id.name, values, text)
            }
            Expression::Inline(inline) => self.inline(inline, values).write(text),
            Expression::Select { selector, variants } => {
                let chooser = self.inline(selector, values);
                let fitting = variants.iter().find(|variant| self.fits(&variant.key, &chooser));
                let chosen = fitting.or_else(|| variants.iter().find(|variant| variant.default));
                self.write_pattern(&chosen.expect("the parser demands a default").value, values, text);
            }
        }
    }

    fn fits(&self, key: &VariantKey<String>, chooser: &Value) -> bool {
        match (key, chooser) {
            (VariantKey::Identifier { name }, Value::Text(text)) => name == text,
            (VariantKey::Identifier { name }, Value::Number(count)) => name == self.plurals.form(*count),
            (VariantKey::NumberLiteral { value }, Value::Number(number)) => value.parse() == Ok(*number),
            (VariantKey::NumberLiteral { .. }, Value::Text(_)) => false,
        }
    }

    fn inline<'a>(&self, inline: &'a InlineExpression<String>, values: &'a dyn Values) -> Value<'a> {
        match inline {
            InlineExpression::StringLiteral { value } => Value::Text(unescape_unicode_to_string(value)),
            InlineExpression::NumberLiteral { value } => {
                value.parse().map_or(Value::Text(value.into()), Value::Number)
            }
            InlineExpression::VariableReference { id } => {
                values.get(&id.name).unwrap_or_else(|| Value::Text(format!("{{${}}}", id.name).into()))
            }
            InlineExpression::MessageReference { id, .. } => {
                written(|text| self.fill(&id.name, values, text))
            }
            InlineExpression::FunctionReference { id, arguments } => {
                let known = FUNCTIONS.iter().find(|(name, _)| *name == id.name);
                let (_, function) = known.expect("the check refuses other functions");
                function(self.inline(&arguments.positional[0], values))
            }
            InlineExpression::Placeable { expression } => match &**expression {
                Expression::Inline(inner) => self.inline(inner, values),
                choice => written(|text| self.write(choice, values, text)),
            },
            InlineExpression::TermReference { .. } => unreachable!("the check refuses terms"),
        }
    }
}

fn written(write: impl FnOnce(&mut String)) -> Value<'static> {
    let mut text = String::new();
    write(&mut text);
    Value::Text(text.into())
}

/// `CAPITAL($value)` starts a sentence. It leaves a name such as `r5c9` as it is.
fn capital(value: Value) -> Value {
    let Value::Text(text) = &value else { return value };
    let words = text.trim_start_matches(is_a_marker);
    let markers = &text[..text.len() - words.len()];
    let is_a_name = words.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    if is_a_name { value } else { Value::Text(format!("{markers}{}", capitalized(words)).into()) }
}

/// `SYMBOL($digit)` is `letter` or `number`, for how the puzzle writes that digit.
fn symbol(value: Value) -> Value {
    match value {
        Value::Text(_) => Value::Text("letter".into()),
        Value::Number(_) => Value::Text("number".into()),
    }
}

/// `LETTER($number)` is A for 1, B for 2 and so on. It leaves any other value as it is.
fn letter(value: Value) -> Value {
    match value {
        Value::Number(number @ 1..=26) => Value::Text(char::from(b'A' + number as u8 - 1).to_string().into()),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_catalog_is_cut_only_where_a_message_starts() {
        let first = "one = {\ntwo\n}\n    three = 3\n# four = 4\n\n";
        let second = "two-b_2  ={ $n ->\n*[other] five = 5\n}";
        let catalog = format!("### six = 6\n{first}{second}");
        assert_eq!(messages_in(&catalog), [("two-b_2", second), ("one", first)]);
        assert!(matches!(Definition::new(first.into()).pattern().elements[..], [_, _, ..]));
        assert_eq!(Definition::new(second.into()).pattern().elements.len(), 1);
    }
}
