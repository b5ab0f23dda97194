//! Which sets contest which digits. Each table here has a bit for each set, so that one look covers 64 of them.

use super::set::AlmostLocked;
use crate::board::{Board, Digits, House, LARGEST_SIZE};

/// The digits that a set contests with another, which is given by its place in the list of sets.
#[derive(Clone, Copy)]
pub(super) struct Contest {
    pub(super) with: usize,
    pub(super) digits: Digits,
}

/// Rows of one bit for each set.
struct Table {
    words_in_a_row: usize,
    words: Vec<u64>,
}

impl Table {
    fn new(rows: usize, sets: usize) -> Self {
        let words_in_a_row = sets.div_ceil(64);
        Self { words_in_a_row, words: vec![0; rows * words_in_a_row] }
    }

    fn insert(&mut self, row: usize, set: usize) {
        self.words[row * self.words_in_a_row + set / 64] |= 1 << (set % 64);
    }

    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_in_a_row..][..self.words_in_a_row]
    }

    fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.words_in_a_row..][..self.words_in_a_row]
    }
}

pub(super) struct Contests<'a> {
    board: &'a Board,
    /// For each house and digit, the sets that have all their places for the digit in it.
    confined: Table,
    /// For each candidate, the sets that have it.
    holders: Table,
    /// For each digit, the sets that contest it with the set at hand.
    rivals: Table,
    list: Vec<Contest>,
}

impl<'a> Contests<'a> {
    pub(super) fn among(sets: &[AlmostLocked], board: &'a Board) -> Self {
        let geometry = board.geometry();
        let size = geometry.size();
        let mut confined = Table::new(House::COUNT * size, sets.len());
        let mut holders = Table::new(geometry.needs().candidate_count(), sets.len());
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
        Self { board, confined, holders, rivals: Table::new(LARGEST_SIZE, sets.len()), list: Vec::new() }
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

fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
