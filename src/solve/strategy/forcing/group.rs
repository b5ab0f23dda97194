//! Pointing and pairs inside a supposition: options that rule candidates out before it is known which is true.

use super::overlaps::Overlaps;
use crate::board::{Candidate, Candidates, Geometry, Membership, Need, NeedTable};
use crate::solve::argument::{Count, Move};
use crate::solve::propagate::Needs;

/// A house's places for a digit that all lie in a second house or, with a twin, a naked or a hidden pair.
#[derive(Clone, Copy)]
pub(super) struct Group {
    need: usize,
    /// The other cell of a naked pair, or the other digit of a hidden one.
    twin: Option<usize>,
    /// The options left to the need. The twin's have the same bits.
    pub(super) left: u16,
}

impl Group {
    /// Whether a need with these options is worth a look: it has two or three. Four places rarely lie in
    /// two houses, and on a large board it is slow to look at them all.
    #[inline]
    pub(super) fn may_have(left: u16) -> bool {
        let but_the_first = without_first(left);
        (but_the_first != 0) & (without_first(without_first(but_the_first)) == 0)
    }

    /// A group that includes this need and still rules something out.
    #[inline(always)]
    pub(super) fn including(now: &Needs, need: usize, overlaps: &Overlaps) -> Option<Self> {
        let left = now.left(need);
        if !Self::may_have(left) {
            None
        } else if overlaps.points(now, need) {
            Some(Self { need, twin: None, left })
        } else if without_first(without_first(left)) == 0 {
            Self::pair_including(now, need)
        } else {
            None
        }
    }

    /// The same among the pairs, for a need with two options.
    #[inline]
    fn pair_including(now: &Needs, need: usize) -> Option<Self> {
        let Need::House(_, digit) = now.table().need(need) else {
            return Self::naked_pair_including(now, need);
        };
        // A house's needs are numbered in the order of their digits.
        let lowest = need - digit.index();
        let mut of_the_house = lowest..lowest + now.size();
        let has_twin = count_of(now.left(need), &now.all_left()[of_the_house.clone()]) > 1;
        if has_twin { of_the_house.find_map(|twin| Self::pair(now, need, twin)) } else { None }
    }

    fn naked_pair_including(now: &Needs, cell: usize) -> Option<Self> {
        let table = now.table();
        let mut options = now.options(cell);
        let first = options.next()?;
        let second = options.next()?;
        let to_the_second = second.digit().index() - first.digit().index();
        let mut found = None;
        table.each_membership(first, |Membership { need, bit }| {
            let house = usize::from(need);
            if house == cell || found.is_some() {
                return;
            }
            let with_both = now.left(house) & now.left(house + to_the_second) & !bit;
            let mut twins = table.options(house, with_both).map(|other| table.usual(other)[0].need);
            found = twins.find_map(|twin| Self::pair(now, cell, twin.into()));
        });
        found
    }

    /// Two needs as a pair, if they are one and it rules something out.
    #[inline(always)]
    fn pair(now: &Needs, need: usize, twin: usize) -> Option<Self> {
        let left = now.left(need);
        let pair = Self { need, twin: Some(twin), left };
        (now.left(twin) == left && twin != need && pair.has_victims(now)).then_some(pair)
    }

    /// The needs that it reads.
    pub(super) fn needs(self) -> impl Iterator<Item = usize> {
        [self.need].into_iter().chain(self.twin)
    }

    fn has_victims(self, now: &Needs) -> bool {
        let mut has_any = false;
        self.each_used_up(now.table(), |need, own| has_any |= now.left(need) & !own != 0);
        has_any
    }

    /// Adds the open candidates that it rules out. One may be added twice.
    pub(super) fn add_victims(self, now: &Needs, victims: &mut Vec<Candidate>) {
        let table = now.table();
        self.each_used_up(table, |need, own| victims.extend(table.options(need, now.left(need) & !own)));
    }

    /// All that it rules out, on the board or not.
    pub(super) fn ruled_out(self, geometry: &Geometry) -> Candidates {
        let table = geometry.needs();
        let mut ruled_out = Candidates::NONE;
        self.each_used_up(table, |need, own| {
            // A need that the group reads may get other options back, and the group is then no more.
            if need != self.need {
                ruled_out |= geometry.options(table.need(need)) - table.options(need, own).collect();
            }
        });
        ruled_out
    }

    /// Visits each need that the group is bound to meet, with the bits of the group's options in it.
    #[inline]
    fn each_used_up(self, table: &NeedTable, mut visit: impl FnMut(usize, u16)) {
        let Some(twin) = self.twin else {
            return each_shared_need(table, || table.options(self.need, self.left), &mut visit);
        };
        // Each digit of a naked pair is in one of its two cells. Each cell of a hidden pair has one of its digits.
        for (one, other) in table.options(self.need, self.left).zip(table.options(twin, self.left)) {
            each_shared_need(table, || [one, other].into_iter(), &mut visit);
        }
    }

    pub(super) fn to_move(self, table: &NeedTable) -> Move {
        match (table.need(self.need), self.twin.map(|twin| table.need(twin))) {
            (Need::Cell(one), Some(Need::Cell(other))) => {
                Move::Count(Count::Cells([one, other].into_iter().collect()))
            }
            (Need::House(house, one), Some(Need::House(_, other))) => {
                Move::Count(Count::Digits(house, [one, other].into_iter().collect()))
            }
            (need, _) => Move::Use(need),
        }
    }
}

#[inline]
fn without_first(options: u16) -> u16 {
    options & options.wrapping_sub(1)
}

/// How many of some needs have just these options. Most have no twin, and counting is the quick way to see that.
#[inline]
fn count_of(left: u16, among: &[u16]) -> u16 {
    among.iter().map(|&other| u16::from(other == left)).sum()
}

/// Visits each need that has all of some candidates among its options, with their bits in it.
#[inline]
fn each_shared_need<Members: Iterator<Item = Candidate>>(
    table: &NeedTable,
    members: impl Fn() -> Members,
    visit: &mut impl FnMut(usize, u16),
) {
    let mut others = members();
    let Some(first) = others.next() else { return };
    // Every candidate lists its cell, row, column and box in that order. A need that is not shared loses its bits.
    let mut shared = table.usual(first);
    for other in others {
        for (shared, own) in shared.iter_mut().zip(table.usual(other)) {
            shared.bit = if shared.need == own.need && shared.bit != 0 { shared.bit | own.bit } else { 0 };
        }
    }
    for membership in shared.into_iter().filter(|membership| membership.bit != 0) {
        visit(membership.need.into(), membership.bit);
    }
    for further in table.further(first) {
        let membership_of = |member| table.further(member).iter().find(|own| own.need == further.need);
        if let Some(bits) = members().try_fold(0, |bits, member| Some(bits | membership_of(member)?.bit)) {
            visit(further.need.into(), bits);
        }
    }
}
