//! A line that looks like a row of a grid. It may yet turn out to be a border, labels or padding.

use super::InputError;
use super::entry::{self, Entry, Glyph};

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) cells: Vec<Entry>,
    /// The first thing in it that is no cell. It counts as a blank.
    pub(super) stranger: Option<String>,
    /// Whether a Markdown table's separator follows it.
    pub(super) is_heading: bool,
    pub(super) line: u64,
    pub(super) text: String,
}

impl Row {
    /// A row of some pieces of text, each of which should be a cell.
    pub(super) fn of<T: ToString>(
        pieces: impl IntoIterator<Item = T>,
        read: impl Fn(&T) -> Option<Entry>,
    ) -> Self {
        let mut row = Self::default();
        for piece in pieces {
            row.push(read(&piece), &piece);
        }
        row
    }

    /// Adds what a piece of text was read as.
    pub(super) fn push(&mut self, entry: Option<Entry>, piece: &(impl ToString + ?Sized)) {
        if entry.is_none() && self.stranger.is_none() {
            self.stranger = Some(piece.to_string());
        }
        self.cells.push(entry.unwrap_or(Entry::EMPTY));
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = char> {
        self.cells.iter().filter_map(|cell| cell.blank())
    }

    pub(super) fn has_digit(&self) -> bool {
        self.cells.iter().any(|cell| !cell.is_blank())
    }

    /// Its cells but for the empty fields, which may be a spreadsheet's margins.
    pub(super) fn written(&self) -> impl Iterator<Item = Entry> + Clone {
        self.cells.iter().copied().filter(|&cell| cell != Entry::EMPTY)
    }

    /// The character that it is made of, if it may be a border or padding instead of an empty row.
    pub(super) fn filler(&self) -> Option<char> {
        let symbol = self.cells.first()?.blank().filter(|symbol| "-_* ".contains(*symbol))?;
        (self.stranger.is_none() && self.cells.iter().all(|cell| cell.blank() == Some(symbol)))
            .then_some(symbol)
    }

    /// Whether it may be a border, padding or the columns' labels.
    pub(super) fn may_be_spare(&self, side: usize) -> bool {
        self.filler().is_some() || counts_up(self.written(), side)
    }

    /// Whether it is more likely a date or a number than a row, if it stands beside a whole grid.
    pub(super) fn is_odd(&self, side: usize) -> bool {
        // Away from 9x9, a zero may be a digit.
        let mut blanks = self.blanks().filter(|&symbol| symbol != ' ' && (side == 9 || symbol != '0'));
        let is_padded = self.cells.len() > side && self.cells.contains(&Entry::EMPTY);
        let is_mixed = blanks.next().is_some_and(|first| blanks.any(|other| other != first));
        self.stranger.is_some() || (self.cells.len() != side && !is_padded) || is_mixed
    }

    pub(super) fn is_likely(&self, side: usize) -> bool {
        !self.may_be_spare(side) && !self.is_odd(side)
    }

    /// The first of its digits that is too high for a board.
    pub(super) fn too_high_for(&self, side: usize) -> Option<Glyph> {
        entry::glyphs_in(&self.cells).iter().find(|glyph| !glyph.may_fit(side))
    }

    pub(super) fn fault(&self, error: InputError) -> InputError {
        error.at(self.line, &self.text)
    }
}

/// Whether these are the labels of a grid's lines: numbers from 1 or from 0, or letters.
pub(super) fn counts_up(cells: impl Iterator<Item = Entry> + Clone, side: usize) -> bool {
    let is_label = |(place, cell): (u8, Entry), first: u8| match cell {
        Entry::Bare(Glyph::Number(number)) => number == first + place,
        // Letters stand by themselves, or go on from 9.
        Entry::Bare(Glyph::Letter(letter)) => letter == place || letter + 10 == first + place,
        other => other == Entry::ZERO && first + place == 0,
    };
    cells.clone().count() == side
        && [1, 0].into_iter().any(|first| (0..).zip(cells.clone()).all(|label| is_label(label, first)))
}
