//! Which puzzles a run takes from its sources.

use std::num::NonZeroU64;

use sudoku_render::{InputErrorKind, Puzzle};

use crate::failure::Failure;
use crate::report::{Remarks, counted};
use crate::source::{Read, Source};

/// Counting the rest of a collection stops here.
const MOST_COUNTED: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    First,
    Index(NonZeroU64),
    All,
}

/// A puzzle to work on, or the reason that there is none.
pub struct Item<'a> {
    pub source: &'a Source,
    /// The source's place among the arguments.
    pub argument: usize,
    pub puzzle: Result<Puzzle, Failure>,
}

pub type Items<'a> = Box<dyn Iterator<Item = Item<'a>> + Send + 'a>;

impl Selection {
    /// The number of the first puzzle that it takes.
    pub fn first_index(self) -> u64 {
        if let Self::Index(index) = self { index.get() } else { 1 }
    }

    /// The chosen puzzles of every source, read as they are asked for.
    pub fn items(self, sources: &[Source], remarks: Remarks) -> impl Iterator<Item = Item<'_>> + Send {
        sources.iter().enumerate().flat_map(move |(argument, source)| {
            let (one, all) = match self {
                Self::First => (Some(first(source, remarks)), None),
                Self::Index(index) => (Some(numbered(source, index.get())), None),
                Self::All => (None, Some(source.puzzles().map(|read| read.map_err(Failure::from)))),
            };
            one.into_iter().chain(all.into_iter().flatten()).map(move |puzzle| Item {
                source,
                argument,
                puzzle,
            })
        })
    }
}

fn first(source: &Source, remarks: Remarks) -> Result<Puzzle, Failure> {
    let mut puzzles = source.puzzles();
    let first = puzzles.next().ok_or_else(|| too_few(source, 0, 1))??;
    let count = if remarks.quiet { 1 } else { 1 + puzzles.take(MOST_COUNTED).count() };
    if count > 1 {
        let count = if count > MOST_COUNTED { "more than 10,000".to_owned() } else { count.to_string() };
        remarks.note(&format!(
            "{} holds {count} puzzles and this is the first; choose with --index N or --all",
            source.label()
        ));
    }
    Ok(first)
}

fn numbered(source: &Source, index: u64) -> Result<Puzzle, Failure> {
    let mut last: Option<(u64, Read)> = None;
    for (number, read) in (1..).zip(source.puzzles()) {
        if number == index {
            return Ok(read?);
        }
        last = Some((number, read));
    }
    match last {
        Some((count, Err(error))) if count == 1 || error.kind() != InputErrorKind::Malformed => {
            Err(error.into())
        }
        _ => Err(too_few(source, last.map_or(0, |(count, _)| count), index)),
    }
}

fn too_few(source: &Source, count: u64, index: u64) -> Failure {
    Failure::failed(format!(
        "{} holds {}, so there is no puzzle {index}",
        source.label(),
        counted(count as usize, "puzzle")
    ))
}
