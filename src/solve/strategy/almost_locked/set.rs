//! One almost locked set, and finding them all.

use crate::board::{Board, Candidates, Cells, Digit, Digits};
use crate::solve::Node;
use crate::solve::argument::Move;
use crate::solve::strategy::choices::{Subset, largest_set, subsets};

pub(in crate::solve::strategy) struct AlmostLocked<'a> {
    pub(in crate::solve::strategy) board: &'a Board,
    pub(in crate::solve::strategy) cells: Cells,
    pub(in crate::solve::strategy) size: usize,
    pub(in crate::solve::strategy) digits: Digits,
    /// The board's candidates that are ruled out, for each digit, if the set holds that digit.
    pub(in crate::solve::strategy) targets: Candidates,
}

impl<'a> AlmostLocked<'a> {
    /// Every set, smallest first.
    pub(in crate::solve::strategy) fn all(board: &'a Board) -> Vec<Self> {
        let geometry = board.geometry();
        let most = largest_set(board);
        let mut found = Vec::with_capacity(256);
        for house in geometry.houses() {
            let in_house =
                subsets(board, geometry.area(house), most, most + 1, |digits, size| digits.len() == size + 1);
            // Cells that share two houses count under the first.
            found.extend(in_house.filter(|subset| geometry.shared_house(subset.cells) == Some(house)));
        }
        let mut sets = Vec::with_capacity(found.len());
        for size in 1..=most {
            sets.extend(
                found.iter().filter(|subset| subset.size == size).map(|&subset| Self::new(board, subset)),
            );
        }
        sets
    }

    fn new(board: &'a Board, Subset { cells, digits, size }: Subset) -> Self {
        let mut set = Self { board, cells, size, digits, targets: Candidates::NONE };
        for digit in digits.iter() {
            set.targets.set(digit, set.seeing(digit) & board.cells_with(digit));
        }
        set
    }

    /// Its cells that can take a digit.
    pub(in crate::solve::strategy) fn spots(&self, digit: Digit) -> Cells {
        self.cells & self.board.cells_with(digit)
    }

    /// The cells that lose a digit if the set holds it. A count uses a digit up only within a house.
    pub(in crate::solve::strategy) fn seeing(&self, digit: Digit) -> Cells {
        self.board.geometry().sharing_a_house_with(self.spots(digit))
    }

    /// Those of some digits for which this set has a target among some candidates.
    pub(in crate::solve::strategy) fn meeting(
        &self,
        targets: &Candidates,
        digits: Digits,
    ) -> impl Iterator<Item = Digit> {
        let in_both = self.targets.all_digits() & targets.all_digits() & digits;
        in_both.iter().filter(|&digit| self.targets.cells(digit).meets(targets.cells(digit)))
    }

    /// What is ruled out, on the board or not, if it holds each of those digits that it can.
    pub(in crate::solve::strategy) fn rivals_of(&self, digits: Digits) -> Candidates {
        let mut rivals = Candidates::NONE;
        (digits & self.digits).iter().for_each(|digit| rivals.set(digit, self.seeing(digit)));
        rivals
    }

    /// What is ruled out if this set or another holds a digit.
    pub(in crate::solve::strategy) fn rivals_with(&self, other: &Self, digit: Digit) -> Candidates {
        (self.seeing(digit) & other.seeing(digit)).with(digit)
    }

    pub(in crate::solve::strategy) fn fill(&self) -> Move {
        Move::fill(self.cells)
    }

    pub(in crate::solve::strategy) fn node(&self, digit: Digit) -> Node {
        Node { cells: self.spots(digit), digit }
    }
}
