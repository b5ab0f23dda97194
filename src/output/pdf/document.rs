//! A PDF's pages, fonts and catalog.

use std::io::{self, Write};

use pdf_writer::types::PageLayout;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, TextStr};

use super::deflated;
use super::fonts::Embedded;
use crate::scene::font::Fonts;
use crate::words::Language;

pub(super) struct Document<'a> {
    pdf: Pdf,
    next: Ref,
    pub(super) fonts: Embedded<'a>,
    pub(super) has_facing_pages: bool,
    pages: Vec<Ref>,
    /// The width and height of every page, in points.
    size: (f32, f32),
}

pub(super) struct Bookmark {
    pub(super) title: String,
    pub(super) page_index: usize,
}

const CATALOG: Ref = Ref::new(1);
const TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const INFO: Ref = Ref::new(4);

impl<'a> Document<'a> {
    pub(super) fn new(fonts: &'a Fonts, size: (f32, f32)) -> Self {
        Self {
            pdf: Pdf::new(),
            next: Ref::new(INFO.get() + 1),
            fonts: Embedded::new(fonts),
            has_facing_pages: false,
            pages: Vec::new(),
            size,
        }
    }

    /// A page's content, with the origin at the top left and so many points to a unit.
    pub(super) fn blank_page(&self, scale: f32) -> Content {
        let mut content = Content::new();
        content.transform([scale, 0.0, 0.0, -scale, 0.0, self.size.1]);
        content
    }

    pub(super) fn add_page(&mut self, content: Content) -> io::Result<()> {
        let (page, stream) = (self.next.bump(), self.next.bump());
        self.pdf.stream(stream, &deflated(&content.finish())?).filter(Filter::FlateDecode);
        let media_box = Rect::new(0.0, 0.0, self.size.0, self.size.1);
        self.pdf
            .page(page)
            .parent(TREE)
            .media_box(media_box)
            .contents(stream)
            .pair(Name(b"Resources"), RESOURCES);
        self.pages.push(page);
        Ok(())
    }

    /// Returns their root, if there are any.
    fn add_bookmarks(&mut self, bookmarks: &[Bookmark]) -> Option<Ref> {
        let items: Vec<Ref> = bookmarks.iter().map(|_| self.next.bump()).collect();
        let first = *items.first()?;
        let root = self.next.bump();
        self.pdf.outline(root).first(first).last(items[items.len() - 1]).count(items.len() as i32);
        for (position, bookmark) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(items[position]);
            item.parent(root).title(TextStr(&bookmark.title));
            if let Some(before) = position.checked_sub(1) {
                item.prev(items[before]);
            }
            if let Some(&after) = items.get(position + 1) {
                item.next(after);
            }
            item.dest().page(self.pages[bookmark.page_index]).fit();
        }
        Some(root)
    }

    pub(super) fn finish(
        mut self,
        title: &str,
        language: &Language,
        bookmarks: &[Bookmark],
        output: &mut dyn Write,
    ) -> io::Result<()> {
        self.fonts.write(&mut self.pdf, &mut self.next, RESOURCES)?;
        self.pdf.pages(TREE).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        self.pdf.document_info(INFO).title(TextStr(title)).creator(TextStr("sudoku-render"));
        let outline = self.add_bookmarks(bookmarks);
        let mut catalog = self.pdf.catalog(CATALOG);
        catalog.pages(TREE).lang(TextStr(language.regional_tag()));
        if let Some(outline) = outline {
            catalog.outlines(outline);
        }
        if self.has_facing_pages {
            catalog.page_layout(PageLayout::TwoPageRight);
        }
        drop(catalog);
        output.write_all(&self.pdf.finish())
    }
}
