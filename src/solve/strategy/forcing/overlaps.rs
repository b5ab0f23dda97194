//! Where houses cross, as a table that shows at once whether a digit's places in one house point into another.

use crate::board::{Cells, Geometry, House, Need};
use crate::solve::propagate::Needs;

/// The cells that a house shares with another.
struct Overlap {
    /// Their bits among the options of the house's own needs.
    own_bits: u16,
    /// Their bits among those of the other house.
    other_bits: u16,
    /// The number of the other house's need for the lowest digit.
    other_needs: usize,
}

/// For each house, those with which it shares several cells.
pub(super) struct Overlaps([Vec<Overlap>; House::COUNT]);

impl Overlaps {
    pub(super) fn of(geometry: &Geometry) -> Self {
        let mut overlaps: [Vec<Overlap>; House::COUNT] = std::array::from_fn(|_| Vec::new());
        for (position, other) in geometry.houses().enumerate() {
            for house in geometry.houses().filter(|&house| house != other) {
                let shared = geometry.area(house) & geometry.area(other);
                if shared.has_several() {
                    overlaps[house.index()].push(Overlap {
                        own_bits: bits_of(shared, geometry.area(house)),
                        other_bits: bits_of(shared, geometry.area(other)),
                        other_needs: geometry.needs().cell_count() + position * geometry.size(),
                    });
                }
            }
        }
        Self(overlaps)
    }

    /// Whether a need's options all lie in a second house that has further places for their digit.
    #[inline]
    pub(super) fn points(&self, now: &Needs, need: usize) -> bool {
        let Need::House(house, digit) = now.table().need(need) else { return false };
        let left = now.left(need);
        // No processor can foresee which overlap it is, so there is no branch for each.
        let mut points = false;
        for overlap in &self.0[house.index()] {
            let further_places = now.left(overlap.other_needs + digit.index()) & !overlap.other_bits;
            points |= (left & !overlap.own_bits == 0) & (further_places != 0);
        }
        points
    }
}

/// A bit for each of some cells, by its place in an area.
fn bits_of(cells: Cells, area: Cells) -> u16 {
    area.iter().enumerate().map(|(place, cell)| u16::from(cells.contains(cell)) << place).sum()
}
