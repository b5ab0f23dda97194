//! A later grid of the same puzzle: a user's position, or the next board of a series.

use super::InputError;
use super::draft::Draft;
use super::stated::Stated;
use crate::board::{Candidate, Candidates, Cell, Digits, Grid, RecordedStep};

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
    let mut changed = puzzle.givens.digits().filter(|&given| !later.givens.holds(given));
    let (count, given_count) = (changed.clone().count(), puzzle.givens.digits().count());
    match changed.next() {
        None => Kinship::Same,
        Some(first) if 6 * count <= given_count => {
            Kinship::Damaged(changes_a_given(first.cell()).on(later.line))
        }
        Some(_) if keeps_clear_of(puzzle, later) => Kinship::Apart,
        Some(_) => Kinship::Other,
    }
}

/// Whether a grid leaves every given's cell blank, and that is no chance: two puzzles would share several cells.
fn keeps_clear_of(puzzle: &Draft, later: &Draft) -> bool {
    let [given, added] = [puzzle, later].map(|draft| draft.givens.digits().count());
    let shared_by_chance = given * added / puzzle.side().pow(2);
    puzzle.givens.digits().all(|given| later.givens.get(given.cell()).is_none())
        && (!later.is_distinctive() || shared_by_chance >= 5)
}

pub(super) fn has_more_digits(later: &Draft, puzzle: &Draft) -> bool {
    digits_of(later).digits().count() > puzzle.givens.digits().count()
}

pub(super) fn changes_a_given(cell: Cell) -> InputError {
    InputError::malformed(format!("this grid changes {cell}, which is a given of the puzzle"))
        .hint("a position keeps every given and adds the player's digits")
}

pub(super) fn follows_moves() -> InputError {
    InputError::malformed("this grid of the same puzzle follows moves").hint("give either grids or moves")
}

/// Every digit on a grid, given or placed.
fn digits_of(draft: &Draft) -> Grid {
    let mut grid = draft.givens;
    grid.extend(draft.placed.iter().copied());
    grid
}

/// Whether a grid is full and breaks no rule, and so is the puzzle's answer and nobody's attempt.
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
pub(super) fn with_position(puzzle: &Draft, later: &Draft) -> Draft {
    let placed = digits_of(later).digits().filter(|&digit| !puzzle.givens.holds(digit)).collect();
    Draft { placed, struck: later.struck.clone(), ..puzzle.clone() }
}

/// The step from one board of a series to the next, unless they are alike.
pub(super) fn step_between(before: &Draft, after: &Draft) -> Option<RecordedStep> {
    let (old, new) = (digits_of(before), digits_of(after));
    let struck_before: Candidates = before.struck.iter().copied().collect();
    // Pencil marks leave out what a placed digit blocks. The judge drops that too, but not for a wrong digit.
    let is_blocked = |mark: Candidate| {
        let rules = after.stated.rules(new.size(), &Stated::default());
        let sees = |other: Cell| rules.as_ref().is_ok_and(|rules| rules.are_peers(other, mark.cell()));
        new.digits().any(|placed| placed.digit() == mark.digit() && sees(placed.cell()))
    };
    let step = RecordedStep::new()
        .erase(old.digits().map(Candidate::cell).filter(|&cell| new.get(cell).is_none()))
        .place(new.digits().filter(|&digit| !old.holds(digit)))
        .eliminate(
            after.struck.iter().copied().filter(|&mark| !struck_before.contains(mark) && !is_blocked(mark)),
        );
    (step != RecordedStep::new()).then_some(step)
}
