//! Solves a Sudoku as a person would, easiest strategy first, and exports the solve as an animation.
//!
//! ```
//! use sudoku_render::{Animation, Puzzle, Settings, Solver};
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("solve.gif");
//!
//! let puzzle = Puzzle::open("puzzles/example.prb")?;
//! let trace = Solver::new().solve(&puzzle)?;
//! let animation = Animation::new(trace, &Settings::new())?;
//! animation.save(path)?;
//! assert_eq!(animation.frames().len(), 55);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | do anything that the command does | [`Options`], [`Run`], [`Monitor`] |
//! | read puzzles | [`Puzzle::open`], [`str::parse`], [`Puzzles`] |
//! | use other sizes and variants | [`Rules`], [`Symbols`] |
//! | solve one, and read the steps | [`Solver`], [`Trace`], [`Step`] |
//! | add a technique | [`Strategy`], [`Deduction`], [`Evidence`] |
//! | choose the look, the language and the pace | [`Settings`], [`Theme`], [`Language`] |
//! | get pixels | [`Animation::frames`] |
//! | write a file or to a writer | [`Animation::save`], [`Animation::write`], [`Format`] |
//! | compare with a golden file | [`Animation::check`] |
//!
//! A library user can turn off any of the default features: `cli` builds the command, `pictures` and `workbooks`
//! read those, and `documents` writes PDF and PPTX.

#![cfg_attr(
    not(all(feature = "pictures", feature = "workbooks", feature = "documents")),
    allow(dead_code, reason = "some helpers serve only a feature that is off")
)]

#[cfg(test)]
extern crate self as sudoku_render;

mod animation;
mod board;
mod file;
mod generate;
mod golden;
mod input;
mod options;
mod output;
mod parallel;
mod point;
mod progress;
mod raster;
mod run;
mod save;
mod scene;
mod scratch;
mod solve;
mod sorting;
mod speech;
mod storyboard;
mod words;

pub use animation::{Animation, Frame, Paper, PerPage, Settings, SettingsError, Sheet};
pub use board::{
    Board, Candidate, Cell, ClueKind, Digit, GlobalRule, Grid, House, HouseKind, Need, Puzzle, RecordedStep,
    Rules, RulesError, Symbols,
};
pub use generate::{GenerateError, Generator, Requirement};
pub use golden::{CheckError, Difference};
/// The version of the `image` crate that [`Frame::to_image`] uses.
pub use image;
pub use input::{InputError, InputErrorKind, Puzzles};
pub use options::{BoxShape, Input, Level, OptionError, OptionSpec, Options, Rule, Size, Topic};
pub use output::{DestinationError, Format, WriteError};
pub use progress::{Monitor, Progress, Unit};
pub use run::{Failure, FailureKind, Notice, Report, Run, Status};
#[cfg(feature = "wasm-supplied-fonts")]
pub use scene::font::chinese::supply_chinese_fonts;
pub use scene::{Font, FontError, Theme, ThemeError};
pub use scratch::abandon_saves;
pub use solve::{
    Beat, Deduction, Difficulty, Evidence, Grade, Link, Mistake, Order, Outcome, Placement, Role, SolveError,
    Solver, Step, Strategy, Supposition, Technique, Trace, UnknownStrategy, Verdict,
};
pub use storyboard::{Pace, PencilMarks, Plays, StepList, StepRange, StepRangeError, Style};
pub use words::{Language, LanguageError};

/// Any error of this crate, for callers that use `?` across its stages.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read as a puzzle.
    #[error(transparent)]
    Input(#[from] InputError),
    /// A strategy's name is unknown.
    #[error(transparent)]
    Strategy(#[from] UnknownStrategy),
    /// The puzzle was refused.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// A range of steps could not be parsed.
    #[error(transparent)]
    Steps(#[from] StepRangeError),
    /// A theme file cannot be used.
    #[error(transparent)]
    Theme(#[from] ThemeError),
    /// A font file cannot be used.
    #[error(transparent)]
    Font(#[from] FontError),
    /// The settings cannot be drawn.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// A path does not say what to write.
    #[error(transparent)]
    Destination(#[from] DestinationError),
    /// The animation does not match a golden file.
    #[error(transparent)]
    Check(#[from] CheckError),
    /// Writing failed.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// The rules make no board.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// No further puzzle could be made.
    #[error(transparent)]
    Generate(#[from] GenerateError),
    /// A catalog of messages cannot be used.
    #[error(transparent)]
    Language(#[from] LanguageError),
    /// An option cannot be set.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// A run cannot start.
    #[error(transparent)]
    Run(#[from] Failure),
}
