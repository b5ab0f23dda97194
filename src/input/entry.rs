//! What a file says of one cell, and how 81 of those make a puzzle.

use std::borrow::Borrow;

use super::InputError;
use crate::board::{Cell, Digit, Digits, Grid, Puzzle};

/// No puzzle with fewer has only one solution.
const FEWEST_GIVENS: usize = 17;

/// A puzzle, or why one could not be read.
pub(super) type Found = Result<Puzzle, InputError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    /// With the character that stands for it.
    Blank(char),
    /// A bare digit: a given, unless the file marks its givens, and then a lone candidate.
    Digit(Digit),
    Given(Digit),
    Placed(Digit),
    Marks(Digits),
}

impl Entry {
    /// A field or a space with nothing in it.
    pub(super) const EMPTY: Self = Self::Blank(' ');

    pub(super) fn of_char(character: char) -> Option<Self> {
        match character {
            '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?' => {
                Some(Self::Blank(character.to_ascii_lowercase()))
            }
            _ => Digit::from_char(character).map(Self::Digit),
        }
    }

    /// A field of a table or a spreadsheet: one cell, nothing, or a number such as `5.0`.
    pub(super) fn of_field(field: &str) -> Option<Self> {
        let field = field.trim_matches([' ', '\t', '"', '\'', '=']);
        let field = ["E+00", "e+00"].iter().find_map(|power| field.strip_suffix(power)).unwrap_or(field);
        let number = field.split_once(['.', ',']).filter(|(whole, zeros)| {
            matches!(whole.as_bytes(), [b'0'..=b'9'])
                && !zeros.is_empty()
                && zeros.bytes().all(|byte| byte == b'0')
        });
        match number.map_or(field, |(whole, _)| whole).as_bytes() {
            [] => Some(Self::EMPTY),
            &[byte] => Self::of_char(byte.into()),
            _ => ["null", "none", "nan", "na", "&nbsp;"]
                .iter()
                .any(|word| field.eq_ignore_ascii_case(word))
                .then_some(Self::EMPTY),
        }
    }

    /// An unbroken run of cells, in which `+` marks a placed digit; or the first thing that is no cell.
    pub(super) fn of_run(run: &str) -> Result<Vec<Self>, char> {
        let (mut entries, mut characters) = (Vec::with_capacity(run.len().min(81)), run.chars());
        while let Some(character) = characters.next() {
            let entry = match character {
                '+' => characters.next().and_then(Digit::from_char).map(Self::Placed),
                _ => Self::of_char(character),
            };
            entries.push(entry.ok_or(character)?);
        }
        Ok(entries)
    }

    pub(super) fn blank(self) -> Option<char> {
        if let Self::Blank(symbol) = self { Some(symbol) } else { None }
    }
}

/// The puzzle that these entries make, in reading order, unless there are not 81 of them.
pub(super) fn puzzle(entries: &[Entry]) -> Found {
    match entries.len() {
        81 => {}
        count @ (16 | 36 | 144 | 256 | 625) => return Err(InputError::other_size(count.isqrt())),
        count => {
            let error = InputError::malformed(format!("this puzzle has {count} cells, not 81"));
            return Err(error.hint("write every blank too; spreadsheets drop a number's leading zeros"));
        }
    }
    let marks_givens = entries.iter().any(|entry| matches!(entry, Entry::Given(_)));
    let (mut givens, mut placed, mut struck) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, &entry) in Cell::all().zip(entries) {
        let mut strike_all_but =
            |marks: Digits| struck.extend((Digits::up_to(9) - marks).iter().map(|digit| cell.with(digit)));
        match entry {
            Entry::Blank(_) => {}
            Entry::Digit(digit) if marks_givens => strike_all_but(Digits::only(digit)),
            Entry::Digit(digit) | Entry::Given(digit) => givens.push(cell.with(digit)),
            Entry::Placed(digit) => placed.push(cell.with(digit)),
            Entry::Marks(marks) => strike_all_but(marks),
        }
    }
    Ok(Puzzle::new(givens.into_iter().collect()).with_progress(placed, struck))
}

/// Whether a grid has all of a puzzle's givens.
pub(super) fn extends(grid: &Grid, givens: &Grid) -> bool {
    givens.digits().all(|given| grid.holds(given)) && givens.digits().count() >= FEWEST_GIVENS
}

/// The puzzle with the progress that a later grid of it shows, if that is what the grid is.
pub(super) fn continued(puzzle: &Puzzle, later: &Puzzle) -> Option<Puzzle> {
    let is_same_puzzle = extends(later.givens(), puzzle.givens());
    let added = later
        .givens()
        .digits()
        .filter(|&digit| !puzzle.givens().holds(digit))
        .chain(later.placed().iter().copied());
    // Its solution is no position to resume from.
    is_same_puzzle.then(|| {
        if is_full(later) {
            puzzle.clone()
        } else {
            puzzle.clone().with_progress(added, later.struck().to_vec())
        }
    })
}

pub(super) fn is_full(puzzle: &Puzzle) -> bool {
    Cell::all().all(|cell| puzzle.givens().get(cell).is_some())
}

/// The puzzles of one record. Beside a puzzle, even a damaged one, a full grid is its solution.
pub(super) fn without_solutions<P: Borrow<Puzzle>>(
    mut record: Vec<Result<P, InputError>>,
) -> Vec<Result<P, InputError>> {
    let is_solution =
        |found: &Result<P, InputError>| found.as_ref().is_ok_and(|puzzle| is_full(puzzle.borrow()));
    if !record.iter().all(is_solution) {
        record.retain(|found| !is_solution(found));
    }
    record
}
