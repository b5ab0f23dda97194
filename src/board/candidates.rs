//! Sets of candidates.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Candidate, Cell, Cells, Digit, Digits, LARGEST_SIZE};

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidates {
    cells: [Cells; LARGEST_SIZE],
    /// The digits that have any cell. Most sets have one or two, and only those are worked on.
    digits: Digits,
}

impl Cells {
    /// One digit in each of these cells.
    #[inline]
    pub(crate) fn with(self, digit: Digit) -> Candidates {
        let mut candidates = Candidates::NONE;
        candidates.set(digit, self);
        candidates
    }

    /// Each of some digits in each of these cells.
    #[inline]
    pub(crate) fn with_each(self, digits: Digits) -> Candidates {
        let mut candidates = Candidates::NONE;
        digits.iter().for_each(|digit| candidates.set(digit, self));
        candidates
    }
}

impl Candidates {
    pub(crate) const NONE: Self = Self { cells: [Cells::NONE; LARGEST_SIZE], digits: Digits::NONE };
    /// Those of the largest board, and so of any.
    pub(crate) const ALL: Self = Self { cells: [Cells::ALL; LARGEST_SIZE], digits: Digits::ALL };

    pub(crate) fn only(candidate: Candidate) -> Self {
        Cells::only(candidate.cell()).with(candidate.digit())
    }

    #[inline]
    pub(crate) fn cells(&self, digit: Digit) -> Cells {
        self.cells[digit.index()]
    }

    /// Replaces the cells of a digit.
    #[inline]
    pub(crate) fn set(&mut self, digit: Digit, cells: Cells) {
        self.cells[digit.index()] = cells;
        if cells.is_empty() {
            self.digits.remove(digit);
        } else {
            self.digits.insert(digit);
        }
    }

    /// The cells that have any of these candidates.
    pub(crate) fn all_cells(&self) -> Cells {
        self.digits.iter().fold(Cells::NONE, |all, digit| all | self.cells(digit))
    }

    /// The digits of all these candidates.
    pub(crate) fn all_digits(&self) -> Digits {
        self.digits
    }

    pub(crate) fn digits_in(&self, cell: Cell) -> Digits {
        self.digits.iter().filter(|&digit| self.contains(cell.with(digit))).collect()
    }

    #[inline]
    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self.cells[candidate.digit().index()].contains(candidate.cell())
    }

    /// The one member, if there is exactly one.
    pub(crate) fn single(&self) -> Option<Candidate> {
        let digit = self.digits.single()?;
        Some(self.cells(digit).single()?.with(digit))
    }

    #[inline]
    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self.cells[candidate.digit().index()].insert(candidate.cell());
        self.digits.insert(candidate.digit());
    }

    #[inline]
    pub(crate) fn remove(&mut self, candidate: Candidate) {
        self.set(candidate.digit(), self.cells(candidate.digit()).without(candidate.cell()));
    }

    /// As `|=`, without a copy of the other.
    #[inline]
    pub(crate) fn add_all(&mut self, other: &Self) {
        other.digits.iter().for_each(|digit| self.cells[digit.index()] |= other.cells(digit));
        self.digits |= other.digits;
    }

    pub(crate) fn clear(&mut self) {
        std::mem::take(&mut self.digits).iter().for_each(|digit| self.cells[digit.index()] = Cells::NONE);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }

    /// Whether the two have a member in common.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        (self.digits & other.digits).iter().any(|digit| self.cells(digit).meets(other.cells(digit)))
    }

    pub(crate) fn len(&self) -> usize {
        self.digits.iter().map(|digit| self.cells(digit).len()).sum()
    }

    /// The members by digit, then in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.digits.iter().flat_map(|digit| self.cells(digit).iter().map(move |cell| cell.with(digit)))
    }
}

impl BitAnd for Candidates {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        let mut common = Self::NONE;
        for digit in (self.digits & other.digits).iter() {
            common.set(digit, self.cells(digit) & other.cells(digit));
        }
        common
    }
}

impl BitOr for Candidates {
    type Output = Self;
    #[inline]
    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl BitOrAssign for Candidates {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.add_all(&other);
    }
}

impl Sub for Candidates {
    type Output = Self;
    #[inline]
    fn sub(mut self, other: Self) -> Self {
        for digit in (self.digits & other.digits).iter() {
            self.set(digit, self.cells(digit) - other.cells(digit));
        }
        self
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(members: I) -> Self {
        let mut set = Self::NONE;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}
