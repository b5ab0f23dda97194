//! Which puzzles a run takes from one source.

use std::num::NonZeroU64;

use super::failure::{Failure, FailureKind};
use super::notice::Notice;
use super::source::{Read, Source};
use crate::board::{PictureReading, Puzzle};
use crate::input::InputErrorKind;
use crate::options::Options;
use crate::words::plain::counted;

/// Counting the rest of a collection stops here.
const MOST_COUNTED: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Selection {
    First,
    Index(NonZeroU64),
    All,
}

/// A puzzle to work on, or the reason that there is none.
pub(super) struct Item<'a> {
    pub(super) source: Source<'a>,
    pub(super) puzzle: Result<Puzzle, Failure>,
    /// What there is to say of its reading.
    pub(super) notices: Vec<Notice>,
}

pub(super) type Items<'a> = Box<dyn Iterator<Item = Item<'a>> + Send + 'a>;

impl<'a> Item<'a> {
    pub(super) fn new(source: Source<'a>, puzzle: Result<Puzzle, Failure>) -> Self {
        let notices = puzzle.iter().flat_map(|puzzle| notices_of_reading(source, puzzle)).collect();
        Self { source, puzzle, notices }
    }
}

pub(super) fn notices_of_reading(source: Source, puzzle: &Puzzle) -> Vec<Notice> {
    let mut notices = Vec::new();
    if let Some(PictureReading { rows, remarks, settled }) = puzzle.picture().cloned() {
        notices.push(Notice::Picture { input: source.label(), rows, remarks, settled });
    }
    notices.extend(
        puzzle.notes().iter().map(|note| Notice::Unread { input: source.label(), note: note.clone() }),
    );
    notices
}

impl Selection {
    pub(super) fn of(options: &Options) -> Self {
        let makes_several =
            options.generate.is_some_and(|count| count.get() > 1 || options.grades().len() > 1);
        let fills_a_sheet = options.is_for_print() && options.progress.is_none();
        match options.index {
            Some(index) => Self::Index(index),
            None if options.all || makes_several || fills_a_sheet => Self::All,
            None => Self::First,
        }
    }

    /// The number of the first puzzle that it takes.
    pub(super) fn first_index(self) -> u64 {
        if let Self::Index(index) = self { index.get() } else { 1 }
    }

    /// The chosen puzzles, read as they are asked for.
    pub(super) fn items(self, source: Source<'_>) -> Items<'_> {
        match self {
            Self::First => Box::new(std::iter::once(first(source))),
            Self::Index(index) => Box::new(std::iter::once(Item::new(source, numbered(source, index.get())))),
            Self::All => {
                Box::new(source.puzzles().map(move |read| Item::new(source, read.map_err(Failure::from))))
            }
        }
    }
}

fn first(source: Source<'_>) -> Item<'_> {
    let mut puzzles = source.puzzles();
    let first = puzzles.next().map_or_else(|| Err(too_few(source, 0, 1)), |read| Ok(read?));
    let mut item = Item::new(source, first);
    if item.puzzle.is_ok() && !source.options.quiet {
        let count = 1 + puzzles.take(MOST_COUNTED).count();
        if count > 1 {
            let count = Some(count).filter(|&count| count <= MOST_COUNTED);
            item.notices.insert(0, Notice::SeveralPuzzles { input: source.label(), count });
        }
    }
    item
}

fn numbered(source: Source, index: u64) -> Result<Puzzle, Failure> {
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

fn too_few(source: Source, count: u64, index: u64) -> Failure {
    let held = counted(count as usize, "puzzle");
    Failure::new(
        FailureKind::NoSuchPuzzle,
        format!("{} holds {held}, so there is no puzzle {index}", source.label()),
    )
}
