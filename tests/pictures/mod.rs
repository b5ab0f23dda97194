//! Reading pictures: our own frames, and boards that are drawn and distorted here in fonts that the model
//! has not seen.

mod covers;
pub mod drawing;
mod files;
mod frames;
mod photos;
mod refusals;
mod screens;

use std::io::Cursor;

use sudoku_render::image::{ImageFormat, RgbImage};
use sudoku_render::{Input, InputError, Notice, Options, Puzzle, Puzzles, Run};

fn file_of(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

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
