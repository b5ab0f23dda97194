//! Which cells are darker than which.

use crate::board::{Cell, House, HouseKind, Rules};

/// A shade for each cell, from 0 for the lightest.
///
/// Shades show what the lines alone would not: a jigsaw's regions, or else the windows, or else the
/// diagonals. On any other board, alternate boxes are darker.
#[derive(Clone, Debug)]
pub(crate) struct Shading {
    shades: [u8; Cell::COUNT],
    /// How many there are, which is at least two.
    pub(crate) count: u8,
}

impl Shading {
    pub(super) fn of(rules: &Rules) -> Self {
        let Some((rows, columns)) = rules.box_shape() else { return Self::of_regions(rules) };
        let shaded_kind = [HouseKind::Window, HouseKind::Diagonal].into_iter().find(|&kind| rules.has(kind));
        let is_dark = |cell: Cell| match shaded_kind {
            Some(kind) => rules.houses_of(cell).any(|house| house.kind() == kind),
            None => ((cell.row() - 1) / rows + (cell.column() - 1) / columns) % 2 == 1,
        };
        Self::by(rules, 2, |cell| is_dark(cell).into())
    }

    pub(super) fn shade(&self, cell: Cell) -> u8 {
        self.shades[cell.index()]
    }

    fn by(rules: &Rules, count: u8, shade: impl Fn(Cell) -> u8) -> Self {
        let mut shades = [0; Cell::COUNT];
        rules.cells().for_each(|cell| shades[cell.index()] = shade(cell));
        Self { shades, count }
    }

    /// As few shades as let every two neighboring regions differ, so that they are as far apart as can be.
    fn of_regions(rules: &Rules) -> Self {
        let index_of = |region: House| usize::from(region.number() - 1);
        let size = usize::from(rules.size());
        let mut touches = vec![vec![false; size]; size];
        for cell in rules.cells() {
            let neighbors =
                [rules.cell(cell.row() + 1, cell.column()), rules.cell(cell.row(), cell.column() + 1)];
            for neighbor in neighbors.into_iter().flatten() {
                let [one, other] = [cell, neighbor].map(|cell| index_of(rules.box_of(cell)));
                (touches[one][other], touches[other][one]) = (true, true);
            }
        }
        let mut shades = Vec::new();
        let count = (2..=rules.size()).find(|&count| shade_the_rest(&touches, count, &mut shades));
        Self::by(rules, count.expect("each region can have its own"), |cell| {
            shades[index_of(rules.box_of(cell))]
        })
    }
}

/// Adds a shade for each further region, and says whether that could be done.
fn shade_the_rest(touches: &[Vec<bool>], count: u8, shades: &mut Vec<u8>) -> bool {
    let Some(neighbors) = touches.get(shades.len()) else { return true };
    // One shade that is not yet in use is as good as another.
    let unused = shades.iter().max().map_or(0, |darkest| darkest + 1);
    for shade in 0..count.min(unused + 1) {
        if !shades.iter().zip(neighbors).any(|(&taken, &is_neighbor)| is_neighbor && taken == shade) {
            shades.push(shade);
            if shade_the_rest(touches, count, shades) {
                return true;
            }
            shades.pop();
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighboring_cells_differ_in_shade_exactly_where_they_differ_in_box() {
        let jigsaws: [&[u8]; 2] = [b"aaabacbbdcbcdddc", b"aaaabacbbbccddbcceddeeeed"];
        let boxed = [(2, 3), (4, 2), (3, 4), (4, 4)].map(|(rows, columns)| Rules::with_boxes(rows, columns));
        for rules in jigsaws.map(Rules::with_regions).into_iter().chain(boxed).map(Result::unwrap) {
            let shading = Shading::of(&rules);
            for (one, other) in rules.cells().flat_map(|one| rules.cells().map(move |other| (one, other))) {
                if one.distance(other) == 1 {
                    let is_same_box = rules.box_of(one) == rules.box_of(other);
                    assert_eq!(shading.shade(one) == shading.shade(other), is_same_box, "{rules:?}");
                }
            }
        }
    }
}
