//! The last puzzle, while the grids and moves that follow may still be someone's work on it.

use super::InputError;
use super::block::Form;
use super::draft::{self, Draft, Found};
use super::lines::Line;
use super::position::{self, Kinship};
use super::record::{Purpose, Record};
use crate::board::Candidate;

/// A list that changes so many of a puzzle's givens is no list of moves on it.
const FEWEST_CHANGED_BY_ANOTHER: usize = 3;

pub(super) struct OpenPuzzle {
    pub(super) draft: Draft,
    form: Form,
    /// The puzzle before, if this one only adds digits to it. Pencil marks may yet show that the two are one game.
    earlier: Option<Draft>,
    /// The last grid that was taken as its position or as a board of its series.
    last_board: Option<Draft>,
}

impl OpenPuzzle {
    pub(super) fn new(draft: Draft, form: Form) -> Self {
        Self { draft, form, earlier: None, last_board: None }
    }

    /// Closes the puzzle before this one, and returns what of it is complete.
    pub(super) fn follow(&mut self, before: Self) -> Vec<Draft> {
        let are_in_rows = self.form == Form::Rows && before.form == Form::Rows;
        if are_in_rows && !before.draft.has_steps() && before.draft.is_continued_in(&self.draft) {
            self.earlier = Some(before.draft);
            return before.earlier.into_iter().collect();
        }
        before.into_puzzles().collect()
    }

    pub(super) fn into_puzzles(self) -> impl Iterator<Item = Draft> {
        self.earlier.into_iter().chain([self.draft])
    }

    fn has_moves(&self) -> bool {
        self.draft.record.as_deref().is_some_and(Record::has_moves)
    }

    pub(super) fn has_too_many_steps(&self) -> bool {
        self.draft.record.as_deref().is_some_and(Record::has_too_many_steps)
    }

    /// Whether its work is written by lines, and so goes on until something ends it.
    pub(super) fn may_have_more_work(&self) -> bool {
        self.has_moves() || self.last_board.is_some()
    }

    /// Whether a damaged grid after it should have been its map, its position or its next board.
    pub(super) fn is_spoiled_by_damage(&self, purpose: Purpose) -> bool {
        let awaits_a_board =
            purpose != Purpose::Solve && (self.last_board.is_some() || !self.draft.has_steps());
        self.draft.stated.awaits_a_map() || awaits_a_board
    }

    /// Under another list, only lines that are written as moves can be.
    pub(super) fn may_have_as_moves(&self, list: &Found, is_written_as_moves: bool) -> bool {
        let changed_by = |list: &Draft| {
            let is_changed =
                |given: &Candidate| list.givens.get(given.cell()).is_some_and(|digit| digit != given.digit());
            self.draft.givens.digits().filter(is_changed).count()
        };
        (self.form != Form::List || is_written_as_moves)
            && list.as_ref().map_or(0, changed_by) < FEWEST_CHANGED_BY_ANOTHER
    }

    pub(super) fn add_step(&mut self, line: Line, purpose: Purpose) {
        // One board between the puzzle and its moves is where those start.
        if purpose == Purpose::Replay
            && let Some(start) = &self.last_board
            && self.draft.record().take_only_board()
        {
            self.draft = position::resumed(&self.draft, start);
        }
        self.draft.record().add_move(line);
    }

    /// Takes a later grid, if it is of this puzzle and the purpose has a use for it.
    pub(super) fn takes(&mut self, later: &Draft, form: Form, purpose: Purpose, is_called_own: bool) -> bool {
        if later.has_steps() {
            return false;
        } else if purpose == Purpose::Solve {
            return self.takes_pencil_marks(later);
        }
        let has_moves = self.has_moves();
        let is_a_new_attempt =
            self.draft.has_steps() && later.givens == self.draft.givens && !later.has_marks;
        match position::kinship(&self.draft, later) {
            // After moves or in a document of its own, the same givens start another attempt.
            _ if is_a_new_attempt && (has_moves || self.last_board.is_none()) => return false,
            Kinship::Other => return false,
            Kinship::Apart if purpose == Purpose::Replay || has_moves => return false,
            // Neighbors in a sorted collection can be that alike, but a position has more digits.
            Kinship::Damaged(_)
                if purpose == Purpose::Hint && !position::has_more_digits(later, &self.draft) =>
            {
                return false;
            }
            Kinship::Damaged(fault) => self.draft.record().refuse(fault),
            Kinship::Same if self.is_passed_over_as_the_answer(later, purpose, is_called_own) => {
                if purpose == Purpose::Hint && form == Form::Rows {
                    self.draft.note(taken_for_the_solution(later));
                }
            }
            Kinship::Same if has_moves => self.add_board_after_moves(later, purpose),
            Kinship::Same if purpose == Purpose::Replay => self.add_to_the_series(later),
            Kinship::Same | Kinship::Apart => self.move_to(later),
        }
        true
    }

    /// A plain solve has no use for a position, but pencil marks show that some grids are one saved game.
    fn takes_pencil_marks(&mut self, later: &Draft) -> bool {
        if self.form != Form::Rows || !later.has_marks {
            return self.draft.is_continued_in(later) && later.is_full();
        } else if !self.draft.is_continued_in(later) {
            return false;
        }
        if let Some(puzzle) = self.earlier.take() {
            self.last_board = Some(std::mem::replace(&mut self.draft, puzzle));
        }
        self.move_to(later);
        true
    }

    fn is_passed_over_as_the_answer(&self, later: &Draft, purpose: Purpose, is_called_own: bool) -> bool {
        let ends_the_work = if purpose == Purpose::Replay { !self.has_moves() } else { is_called_own };
        later.is_full() && !ends_the_work && position::is_solution(&self.draft, later)
    }

    fn move_to(&mut self, later: &Draft) {
        let board = match &self.last_board {
            Some(before)
                if later.has_marks
                    && !before.has_marks
                    && draft::extends(&later.written_digits(), &before.givens) =>
            {
                later.with_only_the_digits_of(before)
            }
            _ => later.clone(),
        };
        self.draft = position::resumed(&self.draft, &board);
        if let Some(record) = &mut self.draft.record {
            record.forgive_prose();
        }
        self.last_board = Some(board);
    }

    fn add_to_the_series(&mut self, later: &Draft) {
        let step = position::step_between(
            self.last_board.as_ref().unwrap_or(&self.draft),
            later,
            &self.draft.stated,
        );
        self.draft.record().add_board(step);
        self.last_board = Some(later.clone());
    }

    /// A grid among moves only shows where they have led, which is checked when they are read.
    fn add_board_after_moves(&mut self, later: &Draft, purpose: Purpose) {
        if purpose == Purpose::Hint {
            self.draft.struck.clone_from(&later.struck);
        }
        let fault = InputError::malformed("this grid does not show where the moves above it lead")
            .hint("correct the grid or the moves, or give only one of the two");
        self.draft.record().add_picture(later.written_digits(), later.has_marks, fault.on(later.line));
    }
}

fn taken_for_the_solution(full: &Draft) -> String {
    let place = full.line.map(|line| format!(" in line {line}")).unwrap_or_default();
    format!("the full grid{place} is right, and is taken for the solution and not for your position")
}
