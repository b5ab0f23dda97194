//! How far a ladder gets on a board, found without recording a single step.

use super::climb::Climber;
use super::strategy::{Groundwork, Rung};
use super::{Deduction, Solver};
use crate::board::{Board, Candidate, Cells};

/// What a climb came to. Nothing is pruned, so a finished solve may use a rung less often.
pub(crate) struct Rating {
    /// How often each rung gave a step.
    pub(crate) uses: Vec<u32>,
    pub(crate) empty: Cells,
    /// The searches that it took, in units of about one for a pair of cells.
    pub(crate) work: u64,
}

impl Rating {
    pub(crate) fn hardest_rung(&self) -> Option<usize> {
        self.uses.iter().rposition(|&count| count > 0)
    }
}

impl Solver {
    /// Unless it is a variant's, the board must have exactly one solution.
    pub(crate) fn rate(&self, mut board: Board) -> Rating {
        let mut rating = Rating { uses: vec![0; self.ladder.len()], empty: Cells::NONE, work: 0 };
        let is_supported = |(_, rung): &(usize, &Rung)| rung.strategy.supports(board.rules());
        let rungs: Vec<_> = self.ladder.iter().enumerate().filter(is_supported).collect();
        let mut climber = Climber::new(&self.ladder);
        while let Some((number, step)) = next_step(&rungs, &board, &mut climber, &mut rating.work) {
            rating.uses[number] += 1;
            step.apply(&mut board);
        }
        Rating { empty: board.empty(), ..rating }
    }
}

enum NextStep {
    Single(Candidate),
    Other(Box<Deduction>),
}

impl NextStep {
    fn apply(&self, board: &mut Board) {
        match self {
            Self::Single(single) => board.place(*single),
            Self::Other(deduction) => {
                let before = *board.open();
                for &placed in deduction.placements.iter().filter(|&&placed| before.contains(placed)) {
                    board.place(placed);
                }
                (deduction.eliminations & before).iter().for_each(|gone| board.eliminate(gone));
            }
        }
    }
}

/// The first of some numbered rungs that has a step that changes the board, and that step.
fn next_step(
    rungs: &[(usize, &Rung)],
    board: &Board,
    climber: &mut Climber,
    work: &mut u64,
) -> Option<(usize, NextStep)> {
    if board.is_full() {
        return None;
    }
    let groundwork = Groundwork::of(board);
    for &(number, rung) in rungs {
        if let Some(kind) = rung.single {
            if let Some(single) = kind.scan(board) {
                return Some((number, NextStep::Single(single)));
            }
            continue;
        }
        *work += match rung.strategy.level() {
            ..=4 => 1,
            5 => 2,
            6 => 40,
            _ => 300,
        };
        let changes_the_board = |deduction: &Deduction| {
            deduction.eliminations.meets(board.open())
                || deduction.placements.iter().any(|&placed| board.is_open(placed))
        };
        if let Some(deduction) = climber.search(number, &groundwork).filter(changes_the_board) {
            return Some((number, NextStep::Other(Box::new(deduction))));
        }
    }
    None
}
