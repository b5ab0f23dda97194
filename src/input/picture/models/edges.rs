//! The model of what is drawn where cells meet.

use std::ops::Range;
use std::sync::LazyLock;

use super::network::{Network, chance};
use super::patch::{self, Patch, SIDE};
use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Pyramid;

static NETWORK: LazyLock<Network<8, 16, 24, 24, 48, 2>> =
    LazyLock::new(|| Network::unpack(include_bytes!("edges.bin")));

/// In cells.
const ACROSS_THE_EDGE: f32 = 0.6;
/// In the grays of a standardized patch.
const FAINTEST_CLUE: f32 = 0.22;
const NOTHING: Drawn = Drawn { cage_border: 0.0, other_clue: 0.0 };

/// The chance of each thing.
#[derive(Clone, Copy)]
pub(crate) struct Drawn {
    pub(crate) cage_border: f32,
    /// A line that crosses it, or a dot or a sign on it.
    pub(crate) other_clue: f32,
}

/// The axes are those of an edge that runs to the right. A clue shows as unevenness along it, but a cage's border
/// that is solid or blurred does not. It takes `is_thorough` to find those.
pub(crate) fn drawn_on_edge(edge: &Axes, is_thorough: bool, pyramid: &Pyramid) -> Drawn {
    let patch = patch_at(edge, pyramid);
    let is_even = |rows: Range<usize>| {
        let mean_down = |column: usize| mean_of(&patch, rows.clone(), column..column + 1);
        are_alike((6..SIDE - 6).map(mean_down))
    };
    if !is_thorough && is_even(8..16) && is_even(16..24) { NOTHING } else { drawn_in(&patch) }
}

pub(crate) fn drawn_on_corner(corner: &Axes, pyramid: &Pyramid) -> Drawn {
    let patch = patch_at(corner, pyramid);
    let is_even = |(top, left): (usize, usize)| {
        let squares = (0..12).map(|index| (top + index / 3 * 2, left + index % 3 * 2));
        are_alike(squares.map(|(row, column)| mean_of(&patch, row..row + 2, column..column + 2)))
    };
    // A diagonal or a circle would cross the four parts between the lines.
    if [(3, 7), (3, 19), (21, 7), (21, 19)].into_iter().all(is_even) { NOTHING } else { drawn_in(&patch) }
}

fn patch_at(joint: &Axes, pyramid: &Pyramid) -> Patch {
    patch::standardized(&joint.stretched(1.0, ACROSS_THE_EDGE), pyramid)
}

fn drawn_in(patch: &Patch) -> Drawn {
    let [cage_border, other_clue] = NETWORK.run(patch).map(chance);
    Drawn { cage_border, other_clue }
}

fn mean_of(patch: &Patch, rows: Range<usize>, columns: Range<usize>) -> f32 {
    let count = rows.len() * columns.len();
    rows.flat_map(|row| &patch[row * SIDE..][columns.clone()]).sum::<f32>() / count as f32
}

/// Most joints are so plain that the model, which is slow, need not look.
fn are_alike(grays: impl Iterator<Item = f32> + Clone) -> bool {
    grays.clone().fold(f32::MIN, f32::max) - grays.fold(f32::MAX, f32::min) < FAINTEST_CLUE
}
