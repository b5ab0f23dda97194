//! Which sets contest which digits. Each table here has a bit for each set, so that one look covers 64 of them.

use super::set::AlmostLocked;
use crate::board::{Board, Digits, House, LARGEST_SIZE};
use crate::solve::strategy::bit_rows::{BitRows, bits_of};

/// The digits that a set contests with another, which is given by its place in the list of sets.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    pub(super) with: usize,
    pub(super) digits: Digits,
}

pub(super) struct Contests<'a> {
    board: &'a Board,
    /// For each house and digit, the sets that have all their places for the digit in it.
    confined: BitRows,
    /// For each candidate, the sets that have it.
    holders: BitRows,
    /// For each digit, the sets that contest it with the set at hand.
    rivals: BitRows,
    list: Vec<Contest>,
}

impl<'a> Contests<'a> {
    pub(super) fn among(sets: &[AlmostLocked], board: &'a Board) -> Self {
        let geometry = board.geometry();
        let size = geometry.size();
        let mut confined = BitRows::new(House::COUNT * size, sets.len());
        let mut holders = BitRows::new(geometry.needs().candidate_count(), sets.len());
        for (number, set) in sets.iter().enumerate() {
            for digit in set.targets.all_digits().iter() {
                let spots = set.spots(digit);
                for house in geometry.shared_houses(spots) {
                    confined.insert(house.index() * size + digit.index(), number);
                }
                for cell in spots.iter() {
                    holders.insert(geometry.needs().number_of(cell.with(digit)), number);
                }
            }
        }
        Self { board, confined, holders, rivals: BitRows::new(LARGEST_SIZE, sets.len()), list: Vec::new() }
    }

    /// A set's contests, in the order of the other sets.
    pub(super) fn of(&mut self, set: &AlmostLocked) -> &[Contest] {
        let geometry = self.board.geometry();
        let digits = set.targets.all_digits();
        for digit in digits.iter() {
            let spots = set.spots(digit);
            let rivals = self.rivals.row_mut(digit.index());
            rivals.fill(0);
            for house in geometry.shared_houses(spots) {
                let confined = self.confined.row(house.index() * geometry.size() + digit.index());
                rivals.iter_mut().zip(confined).for_each(|(rivals, confined)| *rivals |= confined);
            }
            for cell in spots.iter() {
                let holders = self.holders.row(geometry.needs().number_of(cell.with(digit)));
                rivals.iter_mut().zip(holders).for_each(|(rivals, holders)| *rivals &= !holders);
            }
        }
        self.list.clear();
        for word in 0..self.rivals.words_in_a_row {
            let mut contested = [Digits::NONE; 64];
            let mut any = 0;
            for digit in digits.iter() {
                let rivals = self.rivals.row(digit.index())[word];
                any |= rivals;
                bits_of(rivals).for_each(|bit| contested[bit].insert(digit));
            }
            self.list
                .extend(bits_of(any).map(|bit| Contest { with: 64 * word + bit, digits: contested[bit] }));
        }
        &self.list
    }
}
