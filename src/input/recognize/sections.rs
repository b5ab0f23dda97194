//! The headings of SadMan's `.sdk`, and its section of pencil marks.

use crate::input::InputError;
use crate::input::block::{Block, Cut, Section};
use crate::input::entry::Glyphs;
use crate::input::grid_size::GridSize;
use crate::input::lines::Lines;
use crate::input::plain::{content, is_empty};

pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let section = match name(lines.line(0)?)?.as_str() {
        "pencilmarks" => return Some(pencil_marks(lines)),
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        "colours" | "colors" => Section::Colors,
        _ => Section::Unknown,
    };
    Some(Cut { lines: 1, blocks: vec![Block::Section(section)] })
}

fn name(line: &str) -> Option<String> {
    let line = content(line);
    let name = line.trim_matches([' ', '\t', '"']).strip_prefix('[')?.strip_suffix(']')?;
    let name = name.replace(' ', "").to_ascii_lowercase();
    // A row of letters in brackets is no heading.
    let is_a_word =
        name.bytes().all(|byte| byte.is_ascii_alphabetic()) && name.contains(|c| c > 'p' && c != 'x');
    is_a_word.then_some(name)
}

fn pencil_marks(lines: &mut Lines) -> Cut {
    const MOST_LINES: usize = 64;
    let mut rows = Vec::new();
    let mut count = 1;
    while count < MOST_LINES
        && let Some(line) = lines.kept(count).filter(|line| name(&line.text).is_none())
    {
        count += 1;
        if !is_empty(&line.text) {
            rows.push(line);
        }
    }
    let side = rows.len();
    let mut marks = Ok(Vec::new());
    for line in rows {
        let field = |field: &str| GridSize::LARGEST.candidates(field.trim_matches([' ', '\t', '"']));
        let row: Option<Vec<Glyphs>> = content(&line.text).split(',').map(field).collect();
        match (&mut marks, row.filter(|row| row.len() == side)) {
            (Ok(all), Some(row)) => all.extend(row),
            (Ok(_), None) => {
                let message =
                    format!("a row of pencil marks needs {side} lists of digits, with commas between");
                marks = Err(InputError::malformed(message).at(line.number, &line.text));
            }
            (Err(_), _) => {}
        }
    }
    Cut { lines: count, blocks: if side == 0 { Vec::new() } else { vec![Block::PencilMarks(marks)] } }
}
