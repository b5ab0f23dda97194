//! Pages to print. A `card` is a board with its label and words, and `sheet` and `book` set cards on pages.

mod book;
mod card;
mod sheet;

pub(crate) use book::{BookPage, Entry};
pub(crate) use card::Card;
pub(crate) use sheet::SheetHead;

use super::color::Color;
use super::display::Scene;
use super::font::{Fonts, Type};
use super::meaning::Voice;
use super::panel::{Look, Paragraph};
use super::plane::{Point, Rect};
use super::theme::{Inks, Theme};
use crate::words::{Colored, Language};

/// A page is laid out in these parts of a point, since rectangles have whole numbers.
pub(crate) const UNITS_A_POINT: f32 = 4.0;

pub(crate) struct Page<'a> {
    /// The words, on a ground the size of the paper.
    pub(crate) words: Scene,
    /// Each board, and the square that it is scaled into.
    pub(crate) boards: Vec<(&'a Scene, Rect)>,
}

/// All the pages of a sheet or a book, and what a file says about them.
pub(crate) struct Booklet<'a> {
    pub(crate) fonts: &'a Fonts,
    pub(crate) language: &'a Language,
    pub(crate) title: String,
    /// In points.
    pub(crate) paper: (f32, f32),
    pub(crate) pages: Vec<Page<'a>>,
    pub(crate) bookmarks: Vec<Entry>,
    /// Whether it is bound, so that its first page is on the right.
    pub(crate) has_facing_pages: bool,
}

/// What all the pages share.
pub(crate) struct Press<'a> {
    pub(crate) fonts: &'a Fonts,
    pub(crate) theme: &'a Theme,
    /// In points.
    pub(crate) paper: (f32, f32),
}

impl Press<'_> {
    fn blank_page<'a>(&self) -> Page<'a> {
        let paper = self.whole_page();
        Page {
            words: Scene::new(paper.width() as u32, paper.height() as u32, self.theme.page),
            boards: Vec::new(),
        }
    }

    fn whole_page(&self) -> Rect {
        Rect::sized(0, 0, (self.paper.0 * UNITS_A_POINT) as i32, (self.paper.1 * UNITS_A_POINT) as i32)
    }

    /// A length or a type size that is given for A4. Small paper gets a little less.
    fn scaled(&self, on_a4: f32) -> f32 {
        const WIDTH_OF_A4: f32 = 595.0;
        on_a4 * (self.paper.0 / WIDTH_OF_A4).min(1.0).sqrt()
    }

    fn look(&self) -> Look<'_> {
        Look::new(Voice::Sentence, self.theme.text, Inks { theme: self.theme, accent: self.theme.text })
    }

    /// Sets a text from the top of an area, in smaller type if it needs that, and returns where it ends.
    fn paragraph(&self, scene: &mut Scene, text: &Colored, font: Type, area: Rect) -> i32 {
        let paragraph = self.fitted(text, font, area);
        paragraph.draw(scene, Point::new(area.left as f32, area.top as f32), self.look());
        area.top + paragraph.height() as i32
    }

    fn fitted(&self, text: &Colored, font: Type, area: Rect) -> Paragraph<'_> {
        const SMALLEST: f32 = 24.0;
        Paragraph::fit(self.fonts, text, font, SMALLEST, area.width() as f32, area.height() as f32)
    }

    /// A text that ends at the right of an area, and takes at most half of it. Returns where it starts.
    fn at_the_right(&self, scene: &mut Scene, text: &str, font: Type, area: Rect, baseline: f32) -> i32 {
        let text = self.fonts.shortened(text, font, area.width() as f32 * 0.55);
        let left = area.right as f32 - self.fonts.width(&text, font);
        if !text.is_empty() {
            scene.text(text, left, baseline, font, self.theme.muted);
        }
        left as i32
    }
}

impl Theme {
    /// Its inks on white cells. Those of a dark page would not show there, so it gives way to the classic ones.
    pub(crate) fn for_paper(&self) -> Self {
        const WHITE: Color = Color([255; 3]);
        const BLACK: Color = Color([0; 3]);
        let inks = if self.is_for_a_light_page() { self.clone() } else { Self::default() };
        // A printer would mix our near-black from all its inks, and blur small type.
        let or_black = |color: Color| if color == Self::default().text { BLACK } else { color };
        Self {
            page: WHITE,
            boxes: [WHITE; 2],
            text: or_black(inks.text),
            given: or_black(inks.given),
            cell_line: Color([110; 3]),
            box_line: BLACK,
            is_printed: true,
            ..inks
        }
    }

    /// Black and grays alone, as the inside of a book is printed.
    pub(crate) fn for_a_book() -> Self {
        let mono = Self::named("mono").expect("it is built in");
        let gray = |color: Color| Color([(color.0.map(u32::from).iter().sum::<u32>() / 3) as u8; 3]);
        Self { muted: mono.text, level_pips: false, levels: [gray(mono.muted); 7], ..mono }
    }

    /// Whether its text is darker than its page.
    pub(crate) fn is_for_a_light_page(&self) -> bool {
        let brightness = |color: Color| color.0.map(u32::from).iter().sum::<u32>();
        brightness(self.text) < brightness(self.page)
    }
}
