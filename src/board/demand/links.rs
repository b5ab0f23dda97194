//! A relation between two cells, of which a line has one for each pair of neighbors.

use crate::board::{Digit, Digits, LARGEST_SIZE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Link {
    /// The places of the two cells.
    one: usize,
    other: usize,
    /// For each digit of the one, the digits that the other may then be.
    partners: [Digits; LARGEST_SIZE],
}

impl Link {
    pub(super) fn new(one: usize, other: usize, allows: impl Fn(u16, u16) -> bool) -> Self {
        let partners_of = |index| {
            let own = u16::from(Digit::at(index).get());
            Digits::ALL.iter().filter(|partner| allows(own, partner.get().into())).collect()
        };
        Self { one, other, partners: std::array::from_fn(partners_of) }
    }

    /// The place at its other end, if nothing there goes with a digit in this place.
    pub(super) fn without_a_partner(&self, place: usize, digit: Digit, options: &[Digits]) -> Option<usize> {
        if place == self.one {
            (!self.partners[digit.index()].meets(options[self.other])).then_some(self.other)
        } else {
            let has_one = options[self.one].iter().any(|own| self.partners[own.index()].contains(digit));
            (place == self.other && !has_one).then_some(self.one)
        }
    }

    /// Drops the digits that have no partner, and says whether there were any.
    fn narrow(&self, options: &mut [Digits]) -> bool {
        let before = [options[self.one], options[self.other]];
        let mut after = [Digits::NONE; 2];
        for digit in before[0].iter() {
            let partners = self.partners[digit.index()] & before[1];
            if !partners.is_empty() {
                after[0].insert(digit);
                after[1] |= partners;
            }
        }
        options[self.one] = after[0];
        options[self.other] = after[1];
        after != before
    }
}

/// Goes along the links and back until nothing changes.
pub(super) fn narrow(links: &[Link], options: &mut [Digits]) {
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for link in links.iter().chain(links.iter().rev()) {
            has_changed |= link.narrow(options) && links.len() > 1;
        }
    }
}
