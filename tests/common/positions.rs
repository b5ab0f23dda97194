//! Positions at which one strategy is the easiest way on, as HoDoKu library lines. They come from
//! generated puzzles, but for the nested chain's, which is from Inkala's.

use sudoku_render::{Puzzle, Solver, Trace};

pub struct Position {
    /// Also the name of its golden image.
    pub name: &'static str,
    pub strategy: &'static str,
    pub puzzle: Puzzle,
    /// What the step removes, each as digit, row and column.
    pub removed: &'static str,
}

pub fn all() -> impl Iterator<Item = Position> {
    include_str!("positions.txt").lines().map(|line| {
        let fields: Vec<_> = line.split(':').collect();
        let (name, strategy) = (fields[7], fields[7].split('.').next().unwrap());
        Position { name, strategy, puzzle: line.parse().unwrap(), removed: fields[5] }
    })
}

impl Position {
    /// What its strategy alone makes of it.
    pub fn solve(&self) -> Trace {
        Solver::with_strategies([self.strategy]).unwrap().resume(true).solve(&self.puzzle).unwrap()
    }
}
