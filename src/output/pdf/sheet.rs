//! A sheet or a book to print.

use std::io::Write;

use super::document::{Bookmark, Document};
use super::draw;
use crate::output::WriteError;
use crate::scene::print::{Booklet, Entry, UNITS_A_POINT};

pub(in crate::output) fn write_booklet(booklet: &Booklet, writer: &mut dyn Write) -> Result<(), WriteError> {
    let mut document = Document::new(booklet.fonts, booklet.paper);
    document.has_facing_pages = booklet.has_facing_pages;
    for page in &booklet.pages {
        let mut content = document.blank_page(1.0 / UNITS_A_POINT);
        draw(&mut content, &page.words, &mut document.fonts);
        for (board, square) in &page.boards {
            let scale = square.width() as f32 / board.width as f32;
            content.save_state().transform([scale, 0.0, 0.0, scale, square.left as f32, square.top as f32]);
            draw(&mut content, board, &mut document.fonts);
            content.restore_state();
        }
        document.add_page(content)?;
    }
    let bookmark = |entry: &Entry| Bookmark { title: entry.name.clone(), page_index: entry.page - 1 };
    let bookmarks: Vec<_> = booklet.bookmarks.iter().map(bookmark).collect();
    document.finish(&booklet.title, booklet.language, &bookmarks, writer)?;
    Ok(writer.flush()?)
}
