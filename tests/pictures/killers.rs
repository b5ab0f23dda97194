//! Screenshots of killers.

use sudoku_render::image::{RgbImage, imageops};
use sudoku_render::{Puzzle, Solver, Theme};

use super::drawing::{BLACK, CELL, MARGIN, Pen, WHITE, ruled, shade, stroke};
use super::{account_of, as_text, progress_in, read, refused};
use crate::common::{animate, images, puzzle, solve, steps};

const TINTS: [[u8; 3]; 5] =
    [[255, 250, 170], [200, 240, 200], [205, 215, 255], [255, 205, 220], [235, 235, 235]];

/// Rows and columns count from 0.
struct Cage {
    total: String,
    cells: Vec<(i32, i32)>,
}

impl Cage {
    fn touches(&self, other: &Self) -> bool {
        let are_neighbors =
            |one: &(i32, i32), other: &(i32, i32)| (one.0 - other.0).abs() + (one.1 - other.1).abs() == 1;
        self.cells.iter().any(|one| other.cells.iter().any(|other| are_neighbors(one, other)))
    }
}

fn cages() -> Vec<Cage> {
    let cell = |name: &str| (i32::from(name.as_bytes()[1] - b'1'), i32::from(name.as_bytes()[3] - b'1'));
    let cage = |line: &str| {
        let (total, cells) = line.strip_prefix("Cage ")?.split_once(": ")?;
        Some(Cage { total: total.to_owned(), cells: cells.split(' ').map(cell).collect() })
    };
    as_text(&puzzle("killer")).lines().filter_map(cage).collect()
}

fn write_total(screen: &mut RgbImage, cage: &Cage) {
    let (row, column) = cage.cells[0];
    for (index, digit) in cage.total.chars().enumerate() {
        let right = column as f32 + 0.16 + 0.16 * index as f32;
        Pen { height: 0.21, ..Pen::default() }.write(screen, digit, right, row as f32 + 0.19);
    }
}

fn dashed(cages: &[Cage]) -> RgbImage {
    let mut screen = ruled(9, 3, WHITE, BLACK);
    for cage in cages {
        for &(row, column) in &cage.cells {
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                if !cage.cells.contains(&(row + down, column + right)) {
                    draw_border(&mut screen, (row, column), (down as f32, right as f32), cage);
                }
            }
        }
        write_total(&mut screen, cage);
    }
    screen
}

fn draw_border(screen: &mut RgbImage, (row, column): (i32, i32), (down, right): (f32, f32), cage: &Cage) {
    let within_the_cell = |along: f32| (0.5 + 0.4 * right + along * down, 0.5 + 0.4 * down + along * right);
    let on_the_grid = |(x, y): (f32, f32)| (column as f32 + x, row as f32 + y);
    for start in [-0.38, -0.21, -0.04, 0.13, 0.3] {
        let (from, to) = (within_the_cell(start), within_the_cell(start + 0.07));
        let is_under_the_total = (row, column) == cage.cells[0] && from.0 < 0.48 && from.1 < 0.38;
        if !is_under_the_total {
            stroke(screen, on_the_grid(from), on_the_grid(to), 0.022, [70, 70, 90]);
        }
    }
}

fn tinted(cages: &[Cage]) -> RgbImage {
    let mut screen = ruled(9, 3, WHITE, BLACK);
    let mut tints = Vec::new();
    for cage in cages {
        let is_free = |tint: &[u8; 3]| {
            !cages.iter().zip(&tints).any(|(other, used)| used == tint && cage.touches(other))
        };
        let tint = TINTS.into_iter().find(is_free).unwrap();
        cage.cells
            .iter()
            .for_each(|&(row, column)| shade(&mut screen, row as u32 + 1, column as u32 + 1, tint));
        write_total(&mut screen, cage);
        tints.push(tint);
    }
    screen
}

