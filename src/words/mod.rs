//! Every word that is drawn or written as output. The code builds a [`Phrase`], which names a message and
//! its values, and the catalog in `en.ftl` words it.

mod catalog;
mod phrase;
pub(crate) mod plain;
#[cfg(test)]
mod tests;

pub(crate) use phrase::{Memo, Phrase, Text, phrase};
