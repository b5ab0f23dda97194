//! What a page shows: its text, and the grids of its tables in their places.

use super::{Packed, packed};
use crate::input::InputErrorKind;
use crate::input::attach::Attacher;
use crate::input::block::{Block, Form};
use crate::input::draft::Found;
use crate::input::text;

#[derive(Default)]
pub(super) struct Page {
    text: String,
    /// Where each stretch of the text starts, and the line of the file that it comes from.
    origins: Vec<(usize, u64)>,
    /// Each with the length of the text before it.
    grids: Vec<(usize, Packed)>,
}

impl Page {
    pub(super) fn len(&self) -> usize {
        self.text.len()
    }

    pub(super) fn break_line(&mut self) {
        self.text.push('\n');
    }

    pub(super) fn add_text(&mut self, text: &str, first_line: u64) {
        for (part, line) in text.split_inclusive('\n').zip(first_line..) {
            if !part.trim().is_empty() && self.origins.last().is_none_or(|&(_, last)| last != line) {
                self.origins.push((self.text.len(), line));
            }
            self.text += part;
        }
    }

    /// Puts a table's grids in the place of its text, which starts so far in.
    pub(super) fn replace_from(&mut self, start: usize, grids: Vec<Found>) {
        self.text.truncate(start);
        self.origins.truncate(self.origins.partition_point(|&(offset, _)| offset < start));
        self.grids.truncate(self.grids.partition_point(|&(offset, _)| offset <= start));
        self.break_line();
        self.grids.extend(grids.into_iter().map(|found| (start + 1, packed(found))));
    }

    pub(super) fn puzzles(mut self) -> Vec<Packed> {
        let mut attacher = Attacher::default();
        let mut start = 0;
        for (end, found) in std::mem::take(&mut self.grids) {
            self.attach_text(start, end, &mut attacher);
            attacher.add(Block::Grid(found.map(|draft| *draft), Form::Rows));
            start = end;
        }
        self.attach_text(start, self.text.len(), &mut attacher);
        attacher.finish();
        // More of the input may follow, so it is not for a page to say that there is no puzzle.
        let is_something =
            |found: &Found| !found.as_ref().is_err_and(|error| error.kind() == InputErrorKind::NoPuzzle);
        std::iter::from_fn(|| attacher.pop()).filter(is_something).map(packed).collect()
    }

    /// The grids in a stretch of the text get the lines that they have in the file.
    fn attach_text(&self, start: usize, end: usize, attacher: &mut Attacher) {
        let stretch = &self.text[start..end];
        let mut line_ends =
            stretch.match_indices('\n').map(|(offset, _)| start + offset).zip(1_u64..).peekable();
        let mut in_the_file = |line: u64| {
            while line_ends.next_if(|&(_, number)| number < line).is_some() {}
            let line_end = line_ends.peek().map_or(end, |&(offset, _)| offset);
            let before = self.origins.partition_point(|&(offset, _)| offset < line_end);
            self.origins[..before].last().map(|&(_, line)| line)
        };
        for mut block in text::blocks_in(stretch.as_bytes()) {
            match &mut block {
                Block::Grid(found, _) | Block::List { found, .. } | Block::LastResort(found) => match found {
                    Ok(draft) => draft.line = draft.line.and_then(&mut in_the_file),
                    Err(error) => {
                        *error = error.clone().unplaced().on(error.line().and_then(&mut in_the_file))
                    }
                },
                Block::Note(note) => *note = format!("in the page's text, {note}"),
                _ => {}
            }
            attacher.add(block);
        }
    }
}
