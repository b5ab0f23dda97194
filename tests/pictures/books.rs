//! The pages of an open book.

use fastrand::Rng;
use sudoku_render::image::imageops::{self, interpolate_bilinear};
use sudoku_render::image::{Rgb, RgbImage};

use super::camera::{blur, photographed};
use super::drawing::{BLACK, Pen, WHITE, blend, printed};
use super::givens_in;
use crate::common::EXAMPLE;
use crate::common::generate::minimal_puzzle;

#[test]
fn digits_that_show_through_from_behind_are_blanks() {
    let mut random = Rng::with_seed(1);
    for strength in [0.1, 0.15, 0.2, 0.26] {
        let other = printed(&minimal_puzzle(&mut random).to_string(), Pen::default());
        let back = blur(&imageops::flip_horizontal(&other), 1.0);
        let mut page = printed(EXAMPLE, Pen::default());
        for (pixel, behind) in page.pixels_mut().zip(back.pixels()) {
            blend(pixel, BLACK, strength * (1.0 - f32::from(behind[0]) / 255.0));
        }
        let puzzle = super::read(&photographed(&page, &mut random)).unwrap();
        assert_eq!((puzzle.givens().to_string().as_str(), puzzle.placed()), (EXAMPLE, &[][..]), "{strength}");
    }
}

#[test]
fn a_page_that_curves_into_the_spine_is_read_beside_a_part_of_the_next() {
    let page = printed(EXAMPLE, Pen::default());
    let facing = printed(&minimal_puzzle(&mut Rng::with_seed(2)).to_string(), Pen::default());
    let (spine, width) = (210.0, page.width() as f32);
    let book = RgbImage::from_fn(720, 680, |x, y| {
        let from_the_spine = (x as f32 - spine).abs();
        // Near the spine a page turns away, so it looks narrower, lower and darker.
        let depth = (1.0 - from_the_spine / 170.0).max(0.0);
        let along = from_the_spine + 90.0 * (1.0 - depth * depth * depth) - 10.0;
        let down = y as f32 - 20.0 - 55.0 * depth * depth;
        let color = match x as f32 >= spine {
            true => interpolate_bilinear(&page, along - 15.0, down),
            false => interpolate_bilinear(&facing, width - along, down),
        };
        Rgb(color
            .unwrap_or(Rgb(WHITE))
            .0
            .map(|level| (f32::from(level) * (0.9 - 0.4 * depth) - y as f32 / 30.0) as u8))
    });
    assert_eq!(givens_in(&book), EXAMPLE);
}
