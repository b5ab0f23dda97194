//! Reading one input, as the options say.

use std::ffi::OsStr;
use std::io;

use super::failure::Failure;
use crate::board::{Puzzle, Rules, RulesError};
use crate::input::{InputError, Puzzles};
use crate::options::{BoxShape, Input, Options, Rule, Topic};
use crate::solve::{Strategy, Technique};

/// What the output of puzzles that come from no file is called.
pub(super) const NAME_WITHOUT_A_FILE: &str = "sudoku";

/// A larger file is not read twice just to count its puzzles.
const LARGEST_COUNTED: u64 = 16 << 20;

pub(super) type Read = Result<Puzzle, InputError>;

/// What is done with each puzzle, which bears on how its file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Solve,
    Hint,
    Replay,
}

impl Task {
    pub(super) fn of(options: &Options) -> Self {
        if options.hint {
            Self::Hint
        } else if options.replay {
            Self::Replay
        } else {
            Self::Solve
        }
    }
}

/// Whether the run starts from saved progress, by that option or by one that implies it.
pub(super) fn resumes(options: &Options) -> bool {
    options.resume || options.progress.is_some() || Task::of(options) != Task::Solve
}

/// The board that the options describe where there is no file to add them to.
pub(super) fn rules_alone(options: &Options) -> Result<Rules, RulesError> {
    let mut rules = match options.boxes {
        Some(BoxShape { rows, columns }) => Rules::with_boxes(rows, columns)?,
        None => Rules::CLASSIC,
    };
    for rule in &options.rules {
        rules = match rule {
            Rule::Diagonal => rules.with_diagonals(),
            Rule::Windoku => rules.with_windows()?,
            Rule::Clues(kind) => rules.with_clue(*kind),
            Rule::Global(rule) => rules.with_global_rule(*rule),
        };
    }
    let taught = options
        .teach
        .iter()
        .filter_map(|topic| if let Topic::Technique(wanted) = topic { Some(wanted) } else { None });
    let wanted = taught
        .chain(&options.needs)
        .flat_map(|wanted| Technique::all().find(|one| wanted.name_or_level() == one.name()));
    Ok(wanted.fold(rules, |rules, technique| technique.with_what_it_reads(rules)))
}

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// There is none where the puzzles are made.
    pub(super) input: Option<&'a Input>,
    /// Its place among the inputs.
    pub(super) number: usize,
    pub(super) options: &'a Options,
    pub(super) task: Task,
    /// The puzzle whose position it holds, if it holds no puzzle of its own.
    pub(super) position_of: Option<&'a Puzzle>,
}

impl<'a> Source<'a> {
    pub(super) fn all(options: &'a Options) -> Vec<Self> {
        let made = options.puzzles.is_empty().then_some(None);
        let inputs = options.puzzles.iter().map(Some).chain(made);
        inputs
            .enumerate()
            .map(|(number, input)| Self {
                input,
                number,
                options,
                task: Task::of(options),
                position_of: None,
            })
            .collect()
    }

    pub(super) fn puzzles(self) -> Box<dyn Iterator<Item = Read> + Send + 'a> {
        let reader: Box<dyn io::Read + Send> = match self.input {
            None => return Box::new(std::iter::empty()),
            Some(Input::File(path)) => match Puzzles::open(path) {
                Ok(puzzles) => return Box::new(self.prepared(puzzles)),
                Err(error) => return Box::new(std::iter::once(Err(error))),
            },
            Some(Input::Standard) => Box::new(io::stdin()),
            Some(Input::Text(text)) => Box::new(text.as_bytes()),
            Some(Input::Bytes { content, .. }) => Box::new(content.as_slice()),
        };
        Box::new(self.prepared(Puzzles::new(reader).called(self.label())))
    }

    fn prepared<R: io::Read>(self, mut puzzles: Puzzles<R>) -> Puzzles<R> {
        if let Some(BoxShape { rows, columns }) = self.options.boxes {
            puzzles = puzzles.with_boxes(rows, columns);
        }
        for rule in &self.options.rules {
            puzzles = match rule {
                Rule::Diagonal => puzzles.with_diagonals(),
                Rule::Windoku => puzzles.with_windows(),
                Rule::Clues(kind) => puzzles.with_clues_of(*kind),
                Rule::Global(rule) => puzzles.with_global_rule(*rule),
            };
        }
        if let Some(puzzle) = self.position_of {
            return puzzles.for_position_of(puzzle);
        }
        let puzzles = match self.task {
            Task::Solve => puzzles,
            Task::Hint => puzzles.for_hint(),
            Task::Replay => puzzles.for_replay(),
        };
        puzzles.needing_progress(resumes(self.options) && self.options.progress.is_none())
    }

    /// How many puzzles it holds, if it can be read twice and that is quick.
    pub(super) fn quick_count(self) -> Option<u64> {
        let can_count = match self.input? {
            Input::File(path) => {
                path.metadata().is_ok_and(|file| file.is_file() && file.len() < LARGEST_COUNTED)
            }
            Input::Standard => false,
            Input::Text(_) | Input::Bytes { .. } => true,
        };
        can_count.then(|| self.puzzles().count() as u64)
    }

    /// What `{name}` stands for. A stem of only dots would name another folder.
    pub(super) fn name(self) -> &'a OsStr {
        let stem = if let Some(Input::File(path)) = self.input { path.file_stem() } else { None };
        let is_a_name = |stem: &&OsStr| stem.as_encoded_bytes().iter().any(|byte| !b". ".contains(byte));
        stem.filter(is_a_name).unwrap_or(NAME_WITHOUT_A_FILE.as_ref())
    }

    /// How messages refer to it.
    pub(super) fn label(self) -> String {
        match self.input {
            Some(Input::File(path)) => path.display().to_string().replace('\n', "\\n"),
            Some(Input::Standard) => "standard input".to_owned(),
            Some(Input::Text(_)) => "the command line".to_owned(),
            Some(Input::Bytes { name, .. }) if name.is_empty() => "the text".to_owned(),
            Some(Input::Bytes { name, .. }) => name.clone(),
            None => "--generate".to_owned(),
        }
    }

    /// Names one of its puzzles in a failure.
    pub(super) fn blame(self, puzzle: &Puzzle, failure: impl Into<Failure>) -> Failure {
        let mut place = self.label();
        if let Some(line) = puzzle.line() {
            place += &format!(":{line}");
        }
        if puzzle.index() > 1 {
            place += &format!(": puzzle {}", puzzle.index());
        }
        failure.into().at(&place)
    }
}
