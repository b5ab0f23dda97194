//! The model of the total in a cell's top left corner.

use std::sync::LazyLock;

use super::digits::LEAST_CHANCE;
use super::network::{Network, softmax};
use super::patch;
use crate::input::picture::axes::Axes;
use crate::input::picture::pyramid::Pyramid;
use crate::sorting::Sort;

static NETWORK: LazyLock<Network<16, 24, 48, 48, 80, 16>> =
    LazyLock::new(|| Network::unpack(include_bytes!("totals.bin")));

const HIGHEST: usize = 45;

pub(crate) struct Total {
    /// The chance that there is one.
    pub(crate) presence: f32,
    /// If so, the values that are worth considering, each with its chance, the likeliest first.
    pub(crate) options: Vec<(u16, f32)>,
}

impl Total {
    pub(crate) fn is_clear(&self) -> bool {
        self.presence > 0.9 && self.options.len() == 1
    }
}

/// The mean of a few looks, unless the first leaves no doubt.
pub(crate) fn total_in(cell: &Axes, pyramid: &Pyramid) -> Total {
    const SHIFTS: [(f32, f32); 5] =
        [(0.0, 0.0), (0.025, 0.015), (-0.025, -0.015), (-0.015, 0.025), (0.015, -0.025)];
    let mut chances = [0.0; HIGHEST + 1];
    for (index, (right, down)) in SHIFTS.into_iter().enumerate() {
        let look = chances_in(&cell.moved(right, down), pyramid);
        chances.iter_mut().zip(look).for_each(|(sum, chance)| *sum += chance);
        if index == 0 && look.iter().any(|&chance| chance > 0.99) {
            break;
        }
    }
    let of_any_total: f32 = chances[1..].iter().sum();
    let with_chance = |value: usize| (value as u16, chances[value] / of_any_total);
    let mut options: Vec<_> =
        (1..=HIGHEST).map(with_chance).filter(|&(_, chance)| chance >= LEAST_CHANCE).collect();
    options.order_by(|one, other| other.1.total_cmp(&one.1));
    Total { presence: of_any_total / (of_any_total + chances[0]), options }
}

/// The chance of no total, and then of each.
fn chances_in(cell: &Axes, pyramid: &Pyramid) -> [f32; HIGHEST + 1] {
    let view = cell.moved(-0.24, -0.29).stretched(0.64, 0.54);
    let outputs = NETWORK.run(&patch::standardized(&view, pyramid));
    let [absence, tens @ ..]: [f32; 6] = softmax(&outputs[..6]);
    let units: [f32; 10] = softmax(&outputs[6..]);
    std::array::from_fn(|value| if value == 0 { absence } else { tens[value / 10] * units[value % 10] })
}
