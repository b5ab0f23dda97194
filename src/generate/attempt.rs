//! One try at a puzzle. It depends only on its own random numbers, so tries can run in any order.

use std::cmp::Reverse;

use fastrand::Rng;

use super::Requirement;
use super::givens::Givens;
use crate::board::{Board, Grid, Puzzle};
use crate::solve::{Grade, Grader, Rating, Solver};

/// The work that a try may do, in the units of a rating. It is about a tenth of a second's.
const MOST_WORK: u64 = 60_000;
/// What it costs to change a puzzle, and to follow its singles.
const WORK_OF_A_CHANGE: u64 = 40;
/// After the first puzzle that will do, so many more changes look for a cleaner one.
const CHANGES_TO_POLISH: usize = 60;
/// One change in so many is kept even if it is for the worse.
const ODDS_OF_A_SETBACK: u32 = 40;

/// A try at a grade goes through puzzles of so many cells in all, since small boards are seldom hard.
const CELLS_TO_GRADE: usize = 400;

pub(super) struct Attempt<'a> {
    /// A board of the rules, with no digit.
    pub(super) blank: &'a Board,
    /// It has no strategy harder than the puzzle may need.
    pub(super) solver: &'a Solver,
    pub(super) least_givens: usize,
    pub(super) random: Rng,
}

/// What a walk may still do.
enum Effort {
    /// So much work, to find a first puzzle that will do.
    Searching(u64),
    /// So many changes, to find a cleaner one.
    Polishing(usize),
}

/// How near a puzzle is to needing a strategy. Later variants, and greater fields, are nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// Easier strategies finish it: the hardest of those, and how often it is used.
    TooEasy(Option<usize>, u32),
    /// It gets stuck, and the strategy is no help.
    TooHard,
    /// The strategy helps, but so many cells stay empty.
    NearMiss(Reverse<usize>),
    Hit(Reverse<u32>),
}

/// What makes a puzzle a poor example of its strategy. Less is better, field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Clutter {
    further_uses: usize,
    /// Earlier eliminations that the instance relies on, without which it cannot be seen.
    hidden_groundwork: bool,
    other_hard_steps: usize,
}

