//! SadMan's `.sdk` with sections. Only `[Puzzle]` holds givens, although others look like grids too.

use std::io::Read;

use super::InputError;
use super::draft::{Draft, Found};
use super::line::pencil_marks;
use super::lines::{self, LineReader};
use super::shape::Shape;
use super::text::{Text, plain};
use crate::board::{Candidate, Digits};

/// No section of a puzzle is longer, so nothing beyond this is kept.
const LONGEST: usize = 1 << 16;

/// The puzzles in a piece of a document. It may have sections, but is not searched for further documents.
pub(super) fn read_all(text: &str) -> Vec<Found> {
    let (mut sections, mut lines) = (Sections::default(), LineReader::default());
    let outcome = Text::new(text.as_bytes()).and_then(|mut text| {
        while sections.read_line(&mut text, &mut lines)? {}
        Ok(())
    });
    lines.finish(outcome.err());
    lines.into_found()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Puzzle,
    State,
    PencilMarks,
    Other,
}

struct Section {
    kind: Kind,
    /// The line of its heading.
    heading: u64,
    text: String,
}

/// The sections of the puzzle that is being read. Once there is one, every line belongs to a section.
#[derive(Default)]
pub(super) struct Sections(Vec<Section>);

impl Sections {
    /// Reads a line, if there is one. Outside any section it goes to `lines`, as do the sections' puzzles.
    pub(super) fn read_line(
        &mut self,
        text: &mut Text<impl Read>,
        lines: &mut LineReader,
    ) -> Result<bool, InputError> {
        let Some(line) = text.next_line()? else {
            if !self.0.is_empty() {
                lines.interrupt(self.finish());
            }
            return Ok(false);
        };
        let plain = plain(&line.text);
        if let Some(kind) = self.heading(&plain) {
            // The next `[Puzzle]` completes the one before.
            let is_complete = kind == Kind::Puzzle && self.section(Kind::Puzzle).is_some();
            lines.interrupt(if is_complete { self.finish() } else { Vec::new() });
            self.0.retain(|section| section.kind != kind);
            self.0.push(Section { kind, heading: line.number, text: String::new() });
        } else if let Some(section) = self.0.last_mut() {
            if section.text.len() < LONGEST {
                section.text.extend([&plain, "\n"]);
            }
        } else {
            lines.read(line, text)?;
        }
        Ok(true)
    }

    fn heading(&self, line: &str) -> Option<Kind> {
        let name = line.trim_matches([' ', '\t', '"']).strip_prefix('[')?.strip_suffix(']')?;
        let is_a_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' ');
        match name.replace(' ', "").to_ascii_lowercase().as_str() {
            "puzzle" => Some(Kind::Puzzle),
            "state" => Some(Kind::State),
            "pencilmarks" => Some(Kind::PencilMarks),
            "colours" | "colors" => Some(Kind::Other),
            _ => (is_a_name && !self.0.is_empty()).then_some(Kind::Other),
        }
    }

    fn section(&self, kind: Kind) -> Option<&Section> {
        self.0.iter().find(|section| section.kind == kind)
    }

    fn grids(&self, kind: Kind) -> Vec<Found> {
        let Some(Section { heading, text, .. }) = self.section(kind) else { return Vec::new() };
        let in_the_file = |found: Found| found.map_err(|error| error.below(*heading).at(*heading, ""));
        lines::read_all(text).into_iter().map(in_the_file).collect()
    }

    fn finish(&mut self) -> Vec<Found> {
        let mut puzzles = self.grids(Kind::Puzzle);
        if let Some(first) = puzzles.first_mut() {
            *first = first.clone().and_then(|draft| self.with_progress(draft));
        }
        self.0.clear();
        puzzles
    }

    fn with_progress(&self, draft: Draft) -> Found {
        let state = self.grids(Kind::State).into_iter().next().transpose()?;
        let in_the_state = state.iter().flat_map(|state| state.givens.digits());
        let placed = in_the_state.filter(|&digit| !draft.givens.holds(digit)).collect();
        let struck = self.section(Kind::PencilMarks).map_or(Ok(Vec::new()), |marks| struck(marks, &draft))?;
        Ok(Draft { placed, struck, ..draft })
    }
}

/// The candidates that a section of pencil marks leaves out.
fn struck(marks: &Section, draft: &Draft) -> Result<Vec<Candidate>, InputError> {
    let (side, mut cells, mut struck) = (draft.side(), draft.givens.cells(), Vec::new());
    let digits = |field: &str| {
        let glyphs =
            pencil_marks::candidates(field.trim_matches([' ', '\t', '"']), Shape::with_letters(side))?;
        glyphs.iter().map(|glyph| glyph.digit_within(draft.symbols, side)).collect::<Option<Digits>>()
    };
    for (number, line) in
        (marks.heading + 1..).zip(marks.text.lines()).filter(|(_, line)| !line.trim().is_empty())
    {
        let Some(row) =
            line.split(',').map(digits).collect::<Option<Vec<_>>>().filter(|row| row.len() == side)
        else {
            let message = format!("a row of pencil marks needs {side} lists of digits, with commas between");
            return Err(InputError::malformed(message).at(number, line));
        };
        // A cell without marks is one that the player has not marked yet.
        for (marks, cell) in row.into_iter().zip(&mut cells).filter(|(marks, _)| !marks.is_empty()) {
            struck.extend((Digits::up_to(side as u8) - marks).iter().map(|digit| cell.with(digit)));
        }
    }
    Ok(struck)
}
