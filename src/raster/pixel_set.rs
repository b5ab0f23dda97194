//! Some pixels of a picture, one bit each.

use wide::u8x16;

use super::canvas::Window;

/// The pixels that one word holds. The leftmost is its lowest bit.
pub(crate) const WORD: usize = u64::BITS as usize;

#[derive(Default)]
pub(crate) struct PixelSet {
    words_in_a_row: usize,
    words: Vec<u64>,
}

impl PixelSet {
    /// Every pixel of a picture of this size.
    pub(super) fn all(width: usize, height: usize) -> Self {
        let word_at = |left: usize| u64::MAX >> (left + WORD).saturating_sub(width);
        let row: Vec<u64> = (0..width).step_by(WORD).map(word_at).collect();
        Self { words_in_a_row: row.len(), words: row.repeat(height) }
    }

    pub(super) fn clear(&mut self) {
        self.words.fill(0);
    }

    pub(crate) fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.words_in_a_row..][..self.words_in_a_row]
    }

    pub(super) fn row_mut(&mut self, y: usize) -> &mut [u64] {
        &mut self.words[y * self.words_in_a_row..][..self.words_in_a_row]
    }

    /// The smallest window around them, if there are any.
    pub(crate) fn bounds(&self) -> Option<Window> {
        let top = self.words.iter().position(|&word| word != 0)? / self.words_in_a_row;
        let bottom = self.words.iter().rposition(|&word| word != 0)? / self.words_in_a_row + 1;
        let mut in_any_row = vec![0; self.words_in_a_row];
        for y in top..bottom {
            in_any_row.iter_mut().zip(self.row(y)).for_each(|(any, word)| *any |= word);
        }
        let first = in_any_row.iter().position(|&word| word != 0)?;
        let last = in_any_row.iter().rposition(|&word| word != 0)?;
        let left = first * WORD + in_any_row[first].trailing_zeros() as usize;
        let right = (last + 1) * WORD - in_any_row[last].leading_zeros() as usize;
        Some(Window { columns: left..right, rows: top..bottom })
    }

    /// Whether it may have a pixel in a window. It goes by whole words, so one just beside it can count.
    pub(crate) fn is_near(&self, window: &Window) -> bool {
        let words = window.columns.start / WORD..window.columns.end.div_ceil(WORD);
        window.rows.clone().any(|y| self.row(y)[words.clone()].iter().any(|&word| word != 0))
    }
}

/// A bit for each place where the first words of two rows differ, as far as the shorter goes.
#[inline(always)]
pub(crate) fn differences(one: &[u8], other: &[u8]) -> u64 {
    const LANES: usize = 16;
    let (Some(one), Some(other)) = (one.first_chunk::<WORD>(), other.first_chunk::<WORD>()) else {
        return one.iter().zip(other).rfold(0, |bits, (one, other)| bits << 1 | u64::from(one != other));
    };
    let mut equal = 0;
    for (part, (&one, &other)) in one.as_chunks::<LANES>().0.iter().zip(other.as_chunks().0).enumerate() {
        equal |= u64::from(u8x16::from(one).simd_eq(u8x16::from(other)).to_bitmask()) << (LANES * part);
    }
    !equal
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bounds_are_the_smallest_window_around_the_pixels() {
        let mut set = PixelSet::all(140, 5);
        assert_eq!(set.bounds(), Some(Window { columns: 0..140, rows: 0..5 }));
        set.clear();
        assert_eq!(set.bounds(), None);
        set.row_mut(1)[2] = 1 << 3;
        set.row_mut(3)[0] = 1 << 11;
        assert_eq!(set.bounds(), Some(Window { columns: 11..132, rows: 1..4 }));
    }

    #[test]
    fn each_difference_has_its_own_bit() {
        for length in [1, 9, 63, 64] {
            for x in 0..length {
                let mut other = vec![7; length];
                other[x] = 135;
                assert_eq!(differences(&vec![7; length], &other), 1 << x);
            }
        }
    }
}
