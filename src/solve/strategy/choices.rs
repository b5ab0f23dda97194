//! Going through the ways to choose some of a few things.

use std::ops::BitOr;

use crate::board::{Board, Cells, Digits, LARGEST_SIZE};

/// Calls `visit` with each choice of `size` items whose sets, joined, still pass `is_viable`.
pub(super) fn each_choice<T: Copy, S: Copy + Default + BitOr<Output = S>>(
    items: &[(T, S)],
    size: usize,
    is_viable: &impl Fn(S) -> bool,
    visit: &mut impl FnMut(&[T], S),
) {
    if items.len() >= size
        && let Some(&(any, _)) = items.first()
    {
        extend(&mut [any; LARGEST_SIZE][..size], 0, S::default(), items, is_viable, visit);
    }
}

/// Fills the rest of a choice, of which so many are `chosen` and have these sets `joined`.
fn extend<T: Copy, S: Copy + BitOr<Output = S>>(
    choice: &mut [T],
    chosen: usize,
    joined: S,
    items: &[(T, S)],
    is_viable: &impl Fn(S) -> bool,
    visit: &mut impl FnMut(&[T], S),
) {
    if chosen == choice.len() {
        return visit(choice, joined);
    }
    let still_to_follow = choice.len() - chosen - 1;
    for (position, &(item, set)) in items[..items.len() - still_to_follow].iter().enumerate() {
        if is_viable(joined | set) {
            choice[chosen] = item;
            extend(choice, chosen + 1, joined | set, &items[position + 1..], is_viable, visit);
        }
    }
}

/// Some empty cells, and every digit that they can take.
#[derive(Clone, Copy, Default)]
pub(super) struct Subset {
    pub(super) cells: Cells,
    pub(super) digits: Digits,
    /// The number of its cells.
    pub(super) size: usize,
}

/// The most cells that a strategy takes as one set. The ways to choose them double with each cell of a
/// house, so on a large board only small sets are tried.
pub(super) fn largest_set(board: &Board) -> usize {
    if board.geometry().size() <= 9 { 8 } else { 4 }
}

/// Every choice of one to `most_cells` of the empty cells in an area, with at most `most_digits` between them.
pub(super) fn subsets(board: &Board, area: Cells, most_cells: usize, most_digits: usize) -> Vec<Subset> {
    let mut subsets = Vec::with_capacity(128);
    subsets.push(Subset::default());
    // Each cell may join every subset so far.
    for cell in (area & board.empty()).iter() {
        let (only, marks) = (Cells::only(cell), board.marks(cell));
        for known in 0..subsets.len() {
            let Subset { cells, digits, size } = subsets[known];
            if size < most_cells && (digits | marks).len() <= most_digits {
                subsets.push(Subset { cells: cells | only, digits: digits | marks, size: size + 1 });
            }
        }
    }
    subsets.remove(0);
    subsets
}
