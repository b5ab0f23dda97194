//! Where a run's puzzles come from: its inputs, a filter on them, or the generator.

use super::failure::{Failure, FailureKind};
use super::filter::Filter;
use super::job::Job;
use super::notice::Notice;
use super::selection::{Item, Items, Selection, notices_of_reading};
use super::source::{self, Source, Task};
use crate::board::{Grid, Puzzle};
use crate::generate::Generator;
use crate::options::Input;
use crate::parallel;
use crate::solve;

/// The puzzles that a run works on, each with the user's position if that has a file of its own.
pub(super) fn items(job: &Job) -> Result<Items<'_>, Failure> {
    let options = &job.options;
    let sources = Source::all(options);
    let selection = Selection::of(options);
    let items = match options.generate {
        _ if options.makes_examples() => {
            let rules = source::rules_alone(options).map_err(Failure::usage)?;
            Box::new(std::iter::once(Item::new(sources[0], Ok(Puzzle::of_rules(Grid::empty(&rules), rules)))))
        }
        Some(count) => generated(job, count.get(), sources[0])?,
        None if options.needs.is_some() || !options.grade.is_empty() => {
            let threads = parallel::threads(options.jobs);
            Filter {
                requirement: options.needs.as_ref(),
                grades: &options.grade,
                solver: &job.solver,
                selection,
                threads,
                watcher: &job.watcher,
            }
            .matching(sources)?
        }
        None => Box::new(sources.into_iter().flat_map(move |source| selection.items(source))),
    };
    Ok(match &options.progress {
        Some(position) => Box::new(items.map(move |item| with_position(item, position))),
        None => items,
    })
}

fn generated<'a>(job: &Job, count: u64, source: Source<'a>) -> Result<Items<'a>, Failure> {
    let generator = job.generator()?;
    let mut generators: Vec<_> =
        job.options.grades().into_iter().map(|grade| generator.clone().grade(grade)).collect();
    if generators.is_empty() {
        generators.push(generator);
    }
    generators.iter().try_for_each(Generator::validate)?;
    let puzzles = generators.into_iter().flat_map(move |generator| generator.puzzles(count));
    let item = move |(index, made): (u64, Result<Puzzle, _>)| {
        Item::new(source, made.map(|puzzle| puzzle.found_at(None, index)).map_err(Failure::from))
    };
    Ok(Box::new((1..).zip(puzzles).map(item)))
}

fn with_position<'a>(mut item: Item<'a>, position: &'a Input) -> Item<'a> {
    item.puzzle = item.puzzle.and_then(|puzzle| {
        let source = Source { input: Some(position), position_of: Some(&puzzle), ..item.source };
        let label = source.label();
        let position = only_grid(source)?;
        item.notices.extend(notices_of_reading(source, &position));
        // Candidates that are a part of the puzzle are no progress that another grid could replace.
        let kept = if solve::rests_on_candidates(&puzzle) { puzzle.struck().to_vec() } else { Vec::new() };
        if !puzzle.placed().is_empty() || puzzle.struck().len() > kept.len() {
            item.notices.push(Notice::ProgressReplaced);
        }
        let puzzle = puzzle.with_position(&position).map_err(|error| Failure::from(error).at(&label))?;
        let placed = puzzle.placed().to_vec();
        let struck = [&kept, puzzle.struck()].concat();
        Ok(puzzle.with_progress(placed, struck))
    });
    item
}

fn only_grid(source: Source) -> Result<Puzzle, Failure> {
    let refusal = |fault| Failure::new(FailureKind::Unreadable, format!("{} {fault}", source.label()));
    let mut grids = source.puzzles();
    let first = grids.next().ok_or_else(|| refusal("is empty"))?;
    // A second attempt reads as a position that changes the first one's digits.
    let count_apart = || Source { task: Task::Solve, position_of: None, ..source }.quick_count();
    if grids.next().is_some() || (first.is_err() && count_apart() > Some(1)) {
        return Err(refusal("holds several grids, but --progress takes one"));
    }
    Ok(first?)
}
