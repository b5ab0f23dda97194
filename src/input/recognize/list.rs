//! Lines that list cells by row, column and digit: `113 122`, `1,1,3`, `x(1, 1, 3).` or `grid[0][0] = 3;`.

use crate::input::block::{Block, Cut};
use crate::input::draft::Draft;
use crate::input::grid_size::GridSize;
use crate::input::lines::Lines;
use crate::input::listed::{self, Listed};
use crate::input::plain::code_of;
use crate::input::{InputError, line, record};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// The cells of the largest board, and as many lines of comments.
const LONGEST_LIST: usize = 512;
/// So many lines may stand under one header.
const MOST_LINES: usize = 1 << 20;

/// Where the row, the column and the digit stand among the three numbers of a cell.
#[derive(Clone, Copy)]
struct Order([usize; 3]);

const USUAL_ORDER: Order = Order([0, 1, 2]);

impl Order {
    /// The order in which a header, or a cell's own line, names all three.
    fn named_in(line: &str) -> Option<Self> {
        #[rustfmt::skip]
        const NAMES: [&[&str]; 3] = [
            &["row", "r", "y", "zeile", "fila", "ligne", "行"],
            &["column", "col", "c", "x", "spalte", "columna", "colonne", "列"],
            &["digit", "value", "val", "number", "num", "d", "v", "n", "wert", "zahl", "ziffer", "valor", "valeur", "chiffre", "值", "数字"],
        ];
        let meaning = |word: &str| {
            NAMES.iter().position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        };
        let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let mut meanings: Vec<_> = words.map(meaning).collect();
        let is_a_tables_header =
            meanings.len() == 3 && line.split(SEPARATORS).count() == 3 && !line.contains(char::is_numeric);
        if !is_a_tables_header {
            // Elsewhere, unknown words may stand anywhere among the names.
            meanings.retain(Option::is_some);
            meanings.truncate(3);
        }
        let place_of = |wanted| meanings.iter().position(|&meaning| meaning == wanted);
        let known = [0, 1, 2].map(|name| place_of(Some(name)));
        if known.iter().flatten().count() < 2 {
            return None;
        }
        // In a header, two known names tell what the unknown one means.
        let [row, column, digit] = known.map(|place| place.or(place_of(None)));
        Some(Self([row?, column?, digit?]))
    }
}

/// The list that starts here, or all those that stand under the header that does.
pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    const LONGEST_HEADER: usize = 80;
    let first = lines.line(0)?;
    let may_be_a_header = first.len() < LONGEST_HEADER && !first.contains(|c: char| c.is_ascii_digit());
    let header = if may_be_a_header { Some(Order::named_in(first)?) } else { None };
    let is_a_tables_header = header.is_some() && first.split(SEPARATORS).count() == 3;
    let mut cut = Cut { lines: usize::from(header.is_some()), blocks: Vec::new() };
    while cut.lines < MOST_LINES {
        let is_filled = |&place: &usize| !lines.line(place).is_some_and(|line| is_blank(&code_of(line)));
        let Some(start) = (cut.lines..cut.lines + LONGEST_LIST).find(is_filled) else { break };
        let Some((block, end)) = list_from(lines, start, header.unwrap_or(USUAL_ORDER)) else { break };
        cut.blocks.push(block);
        cut.lines = end;
        if header.is_none() {
            break;
        }
    }
    if cut.blocks.is_empty() && is_a_tables_header {
        let error =
            InputError::malformed("the lines under this header are no puzzle's rows, columns and digits");
        let error = error.hint("write three whole numbers on each line").at(lines.number(0), lines.line(0)?);
        cut.blocks.push(Block::LastResort(Err(error)));
    }
    (!cut.blocks.is_empty()).then_some(cut)
}

/// A spreadsheet's empty row has its separators.
fn is_blank(code: &str) -> bool {
    code.bytes().all(|byte| b" \t,;\"".contains(&byte))
}

/// The list that starts at a place, and the place after it.
fn list_from(lines: &mut Lines, start: usize, order: Order) -> Option<(Block, usize)> {
    let first = code_of(lines.line(start)?);
    // A damaged first line is known by looking like the second.
    let model =
        if cells_in(&first, order).is_some() { first.clone() } else { code_of(lines.line(start + 1)?) };
    if cells_in(&model, order).is_none() || !is_like(&first, &model) {
        return None;
    }
    let are_moves = record::is_moves(&model);
    let Run { list, damaged, end } = run_from(lines, start, &model, order, are_moves);
    let is_in_threes = numbers_in(&model).all(|number| number.len() == 3);
    if is_in_threes && is_a_grid_in_threes(&list) {
        return None;
    }
    let number = lines.number(start);
    let found =
        listed::puzzle(&list).or_else(|| listed::spoiled_by_one(&list).filter(|_| !are_moves).map(Err))?;
    let mut found = found.map(|draft| draft.on_line(Some(number))).map_err(|error| error.at(number, ""));
    if let Some(line) = damaged.and_then(|place| lines.kept(place)) {
        let error = InputError::malformed("this line of the list is not a row, a column and a digit");
        found =
            Err(error.hint("correct it, or start it with # if it is no cell").at(line.number, &line.text));
    }
    let kept = (start..end).filter_map(|place| lines.kept(place));
    let as_moves = kept.flat_map(|one| line::read(&one.text, one.number)).collect();
    Some((Block::List { found, as_moves }, end))
}

