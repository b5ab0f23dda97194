//! Going through the ways to choose some of a few things.

use std::ops::BitOr;

use crate::board::{Board, Cells, Digits};

/// Calls `visit` with each choice of `size` items whose sets, joined, still pass `is_viable`.
pub(super) fn each_choice<T: Copy, S: Copy + Default + BitOr<Output = S>>(
    items: &[(T, S)],
    size: usize,
    is_viable: &impl Fn(S) -> bool,
    visit: &mut impl FnMut(&[T], S),
) {
    if items.len() >= size {
        extend(&mut Vec::new(), S::default(), items, size, is_viable, visit);
    }
}

fn extend<T: Copy, S: Copy + BitOr<Output = S>>(
    chosen: &mut Vec<T>,
    joined: S,
    items: &[(T, S)],
    size: usize,
    is_viable: &impl Fn(S) -> bool,
    visit: &mut impl FnMut(&[T], S),
) {
    if chosen.len() == size {
        return visit(chosen, joined);
    }
    for (position, &(item, set)) in items.iter().enumerate() {
        if is_viable(joined | set) {
            chosen.push(item);
            extend(chosen, joined | set, &items[position + 1..], size, is_viable, visit);
            chosen.pop();
        }
    }
}

/// Some empty cells, and every digit that they can take.
#[derive(Clone, Copy, Default)]
pub(super) struct Subset {
    pub(super) cells: Cells,
    pub(super) digits: Digits,
}

/// Every choice of one or more of the empty cells in an area.
pub(super) fn subsets(board: &Board, area: Cells) -> Vec<Subset> {
    let empty = area & board.empty();
    let mut subsets = Vec::with_capacity(1 << empty.len());
    subsets.push(Subset::default());
    // Each cell doubles the list: every subset so far, without it and with it.
    for cell in empty.iter() {
        for known in 0..subsets.len() {
            let Subset { cells, digits } = subsets[known];
            subsets.push(Subset { cells: cells | Cells::only(cell), digits: digits | board.marks(cell) });
        }
    }
    subsets.remove(0);
    subsets
}
