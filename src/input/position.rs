//! A later grid of the same puzzle: a user's position, or the next board of a series.

use super::InputError;
use super::draft::Draft;
use super::stated::Stated;
use crate::board::{Candidate, Candidates, Cell, Digits, RecordedStep};

/// How a later grid stands to a puzzle.
pub(super) enum Kinship {
    /// It has all the givens.
    Same,
    /// It has nearly all, so it must be meant as the same puzzle.
    Damaged(InputError),
    /// It has digits only where the puzzle has none, and so holds a player's digits alone.
    Apart,
    Other,
}

pub(super) fn kinship(puzzle: &Draft, later: &Draft) -> Kinship {
    if later.side() != puzzle.side() {
        return Kinship::Other;
    }
    let changed = || puzzle.givens.digits().filter(|&given| !later.shows(given));
    match changed().next() {
        None => Kinship::Same,
        Some(first) if 6 * changed().count() <= puzzle.givens.digits().count() => {
            Kinship::Damaged(changes_a_given(first.cell()).on(later.line))
        }
        Some(_) if keeps_clear_of(puzzle, later) => Kinship::Apart,
        Some(_) => Kinship::Other,
    }
}

/// Whether a grid leaves every given's cell blank, and that is no chance: two puzzles would share several cells.
fn keeps_clear_of(puzzle: &Draft, later: &Draft) -> bool {
    let shared_by_chance =
        puzzle.givens.digits().count() * later.givens.digits().count() / puzzle.side().pow(2);
    puzzle.givens.digits().all(|given| later.givens.get(given.cell()).is_none())
        && (!later.is_distinctive() || shared_by_chance >= 5)
}

pub(super) fn has_more_digits(later: &Draft, puzzle: &Draft) -> bool {
    later.digits().digits().count() > puzzle.givens.digits().count()
}

pub(super) fn changes_a_given(cell: Cell) -> InputError {
    InputError::malformed(format!("this grid changes {cell}, which is a given of the puzzle"))
        .hint("a position keeps every given and adds the player's digits")
}

/// Whether a grid is full and breaks no rule, and so may be the puzzle's answer.
pub(super) fn is_solution(puzzle: &Draft, later: &Draft) -> bool {
    let Ok(rules) = puzzle.stated.rules(puzzle.givens.size(), &Stated::default()) else {
        return later.is_full();
    };
    let is_whole = |house| {
        let digits = rules.cells_of(house).filter_map(|cell| later.givens.get(cell));
        digits.collect::<Digits>().len() == puzzle.side()
    };
    rules.houses().all(is_whole)
}

/// The puzzle with a later grid as its progress.
pub(super) fn resumed(puzzle: &Draft, later: &Draft) -> Draft {
    let placed = later.digits().digits().filter(|&digit| !puzzle.givens.holds(digit)).collect();
    let mut resumed = Draft { placed, struck: later.struck.clone(), ..puzzle.clone() };
    later.notes.iter().for_each(|note| resumed.note(note.clone()));
    resumed
}

impl Draft {
    /// The puzzle with a grid that is known to be meant as its position.
    pub(super) fn with_position(&self, later: &Self) -> Result<Self, InputError> {
        if later.side() != self.side() {
            return Err(other_size(later.givens.size(), self.givens.size()).on(later.line));
        }
        let changes =
            |digit: &Candidate| self.givens.get(digit.cell()).is_some_and(|given| given != digit.digit());
        match later.digits().digits().find(changes) {
            Some(changed) => Err(changes_a_given(changed.cell()).on(later.line)),
            None if later.has_marks => Ok(resumed(self, later)),
            None => Ok(Self { struck: self.struck.clone(), ..resumed(self, later) }),
        }
    }
}

pub(super) fn other_size(size: u8, wanted: u8) -> InputError {
    InputError::malformed(format!("this grid is {size}x{size}, but the puzzle is {wanted}x{wanted}"))
}

/// The step from one board of a series to the next, unless they are alike.
pub(super) fn step_between(before: &Draft, after: &Draft, stated: &Stated) -> Option<RecordedStep> {
    let old = before.digits();
    let new = after.digits();
    let mut step = RecordedStep::new();
    for cell in new.cells().filter(|&cell| old.get(cell) != new.get(cell)) {
        step = match new.get(cell) {
            Some(digit) => step.place([cell.with(digit)]),
            None => step.erase([cell]),
        };
    }
    if !after.struck.is_empty() {
        let struck_before: Candidates = before.struck.iter().copied().collect();
        let rules = stated.rules(new.size(), &Stated::default());
        // Pencil marks leave out what a placed digit blocks. The judge drops that too, but not for a wrong digit.
        let is_blocked = |mark: Candidate| {
            let sees = |other: Cell| rules.as_ref().is_ok_and(|rules| rules.are_peers(other, mark.cell()));
            new.digits().any(|placed| placed.digit() == mark.digit() && sees(placed.cell()))
        };
        let newly_struck = after.struck.iter().copied().filter(|&mark| !struck_before.contains(mark));
        step = step.eliminate(newly_struck.filter(|&mark| !is_blocked(mark)));
    }
    (step != RecordedStep::new()).then_some(step)
}
