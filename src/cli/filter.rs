//! `--needs` on a collection. A damaged puzzle may have been a match, so it is never passed over in silence.

use std::sync::{Mutex, PoisonError};

use sudoku_render::{Requirement, Solver};

use crate::args::Args;
use crate::failure::Failure;
use crate::job::about;
use crate::report::counted;
use crate::selection::{Item, Items, Selection};
use crate::source::Source;
use crate::threads;

/// So many puzzles for each thread are read and tested at a time.
const TESTED_AT_A_TIME: usize = 32;

#[derive(Clone)]
struct Filter<'a> {
    args: &'a Args,
    requirement: &'a Requirement,
    solver: Solver,
}

/// The puzzles that meet a requirement: each source's first, or with `--all` every one.
pub fn matching<'a>(
    args: &'a Args,
    requirement: &'a Requirement,
    sources: &'a [Source],
) -> Result<Items<'a>, Failure> {
    let filter = Filter { args, requirement, solver: args.solver()? };
    if !filter.solver.strategies().any(|strategy| requirement.names(strategy)) {
        return Err(Failure::failed(format!(
            "no puzzle can need {requirement}, since it is not among the chosen strategies"
        )));
    }
    let of_source =
        move |(argument, source)| filter.clone().in_source(source).map(move |item| Item { argument, ..item });
    let mut found = sources.iter().enumerate().flat_map(of_source).peekable();
    if found.peek().is_some() {
        return Ok(Box::new(found));
    }
    let chosen = if matches!(args.selection(), Selection::Index(_)) { "chosen " } else { "" };
    let value = requirement.to_string().replace("level ", "");
    Err(Failure::failed(format!(
        "no {chosen}puzzle of the input needs {requirement} as its hardest step\nhint: --generate 1 --needs {value} makes one"
    )))
}

impl<'a> Filter<'a> {
    fn in_source(self, source: &'a Source) -> Items<'a> {
        match self.args.selection() {
            Selection::First => Box::new(self.first_in(source).into_iter()),
            selection => Box::new(self.all_in(source, selection)),
        }
    }

    /// The first match or, if there is none, the first puzzle that could not be tested.
    fn first_in(self, source: &'a Source) -> Option<Item<'a>> {
        let (remarks, mut first_damaged, mut damaged) = (self.args.remarks(), None, 0);
        for item in self.all_in(source, Selection::All) {
            if item.puzzle.is_err() {
                damaged += 1;
                first_damaged.get_or_insert(item);
                continue;
            }
            if let Some(Item { puzzle: Err(failure), .. }) = first_damaged {
                let count = counted(damaged, "puzzle");
                remarks.warn(&format!("{count} could not be tested, among them: {}", failure.message));
            }
            return Some(item);
        }
        first_damaged
    }

    /// The matches and the damaged puzzles, in order.
    fn all_in(self, source: &'a Source, selection: Selection) -> impl Iterator<Item = Item<'a>> + Send {
        let mut items = selection.items(std::slice::from_ref(source), self.args.remarks());
        let thread_count = self.args.threads().get();
        let next_chunk = move || {
            let mut chunk: Vec<_> = items.by_ref().take(TESTED_AT_A_TIME * thread_count).map(Some).collect();
            let untested = Mutex::new(chunk.iter_mut());
            let next = || untested.lock().unwrap_or_else(PoisonError::into_inner).next();
            threads::share(thread_count, || {
                while let Some(slot) = next() {
                    *slot = slot.take().and_then(|item| self.kept(item));
                }
            });
            (!chunk.is_empty()).then_some(chunk)
        };
        std::iter::from_fn(next_chunk).flatten().flatten()
    }

    fn kept(&self, item: Item<'a>) -> Option<Item<'a>> {
        let Ok(puzzle) = &item.puzzle else { return Some(item) };
        match self.requirement.is_met_by(puzzle, &self.solver) {
            Ok(is_met) => is_met.then_some(item),
            Err(error) => Some(Item { puzzle: Err(about(item.source, puzzle, error)), ..item }),
        }
    }
}
