//! The colors of a variant's clues. They follow from a theme, so no theme file has to name them.

use super::{FadedColors, Theme};
use crate::board::{ClueKind, Rules};
use crate::scene::color::{Blend, Color};
use crate::storyboard::Style;

const GREEN: Color = Color([40, 200, 90]);
const PURPLE: Color = Color([205, 90, 235]);

#[derive(Clone, Copy)]
pub(crate) struct ClueInks {
    /// Totals, dots and dashes.
    pub(crate) text: Color,
    /// The inside of a line, which digits are read over.
    pub(crate) fill: Color,
    /// Its edge, which sets it off from any ground, and a line too narrow to have one.
    pub(crate) rim: Color,
}

impl ClueInks {
    /// On a faded board, they recede.
    pub(crate) fn of(kind: ClueKind, theme: &Theme, faded: Option<&FadedColors>) -> Self {
        let kept = |ink: Color, percent| ink.mixed(theme.page, percent, 100);
        let Color([red, green, blue]) = theme.cases[0];
        let has_colors = red.max(green).max(blue) - red.min(green).min(blue) > 24;
        let (ink, percent) = match kind {
            ClueKind::Whisper if has_colors => (GREEN, 50),
            ClueKind::Renban if has_colors => (PURPLE, 42),
            _ => (theme.given, 20),
        };
        match faded {
            None => Self { text: theme.given, fill: kept(ink, percent), rim: kept(theme.given, 70) },
            Some(faded) => Self { text: faded.mark, fill: kept(ink, percent * 2 / 5), rim: faded.token },
        }
    }
}

impl Theme {
    /// What a board's clues add to the blends. A board without any has the palette that it always had.
    pub(crate) fn blends_for_clues(&self, rules: &Rules, style: Style) -> Vec<Blend> {
        let faded = FadedColors::over(self);
        let mut blends = Vec::new();
        let mut add = |ink, grounds: &[Color], shades| {
            blends.extend(grounds.iter().map(|&ground| Blend { ink, ground, shades }))
        };
        for kind in ClueKind::ALL.into_iter().filter(|&kind| rules.has_clue(kind)) {
            if !kind.is_a_line() && !matches!(kind, ClueKind::Odd | ClueKind::Even) {
                add(self.given, &[self.page], 3);
                continue;
            }
            let inks = ClueInks::of(kind, self, None);
            add(inks.rim, &[self.boxes[0], self.boxes[1], inks.fill], 1);
            add(self.given, &[inks.fill], 3);
            self.levels[..5].iter().for_each(|&level| add(level, &[inks.fill], 1));
            if style != Style::Plain {
                add(faded.token, &[ClueInks::of(kind, self, Some(&faded)).fill], 0);
            }
        }
        blends
    }
}
