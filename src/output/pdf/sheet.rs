//! A sheet to print.

use std::io::Write;

use super::document::Document;
use super::draw;
use crate::animation::Sheet;
use crate::output::WriteError;
use crate::scene::sheet::UNITS_A_POINT;

impl Sheet {
    /// Writes it as a PDF.
    pub fn write(&self, mut writer: impl Write) -> Result<(), WriteError> {
        let mut document = Document::new(self.fonts(), self.paper_size());
        for page in self.pages() {
            let mut content = document.blank_page(1.0 / UNITS_A_POINT);
            draw(&mut content, &page.words, &mut document.fonts);
            for (board, square) in page.boards {
                let scale = square.width() as f32 / board.width as f32;
                content.save_state().transform([
                    scale,
                    0.0,
                    0.0,
                    scale,
                    square.left as f32,
                    square.top as f32,
                ]);
                draw(&mut content, board, &mut document.fonts);
                content.restore_state();
            }
            document.add_page(content)?;
        }
        document.finish(&self.title(), self.language(), |_| None, &mut writer)?;
        Ok(writer.flush()?)
    }
}
