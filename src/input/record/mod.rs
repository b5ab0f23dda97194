//! The steps that follow a puzzle in its file. They are kept as written until its rules and symbols are known.

mod json;
mod notation;
pub(super) mod series;

use super::{InputError, InputErrorKind};
use crate::board::{Candidate, Cell, Digit, Grid, Puzzle, RecordedStep};

/// What a file is read for, which decides what a second grid or a list of moves means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    #[default]
    Solve,
    Hint,
    Replay,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    entries: Vec<Entry>,
    /// The first thing that is wrong with it.
    fault: Option<InputError>,
    /// A line of prose after its last move, which is a fault only if another move follows.
    stray: Option<InputError>,
    /// A line that looks like a move in another notation, which is a fault if the record is of moves at all.
    foreign_move: Option<InputError>,
}

#[derive(Clone, Debug)]
enum Entry {
    /// A line of moves, with its number.
    Line(u64, Box<str>),
    /// A trace's list of steps.
    Json(Box<str>),
    /// What one board of a series changes.
    Step(RecordedStep),
}

pub(super) fn too_many() -> InputError {
    InputError::new(InputErrorKind::TooLarge, "it has more than a million steps, which is the limit")
}

/// Whether a line is meant as moves, well formed or not.
pub(super) fn is_moves(line: &str) -> bool {
    notation::is_meant(line) || saved_move(line).is_some()
}

/// Whether a line is like `A1=7` or `1,1,7`.
pub(super) fn is_foreign_move(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    let is_a_triple = line.trim().chars().all(|c| c.is_ascii_digit() || " ,;()".contains(c))
        && numbers.clone().count() == 3
        && numbers.clone().all(|number| number.len() <= 2);
    is_a_triple || (numbers.count() >= 2 && (line.contains('=') || line.contains("<>")))
}

