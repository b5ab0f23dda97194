//! A puzzle that is read or made, as the fields of the page's form.

use serde::Serialize;
use sudoku_render::{Generator, Grid, HouseKind, InputError, Puzzle, Puzzles, Solver, Symbols};

use crate::fault::Fault;
use crate::request::Request;

/// An easy puzzle needs at most this level. A harder one needs exactly the level that is asked for.
const EASY: u8 = 2;

/// They mean what those of a [`Request`] do.
#[derive(Default, Serialize)]
pub struct Fields {
    puzzle: String,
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
}

#[derive(Serialize)]
pub struct Reading {
    pub fields: Fields,
    pub notes: Vec<Note>,
    /// What the command says of a picture, beside its grid. It names any doubtful cells as `r1c2`.
    pub remarks: String,
}

pub fn read(bytes: &[u8], name: &str) -> Result<Reading, Fault> {
    let puzzles = Puzzles::new(bytes).any_board();
    let mut puzzles = if name.is_empty() { puzzles } else { puzzles.called(name) };
    let puzzle = match puzzles.next().ok_or_else(Fault::no_puzzle)? {
        Ok(puzzle) => puzzle,
        Err(error) => return best_reading(&error).ok_or_else(|| error.into()),
    };
    let notes = [
        (Note::Picture, puzzle.picture_account().is_some()),
        (Note::SeveralPuzzles, puzzles.next().is_some()),
        (Note::PencilMarks, !puzzle.struck().is_empty()),
        (Note::StoredSteps, puzzle.has_stored_steps()),
    ];
    Ok(Reading {
        fields: fields(&puzzle),
        notes: notes.into_iter().filter(|(_, applies)| *applies).map(|(note, _)| note).collect(),
        remarks: comments(puzzle.picture_account().unwrap_or_default()).collect::<Vec<_>>().join("\n"),
    })
}

pub fn generate(request: &Request, level: u8, seed: u32) -> Result<Reading, Fault> {
    let generator = Generator::new(seed.into()).rules(request.rules()?);
    let generator = if level <= EASY {
        generator.solver(Solver::new().max_level(EASY))
    } else {
        generator.needs(level.to_string().parse().map_err(Fault::choice)?)
    };
    let puzzle = generator.puzzles(1).next().ok_or_else(Fault::no_puzzle)??;
    Ok(Reading { fields: fields(&puzzle), notes: Vec::new(), remarks: String::new() })
}

/// The grid of a picture that was refused, with its doubtful cells empty.
fn best_reading(error: &InputError) -> Option<Reading> {
    let (rows, message) = (error.best_reading()?, error.to_string());
    let symbols = rows.lines().flat_map(|row| row.chars().take_while(|&symbol| symbol != '#'));
    let cells: String = symbols.filter(|&symbol| matches!(symbol, '1'..='9' | '.' | '?')).collect();
    let remarks: Vec<_> = message.lines().take(1).chain(comments(rows)).collect();
    Some(Reading {
        fields: Fields { puzzle: cells.replace('?', "."), boxes: "3x3".to_owned(), ..Fields::default() },
        notes: vec![Note::DoubtfulPicture],
        remarks: remarks.join("\n"),
    })
}

fn comments(rows: &str) -> impl Iterator<Item = &str> {
    rows.lines().filter_map(|row| row.split_once("# ")).map(|(_, comment)| comment)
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
    let (rules, symbols) = (puzzle.rules(), puzzle.symbols());
    let cells: Vec<_> =
        rules.cells().map(|cell| grid.get(cell).map_or(".", |digit| symbols.of(digit))).collect();
    cells.join(if symbols == Symbols::Numbers && rules.size() > 9 { "," } else { "" })
}
