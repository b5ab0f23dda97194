//! The model of what is drawn where cells meet.

use std::sync::LazyLock;

use super::network::{Network, chance};
use super::patch;
use crate::input::picture::point::Axes;
use crate::input::picture::pyramid::Pyramid;

static NETWORK: LazyLock<Network<8, 16, 24, 24, 48, 2>> =
    LazyLock::new(|| Network::unpack(include_bytes!("edges.bin")));

/// In cells.
const ACROSS_THE_EDGE: f32 = 0.6;

/// The chance of each thing.
#[derive(Clone, Copy)]
pub(crate) struct Drawn {
    pub(crate) cage_border: f32,
    /// A line that crosses it, or a dot or a sign on it.
    pub(crate) other_clue: f32,
}

/// Looks at a corner, or at an edge that runs to the right.
pub(crate) fn drawn_at(joint: &Axes, pyramid: &Pyramid) -> Drawn {
    let view = joint.stretched(1.0, ACROSS_THE_EDGE);
    let [cage_border, other_clue] = NETWORK.run(&patch::standardized(&view, pyramid)).map(chance);
    Drawn { cage_border, other_clue }
}
