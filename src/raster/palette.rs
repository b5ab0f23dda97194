//! The one exact palette of an animation, fixed before anything is drawn.

use super::mask::FULL;
use crate::scene::color::{Blend, Color};

/// One of GIF's 256 indices is kept for "unchanged".
const BUDGET: usize = 255;

/// The indices of the shades from a ground to an ink, both included.
type Ramp = Vec<u8>;

#[derive(Clone, Debug)]
pub(crate) struct Palette {
    colors: Vec<Color>,
    ramps: Vec<Ramp>,
}

impl Palette {
    /// Every color and shade of the blends. If they are too many, each ramp loses shades.
    pub(crate) fn new(blends: &[Blend]) -> Self {
        let most = blends.iter().map(|blend| blend.shades).max().unwrap_or(0);
        let fitting = (0..=most).find_map(|dropped| Self::with_fewer_shades(blends, dropped));
        fitting.expect("a theme has far fewer flat colors than the budget")
    }

    fn with_fewer_shades(blends: &[Blend], dropped: u8) -> Option<Self> {
        let mut palette = Self { colors: Vec::new(), ramps: Vec::new() };
        // Flat colors first, since they are looked up most.
        for color in blends.iter().flat_map(|blend| [blend.ground, blend.ink]) {
            palette.intern(color)?;
        }
        for blend in blends {
            let steps = blend.shades.saturating_sub(dropped) + 1;
            let shades = (0..=steps).map(|step| palette.intern(blend.ink.mixed(blend.ground, step, steps)));
            let ramp = shades.collect::<Option<_>>()?;
            palette.ramps.push(ramp);
        }
        Some(palette)
    }

    fn intern(&mut self, color: Color) -> Option<u8> {
        let index = self.colors.iter().position(|&known| known == color).unwrap_or(self.colors.len());
        if index == self.colors.len() {
            self.colors.push(color);
        }
        (index < BUDGET).then_some(index as u8)
    }

    pub(crate) fn colors(&self) -> &[Color] {
        &self.colors
    }

    /// Red, green and blue for each index.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.0).collect()
    }

    pub(super) fn nearest(&self, wanted: Color) -> u8 {
        let distance = |color: Color| -> u32 {
            (0..3)
                .map(|channel| {
                    u32::from(color.0[channel].abs_diff(wanted.0[channel])).pow(2) * [3, 4, 2][channel]
                })
                .sum()
        };
        let exact = self.colors.iter().position(|&color| color == wanted);
        exact
            .or_else(|| (0..self.colors.len()).min_by_key(|&index| distance(self.colors[index])))
            .unwrap_or(0) as u8
    }

    /// Ink over another index: a shade of their ramp or, where edges overlap, the nearest color.
    pub(super) fn blend(&self, ink: u8, under: u8, coverage: u8) -> u8 {
        for ramp in &self.ramps {
            let steps = ramp.len() - 1;
            let step = (usize::from(coverage) * steps + usize::from(FULL / 2)) / usize::from(FULL);
            if (ramp[0], ramp[steps]) == (under, ink) {
                return ramp[step];
            } else if (ramp[0], ramp[steps]) == (ink, under) {
                return ramp[steps - step];
            }
        }
        self.nearest(self.colors[usize::from(ink)].mixed(self.colors[usize::from(under)], coverage, FULL))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Theme;
    use crate::storyboard::Style;

    #[test]
    fn every_built_in_theme_fits_the_budget_with_every_shade() {
        for style in [Style::Explain, Style::Plain] {
            for name in Theme::names() {
                assert!(
                    Palette::with_fewer_shades(&Theme::named(name).unwrap().blends(style, 2), 0).is_some(),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn too_many_blends_lose_shades_but_no_flat_color() {
        let ground = Color([255, 255, 255]);
        let inks = (0..100).map(|number| Color([number * 2, 200 - number, number % 7 * 30]));
        let blends: Vec<_> = inks.map(|ink| Blend { ink, ground, shades: 7 }).collect();
        let palette = Palette::new(&blends);
        assert!(palette.colors().len() <= BUDGET);
        assert!(blends.iter().all(|blend| palette.colors().contains(&blend.ink)));
    }
}
