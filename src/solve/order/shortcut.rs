//! A short way to the next digit, from a board that has no single.

use super::HumanSolver;
use crate::board::{Board, Candidates};
use crate::solve::argument::{Outline, beats_in};
use crate::solve::prune::Finding;
use crate::solve::strategy::Wish;
use crate::solve::way::Way;
use crate::solve::{Constraint, SolveError, fault};

/// Finding a pattern at all is as much work as following so many of its inferences.
const EFFORT_OF_FINDING: usize = 2;
/// Adding up so many cages is as much work as following one inference.
const TERMS_OF_AN_INFERENCE: usize = 2;
/// Trying a way without each of its steps takes a search for every later one, which is too slow for a long way.
const MOST_STEPS_DOUBTED: usize = 12;
const MOST_STEPS_DOUBTED_ON_A_LARGE_BOARD: usize = 3;
/// A quad or a jellyfish has more, and is too hard to spot to be a shortcut. A chain is followed, not spotted.
const MOST_PREMISES_SPOTTED: usize = 3;
const LEVEL_OF_CHAINS: u8 = 6;

/// The hard steps from a board with no single.
pub(super) enum Stretch {
    ToADigit(Vec<Finding>),
    /// All that the strategies find, which frees no digit.
    Stuck(Vec<Finding>),
}

/// About how many inferences it takes to find and follow some steps.
pub(super) fn effort_of(findings: &[Finding]) -> usize {
    findings.iter().map(effort).sum()
}

fn effort(finding: &Finding) -> usize {
    let beats = match &finding.deduction.outline {
        Some(Outline::Moves { moves, .. }) => beats_in(moves),
        Some(Outline::Beats(beats)) => beats.len(),
        None => 1,
    };
    // A subset or a fish is one beat, however large it is.
    let size = beats.max(finding.deduction.premises.len());
    // So is a sum, however many terms it has.
    let terms =
        |constraint: &Constraint| if let Constraint::Sum(sum) = constraint { sum.clues.len() } else { 0 };
    EFFORT_OF_FINDING
        + size
        + finding.deduction.constraints.iter().map(terms).sum::<usize>() / TERMS_OF_AN_INFERENCE
}

impl HumanSolver<'_> {
    /// The way takes a level only when the easier ones are used up, and none above `top_level`.
    pub(super) fn shortcut(&self, start: &Board, top_level: u8) -> Result<Stretch, SolveError> {
        let mut board = start.clone();
        let mut findings = Vec::new();
        loop {
            let Some(mut finding) = self.first_finding(&board, top_level)? else {
                return Ok(Stretch::Stuck(findings));
            };
            if !self.frees_a_digit(&finding, &board) {
                // At least one more step would have to follow it.
                let most_effort = 2 * effort(&finding);
                finding = self
                    .freeing_step(&board, finding.rung, self.level_of(&finding), most_effort)
                    .unwrap_or(finding);
            }
            let is_last = self.frees_a_digit(&finding, &board);
            finding.apply(&mut board);
            findings.push(finding);
            if is_last {
                return Ok(Stretch::ToADigit(self.shortened(start, findings)));
            }
        }
    }

    /// The step of the first strategy up to a level that has one, on a board with no single.
    pub(super) fn first_finding(&self, board: &Board, top_level: u8) -> Result<Option<Finding>, SolveError> {
        if board.is_full() || self.watcher.is_cancelled() {
            return Ok(None);
        }
        for (number, rung) in self.ladder.iter().enumerate() {
            if rung.single.is_none()
                && rung.strategy.level() <= top_level
                && let Some(deduction) = rung.strategy.find(board)
            {
                fault::check(rung.strategy.as_ref(), &deduction, board, self.solution)?;
                return Ok(Some(Finding::new(number, deduction, board, 0)));
            }
        }
        Ok(None)
    }

    /// Only those of a way's steps that its digit needs, or one step that is less work than they are.
    fn shortened(&self, start: &Board, findings: Vec<Finding>) -> Vec<Finding> {
        if findings.len() == 1 {
            return findings;
        }
        let Some(way) = Way::of(&self.ladder, start, findings.clone()) else { return findings };
        let mut needed = way.into_findings_read(start);
        let most_doubted = if start.geometry().size() <= 9 {
            MOST_STEPS_DOUBTED
        } else {
            MOST_STEPS_DOUBTED_ON_A_LARGE_BOARD
        };
        if needed.len() <= most_doubted
            && let Some(way) = Way::shortest(&self.ladder, start, needed.clone())
        {
            needed = way.into_findings();
        }
        if needed.len() == 1 {
            return needed;
        }
        match self.freeing_step(start, 0, self.top_level_of(&needed), effort_of(&needed)) {
            Some(step) => vec![step],
            None => needed,
        }
    }

    fn frees_a_digit(&self, finding: &Finding, board: &Board) -> bool {
        let mut after = board.clone();
        finding.apply(&mut after);
        after.empty() != board.empty()
            || self.ladder.iter().any(|rung| rung.single.is_some_and(|kind| kind.scan(&after).is_some()))
    }

    /// A step that leaves a single by itself, from the first strategy that has one within these limits.
    fn freeing_step(
        &self,
        board: &Board,
        first_rung: usize,
        top_level: u8,
        most_effort: usize,
    ) -> Option<Finding> {
        // Forcing chains favor a removal that frees a single already, and are too slow to look for twice.
        if top_level > LEVEL_OF_CHAINS {
            return None;
        }
        let removals = self.freeing_removals(board);
        let wish = Wish { removals: &removals, within: None };
        for (number, rung) in self.ladder.iter().enumerate().skip(first_rung) {
            if rung.strategy.level() <= top_level
                && let Some(deduction) = rung.aim(board, &wish)
            {
                let finding = Finding::new(number, deduction, board, 0);
                let can_be_seen = rung.strategy.level() >= LEVEL_OF_CHAINS
                    || finding.deduction.premises.len() <= MOST_PREMISES_SPOTTED;
                if can_be_seen && effort(&finding) <= most_effort {
                    return Some(finding);
                }
            }
        }
        None
    }

    /// Each set of candidates without which there would be a single. The solution only says which are worth
    /// aiming at; no step rests on it.
    fn freeing_removals(&self, board: &Board) -> Vec<Candidates> {
        let mut removals = Vec::new();
        for right in self.solution.digits().filter(|&right| board.is_open(right)) {
            for kind in self.ladder.iter().filter_map(|rung| rung.single) {
                for need in kind.needs_of(board, right) {
                    removals.push(board.options(need) - Candidates::only(right));
                }
            }
        }
        removals
    }
}
