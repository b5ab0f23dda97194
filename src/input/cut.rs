//! The first pass: cutting text into blocks, by asking each recognizer in turn what starts at the next line.

use super::block::{Block, Cut};
use super::draft::Draft;
use super::line;
use super::lines::Lines;
use super::packed::solo_save;
use super::recognize::{
    array, clue_lines, clue_maps, column, drawing, grid, list, sections, smallest, step, strict,
};

type Recognizer = fn(&mut Lines) -> Option<Cut>;

/// These come first, since a line of theirs can look like a damaged puzzle or a move by itself.
const BEFORE_A_LINE: [Recognizer; 3] = [drawing::read, array::read, list::read];

/// A recognizer that looked so far ahead in vain is not asked again within those lines.
const LONG_LOOK: usize = 32;
/// The last lines that it saw may start something else.
const SEEN_PAST_THE_END: usize = 4;

#[derive(Default)]
pub(super) struct Cutter {
    /// For each of [`BEFORE_A_LINE`], the first line that it is to look at again. This keeps the work in
    /// proportion to the text.
    idle_until: [u64; BEFORE_A_LINE.len()],
}

impl Cutter {
    /// Takes the next lines, and says what they are. There is no answer at the end of the text.
    pub(super) fn next(&mut self, lines: &mut Lines) -> Option<Vec<Block>> {
        let cut = self.recognize(lines)?;
        lines.skip(cut.lines);
        Some(cut.blocks)
    }

    fn recognize(&mut self, lines: &mut Lines) -> Option<Cut> {
        let by_itself: [Recognizer; 4] = [clue_lines::read, clue_maps::read, strict::read, solo_save::read];
        if let Some(cut) = by_itself.iter().find_map(|read| read(lines)) {
            return Some(cut);
        }
        let number = lines.number(0);
        let alone = line::read(lines.line(0)?, number);
        if !is_settled(&alone)
            && let Some(cut) = self.before_a_line(lines)
        {
            return Some(cut);
        }
        let is_prose = alone.iter().all(|block| matches!(block, Block::Prose(_) | Block::Note(_)));
        if is_prose && let Some(cut) = after_a_line(lines) {
            return Some(cut);
        }
        Some(match alone.first() {
            Some(Block::Step(_)) => step::read(lines)?,
            Some(Block::Gap) => Cut { lines: run_of(lines, str::is_empty), blocks: alone },
            Some(Block::Prose(_)) => Cut { lines: run_of(lines, line::is_surely_prose), blocks: alone },
            _ => Cut { lines: 1, blocks: alone },
        })
    }

    fn before_a_line(&mut self, lines: &mut Lines) -> Option<Cut> {
        for (read, idle_until) in BEFORE_A_LINE.iter().zip(&mut self.idle_until) {
            if lines.number(0) < *idle_until {
                continue;
            }
            lines.forget_how_far();
            if let Some(cut) = read(lines) {
                return Some(cut);
            }
            if lines.how_far() > LONG_LOOK {
                *idle_until = lines.number(lines.how_far() - SEEN_PAST_THE_END);
            }
        }
        None
    }
}

/// What a line starts that is prose by itself.
fn after_a_line(lines: &mut Lines) -> Option<Cut> {
    if let Some(cut) = sections::read(lines).or_else(|| column::read(lines)) {
        return Some(cut);
    }
    match smallest::read(lines) {
        Some(cut) if cut.is_mostly_sound() => Some(cut),
        doubtful => grid::read(lines).or(doubtful),
    }
}

/// Whether a line is what it is, whatever lines follow.
fn is_settled(blocks: &[Block]) -> bool {
    let is_clear = |block: &Block| match block {
        Block::Gap | Block::Rules(..) | Block::ColumnOfRules => true,
        Block::Grid(found, _) => found.as_ref().is_ok_and(Draft::is_plausible),
        _ => false,
    };
    !blocks.is_empty() && blocks.iter().all(is_clear)
}

/// The first line and some more after it that change nothing. Skipping those keeps a large wrong file quick.
fn run_of(lines: &mut Lines, is_more: fn(&str) -> bool) -> usize {
    const LONGEST: usize = 1000;
    (1..LONGEST).find(|&place| !lines.line(place).is_some_and(is_more)).unwrap_or(LONGEST)
}
