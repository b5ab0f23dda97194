//! A puzzle that is read or made, as the fields of the page's form.

use std::num::NonZeroU64;

use serde::Serialize;
use sudoku_render::{Failure, Grid, HouseKind, Input, Level, Notice, Options, Puzzle, Run, Symbols};

use crate::fault::{Fault, places};
use crate::request::Request;

/// An easy puzzle needs at most this level. A harder one needs exactly the level that is asked for.
const EASY: u8 = 2;

/// They mean what those of a [`Request`] do.
#[derive(Default, Serialize)]
pub struct Fields {
    pub puzzle: String,
    progress: String,
    boxes: String,
    regions: String,
    diagonal: &'static str,
    windoku: &'static str,
}

/// What the user should know of a reading. The page has a sentence in each language for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    Picture,
    /// The reading was refused, and nothing is solved until the user has checked it.
    DoubtfulPicture,
    SeveralPuzzles,
    PencilMarks,
    StoredSteps,
    /// A part of the input is not used.
    Unread,
}

#[derive(Default, Serialize)]
pub struct Reading {
    pub fields: Fields,
    pub notes: Vec<Note>,
    /// What the command says of the first note, in English.
    pub remarks: String,
    /// The cells of a picture that the user should check.
    pub cells: Vec<[u8; 2]>,
}

pub fn read(content: Vec<u8>, name: String) -> Result<Reading, Fault> {
    let mut options = Options::default();
    options.puzzles.push(Input::Bytes { name, content });
    let (puzzle, notices) = match Run::new(options)?.puzzle() {
        Ok(read) => read,
        Err(failure) => return doubtful(&failure).ok_or_else(|| failure.into()),
    };
    if puzzle.rules().is_variant() {
        // The fields have no place for its clues, and without them it would be another puzzle.
        let message =
            format!("this is a {}, which the command solves and this page does not", puzzle.rules());
        return Err(Fault { kind: "unreadable", message, cells: Vec::new() });
    }
    let mut reading = Reading { fields: fields(&puzzle), ..Reading::default() };
    let mut unread = Vec::new();
    for notice in notices {
        match notice {
            Notice::Picture { remarks, settled, .. } => {
                reading.notes.insert(0, Note::Picture);
                reading.remarks = remarks.join("\n");
                reading.cells = places(&settled);
            }
            Notice::SeveralPuzzles { .. } => reading.notes.push(Note::SeveralPuzzles),
            Notice::StoredSteps => reading.notes.push(Note::StoredSteps),
            Notice::Unread { note, .. } => unread.push(note),
            _ => {}
        }
    }
    if !unread.is_empty() {
        reading.notes.insert(0, Note::Unread);
        reading.remarks = unread.join("\n");
    }
    if !puzzle.struck().is_empty() {
        reading.notes.push(Note::PencilMarks);
    }
    Ok(reading)
}

/// The grid of a picture that was refused, with its doubtful cells empty.
fn doubtful(failure: &Failure) -> Option<Reading> {
    Some(Reading {
        fields: fields(&Puzzle::new(*failure.best_grid()?)),
        notes: vec![Note::DoubtfulPicture],
        remarks: failure.reason().to_owned(),
        cells: places(failure.cells()),
    })
}

pub fn generate(request: &Request, level: u8, seed: u32) -> Result<Reading, Fault> {
    let mut options = request.choices()?;
    options.generate = Some(NonZeroU64::MIN);
    options.seed = Some(seed.into());
    if level <= EASY {
        options.max_level = Some(Level(EASY));
    } else {
        options.set("needs", level.to_string())?;
    }
    let (puzzle, _) = Run::new(options)?.puzzle()?;
    Ok(Reading { fields: fields(&puzzle), ..Reading::default() })
}

fn fields(puzzle: &Puzzle) -> Fields {
    let rules = puzzle.rules();
    let flag = |kind| if rules.has(kind) { "1" } else { "" };
    let mut position = *puzzle.givens();
    puzzle.placed().iter().for_each(|placed| position.set(placed.cell(), Some(placed.digit())));
    let houses = rules.cells().flat_map(|cell| rules.houses_of(cell));
    let regions = houses.filter(|house| house.kind() == HouseKind::Region);
    Fields {
        puzzle: line(puzzle, puzzle.givens()),
        progress: if puzzle.placed().is_empty() { String::new() } else { line(puzzle, &position) },
        boxes: rules.box_shape().map(|(rows, columns)| format!("{rows}x{columns}")).unwrap_or_default(),
        regions: regions.map(|region| region.number().to_string()).collect(),
        diagonal: flag(HouseKind::Diagonal),
        windoku: flag(HouseKind::Window),
    }
}

fn line(puzzle: &Puzzle, grid: &Grid) -> String {
    let rules = puzzle.rules();
    let symbols = puzzle.symbols();
    let cells: Vec<_> =
        rules.cells().map(|cell| grid.get(cell).map_or(".", |digit| symbols.of(digit))).collect();
    cells.join(if symbols == Symbols::Numbers && rules.size() > 9 { "," } else { "" })
}
