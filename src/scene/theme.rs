//! The colors of a picture.

use super::display::{Blend, Color};
use crate::storyboard::Style;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    /// Behind everything, and inside rings and the cell being filled.
    pub(crate) page: Color,
    pub(crate) text: Color,
    /// Row and column numbers and the step counter.
    pub(crate) muted: Color,
    /// The part of the progress bar that is still to come.
    pub(crate) track: Color,
    /// Odd boxes, then even ones.
    pub(crate) boxes: [Color; 2],
    /// The same, in a house that the step is about.
    pub(crate) tints: [Color; 2],
    pub(crate) cell_line: Color,
    pub(crate) box_line: Color,
    /// Givens and pencil marks.
    pub(crate) given: Color,
    pub(crate) levels: [Color; 7],
    /// Candidates that a step removes, and contradictions.
    pub(crate) removed: Color,
    pub(crate) fin: Color,
    pub(crate) sets: [Color; 3],
}

impl Theme {
    pub(crate) fn classic() -> Self {
        let ink = Color([16, 22, 18]);
        let levels =
            [[0, 50, 210], [170, 0, 0], [128, 0, 170], [112, 70, 0], [0, 92, 110], [165, 0, 100], [0, 96, 0]];
        Self {
            page: Color([255, 255, 255]),
            text: ink,
            muted: Color([82, 94, 86]),
            track: Color([222, 228, 224]),
            boxes: [Color([192, 255, 192]), Color([134, 178, 134])],
            tints: [Color([255, 248, 176]), Color([232, 220, 140])],
            cell_line: Color([78, 116, 82]),
            box_line: ink,
            given: ink,
            levels: levels.map(Color),
            // Marks borrow the levels' colors, which costs the palette nothing.
            removed: Color(levels[1]),
            fin: Color(levels[2]),
            sets: [levels[0], levels[3], levels[4]].map(Color),
        }
    }

    pub(crate) fn level(&self, level: u8) -> Color {
        self.levels[usize::from(level - 1)]
    }

    /// Every pair of colors that a style's pictures blend; a flat color is paired with itself.
    pub(crate) fn blends(&self, style: Style) -> Vec<Blend> {
        let marks = [self.removed, self.fin].into_iter().chain(self.sets).filter(|_| style == Style::Explain);
        let inks = || [self.given].into_iter().chain(self.levels).chain(marks.clone());
        let on = |ground, shades| inks().map(move |ink| Blend { ink, ground, shades });
        let flat = |color| Blend { ink: color, ground: color, shades: 0 };
        let mut blends = [self.page, self.cell_line, self.box_line].map(flat).to_vec();
        match style {
            Style::Plain => blends.extend(self.boxes.into_iter().flat_map(|ground| on(ground, 7))),
            Style::Explain => {
                blends.push(flat(self.track));
                blends.extend([self.text, self.muted].map(|ink| Blend { ink, ground: self.page, shades: 7 }));
                blends.extend(on(self.page, 7));
                blends.extend(self.boxes.into_iter().chain(self.tints).flat_map(|ground| on(ground, 5)));
            }
        }
        blends
    }
}