/// The lines that go on as a list's do.
struct Run {
    list: Vec<Listed>,
    /// The place of its first line that holds no cells.
    damaged: Option<usize>,
    /// The place after its last line.
    end: usize,
}

/// Reads on while the lines are like `model`, which is a sound one of them.
fn run_from(lines: &mut Lines, start: usize, model: &str, order: Order, are_moves: bool) -> Run {
    let mut list: Vec<Listed> = Vec::new();
    let mut damaged = None;
    // A line with figures that is unlike the others. It is damage only if the list goes on after it.
    let mut odd = None;
    let mut end = start;
    for place in start..start + LONGEST_LIST {
        let Some(code) = lines.line(place).map(code_of) else { break };
        match cells_in(&code, order) {
            _ if is_blank(&code) => {}
            Some(_) if !are_moves && record::is_moves(&code) => break,
            Some(_) if place > end && !is_like(&code, model) => break,
            // A cell that comes again after a gap starts the next puzzle.
            Some(more) if place > end && list.iter().any(|cell| cell.is_in_cell_of(&more[0])) => break,
            Some(more) => {
                list.extend(more);
                damaged = damaged.or(odd.take());
                end = place + 1;
            }
            None if odd.is_none() && is_like(&code, model) => {
                damaged = damaged.or(Some(place));
                end = place + 1;
            }
            None if odd.is_none() && place == end && code.contains(|c: char| c.is_ascii_digit()) => {
                odd = Some(place)
            }
            None => break,
        }
    }
    Run { list, damaged, end }
}

/// Whether a line is one of a list's with a slip of a key or two.
fn is_like(code: &str, model: &str) -> bool {
    let signs = |text: &str| {
        let signs = text.bytes().filter(|byte| byte.is_ascii_graphic() && !byte.is_ascii_digit());
        signs.fold(0_u128, |set, byte| set | 1 << byte)
    };
    let numbers: Vec<_> = numbers_in(code).collect();
    let differences = (signs(code) ^ signs(model)).count_ones();
    // The size of the board may stand over a list, as `9 9`.
    let is_a_size = matches!(numbers[..], [one, other] if one == other) && signs(code) == 0;
    let is_about_as_long = code.trim().len().abs_diff(model.trim().len()) <= 4
        || (numbers.len() > 4 && numbers_in(model).count() > 4);
    let separators = |text: &str| text.matches(SEPARATORS).count();
    let has_the_same_fields =
        separators(model) >= 2 && separators(code) == separators(model) && numbers.len() == 2;
    code == model
        || has_the_same_fields
        || (numbers.len() >= 2 && differences <= 2 && is_about_as_long && !is_a_size)
}

/// The runs of digits in a line, without the zeros that a spreadsheet puts after a point.
fn numbers_in(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|c: char| !c.is_ascii_digit() && c != '.');
    words.flat_map(|word| {
        let whole = word
            .split_once('.')
            .filter(|(whole, zeros)| !whole.is_empty() && zeros.bytes().all(|byte| byte == b'0'));
        whole.map_or(word, |(whole, _)| whole).split('.').filter(|number| !number.is_empty())
    })
}

/// The list of a line, if it holds some and no other numbers. A removal or a reason is none.
fn cells_in(code: &str, order: Order) -> Option<Vec<Listed>> {
    let numbers: Vec<_> = numbers_in(code).collect();
    let openings = code.matches(['(', '[', '{']).count().max(code.matches('=').count());
    let values: Vec<u8> = if numbers.iter().all(|number| number.len() == 3 && !number.ends_with('0')) {
        numbers.concat().bytes().map(|digit| digit - b'0').collect()
    } else if numbers.len() == 3 || numbers.len() <= 3 * openings {
        numbers
            .iter()
            .map(|number| number.parse().ok().filter(|&value| value <= 16))
            .collect::<Option<_>>()?
    } else {
        return None;
    };
    let (triples, rest) = values.as_chunks();
    if triples.is_empty() || !rest.is_empty() || record::removes(code) {
        return None;
    }
    let Order(places) = Order::named_in(code).unwrap_or(order);
    let cell = |triple: &[u8; 3]| {
        let [row, column, digit] = places.map(|place| triple[place]);
        Listed { row, column, digit, is_given: true }
    };
    Some(triples.iter().map(cell).collect())
}

/// Whether the numbers are rather the 81 cells of a grid, written in groups of three.
fn is_a_grid_in_threes(list: &[Listed]) -> bool {
    let digits: String =
        list.iter().map(|cell| format!("{}{}{}", cell.row, cell.column, cell.digit)).collect();
    let is_a_grid = |cells: &[_]| Draft::of(cells).is_ok_and(|draft| draft.is_convincing());
    GridSize::CLASSIC.run(&digits).is_ok_and(|cells| cells.chunks_exact(81).any(is_a_grid))
}
