//! The rule of 45: what is left of some houses' total when the cages in and around them are taken away.

use super::demand::MOST_CELLS_OF_A_SUM;
use super::{Cells, Demand, Geometry, House, HouseKind, Houses};

/// Houses that do not overlap, and the clues with a total that reach into them.
pub(crate) struct Zone {
    pub(crate) houses: Houses,
    area: Cells,
    /// Each by its index, with its cells.
    clues: Vec<(usize, Cells)>,
}

/// Which of a zone's clues to take away, besides those that lie wholly in it.
#[derive(Clone, Copy)]
pub(crate) enum Cut {
    /// None, which leaves the innies.
    Inside,
    /// All, which leaves the outies.
    Outside,
    /// Each that has fewer open cells outside the zone than in it.
    Closest,
}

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
    /// Each house, each band of neighboring lines, and each two or three boxes that touch. Larger zones come later.
    pub(super) fn all(geometry: &Geometry) -> Vec<Self> {
        let mut totals: Vec<(usize, Cells)> = Vec::new();
        let mut covered = Cells::NONE;
        let mut with_totals: Vec<_> =
            geometry.clues().iter().enumerate().filter(|(_, clue)| clue.total().is_some()).collect();
        with_totals.sort_by_key(|(_, clue)| clue.kind);
        for (index, clue) in with_totals {
            if !clue.area().meets(covered) {
                covered |= clue.area();
                totals.push((index, clue.area()));
            }
        }
        if totals.is_empty() {
            return Vec::new();
        }
        let mut zones: Vec<Self> = Vec::new();
        for houses in groups_of_houses(geometry) {
            let area = geometry.area_of(houses.iter());
            let clues: Vec<_> = totals.iter().copied().filter(|(_, cells)| cells.meets(area)).collect();
            if !clues.is_empty() && zones.iter().all(|known| known.area != area) {
                zones.push(Self { houses, area, clues });
            }
        }
        zones.sort_by_key(|zone| zone.houses.len());
        zones
    }

    fn taken(&self, cut: Cut, open: Cells) -> impl Iterator<Item = &(usize, Cells)> {
        self.clues.iter().filter(move |(_, cells)| {
            let outside = *cells - self.area;
            match cut {
                Cut::Inside => outside.is_empty(),
                Cut::Outside => true,
                Cut::Closest => {
                    outside.is_empty() || (outside & open).len() < (*cells & self.area & open).len()
                }
            }
        })
    }

    /// The cells that a cut leaves inside and outside, unless it takes no clue or leaves too many.
    pub(crate) fn left_by(&self, cut: Cut, open: Cells) -> Option<(Cells, Cells)> {
        let covered = self.taken(cut, open).fold(Cells::NONE, |covered, &(_, cells)| covered | cells);
        let inside = self.area - covered;
        let outside = covered - self.area;
        (!covered.is_empty() && (inside | outside).len() <= MOST_CELLS_OF_A_SUM).then_some((inside, outside))
    }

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

fn groups_of_houses(geometry: &Geometry) -> Vec<Houses> {
    let mut groups: Vec<Houses> = geometry.houses().map(Houses::only).collect();
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines: Vec<House> = geometry.houses_of_kind(kind).collect();
        for count in 2..=lines.len().div_ceil(2) {
            groups.extend(lines.windows(count).map(|band| band.iter().copied().collect::<Houses>()));
        }
    }
    let boxes: Vec<House> = geometry.houses_of_kind(HouseKind::Box).collect();
    let rim = |house: House| -> Cells {
        geometry.area(house).iter().flat_map(|cell| geometry.rules().neighbors(cell)).collect()
    };
    for &middle in &boxes {
        let around = rim(middle);
        let touching: Vec<House> = boxes
            .iter()
            .copied()
            .filter(|&other| other != middle && geometry.area(other).meets(around))
            .collect();
        for (place, &one) in touching.iter().enumerate() {
            groups.push([middle, one].into_iter().collect());
            groups.extend(
                touching[..place].iter().map(|&other| [middle, one, other].into_iter().collect::<Houses>()),
            );
        }
    }
    groups
}
