//! Going through the ways to choose some of a few things.

use std::ops::BitOr;

use super::bit_rows::bits_of;
use crate::board::{Board, Cell, Cells, Digits, LARGEST_SIZE};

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
#[derive(Clone, Copy)]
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

/// A subset whose cells are bits, by their place in a list.
#[derive(Clone, Copy, Default)]
struct Choice {
    members: u16,
    digits: Digits,
    size: u16,
}

/// The choices of one to `most_cells` of the empty cells in part of a house, with at most `most_digits` between
/// them, that are wanted for their digits and their size.
pub(super) fn subsets(
    board: &Board,
    area: Cells,
    most_cells: usize,
    most_digits: usize,
    is_wanted: impl Fn(Digits, usize) -> bool,
) -> impl Iterator<Item = Subset> {
    let mut cells = [Cell::at(0); LARGEST_SIZE];
    let mut choices = Vec::with_capacity(128);
    choices.push(Choice::default());
    // Each cell may join every choice so far.
    for (place, cell) in (area & board.empty()).iter().enumerate() {
        cells[place] = cell;
        for known in 0..choices.len() {
            let Choice { members, digits, size } = choices[known];
            let digits = digits | board.marks(cell);
            if usize::from(size) < most_cells && digits.len() <= most_digits {
                choices.push(Choice { members: members | 1 << place, digits, size: size + 1 });
            }
        }
    }
    let wanted =
        choices.into_iter().skip(1).filter(move |choice| is_wanted(choice.digits, choice.size.into()));
    wanted.map(move |Choice { members, digits, size }| Subset {
        cells: bits_of(members.into()).map(|place| cells[place]).collect(),
        digits,
        size: size.into(),
    })
}
