//! Every word that is drawn or written as output. The code builds a [`Phrase`], which names a message and
//! its values. A [`Narrator`] words it from the catalog of a [`Language`].

mod catalog;
mod check;
mod colored;
pub(crate) mod drawn;
mod error;
mod language;
mod messages;
mod narrator;
mod phrase;
pub(crate) mod plain;
mod plural;
pub(crate) mod script;
mod spoken;
mod survey;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use colored::{Colored, Hue, Run};
pub use error::LanguageError;
pub use language::Language;
pub(crate) use narrator::Narrator;
pub(crate) use phrase::{Phrase, phrase};
pub(crate) use text::{Memo, Text};
