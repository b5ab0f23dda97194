//! One try at a puzzle. It depends only on its own random numbers, so tries can run in any order.

use std::cmp::Reverse;

use fastrand::Rng;

use super::Requirement;
use super::clues::Clues;
use crate::board::{Board, Grid, Puzzle};
use crate::solve::{Rating, Solver};

/// The work that a try may do, in the units of a rating. It is about a tenth of a second's.
const MOST_WORK: u64 = 60_000;
/// What it costs to change a puzzle, and to follow its singles.
const WORK_OF_A_CHANGE: u64 = 40;
/// After the first puzzle that will do, so many more changes look for a cleaner one.
const CHANGES_TO_POLISH: usize = 60;
/// One change in so many is kept even if it is for the worse.
const ODDS_OF_A_SETBACK: u32 = 40;

pub(super) struct Attempt<'a> {
    /// A board of the rules, with no digit.
    pub(super) blank: &'a Board,
    /// It has no strategy harder than the puzzle may need.
    pub(super) solver: &'a Solver,
    pub(super) random: Rng,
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
    pub(super) fn any(&mut self) -> Option<Clues<'a>> {
        let mut clues = Clues::full(self.blank.geometry(), &mut self.random)?;
        clues.thin(&mut self.random, |_| true);
        Some(clues)
    }

    /// One that the solver finishes.
    pub(super) fn solvable(&mut self) -> Option<Clues<'a>> {
        let (mut clues, blank, solver) = (self.any()?, self.blank, self.solver);
        let is_finished = |givens: &Grid| solver.rate(blank.with_only(givens)).empty_cells == 0;
        if !is_finished(&clues.givens) {
            while !is_finished(&clues.givens) {
                clues.add_a_pair(&mut self.random);
            }
            clues.thin(&mut self.random, is_finished);
        }
        (!clues.givens.is_full()).then_some(clues)
    }

    /// One that meets a requirement. It walks from puzzle to puzzle of one solution, a few givens at a time,
    /// and keeps each change that leaves it no further from its goal.
    pub(super) fn needing(&mut self, requirement: &Requirement) -> Option<Grid> {
        let (rungs, only_singles) =
            (requirement.rungs_of(self.solver), self.solver.strategies().all(|one| one.level() <= 3));
        // Searches on a large board cost far more, and on a small one a walk soon has seen all there is.
        let size = self.blank.geometry().size() as u64;
        let mut work_left = MOST_WORK * size.min(9).pow(2) / size.max(9).pow(2);
        let (mut clues, mut nearness) = (self.any()?, Nearness::TooEasy(None, 0));
        let (mut best, mut changes_left) = (None::<(Clutter, Grid)>, usize::MAX);
        while changes_left > 0 && (work_left > 0 || best.is_some()) {
            let changed = if only_singles { self.solvable()? } else { self.changed(&clues, nearness) };
            let rating = self.solver.rate(self.blank.with_only(&changed.givens));
            (work_left, changes_left) =
                (work_left.saturating_sub(rating.work + WORK_OF_A_CHANGE), changes_left - 1);
            let new_nearness = Nearness::of(&rating, &rungs);
            if matches!(new_nearness, Nearness::Hit(_))
                && let Some(clutter) = self.clutter(&changed.givens, requirement)
            {
                // A step that takes long to find is not worth finding again and again.
                changes_left =
                    changes_left.min(CHANGES_TO_POLISH).min((4 * MOST_WORK / (rating.work + 1)) as usize);
                best = best.filter(|(least, _)| *least <= clutter).or(Some((clutter, changed.givens)));
                if only_singles || clutter == Clutter::NONE {
                    break;
                }
            }
            if new_nearness >= nearness || self.random.u32(..ODDS_OF_A_SETBACK) == 0 {
                (clues, nearness) = (changed, new_nearness);
            }
        }
        best.map(|(_, givens)| givens)
    }

    fn changed(&mut self, clues: &Clues<'a>, nearness: Nearness) -> Clues<'a> {
        let mut changed = clues.clone();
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

impl Nearness {
    /// `rungs` are those of the strategies that are wanted.
    fn of(rating: &Rating, rungs: &[usize]) -> Self {
        let (uses, hardest) = (rungs.iter().map(|&rung| rating.uses[rung]).sum(), rating.hardest_rung());
        match (rating.empty_cells, uses) {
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
