//! Telling the user what was read from a picture, or why nothing was.

use super::board::Board;
use super::clues::{Cage, Cages, Foreign};
use super::grid::{Kind, cell_at};
use super::handwriting;
use super::judge::{Accepted, Refusal};
use super::models::digits::Estimate;
use super::transcript::{self, Entry};
use crate::board::{Cell, Clue, HouseKind, PictureReading};
use crate::input::draft::{Draft, Found};
use crate::input::stated::Stated;
use crate::input::{InputError, InputErrorKind};

const TAKE_IT_AGAIN: &str =
    "give a sharp picture with the whole grid in it, or type the grid into a text file";
const UNSURE_ORIGIN: &str = "may be a given or the player's";
const CORRECT_IT: &str = "put these lines into a text file, correct them, and give that instead; \
    write . for a blank, and + before a digit of your own";
const ADD_THE_CLUES: &str = "put these lines into a text file, and add the rules under them, such as \
    Thermometer: r3c1 r3c2 r3c3, Rules: diagonal, or a map of regions; docs/variants.md and docs/boards.md have every form";

/// A board's puzzle, or its refusal. So many other grids were passed over.
pub(super) fn of_board(board: &Board, passed_over: usize) -> Found {
    match &board.verdict {
        Ok(accepted) => Ok(draft_of(accepted, board, passed_over)),
        Err(refusal) => Err(of_refusal(refusal, board)),
    }
}

fn draft_of(accepted: &Accepted, board: &Board, passed_over: usize) -> Draft {
    let layout = &accepted.layout;
    let side = board.mesh().side();
    let entry = |(place, cell): (usize, Cell)| {
        let placed = accepted.placed.iter().find(|placed| placed.cell() == cell);
        match (accepted.givens.get(cell), placed) {
            (Some(given), _) => Entry { symbol: given.to_string(), remark: None },
            (_, Some(placed)) => Entry { symbol: format!("+{}", placed.digit()), remark: None },
            _ if accepted.illegible.contains(&place) => in_doubt(&board.sight.estimates[place]),
            _ => Entry { symbol: ".".to_owned(), remark: None },
        }
    };
    let entries: Vec<_> = layout.rules.cells().enumerate().map(entry).collect();
    let mut lines = vec![transcript::rows(&entries, &layout.rules)];
    lines.extend(layout.cages.iter().map(Clue::line));
    let rows = lines.join("\n");

    let mut draft = Draft::of_givens(accepted.givens);
    if !accepted.illegible.is_empty() {
        let cells = named(&accepted.illegible, side);
        let message = format!("the handwriting in {cells} cannot be read with certainty");
        draft.note(format!("{message}; the printed puzzle is clear"));
        let error = InputError::malformed(message).about(remarks_of(entries, side));
        draft.unclear_progress = Some(error.with_best_reading(rows.clone()).hint(CORRECT_IT));
    }
    let settled = accepted.settled.iter().map(|&place| cell_at(place, side)).collect();
    let remarks = remarks_on(accepted, board, passed_over);
    draft.picture = Some(PictureReading { rows, remarks, settled }.into());
    draft.placed = accepted.placed.clone();
    draft.stated = Stated { boxes: layout.rules.box_shape(), ..Stated::of_clues(layout.cages.clone(), None) };
    draft
}

/// A line for each thing that the user should know of a reading.
fn remarks_on(accepted: &Accepted, board: &Board, passed_over: usize) -> Vec<String> {
    let side = board.mesh().side();
    let mut remarks = Vec::new();
    if !accepted.placed.is_empty() {
        let is_by_hand = !handwriting::of_the_player(&board.sight.estimates, &board.splits).is_empty();
        let how = if is_by_hand { "are handwritten" } else { "look different" };
        remarks.push(format!("+ marks the digits that {how}, and are taken as the player's"));
    }
    if !accepted.of_unsure_origin.is_empty() {
        remarks.push(format!("{UNSURE_ORIGIN}: {}", named(&accepted.of_unsure_origin, side)));
    }
    if !accepted.settled.is_empty() {
        remarks.push(format!("unclear, and settled by the rules: {}", named(&accepted.settled, side)));
    }
    match passed_over {
        0 => {}
        1 => remarks
            .push("a smaller or solved grid is passed over; crop the picture to read that one".to_owned()),
        count => remarks
            .push(format!("{count} smaller or solved grids are passed over; crop the picture to read one")),
    }
    remarks
}

