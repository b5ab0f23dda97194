//! Telling the user what was read from a picture, or why nothing was.

use super::model::Glance;
use super::survey::Kind;
use super::verdict::{self, Accepted, Refusal};
use crate::board::{Digit, Grid, PictureReading, Rules};
use crate::input::{InputError, InputErrorKind};

const TAKE_IT_AGAIN: &str =
    "give a sharp picture with the whole grid in it, or type the grid into a text file";
const CORRECT_IT: &str = "put these rows into a text file, correct them, and give that instead; \
    write . for a blank, and + before a digit of your own";

/// The grid as it was read, and a line for each thing that the user should know of it.
pub(super) fn of_accepted(accepted: &Accepted, smaller_grids: usize) -> PictureReading {
    let symbol = |place| {
        let cell = verdict::cell_at(place);
        let placed = accepted.placed.iter().find(|placed| placed.cell() == cell);
        match (accepted.givens.get(cell), placed) {
            (Some(given), _) => given.to_string(),
            (None, Some(placed)) => format!("+{}", placed.digit()),
            (None, None) => ".".to_owned(),
        }
    };
    let mut remarks = Vec::new();
    if !accepted.placed.is_empty() {
        remarks.push("+ marks the digits that look different, and are taken as the player's".to_owned());
    }
    if !accepted.settled.is_empty() {
        let cells: Vec<_> = accepted.settled.iter().map(ToString::to_string).collect();
        remarks.push(format!("unclear, and settled by the rules: {}", cells.join(", ")));
    }
    match smaller_grids {
        0 => {}
        1 => remarks
            .push("a smaller or solved grid is passed over; crop the picture to read that one".to_owned()),
        count => remarks
            .push(format!("{count} smaller or solved grids are passed over; crop the picture to read one")),
    }
    PictureReading { rows: rows(symbol, |_| None), remarks, settled: accepted.settled.clone() }
}

pub(super) fn of_refusal(refusal: Refusal, glances: &[Glance]) -> InputError {
    let has_handwriting = matches!(refusal, Refusal::Handwriting);
    let error = match refusal {
        Refusal::Handwriting => {
            InputError::unsupported("this grid has handwriting, and only printed digits are read")
        }
        Refusal::Doubt => InputError::malformed("some cells of this picture cannot be read with certainty"),
        Refusal::NoSolution => InputError::malformed(
            "the grid in this picture, as it was read, has no solution under the classic rules",
        ),
        Refusal::SeveralSolutions => InputError::malformed(
            "the grid in this picture, as it was read, has several solutions under the classic rules",
        ),
    };
    let doubt = |place: usize| doubt_about(&glances[place], has_handwriting);
    let symbol = |place: usize| match glances[place].likeliest() {
        _ if doubt(place).is_some() => "?".to_owned(),
        0 => ".".to_owned(),
        digit => digit.to_string(),
    };
    let remark = |place| doubt(place).or_else(|| clash_of(place, glances));
    let mut grid = Grid::default();
    for place in (0..81).filter(|&place| doubt(place).is_none()) {
        grid.set(verdict::cell_at(place), Digit::new(glances[place].likeliest() as u8));
    }
    let remarks = (0..81).filter_map(|place| Some((verdict::cell_at(place), remark(place)?)));
    error.about(remarks).with_best_reading(rows(symbol, remark), grid).hint(CORRECT_IT)
}

/// The first cell that has the same digit as this one, and shares a house with it.
fn clash_of(place: usize, glances: &[Glance]) -> Option<String> {
    let digit_at = |place: usize| {
        Some(glances[place].likeliest()).filter(|_| verdict::options(&glances[place]).len() == 1)
    };
    let digit = digit_at(place).filter(|&digit| digit > 0)?;
    let is_a_peer = |other: usize| Rules::CLASSIC.are_peers(verdict::cell_at(place), verdict::cell_at(other));
    let other =
        (0..81).find(|&other| other != place && is_a_peer(other) && digit_at(other) == Some(digit))?;
    Some(format!("clashes with {}", verdict::cell_at(other)))
}

/// What a cell may hold, if that is not clear.
fn doubt_about(glance: &Glance, has_handwriting: bool) -> Option<String> {
    let name = |&digit: &usize| if digit == 0 { "blank".to_owned() } else { digit.to_string() };
    let options: Vec<_> = verdict::options(glance).iter().take(3).map(name).collect();
    if verdict::is_strange(glance) {
        Some("is hidden, or no digit".to_owned())
    } else if has_handwriting && verdict::is_handwritten(glance) {
        Some(format!("is a written {}", options.join(" or ")))
    } else if verdict::is_handwritten(glance) {
        Some(format!("is a blot or {}", options.join(" or ")))
    } else {
        (options.len() > 1).then(|| format!("is {}", options.join(" or ")))
    }
}

/// Nine rows that read back as a puzzle, with any remarks as comments.
fn rows(symbol: impl Fn(usize) -> String, remark: impl Fn(usize) -> Option<String>) -> String {
    let symbols: Vec<_> = (0..81).map(symbol).collect();
    let width = symbols.iter().map(String::len).max().unwrap_or(1);
    let mut lines = Vec::new();
    for row in 0..9 {
        let places = 9 * row..9 * row + 9;
        let cells: Vec<_> =
            symbols[places.clone()].iter().map(|symbol| format!("{symbol:>width$}")).collect();
        let boxes: Vec<_> = cells.chunks(3).map(|cells| cells.join(" ")).collect();
        let remarks: Vec<_> = places
            .filter_map(|place| Some(format!("{} {}", verdict::cell_at(place), remark(place)?)))
            .collect();
        let comment = if remarks.is_empty() { String::new() } else { format!("  # {}", remarks.join("; ")) };
        if row == 3 || row == 6 {
            lines.push(vec!["-".repeat(boxes[0].len()); 3].join("-+-"));
        }
        lines.push(boxes.join(" | ") + &comment);
    }
    lines.join("\n")
}

/// Why a picture has no puzzle, by the most grid-like thing in it.
pub(super) fn of_no_puzzle(nearest: Option<&Kind>) -> InputError {
    let no_puzzle = |message| InputError::new(InputErrorKind::NoPuzzle, message).hint(TAKE_IT_AGAIN);
    match nearest {
        Some(Kind::CutOff) => {
            InputError::malformed("the grid is cut off by the edge of this picture").hint(TAKE_IT_AGAIN)
        }
        Some(Kind::OtherSize { columns, rows }) => InputError::unsupported(format!(
            "the grid in this picture is {columns}x{rows}, and only 9x9 is read from pictures"
        ))
        .hint("type the grid into a text file, from which other sizes are read too"),
        Some(Kind::Whole(_)) => no_puzzle("the grid in this picture has too few digits that can be read"),
        Some(Kind::Boxes(_) | Kind::Fragment) | None => no_puzzle("found no Sudoku grid in this picture"),
    }
}
