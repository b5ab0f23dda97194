//! The steps that follow a puzzle in its file: a trace's, a series of boards, or lines of moves.
//!
//! They are kept as they are written until the puzzle is complete, since only its rules say what they mean.

mod json;
mod notation;

pub(super) use notation::{has_chains, is_a_chain, removes};

use super::lines::Line;
use super::plain::is_a_date;
use super::{InputError, InputErrorKind};
use crate::board::{Candidate, Cell, Digit, Grid, Puzzle, RecordedStep};
use crate::sorting::distinct;

/// What the puzzles are read for, which decides what becomes of the work that follows each.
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
    /// How many of the entries are pictures.
    pictures: usize,
    has_moves: bool,
    /// The first thing that is wrong with it.
    fault: Option<InputError>,
    /// Prose after a move, which is a fault if another move follows.
    prose: Option<InputError>,
    /// A move in a notation that is not known. It is a fault unless it is only the caption of a board.
    unknown: Option<InputError>,
    /// The line of the first sentence that may tell of a move, unless that is such a caption too.
    sentence: Option<u64>,
}

#[derive(Clone, Debug)]
enum Entry {
    Move(Line),
    /// A trace's list of steps.
    Json(Box<str>),
    /// What one board of a series changes.
    Board(RecordedStep),
    /// A move of a saved game.
    Saved(RecordedStep),
    Picture(Box<Picture>),
}

/// A grid among moves.
#[derive(Clone, Debug)]
struct Picture {
    digits: Grid,
    /// If it has, a digit that no move has placed may be a cell's last candidate.
    has_marks: bool,
    mismatch: InputError,
}

/// Whether a line is meant as moves, well formed or not.
pub(super) fn is_moves(line: &str) -> bool {
    notation::is_meant(line) || saved_move(line).is_some()
}

