//! Arrays in any programming language: cells in brackets, as a list of rows or as one long list.
//!
//! Only the innermost brackets matter. What stands around them, such as types, names and constructors,
//! is passed over.

use crate::board::Rules;
use crate::input::InputError;
use crate::input::block::{Cut, Form};
use crate::input::draft::{Draft, Found};
use crate::input::error::excerpt;
use crate::input::grid_size::GridSize;
use crate::input::lines::{DEEPEST_NESTING, Lines};
use crate::input::plain::code_of;
use crate::input::row::Row;
use crate::input::table::Table;
use crate::sorting::Sort;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const SEPARATORS: [char; 6] = [',', ';', '|', '&', ' ', '\t'];

const SHORTEST_ROW: usize = 4;
const MOST_CELLS: usize = 625;
/// Between rows, there may be so many lines of comments and brackets.
const LONGEST_GAP: usize = 3;
/// A longer list of grids is read in parts.
const MOST_LINES: usize = 1000;

/// The grids of the array that starts in the first line, if one does.
pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    if !lines.line(0)?.contains(OPENERS) {
        return None;
    }
    let mut parser = Parser::default();
    let mut last_useful = 0;
    for place in 0..MOST_LINES {
        let number = lines.number(place);
        let Some(line) = lines.line(place) else { break };
        let code = code_of(line);
        if parser.read_line(number, line, &code)? {
            last_useful = place;
        } else if place > last_useful + LONGEST_GAP || (!parser.is_in_a_list() && !is_filler(&code)) {
            break;
        }
        if !parser.is_in_a_list() && (parser.lists.is_empty() || parser.has_ended(place)) {
            break;
        }
    }
    let found = parser.groups().map(grids).collect::<Option<Vec<_>>>()?.concat();
    (!found.is_empty()).then(|| Cut::of_grids(last_useful + 1, found, Form::Rows))
}

/// Whether a line may stand between two rows.
fn is_filler(code: &str) -> bool {
    !code.contains(char::is_alphanumeric) && !code.contains(CLOSERS)
}

/// The cells within one pair of brackets, as one row for each line that they are on.
#[derive(Default)]
struct List {
    lines: Vec<Row>,
    strangers: usize,
    lists_within: usize,
    /// How many brackets are open around it.
    depth: usize,
    /// Whether the brackets around it closed right after it.
    is_last: bool,
}

impl List {
    fn count(&self) -> usize {
        self.lines.iter().map(|row| row.cells.len()).sum()
    }

    fn may_be_cells(&self) -> bool {
        self.lists_within == 0 && self.strangers <= 2 && self.count() <= MOST_CELLS
    }

    fn row_for(&mut self, line: &Row) -> &mut Row {
        if self.lines.last().is_none_or(|row| row.line != line.line) {
            self.lines.push(line.clone());
        }
        self.lines.last_mut().expect("it has a row for this line")
    }

    fn as_row(&self) -> Row {
        let stranger = self.lines.iter().find_map(|row| row.stranger.clone());
        let cells = self.lines.iter().flat_map(|row| row.cells.clone()).collect();
        Row { cells, stranger, ..self.lines[0].clone() }
    }
}

#[derive(Default)]
struct Parser {
    /// The brackets that are open, the innermost last.
    open: Vec<List>,
    /// The lists of cells that have closed.
    lists: Vec<List>,
    /// The line that is being read, as a row without cells.
    line: Row,
    has_news: bool,
}