impl Record {
    pub(super) fn of_json(steps: &str) -> Self {
        Self { entries: vec![Entry::Json(steps.into())], ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.fault.is_none()
    }

    pub(super) fn has_lines(&self) -> bool {
        matches!(self.entries.last(), Some(Entry::Line(..)))
    }

    /// Whether it has so many steps that a program must have written it, and more of the same will follow.
    pub(super) fn is_long(&self) -> bool {
        self.entries.len() > 1000
    }

    pub(super) fn has_too_many_steps(&self) -> bool {
        self.entries.len() > RecordedStep::MOST
    }

    pub(super) fn add_line(&mut self, number: u64, text: &str) {
        if self.takes_more_text() && notation::continues(text) {
            return self.add_prose(number, text);
        }
        self.fault = self.fault.take().or(self.stray.take());
        self.add(Entry::Line(number, text.into()));
    }

    pub(super) fn add_step(&mut self, step: RecordedStep) {
        self.add(Entry::Step(step));
    }

    pub(super) fn add_prose(&mut self, number: u64, text: &str) {
        /// No chain takes more, and a text need not be kept whole to be shown.
        const LONGEST_TEXT: usize = 1 << 14;
        let takes_more_text = self.takes_more_text();
        match self.entries.last_mut() {
            Some(Entry::Line(_, last)) if takes_more_text && text.starts_with(' ') => {
                let further = if last.len() < LONGEST_TEXT { text.trim() } else { return };
                *last = format!("{last}\n{further}").into();
            }
            Some(Entry::Line(..)) => {
                let error = InputError::malformed("this line stands among moves, but is none");
                self.stray.get_or_insert(error.hint("start a comment with #").at(number, text));
            }
            _ => {}
        }
        if !takes_more_text && is_foreign_move(text) {
            self.foreign_move.get_or_insert(notation::unknown().at(number, text));
        }
    }

    pub(super) fn refuse(&mut self, fault: InputError) {
        self.fault.get_or_insert(fault);
    }

    /// Whether the last step is of a kind whose chains HoDoKu writes on further lines.
    fn takes_more_text(&self) -> bool {
        let has_chains =
            |text: &str| ["Forcing", "Kraken"].iter().any(|name| text.trim_start().starts_with(name));
        self.stray.is_none() && matches!(self.entries.last(), Some(Entry::Line(_, text)) if has_chains(text))
    }

    fn add(&mut self, entry: Entry) {
        if !self.has_too_many_steps() {
            self.entries.push(entry);
        }
    }

    /// Adds the steps to their puzzle: as steps to replay, or as the progress that they come to.
    pub(super) fn added_to(self, puzzle: Puzzle, purpose: Purpose) -> Result<Puzzle, InputError> {
        let is_saved_move =
            |entry: &Entry| matches!(entry, Entry::Line(_, text) if saved_move(text).is_some());
        let has_steps = !self.entries.is_empty();
        match purpose {
            Purpose::Replay if has_steps || self.fault.is_some() => {
                let steps = self.steps(&puzzle)?;
                Ok(puzzle.with_recorded_steps(steps))
            }
            Purpose::Replay => {
                Err(InputError::new(InputErrorKind::NoPuzzle, "the puzzle has no steps to replay")
                    .hint("give a JSON trace, a series of boards, or a grid followed by moves such as r1c3=5")
                    .on(puzzle.line()))
            }
            Purpose::Hint if self.has_lines() || self.fault.is_some() => {
                Ok(after(&self.steps(&puzzle)?, puzzle))
            }
            // Simple Sudoku's moves are a saved game. Only a hint or a replay is stopped by a damaged one.
            Purpose::Solve if has_steps && self.entries.iter().all(is_saved_move) => {
                match self.steps(&puzzle) {
                    Ok(steps) => Ok(after(&steps, puzzle)),
                    Err(_) => Ok(puzzle.with_stored_steps(true)),
                }
            }
            Purpose::Solve | Purpose::Hint => Ok(puzzle.with_stored_steps(has_steps)),
        }
    }

    fn steps(self, puzzle: &Puzzle) -> Result<Vec<RecordedStep>, InputError> {
        if self.has_too_many_steps() {
            return Err(too_many());
        }
        let foreign_move = self.foreign_move.clone().filter(|_| self.has_lines());
        let mut steps = Vec::with_capacity(self.entries.len());
        for entry in self.entries {
            match entry {
                Entry::Step(step) => steps.push(step),
                Entry::Json(text) => steps.append(&mut json::steps(&text, puzzle)?),
                Entry::Line(number, text) => {
                    let step = saved_move(&text).unwrap_or_else(|| notation::step(&text, puzzle));
                    let step = step.and_then(|step| match step.fault(puzzle) {
                        Some(fault) => Err(InputError::malformed(format!("this step {fault}"))),
                        None => Ok(step),
                    });
                    steps.push(
                        step.map_err(|error| error.at(number, text.lines().next().unwrap_or_default()))?,
                    );
                }
            }
        }
        self.fault.or(foreign_move).map_or(Ok(steps), Err)
    }
}

/// A move of Simple Sudoku's: `I388` puts an 8 in cell 38, counted from 0, and `E78007` strikes the 7 in cell 78.
fn saved_move(line: &str) -> Option<Result<RecordedStep, InputError>> {
    let (kind, digits) = line.trim().as_bytes().split_first()?;
    if !matches!((kind, digits.len()), (b'I', 3) | (b'E', 5)) || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let (cell, digit) = ((digits[0] - b'0') * 10 + (digits[1] - b'0'), digits[digits.len() - 1] - b'0');
    let step = Cell::new(cell / 9 + 1, cell % 9 + 1).and_then(|cell| match (kind, Digit::new(digit)) {
        (b'I', Some(digit)) => Some(RecordedStep::new().place([cell.with(digit)])),
        (b'I', None) => Some(RecordedStep::new().erase([cell])),
        (_, digit) => Some(RecordedStep::new().eliminate([cell.with(digit?)])),
    });
    Some(step.ok_or_else(|| {
        InputError::malformed("this move needs a cell from 00 to 80, and a digit from 1 to 9")
    }))
}

/// A puzzle whose progress includes some steps.
fn after(steps: &[RecordedStep], puzzle: Puzzle) -> Puzzle {
    let (mut grid, mut struck) = (Grid::empty(puzzle.rules()), puzzle.struck().to_vec());
    grid.extend(puzzle.placed().iter().copied());
    for step in steps {
        step.erased.iter().for_each(|&cell| grid.set(cell, None));
        grid.extend(step.placed.iter().copied());
        struck.extend(&step.eliminated);
    }
    struck.sort_unstable();
    struck.dedup();
    let placed: Vec<Candidate> = grid.digits().filter(|&digit| !puzzle.givens().holds(digit)).collect();
    puzzle.with_progress(placed, struck)
}
