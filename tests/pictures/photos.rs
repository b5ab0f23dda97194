use fastrand::Rng;
use sudoku_render::Puzzles;
use sudoku_render::image::imageops::{self, FilterType};
use sudoku_render::image::{ImageFormat, Rgb, RgbImage};

use super::camera::photographed;
use super::drawing::{Pen, WHITE, printed};
use super::{file_of, givens_in, read_file};
use crate::common::generate::minimal_puzzle;
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

#[test]
fn distorted_photos_in_unseen_fonts_are_read_and_never_misread() {
    let fonts = [
        dejavu::sans::regular(),
        dejavu::sans::bold(),
        dejavu::sans_condensed::regular(),
        dejavu::sans_mono::regular(),
        dejavu::serif::regular(),
        dejavu::serif_condensed::bold(),
        include_bytes!("../../fonts/Inter-Regular.otf"),
        include_bytes!("../../fonts/Inter-Bold.otf"),
    ];
    let (mut random, mut refusals) = (Rng::with_seed(15), Vec::new());
    for font in fonts.repeat(3) {
        let givens = minimal_puzzle(&mut random).to_string();
        let pen = Pen { font, height: 0.45 + 0.25 * random.f32(), ..Pen::default() };
        let mut photo = photographed(&printed(&givens, pen), &mut random);
        for _ in 0..random.u8(..4) {
            photo = imageops::rotate90(&photo);
        }
        match read_file(&file_of(&photo, ImageFormat::Jpeg)) {
            Ok(puzzle) => assert_eq!(puzzle.givens().to_string(), givens),
            Err(error) => refusals.push(error.to_string()),
        }
    }
    assert!(refusals.len() <= 1, "{}", refusals.join("\n"));
}

#[test]
fn a_mirrored_photo_is_read_as_the_page_is_printed() {
    let mirrored = imageops::flip_horizontal(&printed(EXAMPLE, Pen::default()));
    assert_eq!(givens_in(&mirrored), EXAMPLE);
    assert_eq!(givens_in(&imageops::rotate270(&mirrored)), EXAMPLE);
}

#[test]
fn a_page_is_a_collection_in_reading_order_without_its_answers() {
    let other = minimal_puzzle(&mut Rng::with_seed(1)).to_string();
    let mut page = RgbImage::from_pixel(1200, 1000, Rgb(WHITE));
    imageops::replace(&mut page, &printed(&other, Pen::default()), 600, 0);
    imageops::replace(&mut page, &printed(EXAMPLE, Pen::default()), 0, 20);
    let answer = imageops::resize(&printed(EXAMPLE_SOLVED, Pen::default()), 380, 380, FilterType::Triangle);
    imageops::replace(&mut page, &answer, 0, 610);
    let puzzles: Vec<_> = Puzzles::new(&file_of(&page, ImageFormat::Png)[..]).map(Result::unwrap).collect();
    assert_eq!(
        puzzles.iter().map(|puzzle| puzzle.givens().to_string()).collect::<Vec<_>>(),
        [EXAMPLE, &other]
    );
    assert!(super::account_of(&page).contains("passed over"));
}
