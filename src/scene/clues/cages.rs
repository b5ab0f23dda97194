//! Cages: a dashed border just inside their cells, and the total in the top left corner.

use super::{CluePainter, Inked};
use crate::board::{Cell, Cells, Clue, ClueKind};
use crate::scene::color::Color;
use crate::scene::display::Scene;
use crate::scene::font::{Type, Weight};
use crate::scene::plane::Rect;

// In cells.
const INSET: f32 = 0.06;
const TOTAL_SIZE: f32 = 0.25;
const PAST_A_QUADRUPLE: f32 = 0.24;
const DASHES_A_CELL: f32 = 8.0;

/// What stands in the corner of a cage's piece.
struct Corner {
    text: String,
    font: Type,
    area: Rect,
}

impl CluePainter<'_> {
    pub(super) fn cage_borders(&self, scene: &mut Scene) {
        let corners: Vec<Rect> = self
            .of_kind(ClueKind::Cage)
            .flat_map(|cage| self.corners(cage))
            .map(|corner| corner.area)
            .collect();
        for Inked { clue, inks, is_read } in self.of_kind(ClueKind::Cage) {
            let width = self.length(if *is_read { 0.03 } else { 0.022 }).round() as i32;
            for strip in self.cell_layout.border(clue.area(), -self.inset(clue), width) {
                self.dashes(scene, strip, &corners, inks.text);
            }
        }
    }

    pub(super) fn cage_totals(&self, scene: &mut Scene) {
        for cage in self.of_kind(ClueKind::Cage) {
            for Corner { text, font, area } in self.corners(cage) {
                self.fonts.centered(scene, &text, area.center(), font, cage.inks.text);
            }
        }
    }

    /// A region with no total may lie across cages, and then has its border further in.
    fn inset(&self, cage: &Clue) -> i32 {
        let lies_across = || {
            self.of_kind(ClueKind::Cage)
                .any(|other| other.clue.value.is_some() && other.clue.area().meets(cage.area()))
        };
        let inset = self.length(INSET).round() as i32 + self.cell_layout.thin / 2 + self.past_heavy_lines();
        if cage.value.is_none() && lies_across() { 2 * inset } else { inset }
    }

    /// On paper, the lines around boxes reach further into their cells.
    fn past_heavy_lines(&self) -> i32 {
        if self.theme.is_printed { self.cell_layout.thin } else { 0 }
    }

    /// The total. A cage in several pieces has a letter in each of them, to tell whose they are.
    fn corners(&self, cage: &Inked) -> Vec<Corner> {
        let pieces = self.first_cells_of_pieces(cage.clue.area());
        let letter = if pieces.len() > 1 { self.letter_of(cage.clue).to_string() } else { String::new() };
        let total = cage.clue.value.map(|total| total.to_string()).unwrap_or_default();
        let texts = std::iter::once(total + &letter).chain(std::iter::repeat(letter));
        let font = Weight::Bold.at(self.length(TOTAL_SIZE));
        let corner = |(cell, text): (Cell, String)| {
            let Rect { left, top, .. } = self.cell_layout.cell(cell);
            let is_here = |quadruple: &Inked| quadruple.clue.area().iter().last() == Some(cell);
            let indent = if self.of_kind(ClueKind::Quadruple).any(is_here) { PAST_A_QUADRUPLE } else { 0.0 };
            let width = self.fonts.width(&text, font) + self.length(0.05);
            let height = font.cap_height() + self.length(0.07);
            let edge = self.cell_layout.thin + self.past_heavy_lines();
            let area = Rect::sized(
                left + edge + self.length(indent + 0.02) as i32,
                top + edge,
                width as i32,
                height as i32,
            );
            Corner { text, font, area }
        };
        pieces.into_iter().zip(texts).filter(|(_, text)| !text.is_empty()).map(corner).collect()
    }

    fn letter_of(&self, cage: &Clue) -> char {
        let is_earlier = |other: &&Inked| {
            other.clue.cells < cage.cells && self.first_cells_of_pieces(other.clue.area()).len() > 1
        };
        ('a'..='z').cycle().nth(self.of_kind(ClueKind::Cage).filter(is_earlier).count()).unwrap_or('a')
    }

    fn first_cells_of_pieces(&self, mut left: Cells) -> Vec<Cell> {
        let mut firsts = Vec::new();
        while let Some(first) = left.first() {
            firsts.push(first);
            let mut reached = vec![first];
            while let Some(cell) = reached.pop() {
                left.remove(cell);
                reached.extend(
                    self.cell_layout.rules.neighbors(cell).filter(|&neighbor| left.contains(neighbor)),
                );
            }
        }
        firsts
    }

    /// The dashes go by the picture's own pixels, so that those of overlapping strips coincide.
    fn dashes(&self, scene: &mut Scene, strip: Rect, keep_clear: &[Rect], color: Color) {
        let period = (self.cell_layout.unit / DASHES_A_CELL).round().max(4.0) as i32;
        let dash = (period * 3 + 2) / 5;
        let is_level = strip.width() > strip.height();
        let (start, end) = if is_level { (strip.left, strip.right) } else { (strip.top, strip.bottom) };
        for from in (start - start.rem_euclid(period)..end).step_by(period as usize) {
            let to = end.min(from + dash);
            let from = from.max(start);
            let piece = if is_level {
                Rect { left: from, right: to, ..strip }
            } else {
                Rect { top: from, bottom: to, ..strip }
            };
            if keep_clear.iter().all(|area| area.overlap(piece) == 0) {
                scene.rect(piece, color);
            }
        }
    }
}
