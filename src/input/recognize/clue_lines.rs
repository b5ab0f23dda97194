//! A variant's clues, one to a line: `Cage 15: r1c1 r1c2` as we write them, or `15 = (0,0) + (0,1)`.

use crate::board::{Cell, Clue, ClueKind, Digit, LARGEST_SIZE, MOST_CLUES};
use crate::input::InputError;
use crate::input::block::{Block, Cut};
use crate::input::error::excerpt;
use crate::input::lines::Lines;
use crate::input::plain::{content, without_comment};
use crate::input::stated::Stated;

const BETWEEN_CELLS: [char; 7] = [' ', '\t', ',', ';', '+', '-', '>'];

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let mut stated = Stated::default();
    let mut count = 0;
    let mut are_numbered_from_zero = None;
    if !lines.line(0).is_some_and(may_be_a_clue) {
        return None;
    }
    let precedes_a_clue =
        lines.line(1).is_some_and(|next| split(without_comment(&content(next)), false).is_some());
    while count <= MOST_CLUES
        && let Some(line) = lines.kept(count).filter(|line| may_be_a_clue(&line.text))
    {
        let plain = content(&line.text);
        let is_among_clues = count > 0 || precedes_a_clue;
        let Some((head, cells)) = split(without_comment(&plain), is_among_clues) else { break };
        let is_from_zero =
            cells.starts_with('(') && *are_numbered_from_zero.get_or_insert_with(|| has_a_zero(lines));
        match head.and_then(|head| clue(head, cells, is_from_zero)) {
            Ok(clue) => stated.clues.push((clue, Some(line.number))),
            Err(error) => _ = stated.refusal.get_or_insert(error.at(line.number, &line.text)),
        }
        count += 1;
    }
    (count > 0).then(|| Cut { lines: count, blocks: vec![Block::Clues(stated)] })
}

/// A quick look, since it is taken at every line of a collection.
fn may_be_a_clue(line: &str) -> bool {
    line.contains([':', '=', '：'])
}

/// The kind and the numbers that a line starts with, and its cells.
fn split(line: &str, is_among_clues: bool) -> Option<(Result<Head<'_>, InputError>, &str)> {
    let (head, cells) = line.split_once([':', '='])?;
    let cells = cells.trim();
    let first = cells.split(BETWEEN_CELLS).next()?;
    let starts_with_a_cell = cells.starts_with('(') || numbers_of(first).is_some();
    let head = head.trim().trim_start_matches(['-', '*', ' ']);
    let (written_name, numbers) =
        head.split_at(head.find(|c: char| c.is_ascii_digit()).unwrap_or(head.len()));
    // `3: r1c1 = 5` is a numbered move.
    if !starts_with_a_cell
        || cells.contains(['=', '<', ':'])
        || !numbers.chars().all(|c| c.is_ascii_digit() || " ,".contains(c))
    {
        return None;
    }
    let name = written_name.trim().to_ascii_lowercase().replace([' ', '_'], "-");
    let has_only_cells = cells.split(BETWEEN_CELLS).all(|word| word.is_empty() || numbers_of(word).is_some());
    let (kind, value) = match name.as_str() {
        "" if !numbers.is_empty()
            && (has_only_cells || cells.contains(") + (") || cells.contains(")+(") || is_one_pair(cells)) =>
        {
            (ClueKind::Cage, None)
        }
        "killer" | "region" | "extra-region" => (ClueKind::Cage, None),
        "thermo" => (ClueKind::Thermometer, None),
        "whispers" | "german-whisper" => (ClueKind::Whisper, None),
        "between-line" => (ClueKind::Between, None),
        "x" if has_only_cells => (ClueKind::Xv, Some(10)),
        "v" if has_only_cells => (ClueKind::Xv, Some(5)),
        name => match ClueKind::named(name) {
            Some(kind) => (kind, None),
            // Among clues, such a line is one too, however it is misspelled. Elsewhere it may be a remark.
            None if has_only_cells && (is_among_clues || Stated::named(name).is_some()) => {
                return Some((Err(InputError::variant(written_name.trim())), cells));
            }
            None => return None,
        },
    };
    Some((Ok(Head { kind, value, numbers }), cells))
}

struct Head<'a> {
    kind: ClueKind,
    /// What its name implies.
    value: Option<u16>,
    numbers: &'a str,
}

fn is_one_pair(cells: &str) -> bool {
    cells.ends_with(')') && cells.matches(',').count() == 1
}

/// The row and the column of `r1c2`.
fn numbers_of(name: &str) -> Option<[u32; 2]> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

/// Whether any pair in the coming equations has a 0.
fn has_a_zero(lines: &mut Lines) -> bool {
    let run = (0..MOST_CLUES)
        .map_while(|place| Some(lines.line(place).filter(|line| line.contains('('))?.replace(' ', "")));
    run.into_iter().any(|line| line.contains("(0,") || line.contains(",0)"))
}

fn clue(Head { kind, value, numbers }: Head, cells: &str, is_from_zero: bool) -> Result<Clue, InputError> {
    let cells = if cells.starts_with('(') { pairs(cells, is_from_zero)? } else { names(cells)? };
    let words = numbers.split([' ', ',']).filter(|word| !word.is_empty());
    let numbers: Vec<u16> = words.map(|word| word.parse().unwrap_or(u16::MAX)).collect();
    let mut clue = Clue::new(kind, cells, value);
    match numbers[..] {
        [] => {}
        _ if kind == ClueKind::Quadruple => {
            let digit = |&number: &u16| {
                Some(Digit::at(usize::from(number).checked_sub(1).filter(|&index| index < LARGEST_SIZE)?))
            };
            let digits = numbers.iter().map(digit).collect::<Option<_>>();
            clue.digits = digits.ok_or_else(|| {
                InputError::malformed(format!("{clue} needs digits, with spaces between them"))
            })?;
        }
        [number] if kind.takes_a_value() => clue.value = Some(number),
        _ => return Err(InputError::malformed(format!("{clue} has too many numbers before its cells"))),
    }
    Ok(clue)
}

fn names(text: &str) -> Result<Vec<Cell>, InputError> {
    let words = text.split(BETWEEN_CELLS).filter(|word| !word.is_empty());
    words.map(|word| cell(word, numbers_of(word))).collect()
}

fn pairs(text: &str, is_from_zero: bool) -> Result<Vec<Cell>, InputError> {
    let numbers = |pair: &str| {
        let (row, column) = pair.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        let number = |text: &str| text.trim().parse::<u32>().ok()?.checked_add(is_from_zero.into());
        Some([number(row)?, number(column)?])
    };
    text.split('+').map(str::trim).map(|pair| cell(pair, numbers(pair))).collect()
}

fn cell(word: &str, numbers: Option<[u32; 2]>) -> Result<Cell, InputError> {
    match numbers.filter(|numbers| numbers.iter().all(|&line| (1..=LARGEST_SIZE as u32).contains(&line))) {
        Some([row, column]) => Ok(Cell::in_lines(row as u8, column as u8)),
        None => Err(InputError::malformed(format!("{:?} is no cell", excerpt(word)))
            .hint("write each cell of a clue in full, such as r1c2")),
    }
}
