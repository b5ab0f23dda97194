//! Telling a player's handwriting from print, and written digits from written notes.
//!
//! A neat digit may pass for print by itself. But all print on a page has one height, one ink and one place
//! in its cells, so each glyph is also compared with those that are surely printed and surely written.

use super::look::Look;
use super::sight::Sight;
use super::split::Split;
use super::twins;
use crate::input::picture::grid::Places;
use crate::input::picture::models::digits::Estimate;
use crate::input::picture::pyramid::Pyramid;

/// Beyond these chances of handwriting, a glyph is taken as surely printed or surely written.
const PRINTED: f32 = 0.1;
const WRITTEN: f32 = 0.9;
/// Fewer glyphs do not show what is usual among them.
const FEWEST_ALIKE: usize = 3;
/// Beside the written digits, a glyph below the first height is a note, and one above the second is none.
const NOTE_HEIGHT: f32 = 0.5;
const DIGIT_HEIGHT: f32 = 0.62;

/// A glyph's height, its offset to the right and down, how dark its ink is, and how red and how blue.
type Traits = [f32; 6];
/// Measuring alone makes them vary by this much.
const LEAST_SPREAD: Traits = [0.015, 0.03, 0.03, 0.05, 0.025, 0.035];

/// Makes each cell's chance of handwriting final, and takes written notes for blanks.
pub(super) fn tell_from_print(sight: &mut Sight, looks: &[Look], pyramid: &Pyramid) {
    let traits: Vec<_> = looks.iter().map(|look| traits_of(look, sight)).collect();
    let usual_among = |is_one: fn(f32) -> bool| {
        let places = sight.digits().filter(|&place| is_one(sight.estimates[place].handwritten));
        Usual::among(&places.map(|place| traits[place]).collect::<Vec<_>>())
    };
    let Some(print) = usual_among(|handwritten| handwritten < PRINTED) else { return };
    let hand = usual_among(|handwritten| handwritten > WRITTEN);
    // On a page with no plain handwriting, the model is less often fooled by a neat digit.
    let least_chance = if hand.is_some() { 0.006 } else { 0.0004 };
    let hand = hand.unwrap_or_else(|| print.loosened());
    let by_symmetry = odds_by_symmetry(sight);
    let oddness = twins::oddness(sight, pyramid, |handwritten| handwritten < PRINTED);
    let on_paper = sight.digits().filter(|&place| sight.estimates[place].handwritten > 0.0);
    for place in on_paper.collect::<Places>() {
        let estimate = &mut sight.estimates[place];
        let by_its_shape = estimate.handwritten.clamp(least_chance, 0.998);
        // The traits do not vary apart from each other, so they count for half.
        let by_its_traits = (hand.density(&traits[place]) / print.density(&traits[place])).sqrt();
        let odds = by_its_shape / (1.0 - by_its_shape) * by_its_traits * oddness[place] * by_symmetry[place];
        estimate.handwritten = odds / (1.0 + odds);
    }
    discount_notes(sight);
}

/// Most puzzles have their givens in opposite pairs. There, a digit is likely to be of its partner's kind.
fn odds_by_symmetry(sight: &Sight) -> Vec<f32> {
    const ODDS: f32 = 12.0;
    let is_printed = |estimate: &Estimate| estimate.is_a_digit() && !estimate.is_written();
    let pairs = || sight.estimates.iter().zip(sight.estimates.iter().rev());
    let printed = pairs().filter(|(own, _)| is_printed(own)).count();
    let paired = pairs().filter(|(own, partner)| is_printed(own) && is_printed(partner)).count();
    let is_symmetric = 10 * paired >= 8 * printed;
    let odds = |(own, partner): (&Estimate, &Estimate)| match is_printed(partner) {
        _ if !is_symmetric || std::ptr::eq(own, partner) => 1.0,
        true => 1.0 / ODDS,
        false => ODDS,
    };
    pairs().map(odds).collect()
}

fn discount_notes(sight: &mut Sight) {
    let written = sight.digits().filter(|&place| sight.estimates[place].is_written());
    let heights: Vec<_> = written.map(|place| sight.height_of_glyph(place)).collect();
    // Where all that is written is small, it is all notes.
    let usual_height = median(heights).unwrap_or(0.0).max(0.9 * sight.digit_height());
    for place in 0..sight.estimates.len() {
        let size = sight.height_of_glyph(place) / usual_height;
        if sight.estimates[place].is_written() {
            sight.estimates[place]
                .discount(((size - NOTE_HEIGHT) / (DIGIT_HEIGHT - NOTE_HEIGHT)).clamp(0.0, 1.0));
        }
    }
}

/// The print as the givens, if the page has both print and handwriting.
pub(super) fn split(sight: &Sight) -> Option<Split> {
    let estimates = &sight.estimates;
    let handwritten = |place: usize| estimates[place].handwritten;
    let has_print = sight.digits().filter(|&place| handwritten(place) < PRINTED).count() >= FEWEST_ALIKE;
    let has_handwriting = estimates.iter().any(|one| one.is_written() && one.options() != [0]);
    // A crease can make one printed digit or two look written.
    let are_few = sight.digits().filter(|&place| estimates[place].is_written()).count() < FEWEST_ALIKE;
    let is_unsure =
        |&place: &usize| handwritten(place) >= PRINTED && (are_few || handwritten(place) < WRITTEN);
    let unsure: Places = sight.digits().filter(is_unsure).collect();
    (has_print && (has_handwriting || !unsure.is_empty())).then(|| Split {
        givens: (0..estimates.len()).filter(|&place| !estimates[place].is_written()).collect(),
        unsure,
    })
}

fn traits_of(look: &Look, sight: &Sight) -> Traits {
    let (right, down) = sight.mesh.cells[look.place].coordinates(sight.middle_of_glyph(look.place));
    // As a part of the paper's light, the ink's is the same in a shadow.
    let [red, green, blue]: [f32; 3] =
        std::array::from_fn(|channel| (look.ink[channel] + 20.0) / (look.ground[channel] + 20.0));
    [sight.height_of_glyph(look.place), right, down, green, red - green, blue - green]
}

/// The traits of a kind of glyph, and how far they usually are from that.
struct Usual {
    middle: Traits,
    spread: Traits,
}

impl Usual {
    fn among(glyphs: &[Traits]) -> Option<Self> {
        if glyphs.len() < FEWEST_ALIKE {
            return None;
        }
        let mut usual = Self { middle: [0.0; 6], spread: LEAST_SPREAD };
        for (index, least) in LEAST_SPREAD.into_iter().enumerate() {
            let middle = median(glyphs.iter().map(|traits| traits[index]).collect())?;
            let miss = median(glyphs.iter().map(|traits| (traits[index] - middle).abs()).collect())?;
            usual.middle[index] = middle;
            usual.spread[index] = least.max(1.5 * miss);
        }
        Some(usual)
    }

    /// What an unknown hand may do beside this print.
    fn loosened(&self) -> Self {
        Self { middle: self.middle, spread: self.spread.map(|spread| 3.0 * spread) }
    }

    /// By Student's distribution with three degrees of freedom, which is not upset by one odd trait.
    fn density(&self, traits: &Traits) -> f32 {
        let of_a_trait = |index: usize| {
            let miss = (traits[index] - self.middle[index]) / self.spread[index];
            let falloff = 1.0 + miss.abs().min(30.0) * miss.abs().min(30.0) / 3.0;
            1.0 / (self.spread[index] * falloff * falloff)
        };
        (0..traits.len()).map(of_a_trait).product()
    }
}

fn median(mut values: Vec<f32>) -> Option<f32> {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}
