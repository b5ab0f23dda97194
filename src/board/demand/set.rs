//! Cells that all differ, and whose digits together pass a test.

use crate::board::{Digits, LARGEST_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Set {
    Any,
    Total(u16),
    Consecutive,
}

/// What is known of going on from some digits in the first cells.
#[derive(Clone, Copy, PartialEq)]
enum Prospect {
    Unknown,
    Fills,
    Fails,
}

struct Search<'a> {
    set: Set,
    options: &'a [Digits],
    /// The least and the most that the cells from each place on can add.
    rest: [(u16, u16); LARGEST_SIZE + 1],
    /// By the bits of those digits. Their order makes no difference to the rest.
    prospects: &'a mut [Prospect],
    fitting: [Digits; LARGEST_SIZE],
    combinations: Vec<Digits>,
}

impl Set {
    /// Drops the options that have no filling, and returns the sets of digits that fillings have.
    pub(super) fn narrow(self, options: &mut [Digits]) -> Vec<Digits> {
        const NINE_DIGITS: usize = 1 << 9;
        let mut rest = [(0, 0); LARGEST_SIZE + 1];
        let mut all = Digits::NONE;
        for (place, &digits) in options.iter().enumerate().rev() {
            let (least, most) = rest[place + 1];
            rest[place] = (least + digits.lowest(), most + digits.highest());
            all |= digits;
        }
        // A search does this millions of times, and the usual boards need no allocation.
        let mut few = [Prospect::Unknown; NINE_DIGITS];
        let mut many;
        let prospects = if usize::from(all.bits()) < NINE_DIGITS {
            &mut few[..]
        } else {
            many = vec![Prospect::Unknown; usize::from(all.bits()) + 1];
            &mut many[..]
        };
        let fitting = [Digits::NONE; LARGEST_SIZE];
        let mut search = Search { set: self, options, rest, prospects, fitting, combinations: Vec::new() };
        search.fills(0, Digits::NONE, 0);
        let Search { fitting, combinations, .. } = search;
        options.copy_from_slice(&fitting[..options.len()]);
        combinations
    }
}

impl Search<'_> {
    /// Whether the cells from a place on can be filled, after these digits with this sum.
    fn fills(&mut self, place: usize, used: Digits, sum: u16) -> bool {
        let (least, most) = self.rest[place];
        let is_hopeless = match self.set {
            Set::Any => false,
            Set::Total(total) => sum + least > total || sum + most < total,
            Set::Consecutive => usize::from(used.highest() - used.lowest()) >= self.options.len(),
        };
        if is_hopeless {
            return false;
        }
        let known = self.prospects[usize::from(used.bits())];
        if known != Prospect::Unknown {
            return known == Prospect::Fills;
        }
        let mut fills = place == self.options.len();
        if fills {
            self.combinations.push(used);
        } else {
            for digit in (self.options[place] - used).iter() {
                if self.fills(place + 1, used | Digits::only(digit), sum + u16::from(digit.get())) {
                    self.fitting[place].insert(digit);
                    fills = true;
                }
            }
        }
        self.prospects[usize::from(used.bits())] = if fills { Prospect::Fills } else { Prospect::Fails };
        fills
    }
}
