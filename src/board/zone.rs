//! The rule of 45: what is left of some houses' total when the cages in and around them are taken away.

use super::demand::MOST_CELLS_OF_A_SUM;
use super::{Cells, Clue, House, HouseKind, Houses, Rules};
use crate::sorting::Sort;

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

impl Zone {
    /// Each house, each band of neighboring lines, and each two or three boxes that touch. Larger zones come later.
    pub(super) fn all(rules: &Rules, areas: &[Cells], clues: &[Clue]) -> Vec<Self> {
        let mut totals: Vec<(usize, Cells)> = Vec::new();
        let mut covered = Cells::NONE;
        let mut with_totals: Vec<_> =
            clues.iter().enumerate().filter(|(_, clue)| clue.total().is_some()).collect();
        with_totals.order_by_key(|(_, clue)| clue.kind);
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
        for houses in groups_of_houses(rules, areas) {
            let area = houses.iter().fold(Cells::NONE, |area, house| area | areas[house.index()]);
            let clues: Vec<_> = totals.iter().copied().filter(|(_, cells)| cells.meets(area)).collect();
            if !clues.is_empty() && zones.iter().all(|known| known.area != area) {
                zones.push(Self { houses, area, clues });
            }
        }
        zones.order_by_key(|zone| zone.houses.len());
        zones
    }

    pub(super) fn taken(&self, cut: Cut, open: Cells) -> impl Iterator<Item = &(usize, Cells)> {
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
}

fn groups_of_houses(rules: &Rules, areas: &[Cells]) -> Vec<Houses> {
    let of_kind = |kind| -> Vec<House> { rules.houses().filter(|house| house.kind() == kind).collect() };
    let mut groups: Vec<Houses> = rules.houses().map(Houses::only).collect();
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = of_kind(kind);
        for count in 2..=lines.len().div_ceil(2) {
            groups.extend(lines.windows(count).map(|band| band.iter().copied().collect::<Houses>()));
        }
    }
    let boxes = of_kind(rules.box_kind());
    let rim = |house: House| -> Cells {
        areas[house.index()].iter().flat_map(|cell| rules.neighbors(cell)).collect()
    };
    for &middle in &boxes {
        let around = rim(middle);
        let touching: Vec<House> = boxes
            .iter()
            .copied()
            .filter(|&other| other != middle && areas[other.index()].meets(around))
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
