//! XY-, XYZ- and W-wings: small patterns of two-digit cells.

use super::Shortlist;
use super::links::{self, Basis, Node, StrongLink};
use crate::board::{Board, Cell, Cells, Digit, Digits};
use crate::solve::words::{all_of, any_of};
use crate::solve::{Deduction, Evidence, Link, Role};

pub(super) fn xy(board: &Board, shortlist: &mut Shortlist) {
    pivoted(board, shortlist, 2, "XY-wing");
}

pub(super) fn xyz(board: &Board, shortlist: &mut Shortlist) {
    pivoted(board, shortlist, 3, "XYZ-wing");
}

/// Whichever digit the pivot takes, one of the three cells is the pincers' shared digit.
fn pivoted(board: &Board, shortlist: &mut Shortlist, pivot_digits: usize, title: &str) {
    let two_digit = board.cells_with_count(2);
    for pivot in board.cells_with_count(pivot_digits).iter() {
        let pincers = (two_digit & pivot.peers()).iter();
        for (one, other) in pincers
            .clone()
            .flat_map(|one| pincers.clone().filter(move |&other| one < other).map(move |other| (one, other)))
        {
            let Some(shared) = (board.marks(one) & board.marks(other)).single() else { continue };
            let own = |cell: Cell| board.marks(cell).without(shared);
            let (Some(first), Some(second)) = (own(one).single(), own(other).single()) else { continue };
            if own(pivot) != own(one) | own(other) {
                continue;
            }
            let cells: Cells = [pivot, one, other].into_iter().collect();
            let holders = cells & board.cells_with(shared);
            shortlist.offer(3, holders.seeing_all().with(shared), || {
                let sentence = format!(
                    "{pivot} is {}. If it is {first}, {one} is {shared}; if it is {second}, {other} is {shared}. So {} is {shared}.",
                    any_of(board.candidates(pivot)),
                    any_of(holders.iter()),
                );
                let weak = |pincer: Cell, digit| Evidence::Link(pivot.with(digit), pincer.with(digit), Link::Weak);
                Deduction::new(sentence)
                    .title(title)
                    .resting_on_cells(cells)
                    .mark(holders.with(shared), Role::Pattern)
                    .mark(cells.with_each(own(pivot)) & board.open(), Role::Support)
                    .show([weak(one, first), weak(other, second)])
            });
        }
    }
}

pub(super) fn w(board: &Board, shortlist: &mut Shortlist) {
    let two_digit = board.cells_with_count(2);
    for digit in Digit::all() {
        for bridge in links::pairs(board, digit) {
            let bridge_cells = bridge.from.cells | bridge.to.cells;
            let seeing = |end: Node| {
                ((end.cells.seeing_all() & two_digit & board.cells_with(digit)) - bridge_cells).iter()
            };
            for (one, other) in
                seeing(bridge.from).flat_map(|one| seeing(bridge.to).map(move |other| (one, other)))
            {
                if one < other && board.marks(one) == board.marks(other) {
                    offer_w(shortlist, [one, other], board.marks(one), bridge);
                }
            }
        }
    }
}

fn offer_w(shortlist: &mut Shortlist, [one, other]: [Cell; 2], digits: Digits, bridge: StrongLink) {
    let digit = bridge.from.digit;
    let Some(kept) = digits.without(digit).single() else { return };
    let inward = |cell: Cell| StrongLink {
        basis: Basis::Cells(Cells::only(cell)),
        from: Node::of(cell.with(kept)),
        to: Node::of(cell.with(digit)),
    };
    let chain = [inward(one), bridge, inward(other).reversed()];
    shortlist.offer(3, links::ruled_out(&chain), || {
        let sentence = format!(
            "{one} and {other} are each {}. If both were {digit}, {} would have no place for one. So {one} or {other} is {kept}.",
            any_of(digits.iter()),
            all_of(bridge.house()),
        );
        links::with_pattern(Deduction::new(sentence).title("W-wing"), &chain)
    });
}
