//! The hard steps of a whole solve, without the singles between them.

use super::HumanSolver;
use super::shortcut::{Stretch, effort_of};
use crate::board::Board;
use crate::progress::Unit;
use crate::solve::SolveError;
use crate::solve::prune::{self, Finding};

/// Shortcuts may make a whole solve so many percent more work than the ladder's.
const MOST_EXTRA_PERCENT: usize = 25;

#[derive(Clone)]
pub(super) struct Route {
    /// Each holds once the singles before it are placed.
    pub(super) findings: Vec<Finding>,
    cells_left: usize,
}

impl HumanSolver<'_> {
    /// The hard steps that the ladder takes.
    pub(super) fn ladder_route(&self, start: &Board) -> Result<Route, SolveError> {
        let mut board = start.clone();
        let mut findings = Vec::new();
        loop {
            self.fill_singles(&mut board);
            self.report(0, &board);
            let Some(finding) = self.first_finding(&board, u8::MAX)? else { break };
            finding.apply(&mut board);
            findings.push(finding);
        }
        Ok(self.route(start, findings, &board))
    }

    /// A shortcut to each next digit, with no level that the ladder does without. A shortcut can spoil a pattern
    /// that is needed later, so the ladder's route stands if this one ends sooner or is much more work.
    pub(super) fn human_route(&self, start: &Board, by_ladder: Route) -> Result<Route, SolveError> {
        let top_level = self.top_level_of(&by_ladder.findings);
        let mut board = start.clone();
        let mut findings = Vec::new();
        let mut goes_on = true;
        while goes_on {
            self.fill_singles(&mut board);
            self.report(1, &board);
            let stretch = self.shortcut(&board, top_level)?;
            goes_on = matches!(stretch, Stretch::ToADigit(_));
            let (Stretch::ToADigit(steps) | Stretch::Stuck(steps)) = stretch;
            for finding in &steps {
                finding.apply(&mut board);
            }
            findings.extend(steps);
        }
        let route = self.route(start, findings, &board);
        let most_effort = effort_of(&by_ladder.findings) * (100 + MOST_EXTRA_PERCENT) / 100;
        let is_worse = route.cells_left > by_ladder.cells_left || effort_of(&route.findings) > most_effort;
        Ok(if is_worse { by_ladder } else { route })
    }

    fn route(&self, start: &Board, mut findings: Vec<Finding>, end: &Board) -> Route {
        if self.prunes && end.is_full() && !findings.is_empty() {
            findings = prune::needed(&self.ladder, start, &findings).into_iter().cloned().collect();
        }
        Route { findings, cells_left: end.empty().len() }
    }

    /// Each of a solve's two routes is half of its progress.
    fn report(&self, routes_done: usize, board: &Board) {
        let cells = board.geometry().cells().len();
        let filled = routes_done * cells + cells - board.empty().len();
        self.watcher.advance(Unit::Cells, filled as u64 / 2, Some(cells as u64));
    }
}
