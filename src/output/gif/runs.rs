//! A frame's window as runs of one index, with its unchanged stretches transparent where that saves runs.

use std::ops::Range;

use crate::output::changes::Change;
use crate::raster::{WORD, differences};

/// A shorter stretch is cheaper in its own colors, which the strings around it are likely to have.
const SHORTEST_GAP: usize = 10;
/// Few frames of the usual size have more. Room that is not used costs nothing, and growing does.
const USUAL_MOST_RUNS: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) index: u8,
    pub(super) length: u32,
}

/// Finds runs a word of pixels at a time. It keeps its lists only to spare the allocations.
pub(super) struct RunFinder {
    runs: Vec<Run>,
    /// For the line at hand, the pixels that differ from their left neighbor.
    edges: Vec<u64>,
    /// And the pixels that show an unchanged stretch to be worth leaving out.
    signs: Vec<u64>,
}

impl RunFinder {
    pub(super) fn new() -> Self {
        Self { runs: Vec::with_capacity(USUAL_MOST_RUNS), edges: Vec::new(), signs: Vec::new() }
    }

    /// No run has the index of the one before.
    pub(super) fn find(&mut self, change: &Change, transparent: Option<u8>) -> &mut [Run] {
        self.runs.clear();
        for y in change.window.rows.clone() {
            let pixels = change.picture.canvas.row(y);
            let columns = change.window.columns.clone();
            match transparent {
                Some(index) => self.add_changes(pixels, change.picture.changed.row(y), columns, index),
                None => {
                    self.edges.clear();
                    self.edges.extend((0..pixels.len().div_ceil(WORD)).map(|word| edges_in(pixels, word)));
                    self.add_pixels(pixels, columns);
                }
            }
        }
        &mut self.runs
    }

    fn add_changes(&mut self, pixels: &[u8], changed: &[u64], columns: Range<usize>, transparent: u8) {
        let Some(first) = next_bit(changed, columns.start) else {
            return self.add(transparent, columns.len());
        };
        let end = end_of_bits_before(changed, columns.end - 1);
        self.look_at(pixels, changed, first / WORD..end.div_ceil(WORD));
        // A gap at an end of the line joins that of the next.
        self.add(transparent, first - columns.start);
        let mut added = first;
        let mut searched = first;
        while let Some(sign) = next_bit(&self.signs, searched)
            && sign < end
        {
            let gap = end_of_bits_before(changed, sign)..next_bit(changed, sign).unwrap_or(end);
            searched = gap.end;
            if gap.len() >= SHORTEST_GAP {
                self.add_pixels(pixels, added..gap.start);
                self.add(transparent, gap.len());
                added = gap.end;
            }
        }
        self.add_pixels(pixels, added..end);
        self.add(transparent, columns.end - end);
    }

    /// Finds the edges and the signs in some words of a line. An unchanged stretch is worth leaving out if it
    /// has an edge inside it, or if it covers a whole word.
    fn look_at(&mut self, pixels: &[u8], changed: &[u64], words: Range<usize>) {
        self.edges.resize(words.end, 0);
        self.signs.resize(words.end, 0);
        let mut carried = 0;
        for word in words {
            if changed[word] == 0 {
                self.signs[word] = 1;
            } else {
                let beside_a_change = changed[word] | changed[word] << 1 | carried;
                self.edges[word] = edges_in(pixels, word);
                self.signs[word] = self.edges[word] & !beside_a_change;
            }
            carried = changed[word] >> (WORD - 1);
        }
    }

    /// The columns must not be empty, and their edges must be known.
    fn add_pixels(&mut self, pixels: &[u8], columns: Range<usize>) {
        let first_edge = next_bit(&self.edges, columns.start + 1).unwrap_or(columns.end).min(columns.end);
        self.add(pixels[columns.start], first_edge - columns.start);
        if first_edge == columns.end {
            return;
        }
        let mut start = first_edge;
        for word in start / WORD..columns.end.div_ceil(WORD) {
            let left = word * WORD;
            let before_the_end = u64::MAX >> (left + WORD).saturating_sub(columns.end);
            let after_the_start = if start < left { u64::MAX } else { u64::MAX << (start - left) << 1 };
            let mut edges = self.edges[word] & before_the_end & after_the_start;
            while edges != 0 {
                let edge = left + edges.trailing_zeros() as usize;
                self.runs.push(Run { index: pixels[start], length: (edge - start) as u32 });
                start = edge;
                edges &= edges - 1;
            }
        }
        self.runs.push(Run { index: pixels[start], length: (columns.end - start) as u32 });
    }

    fn add(&mut self, index: u8, length: usize) {
        let length = length as u32;
        match self.runs.last_mut() {
            _ if length == 0 => {}
            Some(last) if last.index == index => last.length += length,
            _ => self.runs.push(Run { index, length }),
        }
    }
}

/// The pixels of one word of a line that differ from their left neighbor.
#[inline(always)]
fn edges_in(pixels: &[u8], word: usize) -> u64 {
    match (word * WORD).checked_sub(1) {
        Some(before) => differences(&pixels[before..], &pixels[before + 1..]),
        None => differences(pixels, &pixels[1..]) << 1,
    }
}

/// The first bit that is set at a place or after it.
#[inline]
fn next_bit(words: &[u64], from: usize) -> Option<usize> {
    let mut word = from / WORD;
    let mut bits = words.get(word)? & u64::MAX << (from % WORD);
    while bits == 0 {
        word += 1;
        bits = *words.get(word)?;
    }
    Some(word * WORD + bits.trailing_zeros() as usize)
}

/// The place just after the last bit that is set at a place or before it. There must be one.
#[inline]
fn end_of_bits_before(words: &[u64], to: usize) -> usize {
    let mut word = to / WORD;
    let mut bits = words[word] & u64::MAX >> (WORD - 1 - to % WORD);
    while bits == 0 {
        word -= 1;
        bits = words[word];
    }
    (word + 1) * WORD - bits.leading_zeros() as usize
}
