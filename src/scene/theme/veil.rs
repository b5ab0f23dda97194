//! The colors of what recedes behind a hard step's argument.

use super::{Theme, contrast};
use crate::scene::display::Color;

/// Somewhat over 3:1, the least at which a digit can still be checked.
const LEAST_CONTRAST: f64 = 3.4;
const PERCENT: u8 = 100;

/// A theme's colors, faded toward its page.
#[derive(Clone, Debug)]
pub(crate) struct Veil {
    pub(crate) boxes: [Color; 2],
    pub(crate) cell_line: Color,
    pub(crate) box_line: Color,
    /// Digits and pencil marks that the argument does not use.
    pub(crate) ink: Color,
    /// What each case found in earlier beats.
    pub(crate) cases: [Color; 3],
}

impl Veil {
    pub(crate) fn over(theme: &Theme) -> Self {
        let kept = |color: Color, percent| color.mixed(theme.page, percent, PERCENT);
        let boxes = theme.boxes.map(|ground| kept(ground, 34));
        let grounds = [theme.page, boxes[0], boxes[1], theme.tints[0]];
        let is_legible = |&ink: &Color| grounds.iter().all(|&ground| contrast(ink, ground) >= LEAST_CONTRAST);
        let faintest =
            |ink: Color| (30..PERCENT).map(|percent| kept(ink, percent)).find(is_legible).unwrap_or(ink);
        Self {
            boxes,
            cell_line: kept(theme.cell_line, 45),
            box_line: kept(theme.box_line, 70),
            ink: faintest(theme.given),
            cases: theme.sets.map(faintest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_every_built_in_theme_veiled_digits_recede_but_keep_3_to_1() {
        for theme in Theme::names().filter_map(Theme::named) {
            let veil = Veil::over(&theme);
            assert!(contrast(veil.ink, theme.page) < contrast(theme.given, theme.page) / 1.8);
            for ground in [theme.page].into_iter().chain(veil.boxes).chain([theme.tints[0]]) {
                let inks = [veil.ink, theme.removed].into_iter().chain(veil.cases).chain(theme.sets);
                assert!(inks.into_iter().all(|ink| contrast(ink, ground) >= 3.0), "{theme:?}");
            }
        }
    }
}
