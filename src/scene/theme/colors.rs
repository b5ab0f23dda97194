//! What a theme is made of, and how far two colors stand apart.

use crate::scene::color::Color;

/// The colors of a picture. The default is `classic`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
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
    pub(crate) cases: [Color; 3],
    /// Sets of cells, and the two fillings of a pattern that would have two solutions.
    pub(crate) sets: [Color; 3],
    /// Whether pips under a digit give its level, for those who cannot tell the colors apart.
    pub(crate) level_pips: bool,
    /// On paper no shade tells the boxes apart, so lines must do more.
    pub(crate) is_printed: bool,
}

/// WCAG 2's contrast ratio.
pub(super) fn contrast(a: Color, b: Color) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] =
        [a, b].map(|Color([r, g, b])| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
    a.max(b) / a.min(b)
}
