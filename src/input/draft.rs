//! A puzzle as far as it has been read. Later lines may still add its regions or its rules.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::InputError;
use super::entry::{self, Entry};
use super::grid_size::GridSize;
use super::lines::Line;
use super::record::{Purpose, Record};
use super::rule_words;
use super::stated::Stated;
use crate::board::{
    Board, Candidate, Cell, Digit, Digits, Grid, HouseKind, Houses, LARGEST_SIZE, PictureReading, Puzzle,
    Rules, Symbols,
};

/// No classic puzzle with fewer has only one solution.
const FEWEST_CLASSIC_GIVENS: usize = 17;

/// A puzzle, or why one could not be read.
pub(super) type Found = Result<Draft, InputError>;

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) givens: Grid,
    pub(super) symbols: Symbols,
    pub(super) placed: Vec<Candidate>,
    pub(super) struck: Vec<Candidate>,
    /// Whether the grid has pencil marks, and which of those are written just as digits are.
    pub(super) has_marks: bool,
    pub(super) last_candidates: Vec<Candidate>,
    pub(super) stated: Stated,
    /// The rules that words on its line name, if they are meant as rules.
    pub(super) named_beside: Option<Box<Stated>>,
    /// What the input has that seems to be about it, and is not used.
    pub(super) notes: Vec<String>,
    pub(super) line: Option<u64>,
    pub(super) delay: Option<Duration>,
    /// Few puzzles have one.
    pub(super) record: Option<Box<Record>>,
    /// What to tell the user of a puzzle that was read from a picture.
    pub(super) picture: Option<Arc<PictureReading>>,
    /// Why its progress cannot be used, if a part of that could not be read.
    pub(super) unclear_progress: Option<InputError>,
}

impl Draft {
    pub(super) const MOST_NOTES: usize = 5;

    /// The puzzle that these entries make, in reading order. Their number gives its size.
    pub(super) fn of(entries: &[Entry]) -> Found {
        let Some(GridSize { side, .. }) = GridSize::with_cells(entries.len()) else {
            return Err(wrong_count(entries));
        };
        let is_too_high = |entry: &&Entry| matches!(entry, Entry::Bare(glyph) if !glyph.may_fit(side));
        let symbols = match entry::symbols(entries, side) {
            Ok(symbols) => symbols,
            // With several digits too high for it, this is no small puzzle but a larger one cut short.
            Err(_) if side > 4 && side < 9 && entries.iter().filter(is_too_high).count() > 1 => {
                return Err(wrong_count(entries));
            }
            Err(misfit) => return Err(entry::misfit(misfit, side)),
        };
        let marks_givens = entries.iter().any(|entry| matches!(entry, Entry::Given(_)));
        let mut draft = Self { symbols, ..Self::of_givens(Grid::of_size(side as u8)) };
        let mut marked = Vec::new();
        for (cell, &entry) in draft.givens.cells().zip(entries) {
            match entry {
                Entry::ZERO if symbols == Symbols::Hexadecimal => draft.givens.set(cell, Some(Digit::at(0))),
                Entry::Blank(_) => {}
                Entry::Bare(glyph) if marks_givens => marked.push((cell, Digits::only(glyph.digit(symbols)))),
                Entry::Bare(glyph) | Entry::Given(glyph) => {
                    draft.givens.set(cell, Some(glyph.digit(symbols)))
                }
                Entry::Placed(glyph) => draft.placed.push(cell.with(glyph.digit(symbols))),
                Entry::Marks(marks) => {
                    marked.push((cell, marks.iter().map(|glyph| glyph.digit(symbols)).collect()))
                }
            }
        }
        marked.iter().for_each(|&(cell, marks)| draft.keep_only(cell, marks));
        // A grid that marks its givens or its placed digits leaves no doubt about the rest.
        if draft.has_marks && !marks_givens && draft.placed.is_empty() {
            draft.find_last_candidates(&marked);
        }
        Ok(draft)
    }

    pub(super) fn of_givens(givens: Grid) -> Self {
        Self {
            givens,
            symbols: Symbols::Usual,
            placed: Vec::new(),
            struck: Vec::new(),
            has_marks: false,
            last_candidates: Vec::new(),
            stated: Stated::default(),
            named_beside: None,
            notes: Vec::new(),
            line: None,
            delay: None,
            record: None,
            picture: None,
            unclear_progress: None,
        }
    }