fn of_refusal(refusal: &Refusal, board: &Board) -> InputError {
    let side = board.mesh().side();
    let is_foreign = matches!(refusal, Refusal::Foreign(_));
    let entries: Vec<_> = (0..side * side).map(|place| refused_entry(place, board, is_foreign)).collect();
    let mut lines = vec![transcript::rows(&entries, &board.rules)];
    lines.extend(board.cages.iter().flat_map(|cages| cage_lines(cages, side)));
    let error = cause_of(refusal, board).with_best_reading(lines.join("\n"));
    error.about(remarks_of(entries, side)).hint(if is_foreign { ADD_THE_CLUES } else { CORRECT_IT })
}

fn cause_of(refusal: &Refusal, board: &Board) -> InputError {
    let side = board.mesh().side();
    let as_read = |fault: &str| match board.cages {
        Some(_) => format!("the killer in this picture, as it was read, {fault}"),
        None => format!("the grid in this picture, as it was read, {fault} under the classic rules"),
    };
    InputError::malformed(match refusal {
        Refusal::Doubt => "some cells of this picture cannot be read with certainty".to_owned(),
        Refusal::NoSolution => as_read("has no solution"),
        Refusal::SeveralSolutions => as_read("has several solutions"),
        Refusal::Undecided => as_read("takes too long to check"),
        Refusal::UnclearBoxes => {
            format!("the boxes of the {side}x{side} grid in this picture cannot be made out")
        }
        Refusal::UnclearCages => board.cages.as_ref().map_or_else(String::new, of_unclear_cages),
        Refusal::Foreign(foreign) => return of_foreign(foreign, side),
    })
}

fn of_unclear_cages(cages: &Cages) -> String {
    let sum: u16 = cages.likeliest().iter().filter_map(|cage| Some(cage.totals.first()?.0)).sum();
    let wanted = cages.grand_total();
    let sums =
        if sum == wanted { String::new() } else { format!(": its totals add up to {sum}, not {wanted}") };
    format!("the cages of the killer in this picture cannot be read with certainty{sums}")
}

fn of_foreign(foreign: &Foreign, side: usize) -> InputError {
    let clues = match foreign {
        Foreign::LinesOrSigns(place) => format!("lines, dots or signs, as near {}", cell_at(*place, side)),
        Foreign::Shapes(place) => format!("shapes that fill cells, as at {}", cell_at(*place, side)),
        Foreign::Shaded(HouseKind::Diagonal) => "shaded diagonals".to_owned(),
        Foreign::Shaded(_) => "shaded windows".to_owned(),
        Foreign::ShadedParity => "shaded cells for the even digits".to_owned(),
        Foreign::Regions => "a jigsaw's regions".to_owned(),
    };
    InputError::unsupported(format!(
        "this is a variant, with other clues than are read from a picture: {clues}"
    ))
}

fn refused_entry(place: usize, board: &Board, is_foreign: bool) -> Entry {
    let estimate = &board.sight.estimates[place];
    let is_the_players = estimate.is_written() && !board.splits[0].givens.contains(&place);
    let is_clear =
        if is_the_players { handwriting::is_legible(estimate) } else { estimate.options().len() == 1 };
    match estimate.likeliest() {
        _ if !is_clear || estimate.is_strange() => in_doubt(estimate),
        0 => Entry { symbol: ".".to_owned(), remark: None },
        digit => {
            let plus = if board.splits[0].givens.contains(&place) { "" } else { "+" };
            let of_its_origin = board.splits[0].unsure.contains(&place).then(|| UNSURE_ORIGIN.to_owned());
            let remark = clash_of(place, board).or(of_its_origin).filter(|_| !is_foreign);
            Entry { symbol: format!("{plus}{digit}"), remark }
        }
    }
}

