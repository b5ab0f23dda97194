//! What a scene's items are, for the formats that set the words themselves.

use std::ops::Range;

use super::color::Color;
use super::font::Type;
use super::plane::Rect;
use crate::board::{Candidate, Cell};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Meaning {
    /// How many of the items, from the first, draw the board.
    pub(crate) board_items: usize,
    /// The panel's words, in reading order.
    pub(crate) passages: Vec<Passage>,
    /// The two parts of the progress bar.
    pub(crate) progress: Vec<(Rect, Color)>,
    pub(crate) key: Vec<KeyEntry>,
    pub(crate) marks: Marks,
}

/// What the board brings out, for someone who cannot see it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    pub(crate) cells: Vec<Cell>,
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) struck: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    Title,
    Counter,
    /// The number of a beat.
    Part,
    Heading,
    Notice,
    /// What to look for.
    Rule,
    /// A line that stays on show behind a beat.
    Earlier,
    /// The frame's own sentence, or one paragraph of it.
    Sentence,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Passage {
    pub(crate) voice: Voice,
    /// All of it, even if the picture cuts it short.
    pub(crate) spans: Vec<Span>,
    /// From the top of its first capitals, and as wide as it may run.
    pub(crate) area: Rect,
    pub(crate) font: Type,
    pub(crate) color: Color,
    /// The colors of the cases that it is in, from the outermost.
    pub(crate) cases: Vec<Color>,
}

/// A stretch of a passage. One with a color of its own is bold too.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Span {
    pub(crate) text: String,
    pub(crate) color: Option<Color>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeyEntry {
    /// The items that draw its picture, and where.
    pub(crate) icon: Range<usize>,
    pub(crate) icon_area: Rect,
    pub(crate) label: String,
}
