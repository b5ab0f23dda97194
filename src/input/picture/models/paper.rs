//! The model of paper. It knows handwriting, notes, erasures, and print that shows through from behind.

use std::sync::LazyLock;

use super::digits::Estimate;
use super::network::{Network, chance, exponential, softmax};
use super::patch::Patch;

static NETWORK: LazyLock<Network<16, 32, 64, 64, 160, 15>> =
    LazyLock::new(|| Network::unpack(include_bytes!("paper.bin")));

/// It was trained on whole cells, and on close looks in which a glyph fills this part of the patch.
pub(crate) const CLOSE_HEIGHT: f32 = 0.6;

pub(crate) fn estimate(patch: &Patch) -> Estimate {
    let outputs = NETWORK.run(patch);
    let contents: [f32; 11] = softmax(&outputs[..11]);
    Estimate {
        chances: std::array::from_fn(|digit| contents[digit]),
        handwritten: chance(outputs[11]),
        height: exponential(outputs[12] - 0.7),
        offset: (outputs[13], outputs[14]),
    }
}