    pub(super) fn side(&self) -> usize {
        self.givens.size().into()
    }

    pub(super) fn on_line(self, line: Option<u64>) -> Self {
        Self { line, ..self }
    }

    /// The puzzle under the rules that its file states and those that the user adds.
    pub(super) fn finish(mut self, added: &Stated, purpose: Purpose) -> Result<Puzzle, InputError> {
        let rules = self.stated.rules(self.givens.size(), added).map_err(|error| error.on(self.line))?;
        let clues = self.stated.clues_on(&rules).map_err(|error| error.on(self.line))?;
        if let Some(words) = &self.stated.words {
            self.notes.insert(0, format!("it {}", rule_words::note(words)));
        }
        if purpose != Purpose::Solve {
            self.notes.extend(self.record.as_deref().and_then(Record::note));
        }
        let puzzle = Puzzle::new(self.givens)
            .with_rules(rules)
            .with_clues(clues)
            .with_symbols(self.symbols)
            .with_progress(self.placed, self.struck)
            .with_picture(self.picture)
            .with_notes(self.notes)
            .with_delay(self.delay)
            .on_line(self.line);
        match self.record {
            None if purpose != Purpose::Replay => Ok(puzzle),
            record => record.unwrap_or_default().added_to(puzzle, purpose),
        }
    }

    /// Tells the user of something that is not used. A few such notes stand for all.
    pub(super) fn note(&mut self, note: String) {
        match self.notes.len() {
            _ if self.notes.contains(&note) => {}
            ..Self::MOST_NOTES => self.notes.push(note),
            Self::MOST_NOTES => self.notes.push("more of it is not used".to_owned()),
            _ => {}
        }
    }

    pub(super) fn add_prose(&mut self, line: &Line) {
        if Record::minds(self.record.as_deref(), line) {
            self.record().add_prose(line);
        }
    }

    /// Every digit, given or placed.
    pub(super) fn digits(&self) -> Grid {
        let mut grid = self.givens;
        grid.extend(self.placed.iter().copied());
        grid
    }

    /// The same with the last candidates, which are written alike.
    pub(super) fn written_digits(&self) -> Grid {
        let mut grid = self.digits();
        grid.extend(self.last_candidates.iter().copied());
        grid
    }

    /// Whether it has a digit where a given would be written.
    pub(super) fn shows(&self, digit: Candidate) -> bool {
        self.givens.holds(digit) || self.last_candidates.contains(&digit)
    }

    pub(super) fn has_steps(&self) -> bool {
        self.record.as_ref().is_some_and(|record| !record.is_empty())
    }

    pub(super) fn record(&mut self) -> &mut Record {
        self.record.get_or_insert_default()
    }

    /// Each cell's label, if this is no puzzle but a map of regions: about as many labels as rows, and most
    /// cells beside another with the same. A label 0 was read as a blank.
    pub(super) fn as_map(&self) -> Option<Vec<u8>> {
        let grid = &self.givens;
        let side = self.side();
        if grid.digits().count() + 2 * side < side * side {
            return None;
        }
        let has_twin = |digit: &Candidate| {
            let row = digit.cell().row();
            let column = digit.cell().column();
            let neighbors = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            let on_board = |line: u8| (1..=grid.size()).contains(&line);
            let neighbors = neighbors.into_iter().filter(|&(row, column)| on_board(row) && on_board(column));
            neighbors
                .map(|(row, column)| Cell::in_lines(row, column))
                .any(|cell| grid.holds(cell.with(digit.digit())))
        };
        let labels: Vec<u8> = grid.cells().map(|cell| grid.get(cell).map_or(0, Digit::get)).collect();
        let is_patchy = 2 * grid.digits().filter(has_twin).count() >= side * side;
        (is_patchy && labels.iter().collect::<HashSet<_>>().len() + 1 >= side).then_some(labels)
    }

