//! The puzzle alone, in a form that reads back the same: its givens, then any regions, further rules and clues.

use std::io::{self, Write};

use super::WriteError;
use crate::animation::Animation;
use crate::board::{Cell, Digit, GlobalRule, Grid, HouseKind, Puzzle};

pub(super) fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let puzzle = animation.trace().puzzle();
    write_grid(puzzle, puzzle.givens(), |_| None, output)?;
    write_rules(puzzle, output)?;
    Ok(writeln!(output)?)
}

/// A grid of the puzzle, with a space between boxes and an empty line between bands. `look` gives the
/// terminal's code for a cell's color, if it has one.
pub(super) fn write_grid(
    puzzle: &Puzzle,
    grid: &Grid,
    look: impl Fn(Cell) -> Option<&'static str>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let (rules, symbols, size) = (puzzle.rules(), puzzle.symbols(), puzzle.rules().size());
    let (box_rows, box_columns) = rules.box_shape().unwrap_or((size, size));
    let width = symbols.of(Digit::at(usize::from(size - 1))).len();
    let (between_cells, between_boxes) = if width == 1 { ("", " ") } else { (" ", " | ") };
    // With no digit among them, rows of underscores would look like borders.
    let blank = if grid.digits().next().is_some() { "_" } else { "." };
    let mut text = String::new();
    for cell in rules.cells() {
        let symbol = grid.get(cell).map_or(blank, |digit| symbols.of(digit));
        text += &" ".repeat(width - symbol.len());
        match look(cell) {
            Some(look) => text += &format!("\x1b[{look}m{symbol}\x1b[0m"),
            None => text += symbol,
        }
        text += match (cell.column() == size, cell.row().is_multiple_of(box_rows) && cell.row() < size) {
            (true, true) => "\n\n",
            (true, false) => "\n",
            _ if cell.column().is_multiple_of(box_columns) => between_boxes,
            _ => between_cells,
        };
    }
    output.write_all(text.as_bytes())
}

/// The lines that go right under the grid. They are a file format, and so in no language's catalog.
pub(super) fn write_rules(puzzle: &Puzzle, output: &mut dyn Write) -> io::Result<()> {
    let rules = puzzle.rules();
    if rules.has(HouseKind::Region) {
        writeln!(output, "Regions:")?;
        for cell in rules.cells() {
            let end = if cell.column() == rules.size() { "\n" } else { "" };
            write!(output, "{}{end}", rules.box_of(cell).number())?;
        }
    }
    let houses = [(HouseKind::Diagonal, "diagonal"), (HouseKind::Window, "windoku")];
    let houses = houses.into_iter().filter(|&(kind, _)| rules.has(kind)).map(|(_, name)| name);
    let names: Vec<&str> = houses.chain(rules.global_rules().map(GlobalRule::name)).collect();
    if !names.is_empty() {
        writeln!(output, "Rules: {}", names.join(", "))?;
    }
    puzzle.clue_lines().iter().try_for_each(|line| writeln!(output, "{line}"))
}
