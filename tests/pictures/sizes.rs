//! Boards that are smaller than 9x9.

use fastrand::Rng;
use sudoku_render::image::{RgbImage, imageops};
use sudoku_render::{Generator, Puzzle, Rules, Solver};

use super::camera::photographed;
use super::drawing::{BLACK, CELL, MARGIN, Pen, WHITE, printed, ruled_in_boxes};
use super::hand::BALLPOINT;
use super::{account_of, as_text, progress_in, read, refused};
use crate::common::{EXAMPLE, animate, images, puzzle, solve, steps};

fn in_boxes(rows: u8, columns: u8) -> (Puzzle, RgbImage) {
    let generator = Generator::new(7).rules(Rules::with_boxes(rows, columns).unwrap());
    let puzzle = generator.puzzles(1).next().unwrap().unwrap();
    let mut page = ruled_in_boxes((rows * columns).into(), (rows.into(), columns.into()), WHITE, BLACK);
    Pen::default().fill(&mut page, &puzzle.givens().to_string());
    (puzzle, page)
}

#[test]
fn each_shape_of_boxes_is_read_on_a_screen_and_in_a_turned_photo() {
    let mut random = Rng::with_seed(1);
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)] {
        let (puzzle, page) = in_boxes(rows, columns);
        let side = u32::from(rows * columns) * CELL;
        let without_a_margin =
            imageops::crop_imm(&page, MARGIN - 1, MARGIN - 1, side + 3, side + 3).to_image();
        let photo = imageops::rotate90(&photographed(&page, &mut random));
        for picture in [&page, &without_a_margin, &photo] {
            let read = read(picture).unwrap_or_else(|error| panic!("{rows}x{columns}: {error}"));
            assert_eq!((read.givens(), read.rules()), (puzzle.givens(), puzzle.rules()));
        }
        assert_eq!(as_text(&account_of(&page).parse().unwrap()), as_text(&puzzle));
    }
}

#[test]
fn a_6x6_has_progress_in_color_or_by_hand() {
    let (puzzle, page) = in_boxes(2, 3);
    let solution = Solver::default().solve(&puzzle).unwrap().end().grid().to_string();
    let entry = |(place, (given, solved)): (usize, (char, char))| {
        if given == '.' && place < 14 { solved } else { '.' }
    };
    let progress: String =
        puzzle.givens().to_string().chars().zip(solution.chars()).enumerate().map(entry).collect();
    let (mut screen, mut paper, mut random) = (page.clone(), page, Rng::with_seed(2));
    Pen { color: [40, 90, 220], ..Pen::default() }.fill(&mut screen, &progress);
    BALLPOINT.fill(&mut paper, &progress, &mut random);
    for picture in [screen, photographed(&paper, &mut random)] {
        let read = read(&picture).unwrap();
        assert_eq!((read.givens(), &progress_in(&read)), (puzzle.givens(), &progress));
    }
}

#[test]
fn our_own_small_boards_read_back() {
    for name in ["4x4", "6x6", "8x8"] {
        let first_frame = &images(&animate(solve(name), steps("..1")))[0];
        let read = read(first_frame).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(as_text(&read), as_text(&puzzle(name)));
    }
}

#[test]
fn a_corner_of_a_9x9_is_no_small_board() {
    let whole = printed(EXAMPLE, Pen::default());
    for side in [4, 6, 8] {
        let width = MARGIN + side * CELL + 3;
        refused(&imageops::crop_imm(&whole, 0, 0, width, width).to_image(), "cut off");
    }
}
