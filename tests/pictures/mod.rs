//! Reading pictures: our own frames, and boards that are drawn and distorted here in fonts that the model
//! has not seen.

pub mod drawing;
mod files;
mod frames;
mod photos;
mod refusals;
mod screens;

use std::io::Cursor;

use sudoku_render::image::{ImageFormat, RgbImage};
use sudoku_render::{InputError, Puzzle, Puzzles};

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

#[track_caller]
fn givens_in(picture: &RgbImage) -> String {
    read(picture).unwrap_or_else(|error| panic!("{error}")).givens().to_string()
}
