//! BUG+1. If every open need had exactly two options, the options not taken by a solution would
//! make a second one. So the one candidate that spoils that pattern is true.

use super::Shortlist;
use crate::board::{Board, Candidate, Cells, Digits, House, Need};
use crate::solve::argument::Move;
use crate::solve::{Beat, Deduction};
use crate::words::{Phrase, phrase};

pub(super) fn plus_one(board: &Board, shortlist: &mut Shortlist) {
    let Some(cell) = (board.empty() - board.cells_with_count(2)).single() else { return };
    if board.marks(cell).len() != 3 {
        return;
    }
    let geometry = board.geometry();
    for digit in board.candidates(cell) {
        let mut without = board.clone();
        without.eliminate(cell.with(digit));
        let is_paired = |house: House| {
            let lacking = geometry.digits() - board.digits_in(geometry.area(house));
            lacking.iter().all(|digit| without.spots(house, digit).len() == 2)
        };
        if geometry.houses().all(is_paired) {
            let ruled_out = Cells::only(cell).with_each(Digits::ALL.without(digit));
            shortlist.offer(1, ruled_out, || deduction(board, cell.with(digit)));
        }
    }
}

fn deduction(board: &Board, spoiler: Candidate) -> Deduction {
    let (cell, digits) = (spoiler.cell(), board.marks(spoiler.cell()));
    let every_cell = || board.empty().iter().map(Need::Cell);
    let kinds = || Phrase::kinds(board.rules());
    let remark = Beat::saying(phrase!("bug", cell, digits))
        .in_short(phrase!("bug-recap", cell))
        .pointing_at([Need::Cell(cell)]);
    let paired = Beat::saying(phrase!("bug-paired", digit = spoiler.digit(), cell, kinds = kinds()))
        .in_short(phrase!("bug-paired-recap", kinds = kinds()))
        .concluding_false([spoiler]);
    let twin = Beat::saying(phrase!("bug-swap", kinds = kinds()))
        .in_short(phrase!("bug-swap-recap"))
        .pointing_at(every_cell());
    let swap = Beat::saying(phrase!("bug-second-solution"))
        .in_short(phrase!("bug-second-solution-recap"))
        .concluding_swap(board.open().iter().filter(|&candidate| candidate != spoiler));
    let supposed = Cells::only(cell).with_each(digits.without(spoiler.digit()));
    let moves = vec![
        Move::say(remark),
        Move::refute(supposed, vec![Move::say(paired), Move::say(twin), Move::say(swap)]),
    ];
    let deduction =
        Deduction::outlined(phrase!("title-bug-plus-one"), moves).assuming_unique().premises(every_cell());
    Deduction { reads_whole_board: true, ..deduction }
}
