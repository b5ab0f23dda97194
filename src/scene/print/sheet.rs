//! A page of a worksheet.

use super::{Card, Page, Press};
use crate::point::Point;
use crate::scene::display::Scene;
use crate::scene::font::Weight;
use crate::scene::plane::Rect;

// In a page's units, on A4.
const MARGIN: f32 = 170.0;
const TITLE: f32 = 72.0;
const TEXT: f32 = 44.0;
const FOOT: f32 = 34.0;

/// What stands above a page's cards.
pub(crate) struct SheetHead<'a> {
    pub(crate) title: &'a str,
    /// Stands at the right, opposite the title.
    pub(crate) part: &'a str,
    /// The word before a line to write on.
    pub(crate) name: Option<&'a str>,
    pub(crate) rules: Option<&'a str>,
}

impl Press<'_> {
    pub(crate) fn sheet_page<'a>(
        &self,
        head: &SheetHead,
        cards: &'a [Card],
        slots: usize,
        foot: &str,
    ) -> Page<'a> {
        let mut page = self.blank_page();
        let inside = self.whole_page().grown(-self.scaled(MARGIN) as i32);
        let top = self.head(&mut page.words, head, inside);
        let font = Weight::Regular.at(FOOT);
        let center = Point::new(inside.center().x, inside.bottom as f32);
        self.fonts.centered(&mut page.words, foot, center, font, self.theme.muted);
        self.cards(&mut page, cards, slots, Rect { top, bottom: inside.bottom - 2 * FOOT as i32, ..inside });
        page
    }

    /// Returns where the cards may start.
    fn head(&self, scene: &mut Scene, head: &SheetHead, inside: Rect) -> i32 {
        let bold = Weight::Bold.at(self.scaled(TITLE));
        let regular = Weight::Regular.at(self.scaled(TEXT));
        let gap = regular.size as i32;
        let baseline = inside.top as f32 + bold.cap_height();
        let end = self.at_the_right(scene, head.part, Weight::Medium.at(bold.size * 0.8), inside, baseline);
        let three_lines = Rect { right: end - gap, bottom: inside.top + (bold.size * 3.7) as i32, ..inside };
        let mut top = self.paragraph(scene, &head.title.into(), bold, three_lines) + gap / 2;
        if let Some(name) = head.name {
            let baseline = top + gap * 3 / 2;
            scene.text(name, inside.left as f32, baseline as f32, regular, self.theme.text);
            let left = inside.left + self.fonts.width(name, regular) as i32 + gap / 2;
            scene.rect(Rect::sized(left, baseline + 4, inside.width() * 3 / 5, 2), self.theme.text);
            top = baseline + gap;
        }
        if let Some(rules) = head.rules {
            let area = Rect { top, bottom: top + gap * 4, ..inside };
            top = self.paragraph(scene, &rules.into(), regular, area) + gap / 2;
        }
        top + gap / 2
    }
}
