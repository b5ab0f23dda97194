//! Sets of small numbers as rows of bits, for the searches that join many of them.

/// Equally long rows in one allocation.
pub(super) struct BitRows {
    pub(super) words_in_a_row: usize,
    words: Vec<u64>,
}

impl BitRows {
    /// So many empty rows, each with room for so many numbers.
    pub(super) fn new(rows: usize, numbers: usize) -> Self {
        let words_in_a_row = numbers.div_ceil(64);
        Self { words_in_a_row, words: vec![0; rows * words_in_a_row] }
    }

    #[inline]
    pub(super) fn insert(&mut self, row: usize, number: usize) {
        self.words[row * self.words_in_a_row + number / 64] |= 1 << (number % 64);
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_in_a_row..][..self.words_in_a_row]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.words_in_a_row..][..self.words_in_a_row]
    }
}

#[inline]
pub(super) fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
