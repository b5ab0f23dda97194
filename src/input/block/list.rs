//! Lines that list cells by row, column and digit: `113 122`, `1,1,3`, `x(1, 1, 3).` or `grid[0][0] = 3;`.

use std::io::Read;

use super::{Block, code_of};
use crate::input::InputError;
use crate::input::clues::{self, Clue};
use crate::input::draft::Draft;
use crate::input::shape::Shape;
use crate::input::text::Lookahead;

/// The cells of the largest board, and as many lines of comments.
const MOST_LINES: usize = 512;

/// Where the row, the column and the digit stand among the three numbers of a cell.
#[derive(Clone, Copy)]
pub(in crate::input) struct Order([usize; 3]);

impl Default for Order {
    fn default() -> Self {
        Self([0, 1, 2])
    }
}

impl Order {
    /// The order in which a header, or a cell's own line, names all three.
    pub(in crate::input) fn named_in(line: &str) -> Option<Self> {
        const NAMES: [&[&str]; 3] = [
            &["row", "r", "y"],
            &["column", "col", "c", "x"],
            &["digit", "value", "val", "number", "num", "d", "v", "n"],
        ];
        let meaning = |word: &str| {
            NAMES.iter().position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        };
        let meanings: Vec<_> = line.split(|c: char| !c.is_alphabetic()).filter_map(meaning).take(3).collect();
        let place = |wanted| meanings.iter().position(|&meaning| meaning == wanted);
        Some(Self([place(0)?, place(1)?, place(2)?]))
    }
}

/// The puzzle whose list starts in the first line, if one does.
pub(in crate::input) fn read(lines: &mut Lookahead<impl Read>, order: Order) -> Option<Block> {
    let first = code_of(lines.line(0)?);
    // A damaged line at either end of the list is known by looking like the others.
    let frame = frame_of(&first);
    let is_like_the_first = |code: &str| !frame.is_empty() && frame_of(code) == frame;
    let (mut clues, mut fault) = match clues_in(&first, order) {
        Some(clues) => (clues, None),
        None if first.contains(|c: char| c.is_ascii_digit())
            && is_like_the_first(&code_of(lines.line(1)?)) =>
        {
            (Vec::new(), Some(not_a_clue(0, lines.line(0)?)))
        }
        None => return None,
    };
    let (mut count, mut odd_line) = (1, None);
    for place in 1..MOST_LINES {
        let Some(line) = lines.line(place) else { break };
        let code = code_of(line);
        match clues_in(&code, order) {
            // A cell that comes again after a gap starts the next puzzle.
            Some(more) if place > count && clues.iter().any(|clue| clue.is_in_cell_of(&more[0])) => break,
            Some(more) => {
                clues.extend(more);
                (count, fault) = (place + 1, fault.or(odd_line.take()));
            }
            None if code.trim().is_empty() => {}
            None if clues.is_empty() => return None,
            None if place == count && is_like_the_first(&code) => {
                (count, fault) = (place + 1, fault.or(Some(not_a_clue(place, line))));
            }
            None if odd_line.is_none() && code.contains(|c: char| c.is_ascii_digit()) => {
                odd_line = Some(not_a_clue(place, line));
            }
            None => break,
        }
    }
    if is_a_grid_in_threes(&clues) {
        return None;
    }
    let found = clues::puzzle(&clues)?.map(|draft| draft.on_line(Some(0)));
    let found = found.map_err(|error| error.at(0, ""));
    Some(Block { lines: count, found: vec![fault.map_or(found, Err)] })
}

fn not_a_clue(place: usize, line: &str) -> InputError {
    InputError::malformed("this line of the list is not a row, a column and a digit").at(place as u64, line)
}

/// What a line has around its numbers.
fn frame_of(code: &str) -> String {
    code.chars().filter(|c| !c.is_ascii_digit() && !c.is_whitespace()).collect()
}

/// The clues of a line, if it holds some and no other numbers.
fn clues_in(code: &str, order: Order) -> Option<Vec<Clue>> {
    let numbers: Vec<_> = code.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).collect();
    let brackets = code.matches(['(', '[', '{']).count();
    let values: Vec<u8> = if numbers.iter().all(|number| number.len() == 3 && !number.ends_with('0')) {
        numbers.concat().bytes().map(|digit| digit - b'0').collect()
    } else if numbers.len() == 3 || numbers.len() <= 3 * brackets.max(code.matches('=').count()) {
        numbers
            .iter()
            .map(|number| number.parse().ok().filter(|&value| value <= 16))
            .collect::<Option<_>>()?
    } else {
        return None;
    };
    let (triples, rest) = values.as_chunks();
    let Order(places) = Order::named_in(code).unwrap_or(order);
    let clue = |triple: &[u8; 3]| {
        let [row, column, digit] = places.map(|place| triple[place]);
        Clue { row, column, digit, is_given: true }
    };
    (!triples.is_empty() && rest.is_empty()).then(|| triples.iter().map(clue).collect())
}

/// Whether the numbers are rather the 81 cells of a grid, written in groups of three.
fn is_a_grid_in_threes(clues: &[Clue]) -> bool {
    let digits: String =
        clues.iter().map(|clue| format!("{}{}{}", clue.row, clue.column, clue.digit)).collect();
    let is_a_grid =
        |cells: &[_]| Draft::of(cells).is_ok_and(|draft| draft.is_plausible() || draft.as_map().is_some());
    Shape::CLASSIC.run(&digits).is_ok_and(|cells| cells.chunks_exact(81).any(is_a_grid))
}
