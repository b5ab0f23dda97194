//! The record of a solve.

use super::{Deduction, Step, Strategy};
use crate::board::{Board, Candidate, Geometry, Grid, Need, Puzzle, Symbols};

/// A whole solve: the puzzle and every step, to the last cell or until the strategies got stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    puzzle: Puzzle,
    steps: Vec<Step>,
    /// The board at the start and after each step.
    boards: Vec<Board>,
}

impl Trace {
    /// The puzzle that was solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The steps in order. The first is step 1.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The board before the first step.
    pub fn start(&self) -> &Board {
        &self.boards[0]
    }

    /// The board after the last step.
    pub fn end(&self) -> &Board {
        &self.boards[self.steps.len()]
    }

    /// The board after this many steps, or after all of them if there are fewer.
    pub fn board_after(&self, steps: usize) -> &Board {
        &self.boards[steps.min(self.steps.len())]
    }

    /// Whether every cell was filled; if not, the chosen strategies got stuck.
    pub fn is_solved(&self) -> bool {
        self.end().is_full()
    }

    /// The candidates that were already struck out at the start, in reading order.
    pub(crate) fn struck(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.start().empty().iter().flat_map(|cell| self.start().struck_from(Need::Cell(cell)))
    }

    pub(crate) fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        self.start().geometry()
    }

    /// How its digits are written. A board whose usual symbols stop short of the letters has numbers.
    pub(crate) fn symbols(&self) -> Symbols {
        match self.puzzle.symbols() {
            Symbols::Usual if self.puzzle.rules().size() <= 9 => Symbols::Numbers,
            symbols => symbols,
        }
    }

    pub(super) fn new(puzzle: &Puzzle, start: Board) -> Self {
        // Boards are large, so they get room enough at once for a solve of mostly singles.
        let likely_steps = start.empty().len() + 8;
        let mut boards = Vec::with_capacity(likely_steps + 1);
        boards.push(start);
        Self { puzzle: puzzle.clone(), steps: Vec::with_capacity(likely_steps), boards }
    }

    /// Only its first steps.
    pub(super) fn truncated(mut self, steps: usize) -> Self {
        self.steps.truncate(steps);
        self.boards.truncate(steps + 1);
        self
    }

    /// Applies a deduction to the last board and records it.
    pub(super) fn push(&mut self, strategy: &dyn Strategy, deduction: Deduction) {
        let mut board = self.end().clone();
        let level = strategy.level().max(self.hardest_relied_on(&deduction));
        let mut eliminations: Vec<_> = (deduction.eliminations & *board.open()).iter().collect();
        eliminations.sort();
        deduction.placements.iter().for_each(|&placed| board.place(placed));
        eliminations.retain(|&candidate| board.is_open(candidate));
        eliminations.iter().for_each(|&gone| board.eliminate(gone));
        let step = Step::new(strategy, deduction, self.end(), eliminations, level, self.symbols());
        self.steps.push(step);
        self.boards.push(board);
    }

    fn hardest_relied_on(&self, deduction: &Deduction) -> u8 {
        let relied_on = deduction.premises.iter().flat_map(|&need| self.end().struck_from(need));
        let struck_by = |candidate| self.steps.iter().find(|step| step.eliminations().contains(&candidate));
        relied_on.filter_map(struck_by).map(Step::level).max().unwrap_or(0)
    }
}
