//! What the cells of one grid hold, and whose each digit is.
//!
//! A `sight` has a model's estimate of each cell. On `paper` a second model adds its own, and `pen` and `twins` tell
//! handwriting from print. Each cell's `look` is its colors, by which `cover` finds those that are hidden, and
//! `ink` a player's digits on a screen. Either way, the result is a `split` into givens and the player's digits.

mod cover;
mod ink;
mod look;
mod paper;
mod pen;
mod sight;
mod split;
mod twins;

pub(super) use look::{Look, is_a_screenshot};
pub(super) use sight::Sight;
pub(super) use split::Split;

use super::grid::Places;
use super::pixels::Pixels;

pub(super) struct Contents {
    pub(super) looks: Vec<Look>,
    pub(super) covered: Places,
    /// Which digits may be the givens, the likeliest first.
    pub(super) splits: Vec<Split>,
}

/// Makes a first sight of a grid final.
pub(super) fn contents(sight: &mut Sight, pixels: &Pixels, has_cages: bool) -> Contents {
    sight.look_closer(&pixels.grays, has_cages);
    let mut looks = look::of_cells(sight, &pixels.colors);
    let is_a_screenshot = look::is_a_screenshot(&looks);
    if paper::is_light(&looks) && !has_cages {
        paper::read_again(sight, pixels, is_a_screenshot);
        looks = look::of_cells(sight, &pixels.colors);
        pen::tell_from_print(sight, &looks, pixels.inks());
    } else {
        // Nobody writes on a dark screen, and a killer's dashes may pass for strokes of a pen.
        sight.estimates.iter_mut().for_each(|estimate| estimate.handwritten = 0.0);
    }
    sight.discount_marks(is_a_screenshot, has_cages);
    looks.iter_mut().for_each(|look| look.digit = sight.estimates[look.place].likeliest());
    let covered = cover::covered_cells(sight, &looks, pixels, has_cages);
    for &place in &covered {
        sight.estimates[place].chances = [0.0; 10];
        sight.estimates[place].handwritten = 0.0;
    }
    let splits = if has_cages {
        ink::splits_of_a_killer(&looks)
    } else if let Some(split) = pen::split(sight) {
        vec![split]
    } else {
        ink::splits(&looks)
    };
    Contents { looks, covered, splits }
}
