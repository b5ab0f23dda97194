//! XY-, XYZ- and W-wings: small patterns of two-digit cells.

use super::Shortlist;
use super::links::{self, Node, StrongLink};
use crate::board::{Board, Candidates, Cell, Cells, Digit, Need};
use crate::solve::Deduction;
use crate::solve::argument::{Case, Move};
use crate::words::{Phrase, phrase};

pub(super) fn xy(board: &Board, shortlist: &mut Shortlist) {
    pivoted(board, shortlist, 2, phrase!("title-xy-wing"));
}

pub(super) fn xyz(board: &Board, shortlist: &mut Shortlist) {
    pivoted(board, shortlist, 3, phrase!("title-xyz-wing"));
}

/// Whichever digit a cell, the pivot, takes, it or one of two others, the pincers, is their shared digit.
fn pivoted(board: &Board, shortlist: &mut Shortlist, pivot_digits: usize, title: Phrase) {
    let (geometry, two_digit) = (board.geometry(), board.cells_with_count(2));
    for pivot in board.cells_with_count(pivot_digits).iter() {
        let pincers = two_digit & geometry.peers(pivot);
        for one in pincers.iter() {
            for other in pincers.iter().filter(|&other| one < other) {
                let Some(shared) = (board.marks(one) & board.marks(other)).single() else { continue };
                if board.marks(pivot).without(shared)
                    != (board.marks(one) | board.marks(other)).without(shared)
                {
                    continue;
                }
                let holders = [pivot, one, other].into_iter().collect::<Cells>() & board.cells_with(shared);
                shortlist.offer(3, geometry.seeing_all(holders).with(shared), || {
                    Deduction::outlined(title.clone(), vec![pivot_cases(board, pivot, [one, other], shared)])
                });
            }
        }
    }
}

fn pivot_cases(board: &Board, pivot: Cell, pincers: [Cell; 2], shared: Digit) -> Move {
    let case = |digit: Digit| {
        let forced =
            pincers.into_iter().filter(|&pincer| digit != shared && board.marks(pincer).contains(digit));
        Case::any(Candidates::only(pivot.with(digit)), forced.map(Need::Cell).map(Move::Use).collect())
    };
    Move::Cases(Some(Need::Cell(pivot)), board.candidates(pivot).map(case).collect())
}

/// A house has two places for a digit, the bridge. Each takes it from one of two cells with the same pair.
pub(super) fn w(board: &Board, shortlist: &mut Shortlist) {
    let (geometry, two_digit) = (board.geometry(), board.cells_with_count(2));
    for digit in board.digits() {
        for bridge in links::pairs(board, digit) {
            let wings = (two_digit & board.cells_with(digit)) - bridge.from.cells - bridge.to.cells;
            let seen_by = |end: Node| (geometry.seeing_all(end.cells) & wings).iter();
            for one in seen_by(bridge.from) {
                for other in
                    seen_by(bridge.to).filter(|&other| one < other && board.marks(one) == board.marks(other))
                {
                    let ruled_out = (geometry.peers(one) & geometry.peers(other))
                        .with_each(board.marks(one).without(digit));
                    shortlist.offer(3, ruled_out, || {
                        Deduction::outlined(phrase!("title-w-wing"), vec![bridge_cases(bridge, [one, other])])
                    });
                }
            }
        }
    }
}

fn bridge_cases(bridge: StrongLink, [one, other]: [Cell; 2]) -> Move {
    let case = |end: Node, wing| Case::any(end.candidates(), vec![Move::Use(Need::Cell(wing))]);
    Move::Cases(bridge.need(), vec![case(bridge.from, one), case(bridge.to, other)])
}
