//! A classic grid exactly as programs write them by the million: on one line, in nine rows, or as our `.prb`.
//! Anything less plain is left to the recognizers that allow for people.

use crate::board::{Cell, Digit, Grid};
use crate::input::block::{Block, Cut, Form};
use crate::input::draft::Draft;
use crate::input::lines::Lines;

const SIDE: usize = 9;

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let mut cells = Cells::default();
    let first = lines.line(0)?;
    let (count, form) = if first.len() >= SIDE * SIDE {
        cells.add(puzzle_of(first)?)?;
        (1, Form::Item)
    } else {
        (rows(lines, &mut cells)?, Form::Rows)
    };
    let draft = Draft::of_givens(cells.grid()?).on_line(Some(lines.number(0)));
    Some(Cut { lines: count, blocks: vec![Block::Grid(Ok(draft), form)] })
}

/// The puzzle in a record that has nothing else but ids, ratings and its solution.
fn puzzle_of(record: &str) -> Option<&str> {
    const LONGEST_ID: usize = 16;
    // A word without a figure may name a rule.
    let is_an_id = |word: &str| {
        let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
        word.len() < LONGEST_ID && is_plain && word.ends_with(|c: char| c.is_ascii_digit())
    };
    let solves = |solution: &str, puzzle: &str| {
        let fits =
            |(digit, given)| matches!(digit, b'1'..=b'9') && (digit == given || b"._0".contains(&given));
        solution.len() == puzzle.len() && solution.bytes().zip(puzzle.bytes()).all(fits)
    };
    let mut words = record.split([',', ' ', '\t']).filter(|word| !word.is_empty() && !is_an_id(word));
    let puzzle = words.next().filter(|word| word.len() == SIDE * SIDE)?;
    words.all(|word| solves(word, puzzle)).then_some(puzzle)
}

/// Reads nine rows, and says how many lines they take, unless more rows may belong with them.
fn rows(lines: &mut Lines, cells: &mut Cells) -> Option<usize> {
    let mut place = 0;
    for row in 1..=SIDE {
        cells.add_row(lines.line(place)?)?;
        place += 1;
        if matches!(row, 3 | 6) && lines.line(place)?.is_empty() {
            place += 1;
        }
    }
    // After an empty line, the next grid must have begun in earnest, or a heading.
    if !lines.line(place).is_some_and(str::is_empty) {
        return None;
    }
    let is_a_heading = lines.line(place + 1)?.starts_with("Step ");
    let is_a_row = |place| lines.line(place).and_then(|line| Cells::default().add_row(line)).is_some();
    (is_a_heading || (place + 1..=place + 3).all(is_a_row)).then_some(place)
}

struct Cells {
    values: [u8; SIDE * SIDE],
    count: usize,
    blank: Option<u8>,
}

impl Default for Cells {
    fn default() -> Self {
        Self { values: [0; SIDE * SIDE], count: 0, blank: None }
    }
}

impl Cells {
    fn add_row(&mut self, line: &str) -> Option<()> {
        match line.as_bytes() {
            [_, _, _, b' ', _, _, _, b' ', _, _, _] => {
                [0, 4, 8].into_iter().try_for_each(|at| self.add(line.get(at..at + 3)?))
            }
            _ if line.len() == SIDE => self.add(line),
            _ => None,
        }
    }

    fn add(&mut self, text: &str) -> Option<()> {
        for byte in text.bytes() {
            self.values[self.count] = match byte {
                b'1'..=b'9' => byte - b'0',
                b'.' | b'_' | b'0' if *self.blank.get_or_insert(byte) == byte => 0,
                _ => return None,
            };
            self.count += 1;
        }
        Some(())
    }

    /// There is none without a digit and a blank, since that may be a border or a list.
    fn grid(&self) -> Option<Grid> {
        let mut grid = Grid::default();
        for (place, &value) in (0..).zip(&self.values) {
            grid.set(Cell::in_lines(place / 9 + 1, place % 9 + 1), Digit::new(value));
        }
        (self.blank.is_some() && self.values != [0; SIDE * SIDE]).then_some(grid)
    }
}
