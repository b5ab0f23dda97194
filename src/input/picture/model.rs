//! The small convolutional network that says what one cell shows. `model/train.py` makes its weights.

use std::sync::LazyLock;

use super::patch::{Patch, SIDE};

/// What the model makes of a cell. Lengths are parts of the patch.
#[derive(Clone, Debug)]
pub(super) struct Glance {
    /// The chance of no digit, then of each digit. What is missing from 1 is the chance of something else,
    /// such as a letter. A lone pencil mark in the middle counts as a digit here.
    pub(super) chances: [f32; 10],
    /// The chance that it is turned clockwise by 0 to 3 quarters, then the same for its mirror image.
    pub(super) poses: [f32; 8],
    pub(super) handwritten: f32,
    pub(super) height: f32,
    /// The width of its strokes, as a part of its height.
    pub(super) weight: f32,
    /// From the middle of the patch to its own.
    pub(super) offset: (f32, f32),
}

impl Glance {
    /// The likeliest digit, or 0 for a blank.
    pub(super) fn likeliest(&self) -> usize {
        (0..10).max_by(|&one, &other| self.chances[one].total_cmp(&self.chances[other])).unwrap_or(0)
    }

    pub(super) fn chance_of_a_digit(&self) -> f32 {
        self.chances[1..].iter().sum()
    }
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::unpack(include_bytes!("digits.bin")));

pub(super) fn glance(patch: &Patch) -> Glance {
    let outputs = NETWORK.run(patch);
    let contents: [f32; 11] = softmax(&outputs[..11]);
    Glance {
        chances: std::array::from_fn(|digit| contents[digit]),
        poses: softmax(&outputs[11..19]),
        handwritten: 1.0 / (1.0 + exponential(-outputs[19])),
        height: exponential(outputs[20] - 0.7),
        weight: exponential(outputs[21] - 2.0),
        offset: (outputs[22], outputs[23]),
    }
}

fn softmax<const COUNT: usize>(scores: &[f32]) -> [f32; COUNT] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; COUNT] = std::array::from_fn(|place| exponential(scores[place] - highest));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// The limit of (1 + x/n)^n, which is the same on every machine, as the platform's function is not.
fn exponential(power: f32) -> f32 {
    const SQUARINGS: u32 = 16;
    let root = 1.0 + f64::from(power.clamp(-60.0, 60.0)) / f64::from(1 << SQUARINGS);
    (0..SQUARINGS).fold(root, |value, _| value * value) as f32
}

struct Network {
    first: Layer<16>,
    second: Layer<32>,
    third: Layer<64>,
    fourth: Layer<64>,
    hidden: Layer<160>,
    last: Layer<24>,
}

impl Network {
    fn unpack(mut file: &[u8]) -> Self {
        Self {
            first: Layer::unpack(&mut file, 9),
            second: Layer::unpack(&mut file, 9 * 16),
            third: Layer::unpack(&mut file, 9 * 32),
            fourth: Layer::unpack(&mut file, 9 * 64),
            hidden: Layer::unpack(&mut file, 16 * 64),
            last: Layer::unpack(&mut file, 160),
        }
    }

    fn run(&self, patch: &Patch) -> [f32; 24] {
        let features = halved(&self.first.convolve(patch.as_chunks::<1>().0, SIDE));
        let features = halved(&self.second.convolve(&features, SIDE / 2));
        let features = halved(&self.third.convolve(&features, SIDE / 4));
        let features = self.fourth.convolve(&features, SIDE / 8);
        self.last.connect(&self.hidden.connect(features.as_flattened()))
    }
}

/// For each input, what it adds to each of so many outputs.
struct Layer<const OUTPUTS: usize> {
    weights: Vec<[f32; OUTPUTS]>,
    biases: [f32; OUTPUTS],
}

impl<const OUTPUTS: usize> Layer<OUTPUTS> {
    /// Takes a layer off the file: each output's scale and bias as floats, then the weights as bytes.
    fn unpack(file: &mut &[u8], inputs: usize) -> Self {
        let (floats, rest) = file.split_at(2 * OUTPUTS * size_of::<f32>());
        let (bytes, rest) = rest.split_at(inputs * OUTPUTS);
        *file = rest;
        let float = |place: usize| f32::from_le_bytes(floats.as_chunks().0[place]);
        let scaled = |row: &[u8]| std::array::from_fn(|output| f32::from(row[output] as i8) * float(output));
        Self {
            weights: bytes.chunks(OUTPUTS).map(scaled).collect(),
            biases: std::array::from_fn(|output| float(OUTPUTS + output)),
        }
    }

    /// A layer in which every input reaches every output. Inputs below zero count as zero.
    fn connect(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = self.biases;
        for (&input, weights) in inputs.iter().zip(&self.weights).filter(|(input, _)| **input > 0.0) {
            add_scaled(&mut sums, weights, input);
        }
        sums
    }

    /// A 3x3 convolution over a square of pixels.
    fn convolve<const INPUTS: usize>(&self, pixels: &[[f32; INPUTS]], side: usize) -> Vec<[f32; OUTPUTS]> {
        let active = Active::of(pixels);
        let mut outputs = Vec::with_capacity(pixels.len());
        for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
            let mut sums = self.biases;
            let (left, right) = (column.saturating_sub(1), (column + 1).min(side - 1));
            for source_row in row.saturating_sub(1)..=(row + 1).min(side - 1) {
                let first_tap = 3 * (source_row + 1 - row) + (left + 1 - column);
                let weights = &self.weights[first_tap * INPUTS..];
                let (first, last) = (source_row * side + left, source_row * side + right);
                for &(place, input) in &active.inputs[active.starts[first]..active.starts[last + 1]] {
                    add_scaled(&mut sums, &weights[place as usize - first * INPUTS], input);
                }
            }
            outputs.push(sums);
        }
        outputs
    }
}

/// The inputs that are not zero. Most are, so listing the others saves most of the work.
struct Active {
    /// Each one's place among all, and its value.
    inputs: Vec<(u32, f32)>,
    /// Where each pixel's inputs start, and where the last one's end.
    starts: Vec<usize>,
}

impl Active {
    fn of<const CHANNELS: usize>(pixels: &[[f32; CHANNELS]]) -> Self {
        let (mut inputs, mut starts, mut count) = (vec![(0, 0.0); pixels.len() * CHANNELS], vec![0], 0);
        for (pixel, channels) in pixels.iter().enumerate() {
            for (channel, &input) in channels.iter().enumerate() {
                // Writing each and keeping some is faster than a branch that cannot be foreseen.
                inputs[count] = ((pixel * CHANNELS + channel) as u32, input);
                count += usize::from(input != 0.0);
            }
            starts.push(count);
        }
        Self { inputs, starts }
    }
}

#[inline(always)]
fn add_scaled<const COUNT: usize>(sums: &mut [f32; COUNT], weights: &[f32; COUNT], factor: f32) {
    for place in 0..COUNT {
        sums[place] += weights[place] * factor;
    }
}

/// The highest of each 2x2 block, or zero if that is higher.
fn halved<const CHANNELS: usize>(pixels: &[[f32; CHANNELS]]) -> Vec<[f32; CHANNELS]> {
    let side = pixels.len().isqrt();
    let highest = |index: usize| {
        let first = 2 * (index / (side / 2) * side + index % (side / 2));
        let block = [first, first + 1, first + side, first + side + 1].map(|place| &pixels[place]);
        std::array::from_fn(|channel| {
            block.iter().fold(0.0, |most, pixel| if pixel[channel] > most { pixel[channel] } else { most })
        })
    };
    (0..pixels.len() / 4).map(highest).collect()
}