    /// Whether it has what any proper puzzle has and an id or a checksum hardly ever does: nearly every
    /// digit, spread over the rows, and none twice in a row or a column.
    pub(super) fn is_plausible(&self) -> bool {
        let mut lines_with = [Houses::NONE; LARGEST_SIZE];
        let mut rows = Houses::NONE;
        let mut digits = Digits::NONE;
        for given in self.givens.digits() {
            let [row, column] = [HouseKind::Row, HouseKind::Column].map(|kind| given.cell().line(kind));
            let lines = &mut lines_with[given.digit().index()];
            if lines.contains(row) || lines.contains(column) {
                return false;
            }
            *lines |= [row, column].into_iter().collect();
            rows.insert(row);
            digits.insert(given.digit());
        }
        digits.len() + 1 >= self.side() && 2 * rows.len() >= self.side()
    }

    /// Whether it is just like a puzzle or a map.
    pub(super) fn is_convincing(&self) -> bool {
        self.is_plausible() || self.as_map().is_some() || !self.stated.clues.is_empty()
    }

    /// Whether a small grid that is written all in digits is too much like a puzzle to be an id.
    pub(super) fn is_no_mere_number(&self) -> bool {
        let is_proper = |rules| count_solutions(&Board::with_rules(&self.givens, &rules)) == 1;
        !self.is_full() && self.is_plausible() && (self.side() > 4 || Rules::usual(4).is_some_and(is_proper))
    }

    pub(super) fn is_full(&self) -> bool {
        self.givens.is_full()
    }

    /// Whether it has so many givens that a grid with all of them must be of the same puzzle.
    pub(super) fn is_distinctive(&self) -> bool {
        let is_classic = self.side() == 9 && self.stated == Stated::default();
        self.givens.digits().count() >= if is_classic { FEWEST_CLASSIC_GIVENS } else { self.side() - 1 }
    }

    /// Whether a later grid is of the same puzzle.
    pub(super) fn is_continued_in(&self, later: &Self) -> bool {
        later.side() == self.side()
            && self.givens.digits().all(|given| later.shows(given))
            && self.is_distinctive()
    }

    /// The puzzle with the progress that a later grid of it shows, if that is what the grid is.
    pub(super) fn continued_in(&self, later: &Self) -> Option<Self> {
        if !self.is_continued_in(later) {
            return None;
        } else if later.is_full() {
            // Its solution is no position to resume from.
            return Some(self.clone());
        }
        let added = later.givens.digits().filter(|&digit| !self.givens.holds(digit));
        let placed = added.chain(later.placed.iter().copied()).collect();
        Some(Self { placed, struck: later.struck.clone(), ..self.clone() })
    }
}

/// Only for a 4x4, which has few.
fn count_solutions(board: &Board) -> usize {
    let Some(cell) = board.empty().first() else { return 1 };
    let with = |digit| {
        let mut next = board.clone();
        next.place(cell.with(digit));
        count_solutions(&next)
    };
    board.candidates(cell).map(with).sum()
}

fn wrong_count(entries: &[Entry]) -> InputError {
    let count = entries.len();
    if count == 25 * 25 {
        return InputError::other_size(25);
    }
    let fits = |side: usize| entry::glyphs_in(entries).iter().all(|glyph| glyph.may_fit(side));
    let is_meant = |&side: &usize| count.abs_diff(side * side) <= side / 2 && (side > 9 || fits(side));
    let wanted = [4, 6, 8, 12, 16].into_iter().find(is_meant).unwrap_or(9).pow(2);
    let error = InputError::malformed(format!("this puzzle has {count} cells, not {wanted}"));
    error.hint("write every blank too; spreadsheets drop a number's leading zeros")
}

/// Whether a grid has all of a puzzle's givens.
pub(super) fn extends(grid: &Grid, givens: &Grid) -> bool {
    grid.size() == givens.size() && givens.digits().all(|given| grid.holds(given))
}

/// The puzzles of one record. Beside a puzzle, even a damaged one, a full grid is its solution, unless it
/// is a map of its regions.
pub(super) fn without_solutions<D: Borrow<Draft>>(
    mut record: Vec<Result<D, InputError>>,
) -> Vec<Result<D, InputError>> {
    let is = |found: &Result<D, InputError>, test: fn(&Draft) -> bool| {
        found.as_ref().is_ok_and(|one| test(one.borrow()))
    };
    if !record.iter().all(|found| is(found, Draft::is_full)) {
        record.retain(|found| !is(found, |draft| draft.is_full() && draft.as_map().is_none()));
    }
    record
}
