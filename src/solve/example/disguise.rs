//! The same position, made to look like another.

use crate::board::{Board, Candidate, Cell, Digit, Grid, HouseKind, Puzzle, Rules};
use crate::solve::Trace;

/// An example's puzzle and position with other digits, and upside down unless that would move its regions.
pub(super) fn disguised(example: &Trace) -> (Puzzle, Board) {
    let puzzle = example.puzzle();
    let rules = *puzzle.rules();
    let moved = |mark| moved(mark, &rules);
    let moved_grid = |grid: &Grid| {
        let mut new = Grid::empty(&rules);
        grid.digits().map(moved).for_each(|mark| new.set(mark.cell(), Some(mark.digit())));
        new
    };
    let mut board = example.start().with_only(&moved_grid(example.start().grid()));
    example.start().strikes().into_iter().map(moved).for_each(|gone| board.eliminate(gone));
    let new_puzzle =
        Puzzle::of_rules(moved_grid(puzzle.givens()), rules).with_symbols(puzzle.symbols()).with_progress(
            puzzle.placed().iter().copied().map(moved),
            puzzle.struck().iter().copied().map(moved),
        );
    (new_puzzle, board)
}

/// Where a digit or a candidate ends up, and as what.
pub(super) fn moved(mark: Candidate, rules: &Rules) -> Candidate {
    let size = rules.size();
    let cell = mark.cell();
    let turned = Cell::in_lines(size + 1 - cell.row(), size + 1 - cell.column());
    let digit = Digit::at((mark.digit().index() + usize::from(size / 2)) % usize::from(size));
    if rules.has(HouseKind::Region) { cell.with(digit) } else { turned.with(digit) }
}
