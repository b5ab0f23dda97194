//! `--needs` and `--grade` on a collection. A damaged puzzle may have been a match, so it is never passed over in silence.

use std::convert::Infallible;

use super::failure::{Failure, FailureKind};
use super::notice::Notice;
use super::selection::{Item, Items, Selection};
use super::source::Source;
use crate::board::Puzzle;
use crate::generate::Requirement;
use crate::parallel::Pool;
use crate::progress::Watcher;
use crate::solve::{Grade, SolveError, Solver};
use crate::words::plain::any_of;

/// So many puzzles for each thread are read and tested at a time.
const TESTED_AT_A_TIME: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Filter<'a> {
    pub(super) requirement: Option<&'a Requirement>,
    /// If there are none, any will do.
    pub(super) grades: &'a [Grade],
    pub(super) solver: &'a Solver,
    pub(super) selection: Selection,
    pub(super) threads: usize,
    pub(super) watcher: &'a Watcher,
}

impl<'a> Filter<'a> {
    /// The puzzles that are as asked: each source's first, or with `--all` every one.
    pub(super) fn matching(self, sources: Vec<Source<'a>>) -> Result<Items<'a>, Failure> {
        if let Some(requirement) = self.requirement
            && !self.solver.strategies().any(|strategy| requirement.names(strategy))
        {
            let message =
                format!("no puzzle can need {requirement}, since it is not among the chosen strategies");
            return Err(Failure::new(FailureKind::NoSuchPuzzle, message));
        }
        let mut found = sources.into_iter().flat_map(move |source| self.in_source(source)).peekable();
        if found.peek().is_some() {
            return Ok(Box::new(found));
        }
        let chosen = if matches!(self.selection, Selection::Index(_)) { "chosen " } else { "" };
        let mut wanted = Vec::new();
        let mut options = String::new();
        if let Some(requirement) = self.requirement {
            wanted.push(format!("needs {requirement} as its hardest step"));
            options += &format!(" --needs {}", requirement.name_or_level());
        }
        if let Some(grade) = self.grades.first() {
            wanted.push(format!("is {}", any_of(self.grades.iter().map(|grade| grade.name()))));
            options += &format!(" --grade {grade}");
        }
        let wanted = wanted.join(" and ");
        let message =
            format!("no {chosen}puzzle of the input {wanted}\nhint: --generate 1{options} makes one");
        Err(Failure::new(FailureKind::NoSuchPuzzle, message))
    }

    fn in_source(self, source: Source<'a>) -> Items<'a> {
        match self.selection {
            Selection::First => Box::new(self.first_in(source).into_iter()),
            selection => Box::new(self.kept_of(selection.items(source))),
        }
    }

    /// The first match or, if there is none, the first puzzle that could not be tested.
    fn first_in(self, source: Source<'a>) -> Option<Item<'a>> {
        let mut first_damaged = None;
        let mut count = 0;
        for mut item in self.kept_of(Selection::All.items(source)) {
            if item.puzzle.is_err() {
                count += 1;
                first_damaged.get_or_insert(item);
                continue;
            }
            if let Some(Item { puzzle: Err(first), .. }) = first_damaged {
                item.notices.push(Notice::Untested { count, first });
            }
            return Some(item);
        }
        first_damaged
    }

    /// The matches and the damaged puzzles, in order.
    fn kept_of(self, mut items: Items<'a>) -> impl Iterator<Item = Item<'a>> + Send {
        let pool = Pool { threads: self.threads, ahead: TESTED_AT_A_TIME * self.threads };
        let next_chunk = move || {
            let mut chunk = Vec::new();
            let keep = |tested| {
                chunk.push(tested);
                Ok::<(), Infallible>(())
            };
            let Ok(()) = pool.map_in_order(items.by_ref().take(pool.ahead), || |item| self.kept(item), keep);
            Some(chunk).filter(|chunk| !chunk.is_empty() && !self.watcher.is_cancelled())
        };
        std::iter::from_fn(next_chunk).flatten().flatten()
    }

    fn admits(self, puzzle: &Puzzle) -> Result<bool, SolveError> {
        if let Some(requirement) = self.requirement
            && !requirement.is_met_by(puzzle, self.solver)?
        {
            return Ok(false);
        }
        let Some(hardest) = self.grades.iter().max() else { return Ok(true) };
        // What these strategies do not finish is too hard anyway.
        let solve = Solver::new().max_level(hardest.top_level()).solve(puzzle)?;
        Ok(solve.difficulty().is_some_and(|difficulty| self.grades.contains(&difficulty.grade())))
    }

    fn kept(self, item: Item<'a>) -> Option<Item<'a>> {
        let Ok(puzzle) = &item.puzzle else { return Some(item) };
        match self.admits(puzzle) {
            Ok(is_met) => is_met.then_some(item),
            Err(error) => Some(Item { puzzle: Err(item.source.blame(puzzle, error)), ..item }),
        }
    }
}
