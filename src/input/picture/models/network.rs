//! A small convolutional network, of the form that `model/network.py` trains.

use super::patch::{Patch, SIDE};

/// The chance that a single output stands for.
pub(super) fn chance(score: f32) -> f32 {
    1.0 / (1.0 + exponential(-score))
}

pub(super) fn softmax<const COUNT: usize>(scores: &[f32]) -> [f32; COUNT] {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; COUNT] = std::array::from_fn(|place| exponential(scores[place] - highest));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// The limit of (1 + x/n)^n, which is the same on every machine, as the platform's function is not.
pub(super) fn exponential(power: f32) -> f32 {
    const SQUARINGS: u32 = 16;
    let root = 1.0 + f64::from(power.clamp(-60.0, 60.0)) / f64::from(1 << SQUARINGS);
    (0..SQUARINGS).fold(root, |value, _| value * value) as f32
}

/// The numbers are the outputs of its layers.
pub(super) struct Network<
    const FIRST: usize,
    const SECOND: usize,
    const THIRD: usize,
    const FOURTH: usize,
    const HIDDEN: usize,
    const LAST: usize,
> {
    first: Layer<FIRST>,
    second: Layer<SECOND>,
    third: Layer<THIRD>,
    fourth: Layer<FOURTH>,
    hidden: Layer<HIDDEN>,
    last: Layer<LAST>,
}

impl<
    const FIRST: usize,
    const SECOND: usize,
    const THIRD: usize,
    const FOURTH: usize,
    const HIDDEN: usize,
    const LAST: usize,
> Network<FIRST, SECOND, THIRD, FOURTH, HIDDEN, LAST>
{
    pub(super) fn unpack(mut file: &[u8]) -> Self {
        Self {
            first: Layer::unpack(&mut file, 9),
            second: Layer::unpack(&mut file, 9 * FIRST),
            third: Layer::unpack(&mut file, 9 * SECOND),
            fourth: Layer::unpack(&mut file, 9 * THIRD),
            hidden: Layer::unpack(&mut file, 16 * FOURTH),
            last: Layer::unpack(&mut file, HIDDEN),
        }
    }

    pub(super) fn run(&self, patch: &Patch) -> [f32; LAST] {
        let features = halved(&self.first.convolve_grays(patch));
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

    /// A 3x3 convolution over a patch. Hardly any gray is zero, so there are none to pass over.
    fn convolve_grays(&self, patch: &Patch) -> Vec<[f32; OUTPUTS]> {
        let mut padded = [[0.0; SIDE + 2]; SIDE + 2];
        for (row, grays) in padded[1..].iter_mut().zip(patch.chunks(SIDE)) {
            row[1..=SIDE].copy_from_slice(grays);
        }
        let weights: &[_; 9] = self.weights.first_chunk().expect("the first layer has nine inputs");
        let mut outputs = Vec::with_capacity(patch.len());
        for row in 0..SIDE {
            for column in 0..SIDE {
                let mut sums = self.biases;
                for (tap, weights) in weights.iter().enumerate() {
                    add_scaled(&mut sums, weights, padded[row + tap / 3][column + tap % 3]);
                }
                outputs.push(sums);
            }
        }
        outputs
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
    let mut highest = vec![[0.0; CHANNELS]; pixels.len() / 4];
    for (row, pixels) in pixels.chunks(side).enumerate() {
        for (pair, highest) in pixels.as_chunks::<2>().0.iter().zip(&mut highest[row / 2 * (side / 2)..]) {
            for channel in 0..CHANNELS {
                highest[channel] = higher(higher(pair[0][channel], pair[1][channel]), highest[channel]);
            }
        }
    }
    highest
}

/// Unlike `max`, it takes one instruction.
#[inline(always)]
fn higher(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}
