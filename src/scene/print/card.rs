//! A board with its label and perhaps a sentence, and the slots of a page that hold such cards.

use super::{Page, Press};
use crate::scene::display::Scene;
use crate::scene::font::Weight;
use crate::scene::plane::Rect;
use crate::words::Colored;

// In a page's units, on A4.
const BETWEEN_COLUMNS: f32 = 90.0;
const BETWEEN_ROWS: f32 = 60.0;
const LABEL: f32 = 48.0;

/// What fills a slot.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    pub(crate) label: String,
    /// Stands at the right, opposite the label.
    pub(crate) aside: String,
    /// A square picture.
    pub(crate) board: Scene,
    /// What stands beside the board, or below it.
    pub(crate) paragraphs: Vec<Colored>,
}

impl Press<'_> {
    /// Sets cards in the first of so many slots of an area. From four on, the slots are in two columns.
    pub(super) fn cards<'a>(&self, page: &mut Page<'a>, cards: &'a [Card], slots: usize, area: Rect) {
        self.cards_in_columns(page, cards, if slots > 3 { 2 } else { 1 }, slots, area);
    }

    pub(super) fn cards_in_columns<'a>(
        &self,
        page: &mut Page<'a>,
        cards: &'a [Card],
        columns: i32,
        slots: usize,
        area: Rect,
    ) {
        let between_columns = self.scaled(BETWEEN_COLUMNS) as i32;
        let between_rows = self.scaled(BETWEEN_ROWS) as i32;
        let across = (area.width() + between_columns) / columns;
        let down = (area.height() + between_rows) / (slots as i32 / columns);
        let have_words = cards.iter().any(|card| !card.paragraphs.is_empty());
        for (place, card) in (0..).zip(cards) {
            let left = area.left + place % columns * across;
            let top = area.top + place / columns * down;
            self.card(
                page,
                card,
                Rect::sized(left, top, across - between_columns, down - between_rows),
                have_words,
            );
        }
    }

    fn card<'a>(&self, page: &mut Page<'a>, card: &'a Card, slot: Rect, has_words: bool) {
        let is_narrow = slot.width() < self.whole_page().width() / 2;
        let label_size = self.scaled(if is_narrow { LABEL * 0.9 } else { LABEL });
        let below_label = Rect { top: slot.top + (label_size * 1.35) as i32, ..slot };
        // A wide slot has its words beside the board, and any other below it.
        let is_wide = 4 * below_label.width() > 5 * below_label.height();
        let for_words = if has_words && !is_wide { (below_label.height() / 5).max(200) } else { 0 };
        let widest = if has_words && is_wide { slot.width() * 5 / 8 } else { slot.width() };
        let side = widest.min(below_label.height() - for_words);
        let left = if has_words && is_wide { slot.left } else { slot.left + (slot.width() - side) / 2 };
        let board = Rect::sized(left, below_label.top, side, side);
        let span = if has_words { slot } else { board };
        self.label(&mut page.words, card, Rect { top: slot.top, ..span }, label_size);
        page.boards.push((&card.board, board));

        let mut room = if is_wide {
            Rect {
                left: board.right + self.scaled(BETWEEN_ROWS) as i32,
                top: board.top + side / 16,
                ..below_label
            }
        } else {
            Rect { top: board.bottom + 20, ..slot }
        };
        let font = Weight::Regular.at(self.scaled(if is_narrow { 40.0 } else { 50.0 }));
        let length = |text: &Colored| text.plain().len() as f32;
        for (position, text) in card.paragraphs.iter().enumerate() {
            // Each has its share of the room that is left.
            let share = length(text) / card.paragraphs[position..].iter().map(length).sum::<f32>().max(1.0);
            let own = Rect { bottom: room.top + (room.height() as f32 * share) as i32, ..room };
            room.top = self.paragraph(&mut page.words, text, font, own) + (font.size * 0.6) as i32;
        }
    }

    /// The label and the aside, along the top of an area. Both shrink if they would meet.
    fn label(&self, scene: &mut Scene, card: &Card, area: Rect, size: f32) {
        let mut bold = Weight::Bold.at(size);
        let mut small = Weight::Medium.at(size * 0.8);
        let baseline = area.top as f32 + bold.cap_height();
        let needed = self.fonts.width(&card.label, bold) + size + self.fonts.width(&card.aside, small);
        let share = (area.width() as f32 / needed).clamp(0.6, 1.0);
        bold.size *= share;
        small.size *= share;
        let end = self.at_the_right(scene, &card.aside, small, area, baseline);
        let label = self.fonts.shortened(&card.label, bold, (end - area.left) as f32);
        scene.text(label, area.left as f32, baseline, bold, self.theme.text);
    }
}
