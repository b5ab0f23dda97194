//! Pointing and pairs inside a supposition: options that rule candidates out before it is known which is true.

use super::overlaps::Overlaps;
use crate::board::{Candidate, Candidates, Digit, Geometry, Membership, Need, NeedTable};
use crate::solve::argument::{Count, Move};
use crate::solve::propagate::Needs;

/// A house's places for a digit that all lie in a second house or, with a twin, a naked or a hidden pair.
#[derive(Clone, Copy)]
pub(super) struct Group {
    need: u16,
    /// The other cell of a naked pair, or the other digit of a hidden one.
    twin: Option<u16>,
    /// The options left to the need. The twin's have the same bits.
    pub(super) left: u16,
}

impl Group {
    /// Whether a need with these options is worth a look: it has two or three. Four places rarely lie in
    /// two houses, and on a large board it is slow to look at them all.
    #[inline]
    pub(super) fn may_have(left: u16) -> bool {
        (without_first(left) != 0) & Self::has_few_enough(left)
    }

    /// Whether these are at most three options.
    #[inline]
    pub(super) fn has_few_enough(left: u16) -> bool {
        !has_three_or_more(without_first(left))
    }

    /// A group that includes this need and still rules something out.
    #[inline(always)]
    pub(super) fn including(now: &Needs, need: usize, overlaps: &Overlaps) -> Option<Self> {
        let left = now.left(need);
        if !Self::may_have(left) {
            None
        } else if overlaps.points(now, need) {
            Some(Self { need: need as u16, twin: None, left })
        } else if has_three_or_more(left) {
            None
        } else {
            let twin = match now.table().need(need) {
                Need::Cell(_) => naked_twin(now, need),
                Need::House(_, digit) => hidden_twin(now, need, digit),
            };
            Some(Self { need: need as u16, twin: Some(twin?), left })
        }
    }

    /// The needs that it reads.
    pub(super) fn needs(self) -> impl Iterator<Item = usize> {
        [self.need].into_iter().chain(self.twin).map(usize::from)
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
            if need != usize::from(self.need) {
                ruled_out |= geometry.options(table.need(need)) - table.options(need, own).collect();
            }
        });
        ruled_out
    }

    /// Visits each need that the group is bound to meet, with the bits of the group's options in it.
    #[inline]
    fn each_used_up(self, table: &NeedTable, mut visit: impl FnMut(usize, u16)) {
        let options_of = |need: u16| table.options(need.into(), self.left);
        let Some(twin) = self.twin else {
            return each_shared_need(table, || options_of(self.need), &mut visit);
        };
        // Each digit of a naked pair is in one of its two cells. Each cell of a hidden pair has one of its digits.
        for (one, other) in options_of(self.need).zip(options_of(twin)) {
            each_shared_need(table, || [one, other].into_iter(), &mut visit);
        }
    }

    pub(super) fn to_move(self, table: &NeedTable) -> Move {
        match (table.need(self.need.into()), self.twin.map(|twin| table.need(twin.into()))) {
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

#[inline]
fn has_three_or_more(options: u16) -> bool {
    without_first(without_first(options)) != 0
}

/// The need of another digit with the same two places in a house, if either place has a third candidate to lose.
#[inline]
fn hidden_twin(now: &Needs, need: usize, digit: Digit) -> Option<u16> {
    // A house's needs are numbered in the order of their digits.
    let lowest = need - digit.index();
    let others = now.digits_left_with(now.left(need), lowest) & !(1 << digit.index());
    if others == 0 {
        return None;
    }
    let in_both_cells =
        now.options(need).fold(0, |digits, place| digits | now.left(now.table().cell_need(place)));
    has_three_or_more(in_both_cells).then(|| (lowest + others.trailing_zeros() as usize) as u16)
}

/// The need of another cell with the same two digits, if a house of both has a third place for either digit.
fn naked_twin(now: &Needs, cell: usize) -> Option<u16> {
    let table = now.table();
    let mut options = now.options(cell);
    let first = options.next()?;
    let second = options.next()?;
    let to_the_second = second.digit().index() - first.digit().index();
    let places_in = |house: u16| [0, to_the_second].map(|offset| now.left(usize::from(house) + offset));
    let has_victims = |twin: Candidate| {
        table.houses_of(first).any(|house| {
            let [of_first, of_second] = places_in(house.need);
            has_three_or_more(of_first | of_second) && table.houses_of(twin).any(|its| its.need == house.need)
        })
    };
    for Membership { need, bit } in table.houses_of(first) {
        let [of_first, of_second] = places_in(need);
        for other in table.options(need.into(), of_first & of_second & !bit) {
            let twin = table.cell_need(other);
            if now.left(twin) == now.left(cell) && has_victims(other) {
                return Some(twin as u16);
            }
        }
    }
    None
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