impl Parser {
    /// Says whether the line added to a list of cells. There is no answer if this can be no array.
    fn read_line(&mut self, number: u64, text: &str, code: &str) -> Option<bool> {
        self.line = Row { line: number, text: excerpt(text), ..Row::default() };
        // MATLAB's mark for a line that goes on.
        let code = code.trim_end().strip_suffix(" ...").filter(|code| !code.contains('.')).unwrap_or(code);
        let mut rest = code;
        while !rest.is_empty() {
            let (text, after) = rest
                .split_at(rest.find(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)).unwrap_or(rest.len()));
            let bracket = after.chars().next();
            self.read_cells(if bracket.is_some_and(|c| OPENERS.contains(&c)) {
                without_constructor(text)
            } else {
                text
            });
            match bracket {
                Some(bracket) if OPENERS.contains(&bracket) => self.open.push(List::default()),
                Some(_) => self.close(),
                None => {}
            }
            if self.open.len() > DEEPEST_NESTING {
                return None;
            }
            rest = after.get(1..).unwrap_or_default();
        }
        Some(std::mem::take(&mut self.has_news))
    }

    fn read_cells(&mut self, text: &str) {
        // Where some fields are empty, those are the blanks.
        let has_empty_fields = text.replace(' ', "").contains(",,");
        let text = text.replace("' '", "'.'").replace("\" \"", "'.'");
        let separators: &[char] = if has_empty_fields { &[','] } else { &SEPARATORS };
        for word in text.split(separators).filter(|word| has_empty_fields || !word.is_empty()) {
            let is_quoted = word.starts_with(['"', '\'']);
            match GridSize::CLASSIC.run(word.trim_matches(['"', '\''])) {
                Ok(cells) if cells.len() >= SHORTEST_ROW && is_quoted && !self.open.is_empty() => {
                    self.add_list(List {
                        lines: vec![Row { cells, ..self.line.clone() }],
                        ..List::default()
                    });
                }
                _ => self.add_cell(word),
            }
        }
    }

    fn add_cell(&mut self, word: &str) {
        let entry = GridSize::LARGEST.field(without_type(word));
        let Some(list) = self.open.last_mut().filter(|list| list.may_be_cells()) else { return };
        list.row_for(&self.line).push(entry, word);
        list.strangers += usize::from(entry.is_none());
        self.has_news |= entry.is_some();
    }

    fn close(&mut self) {
        match self.open.pop() {
            Some(list) if list.may_be_cells() && list.count() >= SHORTEST_ROW + list.strangers => {
                self.add_list(list)
            }
            // A cell in a wrapper, such as `Some(5)`.
            Some(list) if list.may_be_cells() && list.count() == 1 && list.strangers == 0 => {
                if let Some(outer) = self.open.last_mut() {
                    outer.row_for(&self.line).cells.extend(list.as_row().cells);
                }
            }
            Some(list) if list.lists_within < 2 => {}
            // It held rows, or opened before the first line.
            _ => self.lists.last_mut().into_iter().for_each(|last| last.is_last = true),
        }
    }

    fn add_list(&mut self, list: List) {
        self.open.iter_mut().for_each(|outer| outer.lists_within += 1);
        self.lists.push(List { depth: self.open.len(), ..list });
        self.has_news = true;
    }

    fn is_in_a_list(&self) -> bool {
        self.open.last().is_some_and(List::may_be_cells)
    }

    /// Whether this line is a good place to stop.
    fn has_ended(&self, place: usize) -> bool {
        let Some(last) = self.lists.last() else { return false };
        let is_whole = self.lists.len().is_multiple_of(last.count());
        last.is_last || last.count() > 25 || (is_whole && 2 * place > MOST_LINES)
    }

    /// The lists that stand in the same brackets.
    fn groups(&self) -> impl Iterator<Item = &[List]> {
        self.lists.chunk_by(|list, next| !list.is_last && list.depth == next.depth)
    }
}

/// The text before an opening bracket, without a name that belongs to the bracket, as `vec!` or `new int`.
fn without_constructor(text: &str) -> &str {
    text.trim_end_matches(|c: char| !",;".contains(c))
}

/// A number without the marks of its type, as in `5u8`, `5L` and `5.`.
fn without_type(word: &str) -> &str {
    let (digits, mark) = word.split_at(word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len()));
    let is_a_type = matches!(mark, "." | "L" | "f" | "u" | "usize")
        || mark.trim_start_matches('_').starts_with(['u', 'i']);
    if is_a_type && !digits.is_empty() { digits } else { word }
}

/// The grids that some lists make, unless they seem to be other data.
fn grids(lists: &[List]) -> Option<Vec<Found>> {
    let rows: Vec<Row> = lists.iter().map(List::as_row).collect();
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.order();
    let width = widths[widths.len() / 2];
    let found = if Rules::offers_size(width) && 2 * rows.len() > width {
        let grids = Table { side: width };
        let one = grids.one(&rows);
        if one.is_ok() { vec![one] } else { grids.several(&rows).unwrap_or(vec![one]) }
    } else {
        lists.iter().map(of_one_list).collect::<Option<_>>()?
    };
    // Only of the classic size is a damaged grid likelier than some other table.
    let is_classic = width == 9 || (72..=90).contains(&width);
    let is_meant = |found: &Found| match found {
        Ok(draft) => draft.side() >= 9 || draft.is_convincing(),
        Err(_) => is_classic && rows.iter().any(|row| row.blanks().next().is_some()),
    };
    found.iter().all(is_meant).then_some(found)
}

fn of_one_list(list: &List) -> Option<Found> {
    let all = list.as_row();
    let side = list.lines.len();
    // With a line for each row, a cell too few in one must not make up for a cell too many in another.
    if Rules::offers_size(side) && list.count().abs_diff(side * side) < side {
        return Some(Table { side }.one(&list.lines));
    }
    Some(match &all.stranger {
        Some(stranger) => {
            let row = list.lines.iter().find(|row| row.stranger.is_some())?;
            Err(row.fault(InputError::not_a_cell(stranger, 9)))
        }
        None => {
            Draft::of(&all.cells).map(|draft| draft.on_line(Some(all.line))).map_err(|error| all.fault(error))
        }
    })
}
