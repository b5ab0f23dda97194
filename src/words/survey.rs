//! What a message is made of, as flat lists. Each name in them is a slice of the catalog's text.

use std::borrow::Cow;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

#[derive(Default)]
pub(super) struct Survey<'a> {
    /// Each piece of text, as it stands in the catalog and as it prints.
    pub(super) texts: Vec<(&'a str, Cow<'a, str>)>,
    pub(super) variables: Vec<&'a str>,
    pub(super) messages: Vec<&'a str>,
    /// Each function's name, and whether it is given just one value.
    pub(super) calls: Vec<(&'a str, bool)>,
    /// Each variant's key, after the name of the variable or function that chooses.
    pub(super) keys: Vec<(&'a str, &'a str)>,
    /// The names of terms and attributes.
    pub(super) unsupported: Vec<&'a str>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut survey = Self::default();
        survey.pattern(pattern);
        survey
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.texts.push((value, (*value).into())),
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.inline(selector);
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            if let InlineExpression::VariableReference { id }
            | InlineExpression::FunctionReference { id, .. } = selector
            {
                self.keys.push((id.name, key));
            }
            self.pattern(&variant.value);
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
                self.texts.push((value, unescape_unicode_to_string(value)));
            }
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::MessageReference { id, attribute: None } => self.messages.push(id.name),
            InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
                self.unsupported.push(id.name);
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.calls.push((id.name, arguments.positional.len() == 1 && arguments.named.is_empty()));
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
        }
    }
}
