//! The options that cannot go together.

use super::value::Value;
use super::{Input, OptionError, Options, Topic};
use crate::solve::Grade;
use crate::storyboard::Style;

/// Each option, and those that it excludes.
const EXCLUSIONS: [(&str, &[&str]); 10] = [
    ("book", &["lesson", "slides", "teach", "steps", "hint", "replay", "resume", "progress", "check"]),
    ("lesson", &["teach", "hint", "replay", "ask", "sheet"]),
    ("slides", &["hint", "replay", "ask", "sheet"]),
    ("teach", &["hint", "replay", "ask", "sheet", "steps"]),
    ("hint", &["replay"]),
    ("duration", &["delay"]),
    ("progress", &["replay", "all"]),
    ("generate", &["index", "replay", "progress"]),
    ("sheet", &["hint", "replay", "check"]),
    ("index", &["all"]),
];

impl Options {
    pub(crate) fn check_together(&self) -> Result<(), OptionError> {
        let given: Vec<_> = self.given().collect();
        for (one, excluded) in EXCLUSIONS.iter().filter(|(one, _)| given.contains(one)) {
            if let Some(other) = excluded.iter().find(|other| given.contains(other)) {
                return Err(OptionError(format!("--{one} cannot be used with --{other}")));
            }
        }
        self.other_conflict().map_or(Ok(()), |message| Err(OptionError(message.to_owned())))
    }

    fn other_conflict(&self) -> Option<&'static str> {
        let generates = self.generate.is_some();
        let makes_puzzles = generates || self.makes_examples();
        if !self.grade.is_empty() && self.puzzles.iter().any(is_a_stray::<Grade>) {
            Some("--grade takes one list, with commas and no spaces, such as easy,hard")
        } else if generates && !self.puzzles.is_empty() {
            Some("--generate cannot be used with a PUZZLE")
        } else if !self.teach.is_empty() && self.style == Some(Style::Plain) {
            Some("--teach cannot be used with --style plain, which draws no reasons")
        } else if !self.teach.is_empty() && self.puzzles.iter().any(is_a_stray::<Topic>) {
            Some("--teach takes one list, with commas and no spaces, such as 1,2,3")
        } else if self.makes_examples()
            && (self.needs.is_some()
                || !self.grade.is_empty()
                || self.progress.is_some()
                || self.index.is_some())
        {
            Some("--needs, --grade, --progress and --index need a PUZZLE")
        } else if !generates && self.givens.is_some() {
            Some("--givens needs --generate")
        } else if !makes_puzzles && self.seed.is_some() {
            Some("--seed needs --generate, or --teach with no PUZZLE")
        } else if !makes_puzzles && self.puzzles.is_empty() && self.is_for_print() {
            Some("no PUZZLE is given\nhint: name some, or make new ones with --generate N")
        } else if !makes_puzzles && self.puzzles.is_empty() {
            Some("no PUZZLE is given\nhint: try sudoku-render puzzle.txt -o solve.gif, or -h for more")
        } else if self.progress.is_some() && self.puzzles.len() > 1 {
            Some("--progress is the position of one puzzle, but there are several")
        } else if self.progress == Some(Input::Standard) && self.puzzles.contains(&Input::Standard) {
            Some("the puzzle and --progress cannot both come from standard input")
        } else if self.format.is_some() && self.output.len() > 1 {
            Some("-f cannot go with several -o\nhint: give each path its format's extension")
        } else {
            None
        }
    }
}

/// Whether a space has parted it from an option's list.
fn is_a_stray<T: Value>(input: &Input) -> bool {
    let Some(path) = input.file().filter(|path| !path.exists()) else { return false };
    T::parse(path.to_string_lossy().trim_matches(',').as_ref()).is_ok()
}
