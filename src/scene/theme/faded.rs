//! The colors of what recedes behind a hard step's argument.

use super::{Theme, contrast};
use crate::scene::color::Color;

/// Somewhat over 3:1, the least at which a small digit can still be checked.
const MARK_CONTRAST: f64 = 3.1;
/// What takes no part need only be seen to be there.
const FAINT_CONTRAST: f64 = 2.1;
const PERCENT: u8 = 100;

/// A theme's colors, faded toward its page.
#[derive(Clone, Debug)]
pub(crate) struct FadedColors {
    pub(crate) boxes: [Color; 2],
    pub(crate) cell_line: Color,
    pub(crate) box_line: Color,
    /// The other pencil marks of the cells that a step reads.
    pub(crate) mark: Color,
    /// Placed digits, and the pencil marks of the rest.
    pub(crate) faint: Color,
    /// The disc behind a candidate, where only one digit's are shown.
    pub(crate) token: Color,
}

impl FadedColors {
    pub(crate) fn over(theme: &Theme) -> Self {
        let kept = |color: Color, percent| color.mixed(theme.page, percent, PERCENT);
        let boxes = theme.boxes.map(|ground| kept(ground, 22));
        let grounds = [theme.page, boxes[0], boxes[1], theme.faded_tint()];
        let faintest = |least: f64| {
            let is_legible = |&ink: &Color| grounds.iter().all(|&ground| contrast(ink, ground) >= least);
            (15..PERCENT).map(|percent| kept(theme.given, percent)).find(is_legible).unwrap_or(theme.given)
        };
        Self {
            boxes,
            cell_line: kept(theme.cell_line, 36),
            box_line: kept(theme.box_line, 62),
            mark: faintest(MARK_CONTRAST),
            faint: faintest(FAINT_CONTRAST),
            token: kept(theme.given, 21),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_every_built_in_theme_faded_marks_recede_but_keep_3_to_1() {
        for theme in Theme::names().filter_map(Theme::named) {
            let faded = FadedColors::over(&theme);
            assert!(contrast(faded.mark, theme.page) < contrast(theme.given, theme.page) / 1.8);
            for ground in [theme.page].into_iter().chain(faded.boxes).chain([theme.faded_tint()]) {
                let inks =
                    [faded.mark, theme.removed, theme.fin].into_iter().chain(theme.cases).chain(theme.sets);
                assert!(inks.into_iter().all(|ink| contrast(ink, ground) >= 3.0), "{theme:?}");
            }
        }
    }

    #[test]
    fn in_every_built_in_theme_colored_words_keep_four_and_a_half_to_1() {
        for theme in Theme::names().filter_map(Theme::named) {
            let mut inks = [theme.removed, theme.fin].into_iter().chain(theme.cases).chain(theme.sets);
            assert!(inks.all(|ink| contrast(ink, theme.page) >= 4.5), "{theme:?}");
        }
    }

    #[test]
    fn sets_and_cases_share_no_color_in_a_theme_that_has_colors() {
        for theme in Theme::names().filter(|&name| name != "mono").filter_map(Theme::named) {
            assert!(theme.sets.iter().all(|set| !theme.cases.contains(set) && *set != theme.removed));
        }
    }
}
