//! One way to part a grid's digits into the givens and the player's.

use crate::input::picture::grid::Places;

#[derive(Clone)]
pub(crate) struct Split {
    /// The cells whose digits, if they have any, are givens.
    pub(crate) givens: Places,
    /// Those, among the givens or not, that the rules may move to the other side.
    pub(crate) unsure: Places,
}

impl Split {
    pub(super) fn sure(givens: Places) -> Self {
        Self { givens, unsure: Vec::new() }
    }

    /// The givens that result from each way to move so many of the unsure cells.
    pub(crate) fn after_moving(&self, count: usize) -> Vec<Places> {
        if count == 0 {
            return vec![self.givens.clone()];
        }
        let mut ways = Vec::new();
        for (index, &moved) in self.unsure.iter().enumerate() {
            let mut givens: Places = self.givens.iter().copied().filter(|&place| place != moved).collect();
            if !self.givens.contains(&moved) {
                givens.push(moved);
            }
            ways.extend(Self { givens, unsure: self.unsure[index + 1..].to_vec() }.after_moving(count - 1));
        }
        ways
    }
}
