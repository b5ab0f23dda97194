//! A hint in the human order.

use super::HumanSolver;
use super::route::Route;
use super::shortcut::Stretch;
use crate::board::Board;
use crate::solve::prune::Finding;
use crate::solve::way::Way;
use crate::solve::{SolveError, Trace};

impl HumanSolver<'_> {
    /// Adds the next digit to a trace that has no steps yet. `givens` is where a solve starts that does not resume.
    pub(in crate::solve) fn hint(
        &self,
        mut trace: Trace,
        givens: Option<&Board>,
    ) -> Result<Trace, SolveError> {
        if self.add_single(&mut trace) {
            return Ok(trace);
        }
        let position = trace.start().clone();
        let Stretch::ToADigit(mut findings) = self.shortcut(&position, u8::MAX)? else { return Ok(trace) };
        // Pruning can show a solve a shorter way than any that was seen from here.
        for start in [Some(&position), givens.filter(|&givens| *givens != position)].into_iter().flatten() {
            if findings.len() > 1 {
                findings = self.no_longer_than_the_solves(start, &position, findings)?;
            }
        }
        if self.prunes
            && let Some(way) = Way::shortest(&self.ladder, &position, findings.clone())
        {
            way.add_to(&mut trace, &self.ladder);
            return Ok(trace);
        }
        findings.into_iter().for_each(|finding| self.add_finding(&mut trace, finding));
        if trace.end().empty() == position.empty() {
            self.add_single(&mut trace);
        }
        Ok(trace)
    }

    /// A way from a position, or a shorter one that the solve from `start` takes there, in either order.
    fn no_longer_than_the_solves(
        &self,
        start: &Board,
        position: &Board,
        mut shortest: Vec<Finding>,
    ) -> Result<Vec<Finding>, SolveError> {
        let by_ladder = self.ladder_route(start)?;
        for route in [self.human_route(start, by_ladder.clone())?, by_ladder] {
            let taken = self.taken_at(position, start, route);
            let Some(way) = Way::of(&self.ladder, position, taken) else { continue };
            let findings = way.into_findings_read(position);
            if findings.len() < shortest.len() {
                shortest = findings;
            }
        }
        Ok(shortest)
    }

    /// The steps that a route from `start` takes while it has just the digits of a position.
    fn taken_at(&self, position: &Board, start: &Board, route: Route) -> Vec<Finding> {
        let mut board = start.clone();
        let mut taken = Vec::new();
        for finding in route.findings {
            self.fill_singles(&mut board);
            let is_there = board.empty() == position.empty();
            finding.apply(&mut board);
            if is_there {
                taken.push(finding);
            }
        }
        taken
    }
}
