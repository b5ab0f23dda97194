//! Bit sets of cells, digits, houses and candidates. Their layout stays out of the public API.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Candidate, Cell, Digit, House};

macro_rules! bit_set {
    ($set:ident, $member:ty, $bits:ty, $size:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $set($bits);

        #[allow(dead_code, reason = "no one set needs every operation")]
        impl $set {
            pub(crate) const NONE: Self = Self(0);
            pub(crate) const ALL: Self = Self((1 << $size) - 1);

            pub(crate) const fn only(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub(crate) fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            pub(crate) fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(crate) fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub(crate) fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| <$member>::at(self.0.trailing_zeros() as usize))
            }

            pub(crate) fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            /// The one member, if there is exactly one.
            pub(crate) fn single(self) -> Option<$member> {
                if self.has_several() { None } else { self.first() }
            }

            pub(crate) fn without(self, member: $member) -> Self {
                self - Self::only(member)
            }

            pub(crate) fn is_within(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            pub(crate) fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let member = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(member)
                })
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::only(member))
            }
        }
    };
}

bit_set!(Cells, Cell, u128, 81);
bit_set!(Digits, Digit, u16, 9);
bit_set!(Houses, House, u32, 27);

static HOUSE_CELLS: [Cells; 27] = {
    let mut table = [Cells::NONE; 27];
    let mut index = 0;
    while index < 27 * 9 {
        table[index / 9].0 |= Cells::only(House::at(index / 9).cell(index % 9)).0;
        index += 1;
    }
    table
};

static PEERS: [Cells; 81] = {
    let mut table = [Cells::NONE; 81];
    let mut index = 0;
    while index < 81 * 3 {
        let cell = Cell::at(index / 3);
        table[index / 3].0 |= HOUSE_CELLS[cell.houses()[index % 3].index()].0 ^ Cells::only(cell).0;
        index += 1;
    }
    table
};

impl House {
    pub(crate) fn area(self) -> Cells {
        HOUSE_CELLS[self.index()]
    }
}

impl Cell {
    /// The twenty cells that share a house with this one.
    pub(crate) fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}

impl Cells {
    /// The cells of all these houses.
    pub(crate) fn in_houses(houses: impl IntoIterator<Item = House>) -> Self {
        houses.into_iter().fold(Self::NONE, |area, house| area | house.area())
    }

    /// The cells that see every one of these.
    pub(crate) fn seeing_all(self) -> Self {
        self.iter().fold(Self::ALL, |seeing, cell| seeing & cell.peers())
    }

    /// The houses that hold every one of these cells.
    pub(crate) fn shared_houses(self) -> impl Iterator<Item = House> + Clone {
        self.first().into_iter().flat_map(Cell::houses).filter(move |house| self.is_within(house.area()))
    }

    /// One digit in each of these cells.
    pub(crate) fn with(self, digit: Digit) -> Candidates {
        let mut candidates = Candidates::NONE;
        candidates.0[digit.index()] = self;
        candidates
    }

    /// Each of some digits in each of these cells.
    pub(crate) fn with_each(self, digits: Digits) -> Candidates {
        Candidates(std::array::from_fn(
            |digit| if digits.contains(Digit::at(digit)) { self } else { Self::NONE },
        ))
    }
}

impl Candidate {
    pub(crate) fn is_rival_of(self, other: Self) -> bool {
        if self.digit() == other.digit() {
            self.cell().sees(other.cell())
        } else {
            self.cell() == other.cell()
        }
    }

    /// The candidates that cannot be true along with this one.
    pub(crate) fn rivals(self) -> Candidates {
        Cells::only(self.cell()).with_each(Digits::ALL.without(self.digit()))
            | self.cell().peers().with(self.digit())
    }
}

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidates([Cells; 9]);

impl Candidates {
    pub(crate) const NONE: Self = Self([Cells::NONE; 9]);
    pub(crate) const ALL: Self = Self([Cells::ALL; 9]);

    pub(crate) fn only(candidate: Candidate) -> Self {
        Cells::only(candidate.cell()).with(candidate.digit())
    }

    pub(crate) fn cells(&self, digit: Digit) -> Cells {
        self.0[digit.index()]
    }

    /// The cells that have any of these candidates.
    pub(crate) fn all_cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    /// The digits of all these candidates.
    pub(crate) fn all_digits(&self) -> Digits {
        Digit::all().filter(|&digit| !self.cells(digit).is_empty()).collect()
    }

    pub(crate) fn digits_in(&self, cell: Cell) -> Digits {
        Digit::all().filter(|&digit| self.cells(digit).contains(cell)).collect()
    }

    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self.cells(candidate.digit()).contains(candidate.cell())
    }

    /// The one member, if there is exactly one.
    pub(crate) fn single(&self) -> Option<Candidate> {
        if self.len() == 1 { self.iter().next() } else { None }
    }

    /// The candidates that are false if any one of these is true.
    pub(crate) fn common_rivals(&self) -> Self {
        self.iter().fold(Self::ALL, |common, member| common & member.rivals())
    }

    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit().index()] |= Cells::only(candidate.cell());
    }

    pub(crate) fn remove(&mut self, candidate: Candidate) {
        let cells = &mut self.0[candidate.digit().index()];
        *cells = cells.without(candidate.cell());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// The members by digit, then in reading order.
    pub(crate) fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        Digit::all().flat_map(move |digit| self.cells(digit).iter().map(move |cell| cell.with(digit)))
    }

    fn combine(mut self, other: Self, operation: impl Fn(Cells, Cells) -> Cells) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = operation(*own, other));
        self
    }
}

impl BitAnd for Candidates {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, Cells::bitand)
    }
}

impl BitOr for Candidates {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, Cells::bitor)
    }
}

impl BitOrAssign for Candidates {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Candidates {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, Cells::sub)
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(members: I) -> Self {
        let mut set = Self::NONE;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}
