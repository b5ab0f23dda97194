//! What a variant changes in a figure.

use super::{Badge, Figure, Token};
use crate::board::{Board, Candidates, Cell, Digits, Need};
use crate::solve::{Constraint, Step};
use crate::words::Hue;

/// A player would not write down more than so many candidates without a reason.
const MOST_WORTH_MARKING: usize = 4;

impl Figure {
    /// Brings out a clue, or the clues of a sum.
    pub(super) fn read_constraint(&mut self, constraint: &Constraint) {
        match constraint {
            Constraint::Clue(index) => _ = self.clues.insert(*index),
            Constraint::Sum(remainder) => self.clues.extend(&remainder.clues),
        }
        self.in_clues |= constraint.demand(&self.geometry).area();
    }

    /// A board with few givens would be all pencil marks, and its clues lost among them. So a cell has none until
    /// a step reads it or strikes one there, or few are left.
    pub(super) fn leave_out_idle_marks(&mut self, premises: &[Need], board: &Board) {
        if !board.rules().has_clues() || self.digit.is_some() {
            return;
        }
        let is_idle = |&cell: &Cell| {
            board.marks(cell).len() > MOST_WORTH_MARKING && board.struck_from(Need::Cell(cell)).is_empty()
        };
        let badged = self.badges.keys().map(|mark| mark.cell()).collect();
        let taking_part =
            self.area(premises) | self.in_clues | self.target_cells | self.lit.all_cells() | badged;
        self.unmarked = (board.empty() - taking_part).iter().filter(is_idle).collect();
    }

    /// One clue may rule out most of its candidates. A ring around each would hide them all, so they are only
    /// struck through, and a digit that is left alone in its cell stands out.
    pub(super) fn bring_out_what_clues_leave(&mut self, step: &Step, board: &Board) {
        if step.constraints().is_empty() || self.parts.is_empty() {
            return;
        }
        let removed: Candidates = step.eliminations().iter().copied().collect();
        for cell in removed.all_cells().iter() {
            let gone: Digits = removed.digits_in(cell);
            for digit in gone.iter().filter(|_| board.marks(cell).len() > MOST_WORTH_MARKING) {
                self.badges.entry(cell.with(digit)).and_modify(|badge| {
                    if badge.slash.is_some() {
                        *badge = Badge::struck(Hue::Denial);
                    }
                });
            }
            if let Some(last) = (board.marks(cell) - gone).single() {
                let hue = self
                    .parts
                    .iter()
                    .find(|part| part.cells.contains(cell))
                    .map_or(Hue::Case(0), |part| part.hue);
                self.badges.insert(cell.with(last), Badge::shaped(Token::Disc, hue));
            }
        }
    }
}
