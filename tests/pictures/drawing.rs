//! Drawing boards.

use ab_glyph::{Font, FontRef, point};
use sudoku_render::image::{Rgb, RgbImage};

pub const CELL: u32 = 50;
pub const MARGIN: u32 = 70;
pub const BLACK: [u8; 3] = [20, 20, 20];
pub const WHITE: [u8; 3] = [250, 250, 250];

#[derive(Clone, Copy)]
pub struct Pen {
    pub font: &'static [u8],
    pub color: [u8; 3],
    /// A part of a cell.
    pub height: f32,
}

impl Default for Pen {
    fn default() -> Self {
        Self { font: dejavu::sans::regular(), color: BLACK, height: 0.55 }
    }
}

/// An empty grid with a heavier line after every box.
pub fn ruled(side: u32, box_side: u32, ground: [u8; 3], ink: [u8; 3]) -> RgbImage {
    ruled_in_boxes(side, (box_side, box_side), ground, ink)
}

pub fn ruled_in_boxes(side: u32, (rows, columns): (u32, u32), ground: [u8; 3], ink: [u8; 3]) -> RgbImage {
    let is_on_a_line = |place: u32, box_side: u32| {
        let line = (place + CELL / 2).saturating_sub(MARGIN) / CELL;
        place.abs_diff(MARGIN + line * CELL) <= u32::from(line.is_multiple_of(box_side))
    };
    let is_within = |place: u32| (MARGIN - 1..=MARGIN + side * CELL + 1).contains(&place);
    let width = side * CELL + 2 * MARGIN;
    RgbImage::from_fn(width, width, |x, y| {
        Rgb(if is_within(x) && is_within(y) && (is_on_a_line(x, columns) || is_on_a_line(y, rows)) {
            ink
        } else {
            ground
        })
    })
}

pub fn printed(cells: &str, pen: Pen) -> RgbImage {
    let mut picture = ruled(9, 3, WHITE, BLACK);
    pen.fill(&mut picture, cells);
    picture
}

/// The pixel in the middle of a cell. Rows and columns count from 1.
pub fn middle_of(row: u32, column: u32) -> (i32, i32) {
    let middle = |line: u32| (MARGIN + line * CELL - CELL / 2) as i32;
    (middle(column), middle(row))
}

pub fn disc(picture: &mut RgbImage, (x, y): (i32, i32), radius: i32, color: [u8; 3]) {
    for (column, row, pixel) in picture.enumerate_pixels_mut() {
        if (column as i32 - x).pow(2) + (row as i32 - y).pow(2) <= radius * (radius + 1) {
            *pixel = Rgb(color);
        }
    }
}

/// Fills a cell up to its lines, as an app does with a selected one.
pub fn shade(picture: &mut RgbImage, row: u32, column: u32, ground: [u8; 3]) {
    let inside = |line: u32| MARGIN + (line - 1) * CELL + 2..MARGIN + line * CELL - 1;
    for y in inside(row) {
        for x in inside(column) {
            picture[(x, y)] = Rgb(ground);
        }
    }
}

/// A line with round ends. Its ends and its width are in cells, from the grid's corner.
pub fn stroke(picture: &mut RgbImage, from: (f32, f32), to: (f32, f32), width: f32, color: [u8; 3]) {
    let pixel = |cells: f32| MARGIN as f32 + cells * CELL as f32;
    let span =
        |one: f32, other: f32| pixel(one.min(other) - width) as u32..=pixel(one.max(other) + width) as u32;
    let way = (pixel(to.0) - pixel(from.0), pixel(to.1) - pixel(from.1));
    for y in span(from.1, to.1) {
        for x in span(from.0, to.0) {
            let right = x as f32 - pixel(from.0);
            let down = y as f32 - pixel(from.1);
            let along =
                ((right * way.0 + down * way.1) / (way.0 * way.0 + way.1 * way.1).max(0.01)).clamp(0.0, 1.0);
            let off = (right - along * way.0, down - along * way.1);
            let distance = (off.0 * off.0 + off.1 * off.1).sqrt();
            blend(&mut picture[(x, y)], color, (width * CELL as f32 / 2.0 + 0.5 - distance).clamp(0.0, 1.0));
        }
    }
}

pub fn blend(pixel: &mut Rgb<u8>, color: [u8; 3], coverage: f32) {
    for (level, ink) in pixel.0.iter_mut().zip(color) {
        *level = (f32::from(*level) + (f32::from(ink) - f32::from(*level)) * coverage) as u8;
    }
}

impl Pen {
    /// Writes every cell that is no dot.
    pub fn fill(self, picture: &mut RgbImage, cells: &str) {
        let side = cells.len().isqrt();
        for (place, symbol) in cells.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
            self.write(picture, symbol, (place % side) as f32 + 0.5, (place / side) as f32 + 0.5);
        }
    }

    /// The glyph's middle is so many cells from the grid's corner.
    pub fn write(self, picture: &mut RgbImage, symbol: char, right: f32, down: f32) {
        let font = FontRef::try_from_slice(self.font).unwrap();
        let outline =
            |symbol, scale: f32| font.outline_glyph(font.glyph_id(symbol).with_scale(scale)).unwrap();
        let glyph =
            outline(symbol, 100.0 * self.height * CELL as f32 / outline('8', 100.0).px_bounds().height());
        let bounds = glyph.px_bounds();
        let corner =
            point(right * CELL as f32 - bounds.width() / 2.0, down * CELL as f32 - bounds.height() / 2.0);
        glyph.draw(|x, y, coverage| {
            let pixel = &mut picture
                [((corner.x + (MARGIN + x) as f32) as u32, (corner.y + (MARGIN + y) as f32) as u32)];
            blend(pixel, self.color, coverage);
        });
    }
}