fn in_doubt(estimate: &Estimate) -> Entry {
    let name = |&digit: &usize| if digit == 0 { "blank".to_owned() } else { digit.to_string() };
    let options: Vec<_> = estimate.options().iter().take(3).map(name).collect();
    let remark = match (estimate.is_strange(), estimate.is_written()) {
        (true, true) => "is crossed out, or written over".to_owned(),
        (true, false) => "is hidden, or no digit".to_owned(),
        (false, true) => format!("is written, and may be {}", options.join(" or ")),
        (false, false) => format!("is {}", options.join(" or ")),
    };
    Entry { symbol: "?".to_owned(), remark: Some(remark) }
}

/// The first cell that has the same digit as this one, and shares a house with it.
fn clash_of(place: usize, board: &Board) -> Option<String> {
    let estimates = &board.sight.estimates;
    let cell = |place: usize| cell_at(place, board.mesh().side());
    let digit = estimates[place].likeliest();
    let clashes = |&other: &usize| {
        other != place
            && board.rules.are_peers(cell(place), cell(other))
            && estimates[other].options() == [digit]
    };
    (0..estimates.len()).find(clashes).map(|other| format!("clashes with {}", cell(other)))
}

fn cage_lines(cages: &Cages, side: usize) -> Vec<String> {
    let line = |Cage { places, totals }: Cage| {
        let cells: Vec<_> = places.iter().map(|&place| cell_at(place, side)).collect();
        let values: Vec<_> = totals.iter().take(3).map(|(total, _)| total.to_string()).collect();
        let mut doubts = match totals.len() {
            0 => vec!["it shows no total, or several".to_owned()],
            1 => Vec::new(),
            _ => vec![format!("its total is {}", values.join(" or "))],
        };
        for [one, other] in cages.unclear_borders().filter(|[one, _]| places.contains(one)) {
            doubts.push(format!(
                "the border of {} and {} is unclear",
                cell_at(one, side),
                cell_at(other, side)
            ));
        }
        transcript::cage(totals.first().map(|&(total, _)| total), &cells, &doubts.join("; "))
    };
    cages.likeliest().into_iter().map(line).collect()
}

fn remarks_of(entries: Vec<Entry>, side: usize) -> impl Iterator<Item = (Cell, String)> {
    entries
        .into_iter()
        .enumerate()
        .filter_map(move |(place, entry)| Some((cell_at(place, side), entry.remark?)))
}

fn named(places: &[usize], side: usize) -> String {
    places.iter().map(|&place| cell_at(place, side).to_string()).collect::<Vec<_>>().join(", ")
}

/// Why a picture has no puzzle, by the most grid-like thing in it.
pub(super) fn of_no_puzzle(nearest: Option<&Kind>) -> InputError {
    let no_puzzle = |message| InputError::new(InputErrorKind::NoPuzzle, message).hint(TAKE_IT_AGAIN);
    match nearest {
        Some(Kind::CutOff | Kind::Small { may_be_a_part: true, .. }) => {
            InputError::malformed("the grid is cut off by the edge of this picture").hint(TAKE_IT_AGAIN)
        }
        Some(Kind::OtherSize { columns, rows }) => InputError::unsupported(format!(
            "the grid in this picture is {columns}x{rows}, and only 4x4, 6x6, 8x8 and 9x9 are read from pictures"
        ))
        .hint("type the grid into a text file, from which other sizes are read too"),
        Some(Kind::Whole(_) | Kind::Small { .. }) => {
            no_puzzle("the grid in this picture has too few digits that can be read")
        }
        Some(Kind::Boxes(_) | Kind::Fragment) | None => no_puzzle("found no Sudoku grid in this picture"),
    }
}
