//! Reading pictures: our own frames, and boards that are drawn and distorted here in fonts that the models
//! have not seen.

mod books;
pub mod camera;
mod covers;
pub mod drawing;
mod files;
mod frames;
pub mod hand;
pub mod killers;
mod other_clues;
mod pen;
mod photos;
mod refusals;
mod screens;
mod sizes;

use sudoku_render::image::{ImageFormat, RgbImage};
use sudoku_render::{Format, Input, InputError, Notice, Options, Puzzle, Puzzles, Run, Settings, Solver};

use crate::common::{EXAMPLE, EXAMPLE_SOLVED, animate, file_of, text_of};

fn read_file(file: &[u8]) -> Result<Puzzle, InputError> {
    Puzzles::new(file).next().unwrap()
}

fn read(picture: &RgbImage) -> Result<Puzzle, InputError> {
    read_file(&file_of(picture, ImageFormat::Png))
}

/// What the command says of the first puzzle in a picture.
fn account_of(picture: &RgbImage) -> String {
    let mut options = Options::default();
    options
        .puzzles
        .push(Input::Bytes { name: "a.png".to_owned(), content: file_of(picture, ImageFormat::Png) });
    let (_, notices) = Run::new(options).unwrap().puzzle().unwrap();
    notices.iter().find(|notice| matches!(notice, Notice::Picture { .. })).unwrap().to_string()
}

#[track_caller]
fn givens_in(picture: &RgbImage) -> String {
    read(picture).unwrap_or_else(|error| panic!("{error}")).givens().to_string()
}

#[track_caller]
fn refused(picture: &RgbImage, phrase: &str) -> InputError {
    let error = read(picture).unwrap_err();
    assert!(error.to_string().contains(phrase), "{error}");
    error
}

/// The player's digits, with a dot for every other cell.
fn progress_in(puzzle: &Puzzle) -> String {
    let symbol = |cell| match puzzle.placed().iter().find(|placed| placed.cell() == cell) {
        Some(placed) => placed.digit().to_string(),
        None => ".".to_owned(),
    };
    puzzle.rules().cells().map(symbol).collect()
}

/// The digits of the example's solution in its first so many blanks.
fn entries(count: usize) -> String {
    let mut blanks = 0;
    let entry = |(given, solved): (char, char)| {
        blanks += usize::from(given == '.');
        if given == '.' && blanks <= count { solved } else { '.' }
    };
    EXAMPLE.chars().zip(EXAMPLE_SOLVED.chars()).map(entry).collect()
}

/// The givens, boxes and clues, as a `.prb` file has them.
fn as_text(puzzle: &Puzzle) -> String {
    text_of(&animate(Solver::empty().solve(puzzle).unwrap(), Settings::new()), Format::Prb)
}
