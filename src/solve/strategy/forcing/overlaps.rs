//! Where houses cross, as a table that shows at once whether a digit's places in one house point into another.

use crate::board::{Cell, Cells, Geometry, House, LARGEST_SIZE, Need};
use crate::solve::propagate::Needs;

/// The cells that a house shares with another.
struct Overlap {
    /// Their bits among the options of the other house's needs.
    other_bits: u16,
    /// The number of the other house's need for the lowest digit.
    other_needs: usize,
}

/// The houses with which one shares several cells.
#[derive(Default)]
struct Neighbors {
    overlaps: Vec<Overlap>,
    /// For each of its cells, a bit for each of those that holds it.
    holding: [u32; LARGEST_SIZE],
}

pub(super) struct Overlaps([Neighbors; House::COUNT]);

impl Overlaps {
    pub(super) fn of(geometry: &Geometry) -> Self {
        let mut all: [Neighbors; House::COUNT] = std::array::from_fn(|_| Neighbors::default());
        for (position, other) in geometry.houses().enumerate() {
            for house in geometry.houses().filter(|&house| house != other) {
                let shared = geometry.area(house) & geometry.area(other);
                if !shared.has_several() {
                    continue;
                }
                let Neighbors { overlaps, holding } = &mut all[house.index()];
                for (holding, &cell) in holding.iter_mut().zip(geometry.cells_of(house)) {
                    *holding |= u32::from(shared.contains(cell)) << overlaps.len();
                }
                overlaps.push(Overlap {
                    other_bits: bits_of(shared, geometry.cells_of(other)),
                    other_needs: geometry.needs().cell_count() + position * geometry.size(),
                });
            }
        }
        Self(all)
    }

    /// Whether a need's two or three options all lie in a second house that has further places for their digit.
    #[inline(always)]
    pub(super) fn points(&self, now: &Needs, need: usize) -> bool {
        let Need::House(house, digit) = now.table().need(need) else { return false };
        let Neighbors { overlaps, holding } = &self.0[house.index()];
        let holding_the_first = |options: u16| holding[options.trailing_zeros() as usize % LARGEST_SIZE];
        let left = now.left(need);
        let from_second = left & (left - 1);
        let third = from_second & (from_second - 1);
        let last = if third == 0 { from_second } else { third };
        let mut holding_all =
            holding_the_first(left) & holding_the_first(from_second) & holding_the_first(last);
        while holding_all != 0 {
            let overlap = &overlaps[holding_all.trailing_zeros() as usize];
            if now.left(overlap.other_needs + digit.index()) & !overlap.other_bits != 0 {
                return true;
            }
            holding_all &= holding_all - 1;
        }
        false
    }
}

/// A bit for each of some cells, by its place in an area.
fn bits_of(cells: Cells, area: &[Cell]) -> u16 {
    area.iter().enumerate().map(|(place, &cell)| u16::from(cells.contains(cell)) << place).sum()
}
