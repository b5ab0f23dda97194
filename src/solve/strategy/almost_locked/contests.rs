//! Which sets contest which digits. Each table here has a bit for each set, so that one look covers 64 of them.

use std::hint::select_unpredictable;

use super::set::AlmostLocked;
use crate::board::{Board, Digits, House, LARGEST_SIZE};
use crate::solve::strategy::bit_rows::{BitRows, bits_of};

/// The digits that a set contests with another, which is given by its place in the list of sets.
#[derive(Clone, Copy)]
pub(in crate::solve::strategy) struct Contest {
    pub(in crate::solve::strategy) with: usize,
    pub(in crate::solve::strategy) digits: Digits,
}

/// Where a board's sets have their digits.
pub(in crate::solve::strategy) struct SetIndex {
    /// For each house and digit, the sets that have all their places for the digit in it.
    confined: BitRows,
    /// For each candidate, the sets that have it.
    holders: BitRows,
}

impl SetIndex {
    pub(in crate::solve::strategy) fn of(sets: &[AlmostLocked], board: &Board) -> Self {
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
        Self { confined, holders }
    }
}

/// Finds the contests of one set after another.
pub(in crate::solve::strategy) struct Contests<'a> {
    board: &'a Board,
    index: &'a SetIndex,
    /// For each digit, the sets that contest it with the set at hand.
    rivals: BitRows,
    list: Vec<Contest>,
}

impl<'a> Contests<'a> {
    pub(in crate::solve::strategy) fn new(index: &'a SetIndex, board: &'a Board) -> Self {
        let rivals = BitRows::new(LARGEST_SIZE, 64 * index.holders.words_in_a_row);
        Self { board, index, rivals, list: Vec::with_capacity(128) }
    }

    /// A set's contests, in the order of the other sets.
    pub(in crate::solve::strategy) fn of(&mut self, set: &AlmostLocked) -> &[Contest] {
        let geometry = self.board.geometry();
        let digits = set.targets.all_digits();
        for digit in digits.iter() {
            let spots = set.spots(digit);
            let rivals = self.rivals.row_mut(digit.index());
            rivals.fill(0);
            for house in geometry.shared_houses(spots) {
                let confined = self.index.confined.row(house.index() * geometry.size() + digit.index());
                rivals.iter_mut().zip(confined).for_each(|(rivals, confined)| *rivals |= confined);
            }
            for cell in spots.iter() {
                let holders = self.index.holders.row(geometry.needs().number_of(cell.with(digit)));
                rivals.iter_mut().zip(holders).for_each(|(rivals, holders)| *rivals &= !holders);
            }
        }
        self.list.clear();
        for word in 0..self.rivals.words_in_a_row {
            self.list_word(word, digits);
        }
        &self.list
    }

    /// Lists the contests with the 64 sets of one word. No processor can foresee which digits each contests, so this
    /// takes no branch on that.
    fn list_word(&mut self, word: usize, digits: Digits) {
        let mut by_digit = [(Digits::NONE, 0); LARGEST_SIZE];
        for (entry, digit) in by_digit.iter_mut().zip(digits.iter()) {
            *entry = (Digits::only(digit), self.rivals.row(digit.index())[word]);
        }
        let by_digit = &by_digit[..digits.len()];
        let any_rivals = by_digit.iter().fold(0, |any, (_, rivals)| any | rivals);
        for bit in bits_of(any_rivals) {
            let mut contested = Digits::NONE;
            for &(digit, rivals) in by_digit {
                contested |= select_unpredictable(rivals >> bit & 1 == 1, digit, Digits::NONE);
            }
            self.list.push(Contest { with: 64 * word + bit, digits: contested });
        }
    }
}
