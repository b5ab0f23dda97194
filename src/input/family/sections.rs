//! SadMan's `.sdk` with sections. Only `[Puzzle]` holds givens, although others look like grids too.

use super::{Reading, pencil_marks};
use crate::board::{Cell, Digits};
use crate::input::entry::Found;
use crate::input::{InputError, scan};

const NAMES: [&str; 5] = ["puzzle", "state", "pencilmarks", "colours", "colors"];
const PUZZLE: usize = 0;
const STATE: usize = 1;
const PENCIL_MARKS: usize = 2;
const OTHER: usize = 3;
/// No section of a puzzle is longer, so nothing beyond this is kept.
const LONGEST: usize = 1 << 16;

#[derive(Default)]
pub(in crate::input) struct Sections {
    current: Option<usize>,
    /// For each section that is used, the line of its heading and its text.
    texts: [(u64, String); OTHER],
}

impl Sections {
    pub(in crate::input) fn is_open(&self) -> bool {
        self.current.is_some()
    }

    /// Takes a line if it is part of a section. The next `[Puzzle]` completes the one before.
    pub(in crate::input) fn read(&mut self, number: u64, line: &str) -> Option<Reading> {
        let heading =
            line.trim_matches([' ', '\t', '"']).strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let Some(name) = heading
            .filter(|name| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' '))
        else {
            if let Some((_, text)) =
                self.texts.get_mut(self.current?).filter(|(_, text)| text.len() < LONGEST)
            {
                text.extend([line, "\n"]);
            }
            return Some(Reading::Prose);
        };
        let known = NAMES.iter().position(|known| name.replace(' ', "").eq_ignore_ascii_case(known));
        let section = known.or(self.current.map(|_| OTHER))?;
        let finished = if section == PUZZLE && self.texts[PUZZLE].0 > 0 { self.finish() } else { Vec::new() };
        self.current = Some(section);
        self.texts.get_mut(section).into_iter().for_each(|text| *text = (number, String::new()));
        Some(Reading::Earlier(finished))
    }

    pub(in crate::input) fn finish(&mut self) -> Vec<Found> {
        let texts = std::mem::take(&mut self.texts);
        let grids = |section: usize| {
            let (heading, text) = &texts[section];
            let grids = if *heading > 0 { scan::embedded(text) } else { Vec::new() };
            grids.into_iter().map(|grid| grid.map_err(|error| error.below(*heading).at(*heading, "")))
        };
        let (mut puzzles, state): (Vec<_>, _) = (grids(PUZZLE).collect(), grids(STATE).next());
        if let Some(first) = puzzles.first_mut() {
            *first = with_progress(first.clone(), state, &texts[PENCIL_MARKS]);
        }
        puzzles
    }
}

fn with_progress(puzzle: Found, state: Option<Found>, (heading, marks): &(u64, String)) -> Found {
    let (puzzle, state) = (puzzle?, state.transpose()?);
    let placed: Vec<_> = state
        .iter()
        .flat_map(|state| state.givens().digits())
        .filter(|&digit| !puzzle.givens().holds(digit))
        .collect();
    let (mut cells, mut struck) = (Cell::all(), Vec::new());
    for (number, line) in (heading + 1..).zip(marks.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let fields =
            line.split(',').map(|field| pencil_marks::candidates(field.trim_matches([' ', '\t', '"'])));
        let row = fields.collect::<Option<Vec<_>>>().filter(|row| row.len() == 9);
        let error = || {
            InputError::malformed("a row of pencil marks needs nine lists of digits, with commas between")
                .at(number, line)
        };
        for (marks, cell) in row.ok_or_else(error)?.into_iter().zip(&mut cells) {
            // A cell without marks is one that the player has not marked yet.
            struck.extend(
                (Digits::up_to(9) - marks).iter().filter(|_| !marks.is_empty()).map(|digit| cell.with(digit)),
            );
        }
    }
    Ok(puzzle.with_progress(placed, struck))
}
