//! What some lines are, judged by themselves. Which puzzle they belong to is decided later.

use super::InputError;
use super::draft::Found;
use super::entry::Glyphs;
use super::lines::Line;
use super::stated::Stated;

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "most blocks are grids, and few are held at a time")]
pub(super) enum Block {
    /// An empty line.
    Gap,
    Prose(Line),
    /// A grid, sound or damaged: a puzzle, a position, an answer or a map of regions.
    Grid(Found, Form),
    /// Cells by row, column and digit that would make a puzzle. Under a grid, its lines are moves instead.
    List {
        found: Found,
        as_moves: Vec<Block>,
    },
    /// One step of someone's work, with any further lines of its reason.
    Step(Line),
    Rules(Stated, Reach),
    /// A variant's clues, or what is wrong with them.
    Clues(Stated),
    /// The header of a table in which the words beside each puzzle name its rules.
    ColumnOfRules,
    /// A heading of an `.sdk` file.
    Section(Section),
    /// Each cell's candidates, in reading order.
    PencilMarks(Result<Vec<Glyphs>, InputError>),
    /// It looks like part of a puzzle, but cannot be used. This says so.
    Note(String),
    /// It is taken for a puzzle, or for the reason why there is none, only if the input has no other.
    LastResort(Found),
}

/// How a grid is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Rows,
    /// On one line, or as a value in a document.
    Item,
    List,
}

/// Which puzzles a line of rules is about.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reach {
    TheLast,
    WhatFollows,
    /// The puzzle that it stands right under, or else those that follow.
    ByItsPlace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    /// The player's position.
    State,
    /// It may look like a grid, but has nothing for us.
    Colors,
    /// Likewise, if the file has sections at all.
    Unknown,
}

/// The blocks that a recognizer finds at the start of the text, and how many lines they take.
pub(super) struct Cut {
    pub(super) lines: usize,
    pub(super) blocks: Vec<Block>,
}

impl Cut {
    /// Whether it has several sound grids, and fewer damaged ones.
    pub(super) fn is_mostly_sound(&self) -> bool {
        let sound = self.blocks.iter().filter(|block| matches!(block, Block::Grid(Ok(_), _))).count();
        sound > 1 && 2 * sound > self.blocks.len()
    }

    pub(super) fn of_grids(lines: usize, grids: Vec<Found>, form: Form) -> Self {
        Self { lines, blocks: grids.into_iter().map(|found| Block::Grid(found, form)).collect() }
    }
}
