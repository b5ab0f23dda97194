//! Variants whose clues are not read. The digits here make a proper classic, so only the drawing can tell.

use fastrand::Rng;
use sudoku_render::InputErrorKind;
use sudoku_render::image::RgbImage;

use super::camera::photographed;
use super::drawing::{BLACK, Pen, WHITE, printed, ruled, shade, stroke};
use super::{givens_in, refused};
use crate::common::{EXAMPLE, EXAMPLE_SOLVED, animate, images, solve, steps};

const GRAY: [u8; 3] = [200, 200, 200];
const REASON: &str = "this is a variant, with other clues";

fn example_with(draw: impl Fn(&mut RgbImage)) -> RgbImage {
    let mut screen = ruled(9, 3, WHITE, BLACK);
    draw(&mut screen);
    Pen::default().fill(&mut screen, EXAMPLE);
    screen
}

fn diagonals(screen: &mut RgbImage) {
    stroke(screen, (0.0, 0.0), (9.0, 9.0), 0.03, [90, 150, 220]);
    stroke(screen, (9.0, 0.0), (0.0, 9.0), 0.03, [90, 150, 220]);
}

#[test]
fn one_line_dot_or_sign_on_a_screen_is_enough() {
    let drawings: [fn(&mut RgbImage); 5] = [
        |screen| stroke(screen, (0.5, 0.5), (0.5, 2.5), 0.25, GRAY),
        |screen| stroke(screen, (6.5, 6.5), (8.5, 8.5), 0.05, [120, 120, 120]),
        |screen| stroke(screen, (4.0, 4.5), (4.0, 4.5), 0.24, BLACK),
        |screen| Pen { height: 0.26, ..Pen::default() }.write(screen, 'X', 1.0, 0.5),
        diagonals,
    ];
    for (case, draw) in drawings.into_iter().enumerate() {
        let error = super::read(&example_with(draw)).err().unwrap_or_else(|| panic!("{case} is read"));
        assert!(error.to_string().contains(REASON), "{case}: {error}");
        assert_eq!(error.kind(), InputErrorKind::Unsupported);
    }
}

#[test]
fn lines_in_a_photo_are_clues_and_a_fold_is_none() {
    let mut random = Rng::with_seed(1);
    refused(&photographed(&example_with(diagonals), &mut random), REASON);
    let folded = example_with(|page| stroke(page, (-1.0, 4.45), (10.0, 4.55), 0.04, GRAY));
    assert_eq!(givens_in(&photographed(&folded, &mut random)), EXAMPLE);
}

#[test]
fn shaded_windows_and_diagonals_are_clues() {
    let in_a_window: fn(u32, u32) -> bool = |row, column| row % 4 != 1 && column % 4 != 1;
    let on_a_diagonal: fn(u32, u32) -> bool = |row, column| row == column || row + column == 10;
    for (is_shaded, clues) in [(in_a_window, "shaded windows"), (on_a_diagonal, "shaded diagonals")] {
        let mut screen = printed(&".".repeat(81), Pen::default());
        let cells = (1..=9).flat_map(|row| (1..=9).map(move |column| (row, column)));
        cells
            .filter(|&(row, column)| is_shaded(row, column))
            .for_each(|(row, column)| shade(&mut screen, row, column, GRAY));
        Pen::default().fill(&mut screen, EXAMPLE);
        refused(&screen, clues);
    }
}

#[test]
fn our_own_frames_of_variants_are_refused_for_their_clues() {
    for name in ["mixed", "jigsaw", "diagonal", "windoku"] {
        refused(&images(&animate(solve(name), steps("..1")))[0], REASON);
    }
}

#[test]
fn shaded_even_cells_and_a_few_dots_in_a_photo_are_clues() {
    let mut screen = ruled(9, 3, WHITE, BLACK);
    for (place, _) in (0..).zip(EXAMPLE_SOLVED.bytes()).filter(|(_, digit)| digit % 2 == 0) {
        shade(&mut screen, place / 9 + 1, place % 9 + 1, GRAY);
    }
    Pen::default().fill(&mut screen, EXAMPLE);
    refused(&screen, "shaded cells for the even digits");

    let dotted = example_with(|page| {
        [(1.0, 0.5), (4.0, 4.5)].into_iter().for_each(|dot| stroke(page, dot, dot, 0.24, BLACK))
    });
    refused(&photographed(&dotted, &mut Rng::with_seed(2)), REASON);
}
