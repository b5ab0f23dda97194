//! XY-, XYZ- and W-wings: small patterns of two-digit cells.

use super::Shortlist;
use super::links::StrongLink;
use crate::board::{Board, Candidates, Cell, Cells, Digit, Need};
use crate::solve::argument::{Case, Move};
use crate::solve::{Deduction, Node, Part, Pattern};
use crate::words::{Hue, Phrase, phrase};

pub(super) fn xy(board: &Board, shortlist: &mut Shortlist) {
    pivoted(board, shortlist, 2, [phrase!("title-xy-wing"), phrase!("look-xy-wing")]);
}

pub(super) fn xyz(board: &Board, shortlist: &mut Shortlist) {
    pivoted(board, shortlist, 3, [phrase!("title-xyz-wing"), phrase!("look-xyz-wing")]);
}

/// Whichever digit a cell, the pivot, takes, it or one of two others, the wings, is their shared digit.
fn pivoted(board: &Board, shortlist: &mut Shortlist, pivot_digits: usize, [title, look_for]: [Phrase; 2]) {
    let geometry = board.geometry();
    let two_digit = shortlist.groundwork().two_digit_cells();
    let changed = shortlist.changed_cells();
    for pivot in board.cells_with_count(pivot_digits).iter() {
        // Each wing has a digit of the pivot.
        let sharing =
            board.marks(pivot).iter().fold(Cells::NONE, |cells, digit| cells | board.cells_with(digit));
        let wings = two_digit & geometry.peers(pivot) & sharing;
        if !wings.has_several() || !(wings | Cells::only(pivot)).meets(changed) {
            continue;
        }
        for one in wings.iter() {
            for other in wings.iter().filter(|&other| one < other) {
                let Some(shared) = (board.marks(one) & board.marks(other)).single() else { continue };
                if board.marks(pivot).without(shared)
                    != (board.marks(one) | board.marks(other)).without(shared)
                {
                    continue;
                }
                let holders = [pivot, one, other].into_iter().collect::<Cells>() & board.cells_with(shared);
                shortlist.offer(3, geometry.seeing_all(holders).with(shared), || {
                    let cases = pivot_cases(board, pivot, [one, other], shared);
                    Deduction::of_pattern(
                        title.clone(),
                        look_for.clone(),
                        pivot_pattern(pivot, [one, other]),
                        vec![cases],
                    )
                });
            }
        }
    }
}

/// One case for each wing, in their order, and a last one if the pivot has the shared digit too.
fn pivot_cases(board: &Board, pivot: Cell, wings: [Cell; 2], shared: Digit) -> Move {
    let supposing = |digits| Cells::only(pivot).with_each(digits);
    let through =
        |wing| Case::any(supposing(board.marks(wing).without(shared)), vec![Move::Use(Need::Cell(wing))]);
    let mut cases = wings.map(through).to_vec();
    if board.marks(pivot).contains(shared) {
        cases.push(Case::any(Candidates::only(pivot.with(shared)), Vec::new()));
    }
    Move::Cases(Some(Need::Cell(pivot)), cases)
}

fn pivot_pattern(pivot: Cell, wings: [Cell; 2]) -> Pattern {
    let mut parts = vec![Part::named(Cells::only(pivot), Hue::Ink, phrase!("part-pivot"))];
    for (index, wing) in wings.into_iter().enumerate() {
        parts.push(Part::named(Cells::only(wing), Hue::case(index), phrase!("part-wing")));
    }
    Pattern { parts, ..Pattern::default() }
}

/// A house has two places for a digit, the bridge. Each takes it from one of two cells with the same pair.
pub(super) fn w(board: &Board, shortlist: &mut Shortlist) {
    let geometry = board.geometry();
    let two_digit = shortlist.groundwork().two_digit_cells();
    for digit in board.digits() {
        let twins = with_a_twin(board, two_digit & board.cells_with(digit), digit);
        if twins.is_empty() {
            continue;
        }
        for &bridge in shortlist.groundwork().pairs(digit) {
            let wings = twins - bridge.from.cells - bridge.to.cells;
            let seen_by = |end: Node| (geometry.seeing_all(end.cells) & wings).iter();
            for one in seen_by(bridge.from) {
                for other in
                    seen_by(bridge.to).filter(|&other| one < other && board.marks(one) == board.marks(other))
                {
                    let ruled_out = (geometry.peers(one) & geometry.peers(other))
                        .with_each(board.marks(one).without(digit));
                    shortlist.offer(3, ruled_out, || twins_deduction(board, bridge, [one, other]));
                }
            }
        }
    }
}

/// Those of some two-digit cells, which all have this digit, that have the same other digit as one of the rest.
fn with_a_twin(board: &Board, cells: Cells, digit: Digit) -> Cells {
    let by_other_digit =
        board.digits().filter(|&other| other != digit).map(|other| cells & board.cells_with(other));
    by_other_digit.filter(|alike| alike.has_several()).fold(Cells::NONE, |twins, alike| twins | alike)
}

fn twins_deduction(board: &Board, bridge: StrongLink, twins: [Cell; 2]) -> Deduction {
    let case = |end: Node, twin| Case::any(end.candidates(), vec![Move::Use(Need::Cell(twin))]);
    let cases = Move::Cases(bridge.need(), vec![case(bridge.from, twins[0]), case(bridge.to, twins[1])]);
    let parts = twins.map(|twin| Part::named(Cells::only(twin), Hue::Set(0), phrase!("part-twin"))).to_vec();
    let look_for = phrase!("look-w-wing", kinds = Phrase::any_kind(board.rules()));
    Deduction::of_pattern(
        phrase!("title-w-wing"),
        look_for,
        Pattern { parts, ..Pattern::default() },
        vec![cases],
    )
}