impl Record {
    pub(super) fn of_json(steps: &str) -> Self {
        Self { entries: vec![Entry::Json(steps.into())], ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.fault.is_none()
    }

    pub(super) fn has_moves(&self) -> bool {
        self.has_moves
    }

    pub(super) fn has_too_many_steps(&self) -> bool {
        self.entries.len() - self.pictures > RecordedStep::MOST
    }

    pub(super) fn add_move(&mut self, line: Line) {
        self.fault = self.fault.take().or(self.prose.take());
        self.has_moves = true;
        self.add(Entry::Move(line));
    }

    pub(super) fn add_saved(&mut self, step: RecordedStep) {
        self.has_moves = true;
        self.add(Entry::Saved(step));
    }

    /// Adds a board of a series, by what it changes, if anything.
    pub(super) fn add_board(&mut self, step: Option<RecordedStep>) {
        self.forgive_prose();
        if let Some(step) = step {
            self.add(Entry::Board(step));
        }
    }

    pub(super) fn add_picture(&mut self, digits: Grid, has_marks: bool, mismatch: InputError) {
        self.prose = None;
        self.pictures += 1;
        self.entries.push(Entry::Picture(Box::new(Picture { digits, has_marks, mismatch })));
    }

    /// Empties it, if it holds at most one board and nothing else, and says whether it did.
    pub(super) fn take_only_board(&mut self) -> bool {
        let has_at_most_one = matches!(self.entries[..], [] | [Entry::Board(_)]);
        if has_at_most_one {
            self.entries.clear();
        }
        has_at_most_one
    }

    /// Whether a line of prose would change it.
    pub(super) fn minds(record: Option<&Self>, line: &Line) -> bool {
        let is_like_a_move = notation::is_unknown(&line.text)
            || notation::may_be_mistyped(&line.text)
            || notation::may_tell_of_a_move(&line.text);
        (record.is_some_and(Self::has_moves) || is_like_a_move) && !is_a_date(&line.text)
    }

    pub(super) fn add_prose(&mut self, line: &Line) {
        if notation::may_tell_of_a_move(&line.text) {
            self.sentence.get_or_insert(line.number);
        }
        let may_be_mistyped = notation::may_be_mistyped(&line.text);
        let is_as_short_as_a_move = line.text.len() <= 10 && line.text.contains(['=', '<']);
        if notation::is_unknown(&line.text) || (may_be_mistyped && (self.has_moves || is_as_short_as_a_move))
        {
            self.unknown.get_or_insert_with(|| notation::unknown().at(line.number, &line.text));
        } else if (may_be_mistyped || matches!(self.entries.last(), Some(Entry::Move(_))))
            && self.prose.is_none()
        {
            let error = InputError::malformed("this line stands among moves, but is none");
            self.prose = Some(error.hint("start a comment with #").at(line.number, &line.text));
        }
    }

    /// A board follows, so the lines before it were its caption.
    pub(super) fn forgive_prose(&mut self) {
        self.unknown = None;
        self.sentence = None;
        self.prose = None;
    }

    /// What to tell someone who wants their moves to count.
    pub(super) fn note(&self) -> Option<String> {
        Some(format!("line {} may tell of a move, and is not used; write a move as r1c3=5", self.sentence?))
    }

    pub(super) fn refuse(&mut self, fault: InputError) {
        self.fault.get_or_insert(fault);
    }

    fn add(&mut self, entry: Entry) {
        if !self.has_too_many_steps() {
            self.entries.push(entry);
        }
    }

    /// Adds the steps to their puzzle: as steps to replay, or as the progress that they come to.
    pub(super) fn added_to(self, puzzle: Puzzle, purpose: Purpose) -> Result<Puzzle, InputError> {
        let is_saved_move = |entry: &Entry| match entry {
            Entry::Move(line) => saved_move(&line.text).is_some(),
            other => matches!(other, Entry::Saved(_)),
        };
        let is_faulty = self.fault.is_some() || self.unknown.is_some();
        let has_steps = !self.entries.is_empty();
        match purpose {
            Purpose::Replay if has_steps || is_faulty => {
                let steps = self.steps(&puzzle)?;
                Ok(puzzle.with_recorded_steps(steps))
            }
            Purpose::Replay => {
                let error = InputError::new(InputErrorKind::NoPuzzle, "the puzzle has no steps to replay");
                let hint =
                    "give a JSON trace, a series of boards, or a grid followed by moves such as r1c3=5";
                Err(error.hint(hint).on(puzzle.line()))
            }
            Purpose::Hint if self.has_moves || is_faulty => Ok(after(&self.steps(&puzzle)?, puzzle)),
            // Solo's and Simple Sudoku's moves are a saved game. Only a hint or a replay is stopped by a damaged one.
            Purpose::Solve if has_steps && self.entries.iter().all(is_saved_move) => {
                match self.steps(&puzzle) {
                    Ok(steps) => Ok(after(&steps, puzzle)),
                    Err(_) => Ok(puzzle.with_stored_steps(true)),
                }
            }
            Purpose::Solve | Purpose::Hint => Ok(puzzle.with_stored_steps(has_steps || is_faulty)),
        }
    }

    fn steps(self, puzzle: &Puzzle) -> Result<Vec<RecordedStep>, InputError> {
        if self.has_too_many_steps() {
            return Err(InputError::too_many_steps());
        }
        let mut steps = Vec::with_capacity(self.entries.len());
        let mut reached = *puzzle.givens();
        reached.extend(puzzle.placed().iter().copied());
        // How many steps have led there.
        let mut taken = 0;
        for entry in self.entries {
            match entry {
                Entry::Board(step) | Entry::Saved(step) => steps.push(step),
                Entry::Json(text) => steps.append(&mut json::steps(&text, puzzle)?),
                Entry::Move(line) => steps.push(step_of(&line, puzzle)?),
                Entry::Picture(picture) => {
                    steps[taken..].iter().for_each(|step| take(step, &mut reached));
                    taken = steps.len();
                    let has_all = reached.digits().all(|digit| picture.digits.holds(digit));
                    if !has_all || (!picture.has_marks && picture.digits != reached) {
                        return Err(self.fault.or(self.unknown).unwrap_or(picture.mismatch));
                    }
                }
            }
        }
        self.fault.or(self.unknown).map_or(Ok(steps), Err)
    }
}

fn step_of(line: &Line, puzzle: &Puzzle) -> Result<RecordedStep, InputError> {
    let in_its_line = |error: InputError| error.at(line.number, line.text.lines().next().unwrap_or_default());
    let step =
        saved_move(&line.text).unwrap_or_else(|| notation::step(&line.text, puzzle)).map_err(in_its_line)?;
    match step.fault(puzzle.rules(), puzzle.givens()) {
        Some(fault) => Err(in_its_line(InputError::malformed(format!("this step {fault}")))),
        None => Ok(step),
    }
}

/// A move of Simple Sudoku's: `I388` puts an 8 in cell 38, counted from 0, and `E78007` strikes the 7 in cell 78.
fn saved_move(line: &str) -> Option<Result<RecordedStep, InputError>> {
    let (kind, digits) = line.trim().as_bytes().split_first()?;
    if !matches!((kind, digits.len()), (b'I', 3) | (b'E', 5)) || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let place = (digits[0] - b'0') * 10 + (digits[1] - b'0');
    let digit = Digit::new(digits[digits.len() - 1] - b'0');
    let step = Cell::new(place / 9 + 1, place % 9 + 1).and_then(|cell| match (kind, digit) {
        (b'I', Some(digit)) => Some(RecordedStep::new().place([cell.with(digit)])),
        (b'I', None) => Some(RecordedStep::new().erase([cell])),
        (_, digit) => Some(RecordedStep::new().eliminate([cell.with(digit?)])),
    });
    Some(step.ok_or_else(|| {
        InputError::malformed("this move needs a cell from 00 to 80, and a digit from 1 to 9")
    }))
}

fn take(step: &RecordedStep, grid: &mut Grid) {
    step.erased.iter().for_each(|&cell| grid.set(cell, None));
    grid.extend(step.placed.iter().copied());
}

/// A puzzle whose progress includes some steps.
fn after(steps: &[RecordedStep], puzzle: Puzzle) -> Puzzle {
    let mut grid = Grid::empty(puzzle.rules());
    grid.extend(puzzle.placed().iter().copied());
    let mut struck = puzzle.struck().to_vec();
    for step in steps {
        take(step, &mut grid);
        struck.extend(&step.eliminated);
    }
    let placed: Vec<Candidate> = grid.digits().filter(|&digit| !puzzle.givens().holds(digit)).collect();
    puzzle.with_progress(placed, distinct(struck))
}
