//! BUG+1. If every open need had exactly two options, the options not taken by a solution would
//! make a second one. So the one candidate that spoils that pattern is true.

use super::Shortlist;
use crate::board::{Board, Candidate, Candidates, Cells, Digits, House, Need};
use crate::solve::argument::Move;
use crate::solve::{Beat, Deduction, Diagram, Part, Pattern};
use crate::words::{Hue, Phrase, phrase};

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
    let cell = spoiler.cell();
    let digits = board.marks(cell);
    let every_cell = || board.empty().iter().map(Need::Cell);
    let kinds = || Phrase::kinds(board.rules());
    let remark = Beat::saying(phrase!("bug", cell, digits))
        .recapped(phrase!("bug-recap", cell))
        .pointing_at([Need::Cell(cell)]);
    let paired = Beat::saying(phrase!("bug-paired", digit = spoiler.digit(), cell, kinds = kinds()))
        .recapped(phrase!("bug-paired-recap", kinds = kinds()))
        .concluding_false([spoiler]);
    let twin = Beat::saying(phrase!("bug-swap", kinds = kinds()))
        .recapped(phrase!("bug-swap-recap"))
        .pointing_at(every_cell());
    let swap = Beat::saying(phrase!("bug-second-solution"))
        .recapped(phrase!("bug-second-solution-recap"))
        .concluding_swap(board.open().iter().filter(|&candidate| candidate != spoiler));
    let supposed = Cells::only(cell).with_each(digits.without(spoiler.digit()));
    let moves = vec![
        Move::say(remark),
        Move::refute(supposed, vec![Move::say(paired), Move::say(twin), Move::say(swap)]),
    ];
    let deduction = Deduction::of_pattern(
        phrase!("title-bug-plus-one"),
        phrase!("look-bug-plus-one"),
        pattern(board, spoiler),
        moves,
    );
    Deduction { reads_whole_board: true, ..deduction.assuming_unique().premises(every_cell()) }
}

/// The one cell, and the three places that its digit has in each of its houses.
fn pattern(board: &Board, spoiler: Candidate) -> Pattern {
    let cell = spoiler.cell();
    let digit = spoiler.digit();
    let geometry = board.geometry();
    let mut diagram = Diagram::default();
    diagram.mark_each(Candidates::only(spoiler), Hue::Case(0));
    diagram.mark_each((geometry.peers(cell) & board.cells_with(digit)).with(digit), Hue::Ink);
    let third = Phrase::marks(Candidates::only(spoiler)).in_hue(Hue::Case(0));
    let places = phrase!("bug-places").in_hue(Hue::Ink);
    diagram.paragraphs = vec![
        phrase!("bug-without", third, places, kinds = Phrase::kinds(board.rules())),
        phrase!("bug-twin"),
    ];
    let parts = vec![Part::unnamed(Cells::only(cell), Hue::Case(0))];
    Pattern { houses: geometry.houses_of(cell).to_vec(), parts, diagram: Some(diagram), ..Pattern::default() }
}
