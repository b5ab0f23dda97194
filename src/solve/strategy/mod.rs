//! The strategy trait and the list of built-in strategies.

mod singles;

use super::{Deduction, words};
use crate::board::{Board, HouseKind};
use singles::Single;

/// A way to find a step.
pub trait Strategy: Send + Sync {
    /// Its name in traces and on the command line, such as `naked-single`.
    fn name(&self) -> &str;

    /// How hard it is, from 1 to 7.
    fn level(&self) -> u8;

    /// One line on what it looks for.
    fn description(&self) -> &str {
        ""
    }

    /// A step on this board, if there is one. The same board must give the same step.
    fn find(&self, board: &Board) -> Option<Deduction>;
}

/// A built-in strategy.
#[derive(Clone, Copy, Debug)]
pub struct Technique {
    name: &'static str,
    level: u8,
    description: &'static str,
    search: Search,
}

#[derive(Clone, Copy, Debug)]
enum Search {
    Single(Single),
}

const fn single(level: u8, name: &'static str, kind: Single, description: &'static str) -> Technique {
    Technique { name, level, description, search: Search::Single(kind) }
}

/// Every built-in strategy, easiest first.
#[rustfmt::skip]
const LADDER: &[Technique] = &[
    single(1, "naked-single", Single::Naked, "A cell has one digit left."),
    single(2, "hidden-single-box", Single::Hidden(HouseKind::Box), "A digit has one place left in a box."),
    single(3, "hidden-single-row", Single::Hidden(HouseKind::Row), "A digit has one place left in a row."),
    single(3, "hidden-single-column", Single::Hidden(HouseKind::Column), "A digit has one place left in a column."),
];

impl Technique {
    /// Every built-in strategy, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        LADDER.iter().copied()
    }

    /// The letter that stands for this strategy's level, for levels 1 to 3.
    pub fn alias(&self) -> Option<&'static str> {
        ["a", "b", "c"].get(usize::from(self.level) - 1).copied()
    }

    pub(super) fn named(name: &str) -> Result<Vec<Self>, UnknownStrategy> {
        let wanted = name.trim().to_ascii_lowercase();
        let found: Vec<_> =
            Self::all().filter(|known| known.name == wanted || known.alias() == Some(&wanted)).collect();
        if found.is_empty() { Err(UnknownStrategy { name: name.to_owned() }) } else { Ok(found) }
    }
}

impl Strategy for Technique {
    fn name(&self) -> &str {
        self.name
    }

    fn level(&self) -> u8 {
        self.level
    }

    fn description(&self) -> &str {
        self.description
    }

    fn find(&self, board: &Board) -> Option<Deduction> {
        match self.search {
            Search::Single(kind) => kind.find(board),
        }
    }
}

/// A name that no built-in strategy has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strategy named {name:?}{}", suggestion(name))]
pub struct UnknownStrategy {
    name: String,
}

fn suggestion(name: &str) -> String {
    let letters = |text: &str| text.to_ascii_lowercase().replace(['-', '_', ' '], "");
    let wanted = letters(name);
    let is_close =
        |known: &&str| wanted.len() > 2 && letters(known).starts_with(wanted.trim_end_matches('s'));
    match words::any_of(Technique::all().map(|known| known.name).filter(is_close)) {
        none if none.is_empty() => none,
        close => format!("; did you mean {close}?"),
    }
}
