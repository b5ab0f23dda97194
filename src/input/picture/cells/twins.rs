//! Every printed 5 on a page has the very same shape, and a written one never quite has.

use super::sight::Sight;
use crate::input::picture::axes::Axes;
use crate::input::picture::models::patch::{self, Patch, SIDE};
use crate::input::picture::pyramid::Pyramid;

/// A glyph is moved by up to so many pixels of its patch, to fit another.
const REACH: usize = 2;
/// Printed twins differ by this much even in the best picture.
const LEAST_DIFFERENCE: f32 = 0.035;
/// A crease or a speck can make print differ too, so no difference counts for more.
const MOST_ODDNESS: f32 = 60.0;

/// For each cell, how many times likelier its shape makes it handwriting. It is 1 if no twin is printed.
pub(super) fn oddness(sight: &Sight, pyramid: &Pyramid, is_printed: fn(f32) -> bool) -> Vec<f32> {
    let digit_height = sight.digit_height();
    let patch_of = |place: usize| {
        let view = Axes { origin: sight.middle_of_glyph(place), ..sight.mesh.cells[place] };
        (place, patch::standardized(&view.stretched(1.1 * digit_height, 1.35 * digit_height), pyramid))
    };
    let glyphs: Vec<_> = sight.digits().map(patch_of).collect();
    let mut differences = vec![None; sight.estimates.len()];
    for (place, patch) in &glyphs {
        let is_a_twin = |(other, _): &&(usize, Patch)| {
            let estimate = &sight.estimates[*other];
            other != place
                && is_printed(estimate.handwritten)
                && estimate.likeliest() == sight.estimates[*place].likeliest()
        };
        // Two written twins may be alike too, so only the one that is most like print counts.
        let handwritten = |(other, _): &&(usize, Patch)| sight.estimates[*other].handwritten;
        let twins = glyphs.iter().filter(is_a_twin);
        let surest = twins.min_by(|one, other| handwritten(one).total_cmp(&handwritten(other)));
        differences[*place] = surest.map(|(_, twin)| difference(patch, twin));
    }
    let printed = (0..differences.len()).filter(|&place| is_printed(sight.estimates[place].handwritten));
    let mut of_print: Vec<f32> = printed.filter_map(|place| differences[place]).collect();
    of_print.sort_by(f32::total_cmp);
    let usual = of_print.get(of_print.len() * 2 / 3).map_or(1.0, |usual| usual.max(LEAST_DIFFERENCE));
    // A neat hand can repeat itself, so being alike tells nothing.
    let odds = |ratio: f32| (ratio * ratio * ratio).clamp(1.0, MOST_ODDNESS);
    differences
        .into_iter()
        .map(|difference| difference.map_or(1.0, |own| odds(own / (2.0 * usual))))
        .collect()
}

/// From 0 for the same shape to about 1 for unrelated ones, where they fit best.
fn difference(one: &Patch, other: &Patch) -> f32 {
    const WIDTH: usize = SIDE - 2 * REACH;
    let misfit = |(right, down): (usize, usize)| {
        let mut misses = [0.0; WIDTH];
        for row in 0..WIDTH {
            let one = &one[(row + REACH) * SIDE + REACH..][..WIDTH];
            let other = &other[(row + down) * SIDE + right..][..WIDTH];
            for column in 0..WIDTH {
                misses[column] += (one[column] - other[column]) * (one[column] - other[column]);
            }
        }
        // A standardized patch has a variance of a quarter.
        2.0 * misses.iter().sum::<f32>() / (WIDTH * WIDTH) as f32
    };
    let shifts = (0..=2 * REACH).flat_map(|right| (0..=2 * REACH).map(move |down| (right, down)));
    shifts.map(misfit).fold(f32::MAX, f32::min)
}
