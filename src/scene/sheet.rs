//! A page to print: a title, and slots that each hold a label, a board and perhaps a sentence.

use super::display::{Color, Point, Rect, Scene};
use super::font::{Fonts, Weight};
use super::outline::Voice;
use super::panel::{Look, Paragraph};
use super::theme::{Inks, Theme};
use crate::words::Colored;

/// A page is laid out in these parts of a point, since rectangles have whole numbers.
pub(crate) const UNITS_A_POINT: f32 = 4.0;
// In those units.
const MARGIN: i32 = 170;
const TITLE_BAND: i32 = 130;
const FOOT_BAND: i32 = 50;
const GUTTER: i32 = 90;
const LABEL_BAND: i32 = 70;

/// What fills a slot.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub(crate) label: String,
    /// Stands at the right, opposite the label.
    pub(crate) aside: String,
    /// A square picture.
    pub(crate) board: Scene,
    pub(crate) sentence: Option<Colored>,
    /// What to look for, below the sentence.
    pub(crate) rule: Option<Colored>,
}

pub(crate) struct Page<'a> {
    /// The words, on a ground the size of the paper.
    pub(crate) words: Scene,
    /// Each board, and the square that it is scaled into.
    pub(crate) boards: Vec<(&'a Scene, Rect)>,
}

/// What the pages of one part of a sheet share.
pub(crate) struct Press<'a> {
    pub(crate) fonts: &'a Fonts,
    pub(crate) theme: &'a Theme,
    /// In points.
    pub(crate) paper: (f32, f32),
    pub(crate) slots: usize,
    pub(crate) title: &'a str,
    /// Stands at the right, opposite the title.
    pub(crate) part: &'a str,
}

impl Press<'_> {
    pub(crate) fn page<'a>(&self, cards: &'a [Card], foot: &str) -> Page<'a> {
        let [width, height] = [self.paper.0, self.paper.1].map(|points| (points * UNITS_A_POINT) as i32);
        let mut page =
            Page { words: Scene::new(width as u32, height as u32, self.theme.page), boards: Vec::new() };
        let inside = Rect::sized(0, 0, width, height).grown(-MARGIN);
        self.heading(
            &mut page.words,
            Rect { bottom: inside.top + TITLE_BAND, ..inside },
            [self.title, self.part],
            72.0,
        );
        let font = Weight::Regular.at(34.0);
        self.fonts.centered(
            &mut page.words,
            foot,
            Point::new(inside.center().x, inside.bottom as f32),
            font,
            self.theme.muted,
        );
        let body = Rect { top: inside.top + TITLE_BAND, bottom: inside.bottom - FOOT_BAND, ..inside };
        let columns = if self.slots > 2 { 2 } else { 1 };
        let rows = self.slots as i32 / columns;
        let (across, down) = ((body.width() + GUTTER) / columns, (body.height() + GUTTER / 2) / rows);
        let has_sentences = cards.iter().any(|card| card.sentence.is_some());
        for (place, card) in (0..).zip(cards) {
            let (left, top) = (body.left + place % columns * across, body.top + place / columns * down);
            self.card(
                &mut page,
                card,
                Rect::sized(left, top, across - GUTTER, down - GUTTER / 2),
                has_sentences,
            );
        }
        page
    }

    fn card<'a>(&self, page: &mut Page<'a>, card: &'a Card, slot: Rect, has_sentences: bool) {
        let below_label = Rect { top: slot.top + LABEL_BAND, ..slot };
        // A wide slot has its sentence beside the board, and any other below it.
        let is_wide = 2 * below_label.width() > 3 * below_label.height();
        let for_words = if has_sentences && !is_wide { (below_label.height() / 5).max(200) } else { 0 };
        let side = slot.width().min(below_label.height() - for_words);
        let left = if has_sentences && is_wide { slot.left } else { slot.left + (slot.width() - side) / 2 };
        let board = Rect::sized(left, below_label.top, side, side);
        let span = if has_sentences { slot } else { board };
        self.heading(&mut page.words, Rect { top: slot.top, ..span }, [&card.label, &card.aside], 48.0);
        page.boards.push((&card.board, board));
        let Some(sentence) = &card.sentence else { return };
        let room = if is_wide {
            Rect { left: board.right + GUTTER / 2, top: board.top + side / 16, ..below_label }
        } else {
            Rect { top: board.bottom + 20, ..slot }
        };
        let font = Weight::Regular.at(if self.slots > 2 { 40.0 } else { 50.0 });
        let texts: Vec<&Colored> = [sentence].into_iter().chain(&card.rule).collect();
        let length = |text: &&Colored| text.plain().len() as f32;
        let mut top = room.top as f32;
        for (position, text) in texts.iter().enumerate() {
            // Each has its share of the room that is left.
            let share = length(text) / texts[position..].iter().map(length).sum::<f32>().max(1.0);
            let height = (room.bottom as f32 - top) * share;
            let paragraph = Paragraph::fit(self.fonts, text, font, 24.0, room.width() as f32, height);
            paragraph.draw(&mut page.words, Point::new(room.left as f32, top), self.look(Voice::Sentence));
            top += paragraph.height() + font.size * 0.4;
        }
    }

    fn look(&self, voice: Voice) -> Look<'_> {
        Look::new(voice, self.theme.text, Inks { theme: self.theme, accent: self.theme.text })
    }

    /// Two texts along the top of an area, one at each end. The first shrinks to leave the second its room.
    fn heading(&self, scene: &mut Scene, area: Rect, [main, aside]: [&str; 2], size: f32) {
        let (mut font, small) = (Weight::Bold.at(size), Weight::Medium.at(size * 0.8));
        let (baseline, aside_width) = (area.top as f32 + font.cap_height(), self.fonts.width(aside, small));
        let room = area.width() as f32 - aside_width - size / 2.0;
        font.size *= ((room - 1.0) / self.fonts.width(main, font)).clamp(0.6, 1.0);
        let corner = Point::new(area.left as f32, baseline - font.cap_height());
        Paragraph::line(self.fonts, main, font, room).draw(scene, corner, self.look(Voice::Heading));
        if !aside.is_empty() {
            scene.text(aside, area.right as f32 - aside_width, baseline, small, self.theme.muted);
        }
    }
}

impl Theme {
    /// Its inks on white cells. Those of a dark page would not show there, so it gives way to the classic ones.
    pub(crate) fn for_paper(&self) -> Self {
        const WHITE: Color = Color([255; 3]);
        let inks = if self.is_for_a_light_page() { self.clone() } else { Self::default() };
        Self { page: WHITE, boxes: [WHITE; 2], cell_line: Color([150; 3]), box_line: Color([0; 3]), ..inks }
    }

    /// Whether its text is darker than its page.
    pub(crate) fn is_for_a_light_page(&self) -> bool {
        let brightness = |color: Color| color.0.map(u32::from).iter().sum::<u32>();
        brightness(self.text) < brightness(self.page)
    }
}
