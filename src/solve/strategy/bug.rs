//! BUG+1. If every open need had exactly two options, the options not taken by a solution would
//! make a second one. So the one candidate that spoils that pattern is true.

use super::Shortlist;
use crate::board::{Board, Cells, Digit, Digits, House, Need};
use crate::solve::{Deduction, Evidence, Role};

pub(super) fn plus_one(board: &Board, shortlist: &mut Shortlist) {
    let odd_one = (board.empty() - board.cells_with_count(2)).single();
    let Some(cell) = odd_one.filter(|&cell| board.marks(cell).len() == 3) else { return };
    for digit in board.candidates(cell) {
        let mut without = board.clone();
        without.eliminate(cell.with(digit));
        let is_paired = |house: House, digit| {
            !(board.holding(digit) & house.area()).is_empty() || without.spots(house, digit).len() == 2
        };
        if House::all().all(|house| Digit::all().all(|digit| is_paired(house, digit))) {
            shortlist.offer(1, Cells::only(cell).with_each(Digits::ALL.without(digit)), || {
                let sentence = format!(
                    "Without the {digit} in {cell}, every empty cell would have two candidates, and every house two \
                     places for each digit it needs. Such a board never has just one solution, so {cell} is {digit}."
                );
                Deduction { reads_whole_board: true, ..Deduction::new(sentence) }
                    .title("BUG+1")
                    .assuming_unique()
                    .premises(board.empty().iter().map(Need::Cell))
                    .show([Evidence::Cell(cell), Evidence::Mark(cell.with(digit), Role::Pattern)])
            });
        }
    }
}
