//! The colors of a picture.

mod built_in;
mod clue_inks;
mod colors;
mod faded;
mod file;
mod inks;

pub(crate) use clue_inks::ClueInks;
pub use colors::Theme;
pub(crate) use faded::FadedColors;
pub use file::ThemeError;
pub(crate) use inks::Inks;

use super::color::{Blend, Color};
use crate::storyboard::Style;
use colors::contrast;

impl Default for Theme {
    fn default() -> Self {
        built_in::CLASSIC
    }
}

impl Theme {
    /// The built-in theme of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        built_in::NAMED
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, theme)| theme)
    }

    /// The names of the built-in themes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        built_in::NAMED.into_iter().map(|(name, _)| name)
    }

    /// A phrase for each color that is too faint, by its key in a theme file, with its worst ground. Digits and
    /// marks need a contrast of 3:1 on every ground, and sentences 4.5:1.
    pub(crate) fn legibility_faults(&self) -> Vec<String> {
        let mut theme = self.clone();
        let colors: Vec<(&str, Color)> =
            theme.colors().into_iter().map(|(key, color)| (key, *color)).collect();
        let is_ground = |key: &str| ["page", "box_odd", "box_even", "tint_odd", "tint_even"].contains(&key);
        let mut faults = Vec::new();
        for &(key, ink) in colors.iter().filter(|(key, _)| !is_ground(key)) {
            let (is_on_the_board, least) = match key {
                "track" | "cell_line" | "box_line" => continue,
                "text" | "muted" => (false, 4.5),
                _ => (true, 3.0),
            };
            // What only a hard step draws lies on the faded board, which is nearly the page.
            let is_faded = key.starts_with("case_") || key.starts_with("set_") || key == "fin";
            let lies_on = |ground: &str| {
                ground == "page"
                    || (is_on_the_board && is_ground(ground) && (!is_faded || ground == "tint_odd"))
            };
            let grounds = colors.iter().filter(|(key, _)| lies_on(key));
            let worst = grounds.min_by(|a, b| contrast(ink, a.1).total_cmp(&contrast(ink, b.1)));
            if let Some(&(ground_key, ground)) = worst.filter(|(_, ground)| contrast(ink, *ground) < least) {
                // Rounding down never shows a near miss as a pass.
                let ratio = (contrast(ink, ground) * 10.0).floor() / 10.0;
                faults
                    .push(format!("{key} ({ink}) on {ground_key} ({ground}) is {ratio}:1, under {least}:1"));
            }
        }
        faults
    }

    /// Whether it has a dark page but keeps the dark text of a light base.
    pub(crate) fn lacks_a_dark_base(&self) -> bool {
        let light_base = built_in::CLASSIC;
        self.given == light_base.given
            && contrast(self.page, light_base.page) > contrast(self.page, self.given)
    }

    pub(crate) fn level(&self, level: u8) -> Color {
        // A replayed step with no reason has no level, and looks like saved progress.
        level.checked_sub(1).map_or(self.given, |index| self.levels[usize::from(index)])
    }

    /// Behind the rule to look for.
    pub(crate) fn rule_ground(&self) -> Color {
        self.track.mixed(self.page, 1, 2)
    }

    /// What a wrong digit adds to the blends of the plain style.
    pub(crate) fn blends_for_wrong_digits(&self) -> [Blend; 3] {
        [self.page, self.boxes[0], self.boxes[1]].map(|ground| Blend { ink: self.removed, ground, shades: 5 })
    }

    /// Every pair of colors that a style's pictures blend; a flat color is paired with itself.
    pub(crate) fn blends(&self, style: Style, shade_count: u8) -> Vec<Blend> {
        // A jigsaw has shades between the two of the boxes. To make room, its other blends may lose a shade.
        let between = |ends| {
            (1..shade_count - 1).map(|shade| shade_between(ends, shade, shade_count)).collect::<Vec<_>>()
        };
        let flat = |color| Blend { ink: color, ground: color, shades: 0 };
        let mut blends = [self.page, self.cell_line, self.box_line].map(flat).to_vec();
        let mut add = |inks: &[Color], grounds: &[Color], shades| {
            for &ground in grounds {
                blends.extend(inks.iter().map(|&ink| Blend { ink, ground, shades }));
            }
        };
        if style == Style::Plain {
            add(&[&[self.given][..], &self.levels].concat(), &self.boxes, 7);
            add(&[&[self.given][..], &self.levels].concat(), &between(self.boxes), 5);
            return blends;
        }
        // The palette cannot give every pair as many shades, so the large and the common get the most.
        let faded = FadedColors::over(self);
        let common = [&[self.given][..], &self.levels[..3]].concat();
        let rare = &self.levels[3..];
        let marks = [&[self.removed, self.fin][..], &self.cases, &self.sets].concat();
        add(&[self.text, self.muted], &[self.page], 7);
        add(&common, &[self.page], 5);
        add(&[rare, &marks].concat(), &[self.page], 4);
        add(&common, &self.boxes, 4);
        add(&[self.given], &self.tints, 4);
        add(rare, &self.boxes, 2);
        add(&self.levels[..3], &self.tints, 2);
        add(rare, &self.tints, 1);
        add(&[self.removed, self.cases[0], self.cases[1]], &[self.faded_tint()], 2);
        add(&[faded.mark], &[faded.boxes[0], faded.boxes[1], self.faded_tint()], 3);
        add(&[faded.faint], &faded.boxes, 2);
        add(&[self.removed, self.cases[0], self.cases[1]], &faded.boxes[1..], 2);
        add(&[self.text], &[self.rule_ground()], 4);
        add(&common, &between(self.boxes), 4);
        add(&[faded.mark], &between(faded.boxes), 3);
        blends.extend([self.track, faded.cell_line, faded.box_line, faded.token].map(flat));
        blends.extend(marks.iter().map(|&ink| flat(self.pale(ink))));
        blends
    }
}

/// One of so many even steps from the first color to the second, both included.
pub(super) fn shade_between([first, last]: [Color; 2], shade: u8, count: u8) -> Color {
    last.mixed(first, shade, count - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_theme_is_legible() {
        assert!(built_in::NAMED.iter().all(|(_, theme)| theme.legibility_faults().is_empty()));
    }

    #[test]
    fn legible_means_3_to_1_for_digits_and_4_5_to_1_for_sentences() {
        let is_legible = |key, gray| {
            Theme::from_toml(&format!("{key} = [{gray}, {gray}, {gray}]"))
                .unwrap()
                .legibility_faults()
                .is_empty()
        };
        assert!(is_legible("text", 118) && !is_legible("text", 119));
        assert!(is_legible("level_7", 85) && !is_legible("level_7", 90));
    }
}
