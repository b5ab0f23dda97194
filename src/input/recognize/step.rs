//! A step, with the further lines on which HoDoKu writes the chains of a forcing chain or a Kraken fish.

use crate::input::block::{Block, Cut};
use crate::input::lines::{Line, Lines};
use crate::input::plain::{content, without_comment};
use crate::input::record;

/// No step has more chains, and a text need not be kept whole to be shown.
const MOST_CHAINS: usize = 200;
const LONGEST_TEXT: usize = 1 << 14;

/// The first line is known to be a step.
pub(in crate::input) fn read(lines: &mut Lines) -> Option<Cut> {
    let mut text = without_comment(&content(lines.line(0)?)).to_owned();
    let mut count = 1;
    if record::has_chains(&text) {
        while count <= MOST_CHAINS
            && let Some(chain) = lines.line(count).map(content).filter(|line| record::is_a_chain(line))
        {
            if text.len() < LONGEST_TEXT {
                text.extend(["\n", chain.trim()]);
            }
            count += 1;
        }
    }
    Some(Cut { lines: count, blocks: vec![Block::Step(Line { number: lines.number(0), text: text.into() })] })
}
