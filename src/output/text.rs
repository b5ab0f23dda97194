//! The board in the .prb format, at the start and after every step.

use std::io::{self, Write};

use super::WriteError;
use super::format::{Encoder, Spec};
use crate::animation::Animation;
use crate::board::Cell;
use crate::solve::Trace;
use crate::solve::words::counted;
use crate::storyboard::{self, Script, View};

pub(super) const SPEC: Spec = Spec {
    name: "text",
    extension: "txt",
    is_binary: false,
    is_timed: false,
    encoder: Encoder::Whole(write),
};

const BOLD: &str = "1";
/// The terminal's own colors nearest to the levels', since they suit its background.
const LEVEL_COLORS: [&str; 7] = ["94", "31", "35", "33", "36", "95", "32"];

fn write(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let (trace, settings) = (animation.trace(), animation.settings());
    settings.title.iter().try_for_each(|title| writeln!(output, "{title}\n"))?;
    let mut shown = None;
    for moment in storyboard::moments(trace, Script { steps: settings.script.steps, ..Script::default() }) {
        // The closing moment repeats the last step's board.
        if shown.replace(moment.step) != Some(moment.step) {
            match moment.step.checked_sub(1).map(|index| &trace.steps()[index]) {
                Some(step) => writeln!(output, "Step {}, {}: {}", moment.step, step.strategy(), step.text())?,
                None => writeln!(
                    output,
                    "Step 0, start: {} to fill.",
                    counted(trace.start().empty().len(), "cell")
                )?,
            }
            write_board(trace, moment.step, settings.terminal_colors, output)?;
        }
        if moment.view == View::Closing && !trace.is_solved() {
            let left = counted(trace.end().empty().len(), "cell");
            writeln!(output, "Stuck: the chosen strategies find nothing more, with {left} still empty.\n")?;
        }
    }
    Ok(())
}

fn write_board(trace: &Trace, steps: usize, in_color: bool, output: &mut dyn Write) -> io::Result<()> {
    let mut looks = [None; 81];
    if in_color {
        trace.givens().digits().for_each(|given| looks[given.cell().index()] = Some(BOLD));
        for placed in trace.steps()[..steps].iter().flat_map(|step| step.placements()) {
            looks[placed.cell().index()] = Some(LEVEL_COLORS[usize::from(placed.level() - 1)]);
        }
    }
    let mut text = String::new();
    for cell in Cell::all() {
        let character = trace.board_after(steps).grid().get(cell).map_or('_', |digit| digit.to_char());
        match looks[cell.index()] {
            Some(look) => text += &format!("\x1b[{look}m{character}\x1b[0m"),
            None => text.push(character),
        }
        text += match (cell.row() % 3, cell.column()) {
            (0, 9) => "\n\n",
            (_, 9) => "\n",
            (_, 3 | 6) => " ",
            _ => "",
        };
    }
    output.write_all(text.as_bytes())
}
