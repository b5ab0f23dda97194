//! Things that lie on a grid, and things that only look so.

use fastrand::Rng;
use sudoku_render::image::{Rgb, RgbImage, imageops};

use super::camera::photographed;
use super::drawing::{BLACK, CELL, Pen, WHITE, disc, middle_of, printed, shade};
use super::{givens_in, read};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

const GRAY: [u8; 3] = [130, 130, 130];
const SILVER: [u8; 3] = [190, 190, 198];
const COPPER: [u8; 3] = [150, 80, 30];

/// Every other cell is given, the middle one too. It has one solution without any one of them.
fn generous_puzzle() -> String {
    let cells = EXAMPLE.chars().zip(EXAMPLE_SOLVED.chars()).enumerate();
    cells.map(|(place, (given, solved))| if place % 2 == 0 { solved } else { given }).collect()
}

#[track_caller]
fn assert_hidden(picture: &RgbImage, cell: &str, case: &str) {
    let error = read(picture).err().unwrap_or_else(|| panic!("{case} is read"));
    assert!(error.to_string().contains(&format!("{cell} is hidden")), "{case}: {error}");
}

#[test]
fn a_disc_of_any_tone_and_size_is_named_on_a_screen_and_in_a_photo() {
    let mut random = Rng::with_seed(4);
    for (tone, radius, shift) in
        [(BLACK, 16, 0), (GRAY, 20, 4), (SILVER, 17, 0), (COPPER, 29, 0), (SILVER, 36, 5)]
    {
        let mut page = printed(&generous_puzzle(), Pen::default());
        let (x, y) = middle_of(5, 5);
        disc(&mut page, (x + shift, y), radius, tone);
        let case = format!("{tone:?} of radius {radius}");
        assert_hidden(&page, "r5c5", &case);
        assert_hidden(&photographed(&page, &mut random), "r5c5", &format!("a photo of {case}"));
    }
}

#[test]
fn each_cell_under_a_pen_is_named() {
    let mut page = printed(&generous_puzzle(), Pen::default());
    let (x, y) = middle_of(5, 4);
    let pen = RgbImage::from_pixel(2 * CELL + 30, 32, Rgb([30, 40, 130]));
    imageops::replace(&mut page, &pen, (x - 15).into(), (y - 16).into());
    let photo = photographed(&page, &mut Rng::with_seed(5));
    for cell in ["r5c4", "r5c5", "r5c6"] {
        assert_hidden(&page, cell, "a pen");
        assert_hidden(&photo, cell, "a photo of a pen");
    }
}

#[test]
fn tinted_blanks_and_marks_on_discs_are_clean() {
    let mut screen = printed(EXAMPLE, Pen::default());
    let blanks: Vec<_> = (0..81).filter(|&place| EXAMPLE.as_bytes()[place as usize] == b'.').collect();
    for (place, tint) in [(blanks[0], [30, 90, 200]), (blanks[15], [255, 240, 150]), (blanks[30], GRAY)] {
        shade(&mut screen, place / 9 + 1, place % 9 + 1, tint);
    }
    let light = Pen { height: 0.24, color: WHITE, font: dejavu::sans::bold() };
    light.write(&mut screen, '1', 0.15, 0.18);
    let row = blanks[40] / 9 + 1;
    let column = blanks[40] % 9 + 1;
    disc(&mut screen, middle_of(row, column), 10, [120, 210, 160]);
    Pen { height: 0.24, ..Pen::default() }.write(&mut screen, '5', column as f32 - 0.5, row as f32 - 0.5);
    assert_eq!(givens_in(&screen), EXAMPLE);
}

#[test]
fn a_shadow_with_a_sharp_edge_hides_nothing() {
    let mut page = printed(EXAMPLE, Pen::default());
    for (_, _, pixel) in page.enumerate_pixels_mut().filter(|(x, y, _)| 3 * x + y > 1250) {
        pixel.0 = pixel.0.map(|level| level / 4 * 3);
    }
    assert_eq!(givens_in(&photographed(&page, &mut Rng::with_seed(6))), EXAMPLE);
}

#[test]
fn pencil_marks_in_a_photo_hide_nothing() {
    let mut page = printed(EXAMPLE, Pen::default());
    let pencil = Pen { height: 0.22, color: [70, 70, 90], ..Pen::default() };
    for (place, digit) in (0..).zip('1'..='9') {
        pencil.write(&mut page, digit, 8.22 + 0.28 * (place % 3) as f32, 8.22 + 0.28 * (place / 3) as f32);
    }
    for (right, digit) in [(0.3, '2'), (0.5, '4'), (0.7, '8')] {
        pencil.write(&mut page, digit, right, 0.5);
    }
    let mut random = Rng::with_seed(7);
    for _ in 0..3 {
        assert_eq!(givens_in(&photographed(&page, &mut random)), EXAMPLE);
    }
}
