//! The model of printed digits, on paper or on a screen. It takes the first look at every cell.

use std::sync::LazyLock;

use super::network::{Network, chance, exponential, softmax};
use super::patch::Patch;
use crate::sorting::Sort;

static NETWORK: LazyLock<Network<16, 32, 64, 64, 160, 24>> =
    LazyLock::new(|| Network::unpack(include_bytes!("digits.bin")));

/// A reading with less chance than this is not considered.
pub(crate) const LEAST_CHANCE: f32 = 0.015;

/// What a model makes of a cell. Lengths are parts of the patch.
#[derive(Clone, Debug)]
pub(crate) struct Estimate {
    /// The chance of no digit, then of each digit. What is missing from 1 is the chance of something else,
    /// such as a letter. A lone pencil mark in the middle counts as a digit here.
    pub(crate) chances: [f32; 10],
    pub(crate) handwritten: f32,
    pub(crate) height: f32,
    /// From the middle of the patch to its own.
    pub(crate) offset: (f32, f32),
}

/// What only this model tells of a glyph.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    /// The chance that it is turned clockwise by 0 to 3 quarters, then the same for its mirror image.
    pub(crate) poses: [f32; 8],
    /// The width of its strokes, as a part of its height.
    pub(crate) weight: f32,
}

pub(crate) const BLANK: (Estimate, Form) = (
    Estimate {
        chances: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        handwritten: 0.0,
        height: 0.5,
        offset: (0.0, 0.0),
    },
    Form { poses: [0.0; 8], weight: 0.0 },
);

impl Estimate {
    /// The likeliest digit, or 0 for a blank.
    pub(crate) fn likeliest(&self) -> usize {
        (0..10).max_by(|&one, &other| self.chances[one].total_cmp(&self.chances[other])).unwrap_or(0)
    }

    /// The readings that are worth considering, the likeliest first. A cell with only one is clear.
    pub(crate) fn options(&self) -> Vec<usize> {
        let mut options: Vec<_> = (0..10).filter(|&digit| self.chances[digit] >= LEAST_CHANCE).collect();
        options.order_by(|&one, &other| self.chances[other].total_cmp(&self.chances[one]));
        options
    }

    pub(crate) fn chance_of_a_digit(&self) -> f32 {
        self.chances[1..].iter().sum()
    }

    pub(crate) fn is_a_digit(&self) -> bool {
        self.chance_of_a_digit() > 0.5
    }

    /// Whether it is likely to be neither a digit nor a blank.
    pub(crate) fn is_strange(&self) -> bool {
        self.chances.iter().sum::<f32>() < 0.5
    }

    /// Whether any glyph that the cell may have is a written one.
    pub(crate) fn is_written(&self) -> bool {
        self.handwritten > 0.5
    }

    /// Takes the glyph for a digit only by this chance, and otherwise for a note.
    pub(crate) fn discount(&mut self, is_no_note: f32) {
        self.chances[0] += self.chance_of_a_digit() * (1.0 - is_no_note);
        self.chances[1..].iter_mut().for_each(|chance| *chance *= is_no_note);
    }
}

pub(crate) fn estimate(patch: &Patch) -> (Estimate, Form) {
    let outputs = NETWORK.run(patch);
    let contents: [f32; 11] = softmax(&outputs[..11]);
    let estimate = Estimate {
        chances: std::array::from_fn(|digit| contents[digit]),
        handwritten: chance(outputs[19]),
        height: exponential(outputs[20] - 0.7),
        offset: (outputs[22], outputs[23]),
    };
    (estimate, Form { poses: softmax(&outputs[11..19]), weight: exponential(outputs[21] - 2.0) })
}
