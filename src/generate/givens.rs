//! A solution, and which of its digits are given. They come and go in pairs, opposite across the center.

use fastrand::Rng;

use super::filler::{Filler, Filling};
use super::random::shuffle;
use crate::board::{Cell, Geometry, Grid};

/// The most guesses to find a full grid in. If that is not enough, starting over is quicker than going on.
const GUESSES_TO_FILL: u32 = 2000;

/// Givens with exactly one solution.
#[derive(Clone)]
pub(super) struct Givens<'a> {
    geometry: &'a Geometry,
    solution: Grid,
    pub(super) grid: Grid,
    /// Thinning leaves at least so many.
    least: usize,
}

impl<'a> Givens<'a> {
    /// A random solution, all of it given.
    pub(super) fn full(geometry: &'a Geometry, least: usize, random: &mut Rng) -> Option<Self> {
        let solution = Filler::random_grid(geometry, GUESSES_TO_FILL, random)?;
        Some(Self { geometry, solution, grid: solution, least })
    }

    /// Takes out, in random order, every pair that leaves one solution and a puzzle that `is_acceptable`.
    pub(super) fn thin(&mut self, random: &mut Rng, mut is_acceptable: impl FnMut(&Grid) -> bool) {
        for pair in self.pairs(true, random) {
            let mut fewer = self.grid;
            pair.iter().for_each(|&cell| fewer.set(cell, None));
            let are_enough = self.least == 0 || fewer.digits().count() >= self.least;
            if are_enough && self.still_has_one_solution(&fewer, pair) && is_acceptable(&fewer) {
                self.grid = fewer;
            }
        }
    }

    /// Gives one more random pair, unless the grid is full.
    pub(super) fn add_a_pair(&mut self, random: &mut Rng) {
        for &cell in self.pairs(false, random).first().into_iter().flatten() {
            self.grid.set(cell, self.solution.get(cell));
        }
    }

    /// Any other solution would differ in a cell of the pair that has just gone.
    fn still_has_one_solution(&self, givens: &Grid, pair: [Cell; 2]) -> bool {
        // On a large board, a pair that takes long to do without would also make the puzzle inhumanly hard.
        let guesses = if self.geometry.size() > 9 { 12 } else { 2000 };
        let mut givens = *givens;
        pair.iter().take(if pair[0] == pair[1] { 1 } else { 2 }).all(|&cell| {
            let Some(digit) = self.solution.get(cell) else { return false };
            let is_forced =
                Filler::otherwise(self.geometry, &givens, cell, digit, guesses) == Filling::Impossible;
            givens.set(cell, Some(digit));
            is_forced
        })
    }

    /// The pairs that are given, or those that are not, in random order. The center pairs with itself.
    fn pairs(&self, are_given: bool, random: &mut Rng) -> Vec<[Cell; 2]> {
        let paired = |cell: Cell| [cell, self.geometry.rules().opposite(cell)];
        let chosen = self.geometry.cells().iter().filter(|&cell| self.grid.get(cell).is_some() == are_given);
        let mut pairs: Vec<_> = chosen.map(paired).filter(|[one, other]| one <= other).collect();
        shuffle(&mut pairs, random);
        pairs
    }
}
