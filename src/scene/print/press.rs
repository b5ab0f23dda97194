//! A page, and what all pages are set with.

use crate::point::Point;
use crate::scene::display::Scene;
use crate::scene::font::{Fonts, Type};
use crate::scene::meaning::Voice;
use crate::scene::panel::{Look, Paragraph};
use crate::scene::plane::Rect;
use crate::scene::theme::{Inks, Theme};
use crate::words::Colored;

/// A page is laid out in these parts of a point, since rectangles have whole numbers.
pub(crate) const UNITS_A_POINT: f32 = 4.0;

pub(crate) struct Page<'a> {
    /// The words, on a ground the size of the paper.
    pub(crate) words: Scene,
    /// Each board, and the square that it is scaled into.
    pub(crate) boards: Vec<(&'a Scene, Rect)>,
}

/// What all the pages share.
pub(crate) struct Press<'a> {
    pub(crate) fonts: &'a Fonts,
    pub(crate) theme: &'a Theme,
    /// In points.
    pub(crate) paper: (f32, f32),
}

impl Press<'_> {
    pub(super) fn blank_page<'a>(&self) -> Page<'a> {
        let paper = self.whole_page();
        Page {
            words: Scene::new(paper.width() as u32, paper.height() as u32, self.theme.page),
            boards: Vec::new(),
        }
    }

    pub(super) fn whole_page(&self) -> Rect {
        Rect::sized(0, 0, (self.paper.0 * UNITS_A_POINT) as i32, (self.paper.1 * UNITS_A_POINT) as i32)
    }

    /// A length or a type size that is given for A4. Small paper gets a little less.
    pub(super) fn scaled(&self, on_a4: f32) -> f32 {
        const WIDTH_OF_A4: f32 = 595.0;
        on_a4 * (self.paper.0 / WIDTH_OF_A4).min(1.0).sqrt()
    }

    fn look(&self) -> Look<'_> {
        Look::new(Voice::Sentence, self.theme.text, Inks { theme: self.theme, accent: self.theme.text })
    }

    /// Sets a text from the top of an area, in smaller type if it needs that, and returns where it ends.
    pub(super) fn paragraph(&self, scene: &mut Scene, text: &Colored, font: Type, area: Rect) -> i32 {
        let paragraph = self.fitted(text, font, area);
        paragraph.draw(scene, Point::new(area.left as f32, area.top as f32), self.look());
        area.top + paragraph.height() as i32
    }

    fn fitted(&self, text: &Colored, font: Type, area: Rect) -> Paragraph<'_> {
        const SMALLEST: f32 = 24.0;
        Paragraph::fit(self.fonts, text, font, SMALLEST, area.width() as f32, area.height() as f32)
    }

    /// A text that ends at the right of an area, and takes at most half of it. Returns where it starts.
    pub(super) fn at_the_right(
        &self,
        scene: &mut Scene,
        text: &str,
        font: Type,
        area: Rect,
        baseline: f32,
    ) -> i32 {
        let text = self.fonts.shortened(text, font, area.width() as f32 * 0.55);
        let left = area.right as f32 - self.fonts.width(&text, font);
        if !text.is_empty() {
            scene.text(text, left, baseline, font, self.theme.muted);
        }
        left as i32
    }
}
