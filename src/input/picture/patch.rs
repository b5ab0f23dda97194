//! Cutting cells out of a picture, square and in an even contrast, as the model was trained on them.

use super::point::Axes;
use super::pyramid::Pyramid;

pub(super) const SIDE: usize = 32;
/// The lines around a cell stay out of its contrast.
const RIM: usize = 5;

/// Grays, row by row.
pub(super) type Patch = [f32; SIDE * SIDE];

/// Gives every digit about the same contrast, but leaves a blank's specks as faint as they are beside digits.
/// `normalized` in `model/camera.py` does the same.
pub(super) struct Cutter<'a> {
    pyramid: &'a Pyramid,
    /// How much the gray varies in a cell with a digit.
    digit_spread: f32,
}

impl<'a> Cutter<'a> {
    pub(super) fn for_grid(cells: &[Axes], pyramid: &'a Pyramid) -> Self {
        let mut spreads: Vec<_> =
            cells.iter().map(|cell| mean_and_spread(&cut_out(cell, pyramid)).1).collect();
        spreads.sort_by(f32::total_cmp);
        // A fifth of the cells have a digit, at the least.
        Self { pyramid, digit_spread: spreads[spreads.len() * 87 / 100].max(2.0) }
    }

    pub(super) fn patch(&self, cell: &Axes) -> Patch {
        let grays = cut_out(cell, self.pyramid);
        let (mean, spread) = mean_and_spread(&grays);
        let scale = 2.0 * spread.max(self.digit_spread / 2.0);
        grays.map(|gray| ((gray - mean) / scale).clamp(-3.0, 3.0))
    }

    /// About 1 for a cell with a digit, and 0 for a clean one.
    pub(super) fn inkiness(&self, cell: &Axes) -> f32 {
        mean_and_spread(&cut_out(cell, self.pyramid)).1 / self.digit_spread
    }
}

fn cut_out(cell: &Axes, pyramid: &Pyramid) -> Patch {
    let level = pyramid.level_where(cell.pitch(), 2.0 * SIDE as f32);
    let from_middle = |place: usize| (place as f32 + 0.5) / SIDE as f32 - 0.5;
    std::array::from_fn(|index| level.gray(cell.at(from_middle(index % SIDE), from_middle(index / SIDE))))
}

fn mean_and_spread(patch: &Patch) -> (f32, f32) {
    let inner = || patch.chunks(SIDE).skip(RIM).take(SIDE - 2 * RIM).flat_map(|row| &row[RIM..SIDE - RIM]);
    let count = inner().count() as f32;
    let mean = inner().sum::<f32>() / count;
    (mean, (inner().map(|gray| (gray - mean) * (gray - mean)).sum::<f32>() / count).sqrt())
}
