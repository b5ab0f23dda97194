//! A second reading of a light page, by the model that knows handwriting and print that shows through.

use super::look::Look;
use super::sight::Sight;
use crate::input::picture::axes::Axes;
use crate::input::picture::models::digits::{self, Estimate};
use crate::input::picture::models::paper;
use crate::input::picture::models::patch::Cutter;
use crate::input::picture::pixels::Pixels;

/// A chance at which more looks would change nothing.
const SURE: f32 = 0.995;
/// With this chance of a blank, a faint glyph is taken for print from behind, or for an erasure.
const LIKELY_A_GHOST: f32 = 0.4;
/// A glyph is faint below this part of a digit's roughness, or below so many times that of the print from behind.
const FAINT: f32 = 0.25;
const LIKE_A_GHOST: f32 = 1.5;
/// The further looks at a glyph: how far to the right and down each is, and how wide.
const FURTHER_LOOKS: [(f32, f32, f32); 5] =
    [(0.0, 0.0, 1.0), (0.03, 0.02, 0.9), (-0.03, -0.02, 1.1), (-0.02, 0.03, 0.95), (0.02, -0.03, 1.05)];

/// Whether most digits are darker than their ground.
pub(super) fn is_light(looks: &[Look]) -> bool {
    let digits = || looks.iter().filter(|look| look.digit > 0);
    let is_dark = |look: &&Look| look.ink.iter().sum::<f32>() < look.ground.iter().sum();
    2 * digits().filter(is_dark).count() > digits().count()
}

pub(super) fn read_again(sight: &mut Sight, pixels: &Pixels, is_a_screenshot: bool) {
    let (cutter, patches) = Cutter::with_patches(&sight.mesh.cells, pixels.inks());
    let mut readings = Vec::new();
    for (place, patch) in patches.iter().enumerate() {
        let first = &sight.estimates[place];
        if !cutter.is_clean(place) || first.chances[0] < SURE {
            let second = paper::estimate(patch);
            let cell = sight.mesh.cells[place];
            let is_settled = first.chances[second.likeliest()] > 0.9 && is_plain(&second);
            let (view, second) =
                if is_settled { (cell, second) } else { from_close_by(cell, second, &cutter) };
            readings.push((place, view, second));
        }
    }
    let is_surely_written =
        |estimate: &Estimate| estimate.chance_of_a_digit() > 0.9 && estimate.handwritten > 0.98;
    let has_handwriting = readings.iter().any(|(_, _, second)| is_surely_written(second));
    sight.estimates.iter_mut().for_each(|estimate| estimate.handwritten = 0.0);
    // The first model knows screens better, unless someone has written on this one.
    if is_a_screenshot && !has_handwriting {
        return;
    }
    let blanks = readings.iter().filter(|(_, _, second)| second.likeliest() == 0);
    let ghost_level = ghost_level(blanks.map(|&(place, ..)| cutter.roughness(place)));
    for (place, view, mut second) in readings {
        let is_blank_to_both = second.likeliest() == 0 && sight.estimates[place].likeliest() == 0;
        let is_a_smudge = is_blank_to_both && second.is_written() && !second.is_strange() && !has_handwriting;
        let is_like_the_ghosts =
            ghost_level.is_some_and(|level| cutter.roughness(place) < LIKE_A_GHOST * level);
        let is_faint = is_like_the_ghosts || cutter.roughness(place) < FAINT;
        // A mirrored 8 or 1 is the same as a printed one, but for being as faint as the rest of its page.
        let is_a_ghost =
            (is_faint && second.chances[0] > LIKELY_A_GHOST) || (is_like_the_ghosts && !second.is_written());
        // The first model has not learned strong print from behind, and must not outvote this one.
        let is_surely_blank = second.chances[0] > 0.9 && cutter.roughness(place) < 2.0 * FAINT;
        if is_a_smudge || is_a_ghost || is_surely_blank {
            sight.estimates[place] = digits::BLANK.0;
            continue;
        }
        if !second.is_written() || second.chances[0] > 0.5 {
            second.chances = agreed(&sight.estimates[place], &second);
        }
        (sight.views[place], sight.estimates[place]) = (view, second);
    }
}

/// How rough the print from behind is, by the blanks that are not clean. A page with few of those has none.
fn ghost_level(blanks: impl Iterator<Item = f32>) -> Option<f32> {
    const FEWEST_GHOSTS: usize = 5;
    const STRONGEST_GHOST: f32 = 0.3;
    let mut faint: Vec<_> = blanks.filter(|&roughness| roughness < STRONGEST_GHOST).collect();
    faint.sort_by(f32::total_cmp);
    (faint.len() >= FEWEST_GHOSTS).then(|| faint[faint.len() / 2])
}

/// Whether it is surely a blank, or surely one printed digit.
fn is_plain(estimate: &Estimate) -> bool {
    let likeliest = estimate.likeliest();
    estimate.chances[likeliest] > SURE && (likeliest == 0 || estimate.handwritten < 1.0 - SURE)
}

/// The mean of the look at a whole cell and of several straight at its glyph, and the view that the measures are of.
fn from_close_by(cell: Axes, whole: Estimate, cutter: &Cutter) -> (Axes, Estimate) {
    // Seen from close by, a note would pass for a digit.
    if whole.chances[0] > 0.9 {
        return (cell, whole);
    }
    let span = (whole.height / paper::CLOSE_HEIGHT).clamp(0.5, 1.2);
    let view = cell.moved(whole.offset.0, whole.offset.1).scaled(span);
    let mut looks = Vec::new();
    for (right, down, width) in FURTHER_LOOKS {
        looks.push(paper::estimate(&cutter.patch(&view.moved(right, down).scaled(width))));
        if whole.chances[looks[0].likeliest()] > 0.9 && looks[0].chances[looks[0].likeliest()] > SURE {
            break;
        }
    }
    let measures = looks[0].clone();
    looks.push(whole);
    let mean =
        |of_a_look: &dyn Fn(&Estimate) -> f32| looks.iter().map(of_a_look).sum::<f32>() / looks.len() as f32;
    let chances = std::array::from_fn(|digit| mean(&|look| look.chances[digit]));
    (view, Estimate { chances, handwritten: mean(&|look| look.handwritten), ..measures })
}

/// What two models make of print together. A reading that one of them rules out keeps little of its chance.
fn agreed(first: &Estimate, second: &Estimate) -> [f32; 10] {
    /// Neither model is ever surer than this that a reading is wrong.
    const FLOOR: f32 = 0.0002;
    // The two see the same pixels, so each counts for three quarters.
    let weighed = |chance: f32| chance.sqrt() * chance.sqrt().sqrt();
    let together = |one: f32, other: f32| weighed((one + FLOOR) * (other + FLOOR));
    let strangeness = |estimate: &Estimate| (1.0 - estimate.chances.iter().sum::<f32>()).max(0.0);
    let chances: [f32; 10] =
        std::array::from_fn(|digit| together(first.chances[digit], second.chances[digit]));
    let total = chances.iter().sum::<f32>() + together(strangeness(first), strangeness(second));
    chances.map(|chance| chance / total)
}
