//! Looking for one side of one cell: a line or a change of color that runs its whole length.

use crate::input::picture::pyramid::Pyramid;
use crate::point::Point;

/// The gray is taken at this many places across the side, so many to a cell.
const ACROSS: usize = 25;
const STEPS_IN_A_CELL: f32 = 40.0;
/// A side is looked at in parts. A digit's stroke shows in some of them, and a line in all.
const PARTS: usize = 4;
const SAMPLES_IN_A_PART: usize = 3;

type Profile = [f32; ACROSS];

#[derive(Clone, Copy)]
pub(crate) struct Ruling {
    /// How far it is from where it was expected, in cells.
    pub(crate) offset: f32,
    pub(crate) strength: f32,
}

/// Looks near the side that starts at a corner and goes `along`. One cell to its side is `across`.
pub(crate) fn find(pyramid: &Pyramid, corner: Point, along: Point, across: Point) -> Option<Ruling> {
    if !pyramid.holds(corner + along * 0.5) {
        return None;
    }
    let parts = profiles(pyramid, corner, along, across);
    let whole = steepness(&std::array::from_fn(|place| {
        parts.iter().map(|part| part[place]).sum::<f32>() / PARTS as f32
    }));
    let in_parts = parts.each_ref().map(steepness);
    let throughout: Profile = std::array::from_fn(|place| {
        in_parts.iter().map(|part| 2.0 * part[place]).fold(whole[place], f32::min)
    });
    let favoring_the_middle = |place: usize| throughout[place] * (1.0 - 9.0 * offset(place) * offset(place));
    let peak =
        (0..ACROSS).max_by(|&one, &other| favoring_the_middle(one).total_cmp(&favoring_the_middle(other)))?;

    // In print and in noise, each part is steep too, but all over and at places that do not line up.
    let mut of_a_part: Profile =
        std::array::from_fn(|place| in_parts.iter().map(|part| part[place]).sum::<f32>() / PARTS as f32);
    let agreement = whole[peak] / of_a_part[peak];
    let clutter = *of_a_part.select_nth_unstable_by(ACROSS / 5, f32::total_cmp).1;
    let strength = throughout[peak];
    let is_a_line = strength > 2.2 * clutter + 0.5 && agreement > 0.75;
    is_a_line.then(|| Ruling { offset: middle_of_peak(&throughout, peak), strength })
}

fn offset(place: usize) -> f32 {
    (place as f32 - (ACROSS / 2) as f32) / STEPS_IN_A_CELL
}

fn profiles(pyramid: &Pyramid, corner: Point, along: Point, across: Point) -> [Profile; PARTS] {
    const SAMPLES: usize = PARTS * SAMPLES_IN_A_PART;
    let level = pyramid.level_where(across.length(), 1.4 * STEPS_IN_A_CELL);
    let mut parts = [[0.0; ACROSS]; PARTS];
    for sample in 0..SAMPLES {
        // The ends are left out, since other lines cross there.
        let middle = corner + along * (0.14 + 0.72 * sample as f32 / (SAMPLES - 1) as f32);
        let grays: Profile = level.grays_along(middle + across * offset(0), across * (1.0 / STEPS_IN_A_CELL));
        for (mean, gray) in parts[sample / SAMPLES_IN_A_PART].iter_mut().zip(grays) {
            *mean += gray / SAMPLES_IN_A_PART as f32;
        }
    }
    parts
}

/// How fast the gray changes around each place. The two flanks of a line merge into one hump.
fn steepness(profile: &Profile) -> Profile {
    const SMOOTHING: [f32; 5] = [0.15, 0.22, 0.26, 0.22, 0.15];
    const REACH: usize = SMOOTHING.len() / 2;
    // The first and the last slope go on beyond the ends.
    let mut slopes = [(profile[1] - profile[0]).abs(); ACROSS + 2 * REACH];
    slopes[REACH + ACROSS - 1..].fill((profile[ACROSS - 1] - profile[ACROSS - 2]).abs());
    for place in 1..ACROSS - 1 {
        slopes[REACH + place] = (profile[place + 1] - profile[place - 1]).abs();
    }
    let mut smoothed = [0.0; ACROSS];
    for (step, weight) in SMOOTHING.into_iter().enumerate() {
        for (sum, slope) in smoothed.iter_mut().zip(&slopes[step..]) {
            *sum += weight * slope;
        }
    }
    smoothed
}

/// The center of what is high near a peak, which for a wide line lies between its flanks.
fn middle_of_peak(profile: &Profile, peak: usize) -> f32 {
    const REACH: usize = 8;
    let (mut sum, mut total_weight) = (0.0, 0.0);
    for place in peak.saturating_sub(REACH)..ACROSS.min(peak + REACH + 1) {
        let weight = (profile[place] - 0.5 * profile[peak]).max(0.0);
        sum += weight * offset(place);
        total_weight += weight;
    }
    sum / total_weight
}
