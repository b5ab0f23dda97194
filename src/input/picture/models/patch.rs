//! Cutting cells out of a picture, square and in an even contrast, as the models were trained on them.

use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Pyramid;

pub(crate) const SIDE: usize = 32;
/// The lines around a cell stay out of its contrast.
const RIM: usize = 5;
/// No glyph has less than this part of a digit's roughness.
const FAINTEST_GLYPH: f32 = 0.07;

/// Grays, row by row.
pub(crate) type Patch = [f32; SIDE * SIDE];

/// Gives every digit about the same contrast, but leaves a blank's specks as faint as they are beside digits.
/// `normalized` in `model/camera.py` does the same.
pub(crate) struct Cutter<'a> {
    pyramid: &'a Pyramid,
    /// How much the gray varies in each cell, and in a cell with a digit.
    spreads: Vec<f32>,
    digit_spread: f32,
    /// For each cell, as a part of a digit's.
    roughnesses: Vec<f32>,
}

impl<'a> Cutter<'a> {
    /// A cutter for a grid, and the patch of each of its cells.
    pub(crate) fn with_patches(cells: &[Axes], pyramid: &'a Pyramid) -> (Self, Vec<Patch>) {
        let grays: Vec<_> = cells.iter().map(|cell| cut_out(cell, pyramid)).collect();
        let spreads: Vec<_> = grays.iter().map(|grays| mean_and_spread(grays, RIM).1).collect();
        let roughnesses: Vec<_> = grays.iter().map(roughness).collect();
        let digit_roughness = of_a_digit(&roughnesses).max(1.0);
        let roughnesses = roughnesses.iter().map(|roughness| roughness / digit_roughness).collect();
        let cutter = Self { pyramid, digit_spread: of_a_digit(&spreads).max(2.0), spreads, roughnesses };
        let patches = grays.iter().map(|grays| cutter.evened(grays)).collect();
        (cutter, patches)
    }

    pub(crate) fn patch(&self, view: &Axes) -> Patch {
        self.evened(&cut_out(view, self.pyramid))
    }

    fn evened(&self, grays: &Patch) -> Patch {
        let (mean, spread) = mean_and_spread(grays, RIM);
        scaled(grays, mean, spread.max(self.digit_spread / 2.0))
    }

    /// Whether a cell is so plainly blank that no model need look at it.
    pub(crate) fn is_clean(&self, place: usize) -> bool {
        self.roughnesses[place] < FAINTEST_GLYPH
    }

    /// As a part of a digit's.
    pub(crate) fn roughness(&self, place: usize) -> f32 {
        self.roughnesses[place]
    }

    /// About 1 for a cell with a digit, and 0 for a clean one.
    pub(crate) fn inkiness(&self, place: usize) -> f32 {
        self.spreads[place] / self.digit_spread
    }
}

/// The value that a cell with a digit has. A fifth of the cells have one, at the least.
fn of_a_digit(values: &[f32]) -> f32 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    sorted[sorted.len() * 87 / 100]
}

/// A patch in a contrast of its own, short of making noise strong. `standardized` in `model/camera.py` does the same.
pub(crate) fn standardized(view: &Axes, pyramid: &Pyramid) -> Patch {
    let grays = cut_out(view, pyramid);
    let (mean, spread) = mean_and_spread(&grays, 0);
    scaled(&grays, mean, spread.max(4.0))
}

fn scaled(grays: &Patch, mean: f32, spread: f32) -> Patch {
    grays.map(|gray| ((gray - mean) / (2.0 * spread)).clamp(-3.0, 3.0))
}

fn cut_out(cell: &Axes, pyramid: &Pyramid) -> Patch {
    let level = pyramid.level_where(cell.pitch(), 2.0 * SIDE as f32);
    let from_middle = |place: usize| (place as f32 + 0.5) / SIDE as f32 - 0.5;
    let mut patch = [0.0; SIDE * SIDE];
    for (row, grays) in patch.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
        *grays =
            level.grays_along(cell.at(from_middle(0), from_middle(row)), cell.right * (1.0 / SIDE as f32));
    }
    patch
}

fn mean_and_spread(patch: &Patch, rim: usize) -> (f32, f32) {
    // A sum for each column lets the compiler add several at once.
    let mean_of = |measure: &dyn Fn(&[f32; SIDE]) -> [f32; SIDE]| {
        let mut sums = [0.0; SIDE];
        for row in &patch.as_chunks::<SIDE>().0[rim..SIDE - rim] {
            sums.iter_mut().zip(measure(row)).for_each(|(sum, value)| *sum += value);
        }
        sums[rim..SIDE - rim].iter().sum::<f32>() / ((SIDE - 2 * rim) * (SIDE - 2 * rim)) as f32
    };
    let mean = mean_of(&|row| *row);
    (mean, mean_of(&|row| row.map(|gray| (gray - mean) * (gray - mean))).sqrt())
}

/// How far the middle of a patch is from an even slope of light. Grain hardly counts, since it goes by blocks of pixels.
fn roughness(patch: &Patch) -> f32 {
    const BLOCK: usize = 4;
    const BLOCKS: usize = SIDE / BLOCK;
    let mut blocks = [[0.0; BLOCKS]; BLOCKS];
    for (row, grays) in patch.as_chunks::<SIDE>().0.iter().enumerate() {
        for (block, grays) in blocks[row / BLOCK].iter_mut().zip(grays.as_chunks::<BLOCK>().0) {
            *block += grays.iter().sum::<f32>();
        }
    }
    let mut roughest = 0.0_f32;
    for row in 2..BLOCKS - 2 {
        for column in 2..BLOCKS - 2 {
            let around = blocks[row - 1][column]
                + blocks[row + 1][column]
                + blocks[row][column - 1]
                + blocks[row][column + 1];
            roughest = roughest.max((blocks[row][column] - around / 4.0).abs());
        }
    }
    roughest
}