#[test]
fn dashed_and_tinted_cages_are_read_and_told_as_text() {
    for screen in [dashed(&cages()), tinted(&cages()), imageops::rotate90(&dashed(&cages()))] {
        let read = read(&screen).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(as_text(&read), as_text(&puzzle("killer")));
    }
    assert_eq!(as_text(&account_of(&dashed(&cages())).parse().unwrap()), as_text(&puzzle("killer")));
}

#[test]
fn our_own_killer_reads_back_in_a_light_and_a_dark_theme() {
    for theme in [Theme::default(), Theme::named("dark").unwrap()] {
        let first_frame = &images(&animate(solve("killer"), steps("..1").theme(theme)))[0];
        let read = read(first_frame).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(as_text(&read), as_text(&puzzle("killer")));
    }
}

#[test]
fn colored_digits_are_progress_even_with_a_mistake() {
    let solution = solve("killer").end().grid().to_string();
    let progress = format!("{}{}{}", &solution[1..2], ".".repeat(8), &solution[9..30]) + &".".repeat(51);
    let mut screen = dashed(&cages());
    Pen { color: [40, 90, 220], height: 0.45, ..Pen::default() }.fill(&mut screen, &progress);
    let read = read(&screen).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!((as_text(&read), progress_in(&read)), (as_text(&puzzle("killer")), progress));
    assert_eq!(Solver::default().hint(&read).unwrap().mistakes()[0].candidate().cell().to_string(), "r1c1");
}

/// The first cage has 17 for its 15.
pub fn with_a_wrong_total() -> RgbImage {
    let mut cages = cages();
    cages[0].total = "17".to_owned();
    dashed(&cages)
}

#[test]
fn totals_that_do_not_add_up_are_refused_with_text_to_correct() {
    let error = refused(&with_a_wrong_total(), "add up to 407, not 405");
    let corrected: Puzzle = error.best_reading().unwrap().replacen("Cage 17", "Cage 15", 1).parse().unwrap();
    assert_eq!(as_text(&corrected), as_text(&puzzle("killer")));
}

#[test]
fn a_killer_whose_digits_make_a_classic_is_never_taken_for_one() {
    let nearly_solved = format!(".{}", &solve("killer").end().grid().to_string()[1..]);
    let mut few_cages = dashed(&cages()[..4]);
    Pen { height: 0.45, ..Pen::default() }.fill(&mut few_cages, &nearly_solved);
    let error = refused(&few_cages, "the cages of the killer");
    assert!(error.best_reading().unwrap().contains("Cage 14: r1c3 r1c4 r1c5"), "{error}");
    let uncorrected = error.best_reading().unwrap().parse::<Puzzle>().unwrap_err();
    assert!(uncorrected.to_string().contains("has a ? for its number"), "{uncorrected}");

    let mut all_cages = tinted(&cages());
    Pen { height: 0.45, ..Pen::default() }.fill(&mut all_cages, &nearly_solved);
    assert!(read(&all_cages).unwrap_or_else(|error| panic!("{error}")).rules().is_variant());
}

#[test]
fn a_killer_that_is_cut_off_is_refused() {
    let screen = dashed(&cages());
    refused(&imageops::crop_imm(&screen, 0, 0, screen.width(), MARGIN + 7 * CELL).to_image(), "cut off");
}

#[test]
fn pencil_marks_that_stand_close_in_a_column_are_no_digit() {
    let mut screen = dashed(&cages());
    let small = Pen { height: 0.15, color: [100, 110, 130], ..Pen::default() };
    for place in (1..81).step_by(4) {
        for (digit, down) in [('2', 0.39), ('5', 0.58), ('8', 0.77)].into_iter().take(2 + place % 3 / 2) {
            small.write(&mut screen, digit, (place % 9) as f32 + 0.5, (place / 9) as f32 + down);
        }
    }
    let read = read(&screen).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!((as_text(&read), read.placed()), (as_text(&puzzle("killer")), &[][..]));
}
