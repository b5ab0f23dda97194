//! Which of the steps on a board comes next, and the order in which a person would go.
//!
//! Singles lead to the same board in any order, so the two choices are made apart. First the hard steps of a
//! whole `route` are settled, with a `shortcut` to each next digit. Then the `eye` puts the singles between them.

mod eye;
mod hint;
mod route;
mod shortcut;

use super::prune::Finding;
use super::strategy::Rung;
use super::{Difficulty, SolveError, Trace};
use crate::board::{Board, Grid};
use crate::progress::Watcher;
use crate::sorting::Sort;
use eye::Sight;
pub(super) use eye::first_seen;

/// Which of the steps on a board a [`Solver`](crate::Solver) takes first.
///
/// ```
/// # use sudoku_render::*;
/// let trace = Solver::new().order(Order::Human).solve(&Puzzle::open("puzzles/example.prb")?)?;
/// assert_eq!(trace.steps()[0].strategy(), "hidden-single-box");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The step of the first strategy that finds any.
    #[default]
    Ladder,
    /// The step that a person would see first: a house's last empty cell, then a digit's only place in a box,
    /// then in a line, then a cell's only digit. With no single left, a short way to the next digit.
    Human,
}

/// Solves one puzzle in the human order.
pub(super) struct HumanSolver<'a> {
    /// The singles come first, the easiest to see at their head.
    ladder: Vec<Rung>,
    solution: &'a Grid,
    prunes: bool,
    watcher: &'a Watcher,
}

impl<'a> HumanSolver<'a> {
    pub(super) fn new(mut ladder: Vec<Rung>, solution: &'a Grid, prunes: bool, watcher: &'a Watcher) -> Self {
        ladder.order_by_key(|rung| (rung.single.is_none(), rung.single.map(Sight::of)));
        Self { ladder, solution, prunes, watcher }
    }

    /// Adds a whole solve to a trace that has no steps yet.
    pub(super) fn solve(&self, mut trace: Trace, gives_the_score: bool) -> Result<Trace, SolveError> {
        let by_ladder = self.ladder_route(trace.start())?;
        if gives_the_score {
            trace.note_difficulty(Difficulty::along(trace.start(), &self.ladder, &by_ladder.findings));
        }
        let route = self.human_route(trace.start(), by_ladder)?;
        let mut findings = route.findings.into_iter();
        while !self.watcher.is_cancelled() {
            if self.add_single(&mut trace) {
                continue;
            }
            let Some(finding) = findings.next() else { break };
            self.add_finding(&mut trace, finding);
        }
        Ok(trace)
    }

    /// Adds the single that is seen first, and tells whether there was one.
    fn add_single(&self, trace: &mut Trace) -> bool {
        let last = trace.steps().last().and_then(|step| step.placements().last());
        let seen = eye::first_seen(&self.ladder, trace.end(), last.map(|placed| placed.candidate()));
        let Some((rung, deduction)) = seen else { return false };
        trace.push(rung.strategy.as_ref(), deduction);
        true
    }

    fn add_finding(&self, trace: &mut Trace, finding: Finding) {
        let deduction = finding.deduction_on(trace.end());
        trace.push(self.ladder[finding.rung].strategy.as_ref(), deduction);
    }

    fn fill_singles(&self, board: &mut Board) {
        while let Some(single) = self.ladder.iter().find_map(|rung| rung.single?.scan(board)) {
            board.place(single);
        }
    }

    fn level_of(&self, finding: &Finding) -> u8 {
        self.ladder[finding.rung].strategy.level()
    }

    fn top_level_of(&self, findings: &[Finding]) -> u8 {
        findings.iter().map(|finding| self.level_of(finding)).max().unwrap_or(0)
    }
}
