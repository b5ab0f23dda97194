//! The sum that the rule of 45 leaves.

use super::{Cells, Cut, Demand, Geometry, Houses, Zone};

/// Some houses less some clues. The cells that are left `inside` the houses, less those that the clues have
/// `outside`, come to the total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remainder {
    pub(crate) houses: Houses,
    pub(crate) clues: Vec<usize>,
    pub(crate) inside: Cells,
    pub(crate) outside: Cells,
    pub(crate) demand: Demand,
}

impl Zone {
    pub(crate) fn remainder(&self, cut: Cut, open: Cells, geometry: &Geometry) -> Option<Remainder> {
        let (inside, outside) = self.left_by(cut, open)?;
        let clues: Vec<usize> = self.taken(cut, open).map(|&(index, _)| index).collect();
        let taken: i32 =
            clues.iter().filter_map(|&index| geometry.clues()[index].total()).map(i32::from).sum();
        let total = geometry.total_of_a_house() * self.houses.len() as i32 - taken;
        let demand = Demand::of_a_difference(inside, outside, total, geometry.all_peers());
        Some(Remainder { houses: self.houses, clues, inside, outside, demand })
    }
}
