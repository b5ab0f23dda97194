use fastrand::Rng;
use sudoku_render::Puzzle;
use sudoku_render::image::{Rgb, RgbImage, imageops};

use super::drawing::{BLACK, CELL, MARGIN, Pen, WHITE, disc, printed, ruled};
use super::{read, refused};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED};

#[test]
fn a_picture_without_a_whole_grid_says_what_it_has() {
    let mut random = Rng::with_seed(2);
    refused(&RgbImage::from_fn(400, 300, |_, _| Rgb([random.u8(..); 3])), "found no Sudoku grid");
    refused(&RgbImage::new(1, 1), "found no Sudoku grid");
    refused(&RgbImage::new(3000, 2), "found no Sudoku grid");
    refused(&ruled(9, 3, WHITE, BLACK), "too few digits");
    for (side, box_side) in [(5, 5), (7, 7), (12, 4), (16, 4)] {
        let mut picture = ruled(side, box_side, WHITE, BLACK);
        Pen::default().fill(&mut picture, &"1..2.3...4.".repeat(24)[..(side * side) as usize]);
        refused(&picture, &format!("is {side}x{side}, and only 4x4, 6x6, 8x8 and 9x9"));
    }
    let whole = printed(EXAMPLE, Pen::default());
    for visible in [4 * CELL + 20, 8 * CELL + 5, 8 * CELL + 25] {
        refused(&imageops::crop_imm(&whole, 0, 0, MARGIN + visible, whole.height()).to_image(), "cut off");
        refused(&imageops::crop_imm(&whole, 0, 0, whole.width(), MARGIN + visible).to_image(), "cut off");
    }
}

#[test]
fn the_rules_never_overrule_a_clear_digit() {
    let misprint = EXAMPLE.replacen("395", "385", 1);
    let error = refused(&printed(&misprint, Pen::default()), "has no solution");
    assert_eq!(error.best_reading().unwrap().parse::<Puzzle>().unwrap().givens().to_string(), misprint);
    refused(
        &printed(&format!("{}{}", ".".repeat(18), &EXAMPLE[18..]), Pen::default()),
        "has several solutions",
    );
}

#[test]
fn a_refusal_marks_the_doubtful_cell_in_a_form_that_can_be_given_back() {
    let error =
        refused(&printed(&EXAMPLE.replacen('9', "K", 1), Pen::default()), "r1c5 is hidden, or no digit");
    let corrected = error.best_reading().unwrap().replace('?', "9");
    assert_eq!(corrected.parse::<Puzzle>().unwrap().givens().to_string(), EXAMPLE);
}

/// The other eight columns have one solution by themselves, so only the edge can tell.
#[test]
fn a_grid_whose_last_digits_are_out_of_the_picture_is_refused() {
    let nearly_solved = format!(".{}", &EXAMPLE_SOLVED[1..]);
    let page = printed(&nearly_solved, Pen::default());
    for tenths in [1, 3, 5, 6] {
        let width = MARGIN + 8 * CELL + tenths * CELL / 10;
        let error = read(&imageops::crop_imm(&page, 0, 0, width, page.height()).to_image()).unwrap_err();
        assert!(error.to_string().contains("cut off"), "{tenths}: {error}");
    }
}

#[test]
fn a_covered_cell_is_not_taken_for_a_blank() {
    let mut page = printed(&format!(".{}", &EXAMPLE_SOLVED[1..]), Pen::default());
    let middle = (MARGIN + 4 * CELL + CELL / 2) as i32;
    disc(&mut page, (middle, middle), (CELL * 7 / 10) as i32, [215, 165, 135]);
    refused(&page, "r5c5 is hidden");
}

#[test]
fn digits_that_clash_are_named() {
    refused(&printed(&EXAMPLE.replacen("395", "393", 1), Pen::default()), "r1c4 clashes with r1c6");
}
