//! A line that looks like a row of a grid. It may yet turn out to be a border, labels or padding.

use crate::input::InputError;
use crate::input::entry::{self, Entry, Glyph, Glyphs};

/// What a line can be in a grid.
pub(in crate::input) enum Part {
    Row(Row),
    /// An empty line or a comment.
    Gap,
    /// Also a line of markers that point at cells.
    Border,
    /// The line under a Markdown table's heading.
    HeadingRule,
}

#[derive(Clone, Debug, Default)]
pub(in crate::input) struct Row {
    pub(in crate::input) cells: Vec<Entry>,
    /// The first thing in it that is no cell. It counts as a blank.
    pub(in crate::input) stranger: Option<String>,
    /// Whether a Markdown table's separator follows it.
    pub(in crate::input) is_heading: bool,
    /// Whether words stand beside it.
    pub(in crate::input) has_aside: bool,
    pub(in crate::input) line: u64,
    pub(in crate::input) text: String,
}

impl Row {
    /// A row of some pieces of text, each of which should be a cell.
    pub(in crate::input) fn of<T: ToString>(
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
    pub(in crate::input) fn push(&mut self, entry: Option<Entry>, piece: &(impl ToString + ?Sized)) {
        if entry.is_none() && self.stranger.is_none() {
            self.stranger = Some(piece.to_string());
        }
        self.cells.push(entry.unwrap_or(Entry::EMPTY));
    }

    pub(in crate::input) fn blanks(&self) -> impl Iterator<Item = char> {
        self.cells.iter().filter_map(|cell| cell.blank())
    }

    pub(in crate::input) fn marks(&self) -> impl Iterator<Item = Glyphs> {
        self.cells.iter().filter_map(|cell| if let Entry::Marks(marks) = cell { Some(*marks) } else { None })
    }

    pub(in crate::input) fn has_digit(&self) -> bool {
        self.cells.iter().any(|cell| !cell.is_blank())
    }

    /// Its cells but for the empty fields, which may be a spreadsheet's margins.
    pub(in crate::input) fn written(&self) -> impl Iterator<Item = Entry> + Clone {
        self.cells.iter().copied().filter(|&cell| cell != Entry::EMPTY)
    }

    /// The character that it is made of, if it may be a border or padding instead of an empty row.
    pub(in crate::input) fn filler(&self) -> Option<char> {
        let symbol = self.cells.first()?.blank().filter(|symbol| "-_* ".contains(*symbol))?;
        (self.stranger.is_none() && self.cells.iter().all(|cell| cell.blank() == Some(symbol)))
            .then_some(symbol)
    }

    /// Whether it may be a border, padding or the columns' labels.
    pub(in crate::input) fn may_be_spare(&self, side: usize) -> bool {
        self.filler().is_some() || counts_up(self.written(), side)
    }

    /// Whether it is more likely a date or a number than a row, if it stands beside a whole grid.
    pub(in crate::input) fn is_odd(&self, side: usize) -> bool {
        // Away from 9x9, a zero may be a digit.
        let mut blanks = self.blanks().filter(|&symbol| symbol != ' ' && (side == 9 || symbol != '0'));
        let is_padded = self.cells.len() > side && self.cells.contains(&Entry::EMPTY);
        let is_mixed = blanks.next().is_some_and(|first| blanks.any(|other| other != first));
        self.stranger.is_some() || self.has_aside || (self.cells.len() != side && !is_padded) || is_mixed
    }

    pub(in crate::input) fn is_likely(&self, side: usize) -> bool {
        !self.may_be_spare(side) && !self.is_odd(side)
    }

    /// The first of its digits that is too high for a board.
    pub(in crate::input) fn too_high_for(&self, side: usize) -> Option<Glyph> {
        entry::glyphs_in(&self.cells).iter().find(|glyph| !glyph.may_fit(side))
    }

    pub(in crate::input) fn fault(&self, error: InputError) -> InputError {
        error.at(self.line, &self.text)
    }
}

/// Whether these are the labels of a grid's lines: numbers from 1 or from 0, or letters.
pub(in crate::input) fn counts_up(cells: impl Iterator<Item = Entry> + Clone, side: usize) -> bool {
    let is_label = |(place, cell): (u8, Entry), first: u8| match cell {
        Entry::Bare(Glyph::Number(number)) => number == first + place,
        // Letters stand by themselves, or go on from 9.
        Entry::Bare(Glyph::Letter(letter)) => letter == place || letter + 10 == first + place,
        other => other == Entry::ZERO && first + place == 0,
    };
    cells.clone().count() == side
        && [1, 0].into_iter().any(|first| (0..).zip(cells.clone()).all(|label| is_label(label, first)))
}

/// Whether a piece of text labels a row, as `A`, `r1` and `Row 1` do.
pub(super) fn is_row_label(text: &str) -> bool {
    let label = text.trim().trim_end_matches([':', ')']).to_ascii_lowercase();
    let number = label.strip_prefix("row").or(label.strip_prefix('r')).map(str::trim);
    matches!(label.as_bytes(), [b'a'..=b'p'])
        || number.is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9'] | [b'1', b'0'..=b'6']))
}

/// A cell without Markdown's bold marks.
pub(super) fn emphasized(field: &str) -> &str {
    let field = field.trim();
    let inner = field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    inner.filter(|inner| !inner.is_empty()).unwrap_or(field)
}
