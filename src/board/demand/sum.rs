//! Cells whose digits, each times a weight, come to a total. Only some of them must differ.

use crate::board::{Cell, Cells, Digit, Digits};

/// A sum has at most so many cells, so that a set of their places fits in a word.
pub(in crate::board) const MOST_CELLS: usize = 32;
/// An option whose search takes more tries than this is left standing.
const MOST_TRIES: u32 = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sum {
    weights: Vec<i32>,
    total: i32,
    /// For each cell, a bit for the place of each that must differ from it.
    peers: Vec<u32>,
}

struct Search<'a> {
    sum: &'a Sum,
    options: [Digits; MOST_CELLS],
    /// The places in the order in which they are filled.
    order: [usize; MOST_CELLS],
    /// The least and the most that they can add, from each turn on.
    rest: [(i32, i32); MOST_CELLS + 1],
    chosen: [Digit; MOST_CELLS],
    tries_left: u32,
}

impl Sum {
    pub(super) fn new(cells: &[Cell], weights: Vec<i32>, total: i32, peers: &[Cells]) -> Self {
        let places_of_peers = |cell: &Cell| {
            let places = (0..cells.len()).filter(|&place| peers[cell.index()].contains(cells[place]));
            places.fold(0, |bits, place| bits | 1 << place)
        };
        Self { weights, total, peers: cells.iter().map(places_of_peers).collect() }
    }

    /// Looks for one filling for each option. Each that is found also speaks for its other digits.
    pub(super) fn narrow(&self, options: &mut [Digits]) {
        let count = options.len();
        let mut search = Search::new(self, options);
        let mut fitting = [Digits::NONE; MOST_CELLS];
        for place in 0..count {
            for digit in options[place].iter() {
                if fitting[place].contains(digit) {
                    continue;
                }
                match search.with(place, digit, self.total) {
                    Some(true) => (0..count).for_each(|each| fitting[each].insert(search.chosen[each])),
                    Some(false) => search.options[place].remove(digit),
                    None => fitting[place].insert(digit),
                }
            }
            if fitting[place].is_empty() {
                break;
            }
        }
        options.copy_from_slice(&fitting[..count]);
    }

    /// The least and the most that a place adds, if it has one of these digits.
    #[inline]
    fn share_of(&self, place: usize, digits: Digits) -> (i32, i32) {
        let [one, other] =
            [digits.lowest(), digits.highest()].map(|end| i32::from(end) * self.weights[place]);
        (one.min(other), one.max(other))
    }

    /// Of the fillings with a digit in a place, whatever their totals, one with the lowest and one with the highest.
    /// There is no answer if there is no filling, or if the search takes too long.
    pub(super) fn extremes(&self, options: &[Digits], place: usize, digit: Digit) -> Option<[Vec<Digit>; 2]> {
        let mut least = 0;
        let mut most = 0;
        for (each, &digits) in options.iter().enumerate() {
            let (own_least, own_most) = self.share_of(each, digits);
            least += own_least;
            most += own_most;
        }
        let mut search = Search::new(self, options);
        let mut first_filling = |totals: &mut dyn Iterator<Item = i32>| {
            for total in totals {
                if search.with(place, digit, total)? {
                    return Some(search.chosen[..options.len()].to_vec());
                }
            }
            None
        };
        Some([first_filling(&mut (least..=most))?, first_filling(&mut (least..=most).rev())?])
    }
}

impl<'a> Search<'a> {
    fn new(sum: &'a Sum, options: &[Digits]) -> Self {
        let mut own = [Digits::NONE; MOST_CELLS];
        own[..options.len()].copy_from_slice(options);
        let rest = [(0, 0); MOST_CELLS + 1];
        let mut order = std::array::from_fn(|place| place);
        order[..options.len()].sort_unstable_by_key(|&place: &usize| (options[place].len(), place));
        Self { sum, options: own, order, rest, chosen: [Digit::at(0); MOST_CELLS], tries_left: 0 }
    }

    /// Whether a filling with this digit in this place comes to a total, unless that takes too long to tell.
    fn with(&mut self, place: usize, digit: Digit, total: i32) -> Option<bool> {
        let count = self.sum.weights.len();
        let before = self.options;
        self.options[place] = Digits::only(digit);
        for peer in (0..count).filter(|peer| self.sum.peers[place] >> peer & 1 == 1) {
            self.options[peer].remove(digit);
        }
        for turn in (0..count).rev() {
            let own = self.order[turn];
            let (own_least, own_most) = self.sum.share_of(own, self.options[own]);
            let (least, most) = self.rest[turn + 1];
            self.rest[turn] = (least + own_least, most + own_most);
        }
        self.tries_left = MOST_TRIES;
        let is_found = self.fills(0, total, 0);
        self.options = before;
        (is_found || self.tries_left > 0).then_some(is_found)
    }

    /// `filled` has a bit for each place that has had its turn.
    fn fills(&mut self, turn: usize, wanted: i32, filled: u32) -> bool {
        let (least, most) = self.rest[turn];
        if wanted < least || wanted > most || self.tries_left == 0 {
            return false;
        } else if turn == self.sum.weights.len() {
            return true;
        }
        self.tries_left -= 1;
        let place = self.order[turn];
        let mut digits = self.options[place];
        let mut peers = self.sum.peers[place] & filled;
        while peers != 0 {
            digits.remove(self.chosen[peers.trailing_zeros() as usize]);
            peers &= peers - 1;
        }
        digits.iter().any(|digit| {
            self.chosen[place] = digit;
            self.fills(
                turn + 1,
                wanted - self.sum.weights[place] * i32::from(digit.get()),
                filled | 1 << place,
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extremes_are_those_of_all_fillings() {
        let mut random = fastrand::Rng::with_seed(1);
        // The first three cells must differ, and the last is taken away.
        let sum = Sum { weights: vec![1, 1, 1, -1], total: 0, peers: vec![0b110, 0b101, 0b011, 0] };
        let total = |digits: &[Digit]| -> i32 {
            digits.iter().zip(&sum.weights).map(|(digit, weight)| i32::from(digit.get()) * weight).sum()
        };
        for _ in 0..200 {
            let options: [Digits; 4] =
                std::array::from_fn(|_| (0..3).map(|_| Digit::at(random.usize(..5))).collect());
            let first = options[0].first().unwrap();
            let mut totals = Vec::new();
            for second in (options[1] - Digits::only(first)).iter() {
                for third in (options[2] - Digits::only(first) - Digits::only(second)).iter() {
                    totals.extend(options[3].iter().map(|last| total(&[first, second, third, last])));
                }
            }
            let found =
                sum.extremes(&options, 0, first).map(|[lowest, highest]| (total(&lowest), total(&highest)));
            assert_eq!(found, totals.iter().copied().min().zip(totals.iter().copied().max()), "{options:?}");
        }
    }
}
