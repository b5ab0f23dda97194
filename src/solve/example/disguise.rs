//! The same position, made to look like another.

use crate::board::{Board, Candidate, Cell, Clue, Digit, Grid, HouseKind, Puzzle, Rules};
use crate::solve::Trace;

/// An example's puzzle and position upside down unless that would move its regions, and with other digits unless
/// their values count.
pub(super) fn disguised(example: &Trace) -> (Puzzle, Board) {
    let puzzle = example.puzzle();
    let rules = *puzzle.rules();
    let moved = |mark| moved(mark, &rules);
    let moved_grid = |grid: &Grid| {
        let mut new = Grid::empty(&rules);
        grid.digits().map(moved).for_each(|mark| new.set(mark.cell(), Some(mark.digit())));
        new
    };
    let moved_clue = |clue: &Clue| Clue {
        cells: clue.cells.iter().map(|&cell| moved_cell(cell, &rules)).collect(),
        ..clue.clone()
    };
    let new_puzzle = puzzle
        .with_only(moved_grid(puzzle.givens()))
        .with_clues(puzzle.clues().iter().map(moved_clue).collect::<Vec<_>>())
        .with_progress(
            puzzle.placed().iter().copied().map(moved),
            puzzle.struck().iter().copied().map(moved),
        );
    let mut board = new_puzzle.board_with(&moved_grid(example.start().grid()));
    example.start().strikes().into_iter().map(moved).for_each(|gone| board.eliminate(gone));
    (new_puzzle, board)
}

/// Where a digit or a candidate ends up, and as what.
pub(super) fn moved(mark: Candidate, rules: &Rules) -> Candidate {
    let size = usize::from(rules.size());
    let shift = if rules.is_variant() { 0 } else { size / 2 };
    moved_cell(mark.cell(), rules).with(Digit::at((mark.digit().index() + shift) % size))
}

fn moved_cell(cell: Cell, rules: &Rules) -> Cell {
    if rules.has(HouseKind::Region) { cell } else { rules.opposite(cell) }
}
