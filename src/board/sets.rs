//! Bit sets of cells, digits and houses. Their layout stays out of the public API.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Cell, Digit, House};

/// A set whose members are the bits of an array of words. Its operations are plain loops, since only a release build
/// inlines `array::from_fn`.
macro_rules! bit_set {
    ($set:ident, $member:ty, $word:ty, $words:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $set([$word; $words]);

        #[allow(dead_code, reason = "no one set needs every operation")]
        impl $set {
            pub(crate) const NONE: Self = Self([0; $words]);
            /// The members of the largest board. A smaller one has its own in its [`Geometry`](super::Geometry).
            pub(crate) const ALL: Self = Self([<$word>::MAX; $words]);
            const BITS: usize = <$word>::BITS as usize;

            #[inline]
            pub(crate) fn only(member: $member) -> Self {
                let mut only = Self::NONE;
                for word in 0..$words {
                    only.0[word] =
                        <$word>::from(word == member.index() / Self::BITS) << (member.index() % Self::BITS);
                }
                only
            }

            #[inline]
            pub(crate) fn contains(&self, member: $member) -> bool {
                self.0[member.index() / Self::BITS] >> (member.index() % Self::BITS) & 1 == 1
            }

            #[inline]
            pub(crate) fn insert(&mut self, member: $member) {
                self.0[member.index() / Self::BITS] |= 1 << (member.index() % Self::BITS);
            }

            #[inline]
            pub(crate) fn remove(&mut self, member: $member) {
                self.0[member.index() / Self::BITS] &= !(1 << (member.index() % Self::BITS));
            }

            #[inline]
            pub(crate) fn is_empty(self) -> bool {
                self.0.iter().fold(0, |all, word| all | word) == 0
            }

            #[inline]
            pub(crate) fn len(self) -> usize {
                self.0.iter().map(|word| word.count_ones() as usize).sum()
            }

            #[inline]
            pub(crate) fn first(self) -> Option<$member> {
                self.iter().next()
            }

            #[inline]
            pub(crate) fn has_several(self) -> bool {
                let beyond_the_first = self.0.iter().fold(0, |all, word| all | word & word.wrapping_sub(1));
                beyond_the_first != 0 || self.0.iter().map(|&word| u8::from(word != 0)).sum::<u8>() > 1
            }

            /// The one member, if there is exactly one.
            #[inline]
            pub(crate) fn single(self) -> Option<$member> {
                if self.has_several() { None } else { self.first() }
            }

            #[inline]
            pub(crate) fn without(self, member: $member) -> Self {
                self - Self::only(member)
            }

            #[inline]
            pub(crate) fn is_within(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            /// Whether the two have a member in common.
            #[inline]
            pub(crate) fn meets(self, other: Self) -> bool {
                !(self & other).is_empty()
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            #[inline]
            fn bitand(mut self, other: Self) -> Self {
                for word in 0..$words {
                    self.0[word] &= other.0[word];
                }
                self
            }
        }

        impl BitOr for $set {
            type Output = Self;
            #[inline]
            fn bitor(mut self, other: Self) -> Self {
                for word in 0..$words {
                    self.0[word] |= other.0[word];
                }
                self
            }
        }

        impl BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl Sub for $set {
            type Output = Self;
            #[inline]
            fn sub(mut self, other: Self) -> Self {
                for word in 0..$words {
                    self.0[word] &= !other.0[word];
                }
                self
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                let mut set = Self::NONE;
                members.into_iter().for_each(|member| set.insert(member));
                set
            }
        }
    };
}

/// The same in one word.
macro_rules! small_bit_set {
    ($set:ident, $member:ty, $word:ty) => {
        bit_set!($set, $member, $word, 1);

        impl $set {
            #[inline]
            pub(crate) fn iter(self) -> impl Iterator<Item = $member> + Clone {
                let [mut bits] = self.0;
                std::iter::from_fn(move || {
                    let member = (bits != 0).then(|| <$member>::at(bits.trailing_zeros() as usize))?;
                    bits &= bits - 1;
                    Some(member)
                })
            }
        }
    };
}

bit_set!(Cells, Cell, u64, 4);
small_bit_set!(Digits, Digit, u16);
small_bit_set!(Houses, House, u128);

impl Cells {
    /// It takes two words at a time, since no processor can foresee where a word's members end.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let half = |first: usize| u128::from(self.0[first + 1]) << 64 | u128::from(self.0[first]);
        let mut bits = half(0);
        let mut later = half(2);
        let mut start = 0;
        std::iter::from_fn(move || {
            if bits == 0 {
                bits = Some(std::mem::take(&mut later)).filter(|&later| later != 0)?;
                start = u128::BITS;
            }
            let cell = Cell::at((start + bits.trailing_zeros()) as usize);
            bits &= bits - 1;
            Some(cell)
        })
    }

    /// The rectangle with these two in opposite corners.
    pub(crate) fn between(one: Cell, other: Cell) -> Self {
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        let rows = span(one.row(), other.row());
        rows.flat_map(|row| span(one.column(), other.column()).map(move |column| Cell::in_lines(row, column)))
            .collect()
    }
}

impl Digits {
    /// The digits of a board of this size.
    pub(crate) fn up_to(size: u8) -> Self {
        (0..size.into()).map(Digit::at).collect()
    }

    /// A number that no other set has, for use as an index.
    pub(crate) fn bits(self) -> u16 {
        self.0[0]
    }

    /// The value of its lowest digit, or 0 if it has none.
    pub(crate) fn lowest(self) -> u16 {
        if self.is_empty() { 0 } else { self.bits().trailing_zeros() as u16 + 1 }
    }

    /// The same of its highest.
    pub(crate) fn highest(self) -> u16 {
        (u16::BITS - self.bits().leading_zeros()) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_in_different_words_are_several() {
        let corners = [Cell::in_lines(1, 1), Cell::in_lines(16, 16)];
        let both: Cells = corners.into_iter().collect();
        assert_eq!((both.len(), both.single(), both.iter().collect::<Vec<_>>()), (2, None, corners.to_vec()));
        assert_eq!(both.without(corners[0]).single(), Some(corners[1]));
    }
}
