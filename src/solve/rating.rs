//! How far a ladder gets on a board, found without recording a single step.

use super::Solver;
use super::strategy::Rung;
use crate::board::{Board, Cells};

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
        let rules = *board.rules();
        let rungs = || self.ladder.iter().enumerate().filter(|(_, rung)| rung.strategy.supports(&rules));
        while !board.is_full()
            && let Some((number, _)) = rungs().find(|(_, rung)| advances(rung, &mut board, &mut rating.work))
        {
            rating.uses[number] += 1;
        }
        Rating { empty: board.empty(), ..rating }
    }
}

/// Takes a rung's step, if it has one that changes the board.
fn advances(rung: &Rung, board: &mut Board, work: &mut u64) -> bool {
    if let Some(kind) = rung.single {
        return kind.scan(board).map(|single| board.place(single)).is_some();
    }
    *work += match rung.strategy.level() {
        ..=4 => 1,
        5 => 2,
        6 => 40,
        _ => 300,
    };
    let Some(deduction) = rung.strategy.find(board) else { return false };
    let before = *board.open();
    deduction
        .placements
        .iter()
        .filter(|&&placed| before.contains(placed))
        .for_each(|&placed| board.place(placed));
    (deduction.eliminations & before).iter().for_each(|gone| board.eliminate(gone));
    *board.open() != before
}
