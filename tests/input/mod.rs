//! The readers, on puzzles written in every supported layout and then roughed up.

mod attaching;
mod boards;
mod collections;
mod documents;
mod hodoku;
mod joined;
mod layouts;
mod links;
mod programs;
mod progress;
mod records;
mod refusals;
mod round_trips;
mod variants;
mod workbooks;

use sudoku_render::{InputError, Puzzle, Puzzles};

fn read(input: impl AsRef<[u8]>) -> Vec<Result<Puzzle, InputError>> {
    Puzzles::new(input.as_ref()).collect()
}

/// The givens of each puzzle, or its error.
fn readings(input: impl AsRef<[u8]>) -> Vec<String> {
    read(input)
        .into_iter()
        .map(|read| read.map_or_else(|error| error.to_string(), |puzzle| puzzle.givens().to_string()))
        .collect()
}
