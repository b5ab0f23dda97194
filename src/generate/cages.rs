//! Cutting a solution into a killer's cages.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::random::one_of;
use crate::board::{Cell, Cells, Clue, ClueKind, Grid, Rules};
use crate::sorting::Sort;

pub(super) struct Cutter<'a> {
    pub(super) rules: &'a Rules,
    pub(super) solution: &'a Grid,
    /// How many cells a cage is meant to have. One that is hemmed in has fewer.
    pub(super) sizes: RangeInclusive<u32>,
}

impl Cutter<'_> {
    /// Cages that fill some cells.
    pub(super) fn cut(&self, mut left: Cells, random: &mut Rng) -> Vec<Cells> {
        let mut cages: Vec<Cells> = Vec::new();
        // Starting in the tightest corner leaves few cells stranded.
        while let Some(first) = left.iter().min_by_key(|&cell| (self.around(Cells::only(cell)) & left).len())
        {
            let mut cage = Cells::only(first);
            for _ in 1..random.u32(self.sizes.clone()) {
                let fitting =
                    ((self.around(cage) & left) - cage).iter().filter(|&cell| self.can_join(cell, cage));
                cage |= one_of(fitting, random).into_iter().collect();
            }
            left = left - cage;
            let has_room = |other: &&mut Cells| {
                other.len() < *self.sizes.end() as usize && self.around(**other).contains(first)
            };
            match cages.iter_mut().filter(has_room).find(|other| self.can_join(first, **other)) {
                Some(other) if !cage.has_several() => other.insert(first),
                _ => cages.push(cage),
            }
        }
        cages
    }

    /// The same cages, but for those at and beside a cell, which are cut anew.
    pub(super) fn recut(&self, cages: &[Cells], cell: Cell, random: &mut Rng) -> Vec<Cells> {
        let near = self.around(Cells::only(cell)) | Cells::only(cell);
        let (old, mut kept): (Vec<Cells>, Vec<Cells>) = cages.iter().partition(|cage| cage.meets(near));
        kept.extend(self.cut(old.into_iter().fold(Cells::NONE, |all, cage| all | cage), random));
        kept
    }

    /// The cages as clues, in reading order.
    pub(super) fn clues(&self, cages: &[Cells]) -> Vec<Clue> {
        let clue = |cage: &Cells| {
            let total = cage
                .iter()
                .filter_map(|cell| self.solution.get(cell))
                .map(|digit| u16::from(digit.get()))
                .sum();
            Clue::new(ClueKind::Cage, cage.iter().collect(), Some(total))
        };
        let mut clues: Vec<Clue> = cages.iter().map(clue).collect();
        clues.order_by_key(|clue| clue.cells[0]);
        clues
    }

    fn around(&self, cells: Cells) -> Cells {
        cells.iter().flat_map(|cell| self.rules.neighbors(cell)).collect()
    }

    fn can_join(&self, cell: Cell, cage: Cells) -> bool {
        cage.iter().all(|other| self.solution.get(other) != self.solution.get(cell))
    }
}
