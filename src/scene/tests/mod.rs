//! Scenes of many solves, held to what is true of them all.

mod diagrams;
#[path = "../../../tests/common/generate.rs"]
mod generate;
mod panels;

use std::sync::LazyLock;

use crate::board::shipped;
use crate::{Puzzle, Solver, Symbols, Trace};

/// Random classics, Inkala's in two disguises, and one of each other board. All the languages share them.
static SOLVES: LazyLock<Vec<Trace>> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(3);
    let mut grids: Vec<_> = (0..150).map(|_| generate::minimal_puzzle(&mut random)).collect();
    grids.extend((0..2).map(|_| generate::disguise(shipped::puzzle("inkala-2012").givens(), &mut random)));
    let others = ["4x4", "12x12", "16x16", "diagonal", "windoku", "jigsaw"]
        .map(|name| shipped::puzzle(name).with_symbols(Symbols::Numbers));
    let puzzles = grids.into_iter().map(Puzzle::new).chain(others);
    puzzles.map(|puzzle| Solver::new().solve(&puzzle).unwrap()).collect()
});