impl<'a> Attempt<'a> {
    /// Any puzzle that has no pair of givens to spare.
    pub(super) fn any(&mut self) -> Option<Givens<'a>> {
        let mut puzzle = Givens::full(self.blank.geometry(), self.least_givens, &mut self.random)?;
        puzzle.thin(&mut self.random, |_| true);
        Some(puzzle)
    }

    /// One that the solver finishes.
    pub(super) fn solvable(&mut self) -> Option<Givens<'a>> {
        let (mut puzzle, blank, solver) = (self.any()?, self.blank, self.solver);
        let is_finished = |givens: &Grid| solver.rate(blank.with_only(givens)).empty.is_empty();
        if !is_finished(&puzzle.grid) {
            while !is_finished(&puzzle.grid) {
                puzzle.add_a_pair(&mut self.random);
            }
            puzzle.thin(&mut self.random, is_finished);
        }
        (!puzzle.grid.is_full()).then_some(puzzle)
    }

    /// One of a grade. A random puzzle that is too hard gets more givens, and one that is too easy is dropped.
    pub(super) fn of_grade(&mut self, grade: Grade) -> Option<Grid> {
        let rules = self.blank.rules();
        let grader = Grader::up_to(grade, rules);
        let scores = grade.scores(rules);
        let has_only_easy_strategies = self.solver.strategies().all(|one| one.level() < 5);
        for _ in 0..(CELLS_TO_GRADE / rules.cells().count()).max(1) {
            // Were they all eased just to the grade's limit, they would all be alike.
            let eased_below =
                scores.end.min(scores.start + (scores.end - scores.start) * self.share_of_a_grade());
            let mut puzzle = self.any()?;
            let mut limit = scores.end;
            let difficulty = loop {
                match grader.difficulty(&self.blank.with_only(&puzzle.grid)) {
                    Some(difficulty) if difficulty.score() < limit => break difficulty,
                    _ if puzzle.grid.is_full() => return None,
                    _ => puzzle.add_a_pair(&mut self.random),
                }
                limit = eased_below;
            };
            let is_finished = || self.solver.rate(self.blank.with_only(&puzzle.grid)).empty.is_empty();
            if difficulty.grade() == grade
                && (difficulty.is_typical() || has_only_easy_strategies)
                && !puzzle.grid.is_full()
                && is_finished()
            {
                return Some(puzzle.grid);
            }
        }
        None
    }

    /// From 0.7 to 1.
    fn share_of_a_grade(&mut self) -> f64 {
        f64::from(self.random.u32(70..=100)) / 100.0
    }

    /// One that meets a requirement. It walks from puzzle to puzzle of one solution, a few givens at a time,
    /// and keeps each change that leaves it no further from its goal.
    pub(super) fn needing(&mut self, requirement: &Requirement) -> Option<Grid> {
        let rungs = requirement.rungs_of(self.solver);
        // Puzzles for singles are so common that each is made afresh, and the first will do.
        let only_singles = self.solver.strategies().all(|one| one.level() <= 3);
        let mut effort = Effort::for_size(self.blank.geometry().size() as u64);
        let (mut puzzle, mut nearness) = (self.any()?, Nearness::TooEasy(None, 0));
        let mut best: Option<(Clutter, Grid)> = None;
        while effort.is_left() {
            let changed = if only_singles { self.solvable()? } else { self.changed(&puzzle, nearness) };
            let rating = self.solver.rate(self.blank.with_only(&changed.grid));
            effort.spend(&rating);
            let new_nearness = Nearness::of(&rating, &rungs);
            if matches!(new_nearness, Nearness::Hit(_))
                && let Some(clutter) = self.clutter(&changed.grid, requirement)
            {
                if only_singles || clutter == Clutter::NONE {
                    return Some(changed.grid);
                }
                if best.is_none_or(|(least, _)| clutter < least) {
                    best = Some((clutter, changed.grid));
                }
                effort.turn_to_polishing(&rating);
            }
            if new_nearness >= nearness || self.random.u32(..ODDS_OF_A_SETBACK) == 0 {
                (puzzle, nearness) = (changed, new_nearness);
            }
        }
        best.map(|(_, givens)| givens)
    }

    fn changed(&mut self, puzzle: &Givens<'a>, nearness: Nearness) -> Givens<'a> {
        let mut changed = puzzle.clone();
        changed.add_a_pair(&mut self.random);
        // More givens alone can get a puzzle past what stops it, but never make it harder.
        let only_adds = !matches!(nearness, Nearness::TooEasy(..)) && self.random.bool();
        if !only_adds {
            (0..self.random.u32(..3)).for_each(|_| changed.add_a_pair(&mut self.random));
            changed.thin(&mut self.random, |_| true);
        }
        changed
    }

    /// Solves a puzzle in earnest, and judges it as an example unless it misses the requirement after all.
    fn clutter(&self, givens: &Grid, requirement: &Requirement) -> Option<Clutter> {
        let trace = self.solver.solve(&Puzzle::new(*givens).with_rules(*self.blank.rules())).ok()?;
        let first = trace.steps().iter().position(|step| requirement.is_of(step))?;
        let uses = trace.steps().iter().filter(|step| requirement.is_of(step)).count();
        let (board, premises) = (trace.board_after(first), trace.steps()[first].premises());
        requirement.is_met_in(&trace, self.solver).then(|| Clutter {
            further_uses: uses - 1,
            hidden_groundwork: premises.iter().any(|&need| !board.struck_from(need).is_empty()),
            other_hard_steps: trace
                .steps()
                .iter()
                .filter(|step| step.is_hard() && !requirement.is_of(step))
                .count(),
        })
    }
}

impl Effort {
    /// Searches on a large board cost far more, and on a small one a walk soon has seen all there is.
    fn for_size(size: u64) -> Self {
        Self::Searching(MOST_WORK * size.min(9).pow(2) / size.max(9).pow(2))
    }

    fn is_left(&self) -> bool {
        !matches!(self, Self::Searching(0) | Self::Polishing(0))
    }

    fn spend(&mut self, rating: &Rating) {
        match self {
            Self::Searching(work) => *work = work.saturating_sub(rating.work + WORK_OF_A_CHANGE),
            Self::Polishing(changes) => *changes -= 1,
        }
    }

    /// A step that takes long to find is not worth finding again and again.
    fn turn_to_polishing(&mut self, hit: &Rating) {
        let affordable = (4 * MOST_WORK / (hit.work + 1)) as usize;
        let left = if let Self::Polishing(changes) = *self { changes } else { CHANGES_TO_POLISH };
        *self = Self::Polishing(left.min(affordable));
    }
}

impl Nearness {
    /// `rungs` are those of the strategies that are wanted.
    fn of(rating: &Rating, rungs: &[usize]) -> Self {
        let (uses, hardest) = (rungs.iter().map(|&rung| rating.uses[rung]).sum(), rating.hardest_rung());
        match (rating.empty.len(), uses) {
            (0, 0) => Self::TooEasy(hardest, hardest.map_or(0, |rung| rating.uses[rung])),
            (0, _) => Self::Hit(Reverse(uses)),
            (_, 0) => Self::TooHard,
            (empty, _) => Self::NearMiss(Reverse(empty)),
        }
    }
}

impl Clutter {
    const NONE: Self = Self { further_uses: 0, hidden_groundwork: false, other_hard_steps: 0 };
}
