//! The pages of a book. Odd ones are on the right, and the margin toward the spine is the wider.

use super::{Card, Page, Press};
use crate::point::Point;
use crate::scene::display::Scene;
use crate::scene::font::Weight;
use crate::scene::plane::Rect;
use crate::words::Colored;

// In a page's units. Print-on-demand services ask for a gutter of 7/8 inch in their thickest books.
const GUTTER: i32 = 252;
const OUTER_MARGIN: i32 = 160;
const TOP_MARGIN: i32 = 190;
const BOTTOM_MARGIN: i32 = 240;
const FOOT_FROM_THE_EDGE: i32 = 140;
// Type sizes on A4.
const TITLE: f32 = 150.0;
const HEADING: f32 = 96.0;
const TEXT: f32 = 52.0;
const FOOT: f32 = 40.0;

/// A line of the contents.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) name: String,
    /// What it holds, such as `Puzzles 1–10`.
    pub(crate) detail: String,
    /// From 1.
    pub(crate) page: usize,
}

/// What one page of a book holds.
#[derive(Debug)]
pub(crate) enum BookPage {
    Blank,
    Title {
        title: String,
        subtitle: String,
        board: Scene,
    },
    Contents {
        heading: String,
        entries: Vec<Entry>,
    },
    /// Prose, above two boards side by side.
    Rules {
        heading: String,
        paragraphs: Vec<Colored>,
        cards: Vec<Card>,
    },
    /// Only the first page of a part has its name as a heading. All have it at their foot.
    Cards {
        part: String,
        is_first: bool,
        cards: Vec<Card>,
        slots: usize,
    },
}

impl Press<'_> {
    pub(crate) fn book_page<'a>(&self, content: &'a BookPage, number: usize) -> Page<'a> {
        let mut page = self.blank_page();
        let mut body = self.type_area(number);
        match content {
            BookPage::Blank => {}
            BookPage::Title { title, subtitle, board } => {
                let top = self.title(&mut page.words, title, subtitle, body);
                let side = (body.width() * 3 / 5).min(body.bottom - top);
                page.boards.push((board, Rect::sized(body.left, body.bottom - side, side, side)));
            }
            BookPage::Contents { heading, entries } => {
                body.top = self.heading(&mut page.words, heading, body);
                self.contents(&mut page.words, entries, body);
                self.foot(&mut page.words, heading, number);
            }
            BookPage::Rules { heading, paragraphs, cards } => {
                body.top = self.heading(&mut page.words, heading, body);
                let font = Weight::Regular.at(self.scaled(TEXT));
                let share = (body.height() - body.width() * 3 / 5) / paragraphs.len() as i32;
                for text in paragraphs {
                    let area = Rect { bottom: body.top + share - font.size as i32, ..body };
                    body.top = self.paragraph(&mut page.words, text, font, area) + font.size as i32;
                }
                self.cards_in_columns(
                    &mut page,
                    cards,
                    2,
                    2,
                    Rect { top: body.top + font.size as i32, ..body },
                );
                self.foot(&mut page.words, heading, number);
            }
            BookPage::Cards { part, is_first, cards, slots } => {
                if *is_first {
                    body.top = self.heading(&mut page.words, part, body);
                }
                self.cards(&mut page, cards, *slots, body);
                self.foot(&mut page.words, part, number);
            }
        }
        page
    }

    fn type_area(&self, number: usize) -> Rect {
        let paper = self.whole_page();
        let (left, right) =
            if is_on_the_right(number) { (GUTTER, OUTER_MARGIN) } else { (OUTER_MARGIN, GUTTER) };
        Rect { left, right: paper.right - right, top: TOP_MARGIN, bottom: paper.bottom - BOTTOM_MARGIN }
    }

    /// Returns where the rest of the page may start.
    fn title(&self, scene: &mut Scene, title: &str, subtitle: &str, body: Rect) -> i32 {
        let bold = Weight::Bold.at(self.scaled(TITLE));
        let gap = (bold.size * 0.4) as i32;
        let top = body.top + body.height() / 10;
        let area = Rect { top, bottom: top + body.height() * 7 / 20, ..body };
        let below = self.paragraph(scene, &title.into(), bold, area) + gap;
        scene.rect(Rect::sized(body.left, below, body.width(), 10), self.theme.text);
        let area = Rect::sized(body.left, below + gap * 3 / 2, body.width(), gap * 3);
        self.paragraph(scene, &subtitle.into(), Weight::Regular.at(self.scaled(TEXT * 1.3)), area) + gap
    }

    /// Returns where the rest of the page may start.
    fn heading(&self, scene: &mut Scene, heading: &str, body: Rect) -> i32 {
        let bold = Weight::Bold.at(self.scaled(HEADING));
        let area = Rect { bottom: body.top + bold.size as i32 + 1, ..body };
        let below = self.paragraph(scene, &heading.into(), bold, area) + 8;
        scene.rect(Rect::sized(body.left, below, body.width(), 4), self.theme.text);
        below + (bold.size * 0.7) as i32
    }

    fn contents(&self, scene: &mut Scene, entries: &[Entry], body: Rect) {
        let bold = Weight::Bold.at(self.scaled(TEXT * 1.1));
        let regular = Weight::Regular.at(self.scaled(TEXT));
        let middle = body.left + body.width() * 9 / 20;
        for (row, Entry { name, detail, page }) in (1_u8..).zip(entries) {
            let baseline = body.top as f32 + (f32::from(row) - 0.5) * bold.size * 2.4;
            let end = self.at_the_right(scene, &page.to_string(), regular, body, baseline);
            let room = if detail.is_empty() { end } else { middle } - body.left - bold.size as i32 / 2;
            scene.text(
                self.fonts.shortened(name, bold, room as f32),
                body.left as f32,
                baseline,
                bold,
                self.theme.text,
            );
            if !detail.is_empty() {
                let detail = self.fonts.shortened(detail, regular, (end - middle) as f32 - bold.size);
                scene.text(detail, middle as f32, baseline, regular, self.theme.text);
            }
            scene.rect(
                Rect::sized(body.left, (baseline + bold.size * 0.8) as i32, body.width(), 1),
                self.theme.cell_line,
            );
        }
    }

    /// The page's number at the outer edge, and the name of its part in the middle.
    fn foot(&self, scene: &mut Scene, part: &str, number: usize) {
        let area = self.type_area(number);
        let bold = Weight::Bold.at(self.scaled(FOOT));
        let baseline = (self.whole_page().bottom - FOOT_FROM_THE_EDGE) as f32;
        if is_on_the_right(number) {
            self.at_the_right(scene, &number.to_string(), bold, area, baseline);
        } else {
            scene.text(number.to_string(), area.left as f32, baseline, bold, self.theme.muted);
        }
        let font = Weight::Regular.at(bold.size);
        let name = self.fonts.shortened(part, font, area.width() as f32 * 0.7);
        let center = Point::new(area.center().x, baseline - font.cap_height() / 2.0);
        self.fonts.centered(scene, &name, center, font, self.theme.muted);
    }
}

fn is_on_the_right(number: usize) -> bool {
    number % 2 == 1
}
