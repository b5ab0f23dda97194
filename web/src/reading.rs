//! A puzzle that is read or made, as the page's fields.

use serde::Serialize;
use sudoku_render::{
    Failure, GlobalRule, Grid, HouseKind, Input, InputErrorKind, Notice, Options, Puzzle, Rules, Run, Symbols,
};

use crate::message::{Message, places};
use crate::request::Request;

/// They mean what those of a [`Request`] do.
#[derive(Default, Serialize)]
pub struct Fields {
    pub puzzle: String,
    pub progress: String,
    boxes: String,
    regions: String,
    diagonal: &'static str,
    windoku: &'static str,
    rules: String,
    pub clues: String,
    /// For a picture whose reading must be checked: `grid` or `variant`, and then the cells in doubt. A written one
    /// ends in `w`.
    pub unchecked: String,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub fields: Fields,
    pub notes: Vec<Message>,
    pub is_a_picture: bool,
}

pub fn read(content: Vec<u8>, name: String) -> Result<Reading, Message> {
    let mut options = Options::default();
    options.puzzles.push(Input::Bytes { name, content });
    let (puzzle, notices) = match Run::new(options)?.puzzle() {
        Ok(read) => read,
        Err(failure) => return refused_picture(&failure).ok_or_else(|| failure.into()),
    };
    let mut reading = Reading { fields: fields(&puzzle), ..Reading::default() };
    for notice in &notices {
        match notice {
            Notice::Picture { rows, remarks, settled, .. } => {
                // The page shows the player's digits in a color, and not with a sign.
                let remarks: Vec<_> =
                    remarks.iter().filter(|remark| !remark.starts_with('+')).cloned().collect();
                let word = if puzzle.placed().is_empty() { "note-picture" } else { "note-picture-with-own" };
                let note = Message::new(word, remarks.join("\n"));
                reading.is_a_picture = true;
                if rows.contains('?') {
                    reading.fields.unchecked = to_check("grid", rows);
                } else {
                    reading.notes.push(Message { cells: places(settled), ..note });
                }
            }
            // Of a picture, that is its doubtful handwriting.
            Notice::Unread { .. } if reading.is_a_picture => {}
            Notice::Unread { .. } | Notice::SeveralPuzzles { .. } | Notice::StoredSteps => {
                reading.notes.extend(Message::of_notice(notice));
            }
            _ => {}
        }
    }
    if !puzzle.struck().is_empty() {
        reading.notes.push(Message::new("note-pencil-marks", ""));
    }
    Ok(reading)
}

/// The best reading, with its doubtful cells empty. Its cages stay text, since some may lack a total.
fn refused_picture(failure: &Failure) -> Option<Reading> {
    let error = failure.input_error()?;
    let text = error.best_reading()?;
    let (cages, rows): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.starts_with("Cage"));
    let cages: Vec<_> = cages.iter().filter_map(|line| line.split("  #").next()).collect();
    let puzzle: Puzzle = rows.join("\n").parse().ok()?;
    let unchecked =
        to_check(if error.kind() == InputErrorKind::Unsupported { "variant" } else { "grid" }, text);
    Some(Reading {
        fields: Fields { clues: cages.join(";"), unchecked, ..fields(&puzzle) },
        notes: Vec::new(),
        is_a_picture: true,
    })
}

/// A reason, and the cells that the comments of a picture's text are about.
fn to_check(reason: &str, text: &str) -> String {
    let remarks: Vec<_> =
        text.lines().filter_map(|line| line.split_once("# ")).flat_map(|(_, all)| all.split("; ")).collect();
    let mut names = vec![reason.to_owned()];
    for cell in Rules::CLASSIC.cells() {
        if let Some(remark) = remarks.iter().find(|remark| remark.starts_with(&format!("{cell} "))) {
            let is_written = remark.contains("written");
            names.push(format!("{cell}{}", if is_written { "w" } else { "" }));
        }
    }
    names.join(" ")
}

pub fn generate(request: &Request) -> Result<Reading, Message> {
    let (puzzle, _) = Run::new(request.with("count", "1").new_puzzles()?)?.puzzle()?;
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
        rules: rules.global_rules().map(GlobalRule::name).collect::<Vec<_>>().join(","),
        clues: puzzle.clue_lines().join(";"),
        unchecked: String::new(),
    }
}

fn line(puzzle: &Puzzle, grid: &Grid) -> String {
    let rules = puzzle.rules();
    let symbols = puzzle.symbols();
    let cells: Vec<_> =
        rules.cells().map(|cell| grid.get(cell).map_or(".", |digit| symbols.of(digit))).collect();
    cells.join(if symbols == Symbols::Numbers && rules.size() > 9 { "," } else { "" })
}
