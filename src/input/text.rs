//! The puzzles in a piece of text inside a document, such as a JSON string or a page's prose.

use std::io::Read;

use super::attach::Attacher;
use super::block::{Block, Form};
use super::cut::Cutter;
use super::draft::Found;
use super::lines::{self, Lines};

/// It is not searched for further documents. The puzzles have no line, and errors count from its first.
pub(super) fn puzzles_in(text: &str) -> Vec<Found> {
    let lines: &mut Lines = &mut lines::of_text(text);
    let mut cutter = Cutter::default();
    let mut attacher = Attacher::default();
    while let Some(blocks) = cutter.next(lines) {
        blocks.into_iter().for_each(|block| attacher.add(block));
    }
    // Its puzzle may be in another of the document's values.
    if let Some(map) = attacher.take_only_map() {
        return vec![Ok(map.on_line(None))];
    }
    match lines.failure() {
        Some(error) => attacher.fail(error),
        None => attacher.finish(),
    }
    std::iter::from_fn(|| attacher.pop()).map(|found| found.map(|draft| draft.on_line(None))).collect()
}

/// The same text as blocks, for a document that has more of them elsewhere. They are cut as they are asked for.
pub(super) fn blocks_in(text: impl Read) -> impl Iterator<Item = Block> {
    let mut stream = Some(lines::decoded(text));
    let mut cutter = Cutter::default();
    let cuts = std::iter::from_fn(move || {
        cutter.next(stream.as_mut()?).or_else(|| {
            let lines: &mut Lines = &mut stream.take()?;
            Some(vec![Block::Grid(Err(lines.failure()?), Form::Item)])
        })
    });
    cuts.flatten()
}
