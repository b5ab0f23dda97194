//! Pages to print. A `card` is a board with its label and words, and `sheet` and `book` set cards on pages.

mod book;
mod card;
mod press;
mod sheet;

pub(crate) use book::{BookPage, Entry};
pub(crate) use card::Card;
#[cfg(feature = "documents")]
pub(crate) use press::UNITS_A_POINT;
pub(crate) use press::{Page, Press};
pub(crate) use sheet::SheetHead;

use super::color::Color;
use super::font::Fonts;
use super::theme::Theme;
use crate::words::Language;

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
