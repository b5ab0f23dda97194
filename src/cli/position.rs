//! `--progress`: the user's grid, from a file of its own.

use std::path::Path;

use sudoku_render::Puzzle;

use crate::args::Args;
use crate::failure::Failure;
use crate::selection::Item;
use crate::source::{Source, Task};

pub fn check_usage(args: &Args) -> Result<(), Failure> {
    match &args.progress {
        Some(_) if args.puzzles.len() > 1 => {
            Err(Failure::usage("--progress is the position of one puzzle, but there are several"))
        }
        Some(path) if path.as_os_str() == "-" && args.puzzles.iter().any(|puzzle| puzzle == "-") => {
            Err(Failure::usage("the puzzle and --progress cannot both come from standard input"))
        }
        _ => Ok(()),
    }
}

pub fn added_to<'a>(item: Item<'a>, args: &Args) -> Item<'a> {
    match &args.progress {
        Some(path) => {
            Item { puzzle: item.puzzle.and_then(|puzzle| with_progress(puzzle, path, args)), ..item }
        }
        None => item,
    }
}

fn with_progress(puzzle: Puzzle, path: &Path, args: &Args) -> Result<Puzzle, Failure> {
    let source = Source::new(path.as_os_str(), args.added_rules(), Task::Hint);
    let mut grids = source.puzzles();
    let first = grids.next().ok_or_else(|| Failure::failed(format!("{} is empty", source.label())))?;
    // A second attempt reads as a position that changes the first one's digits.
    let count_apart = || Source::new(path.as_os_str(), args.added_rules(), Task::Solve).quick_count();
    if grids.next().is_some() || (first.is_err() && count_apart() > Some(1)) {
        return Err(Failure::failed(format!(
            "{} holds several grids, but --progress takes one",
            source.label()
        )));
    }
    let position = first?;
    source.show_reading(&position, args.remarks());
    if puzzle.has_progress() {
        args.remarks().note("--progress takes the place of the saved progress in the puzzle's file");
    }
    puzzle.with_position(&position).map_err(|error| Failure::failed(format!("{}: {error}", source.label())))
}
