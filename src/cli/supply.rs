//! Where a run's puzzles come from when they are made to order, or picked by what they need.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;
use std::thread;

use sudoku_render::{Generator, Requirement, Solver};

use crate::args::Args;
use crate::failure::Failure;
use crate::job::about;
use crate::progress;
use crate::report::counted;
use crate::selection::{Item, Selection};
use crate::source::Source;

/// Each thread tests this many puzzles of a collection at a time.
const TESTED_AT_A_TIME: usize = 32;

pub type Items<'a> = Box<dyn Iterator<Item = Item<'a>> + Send + 'a>;

/// The puzzles that a run works on.
pub fn items<'a>(args: &'a Args, sources: &'a [Source], is_printing: bool) -> Result<Items<'a>, Failure> {
    Ok(match (args.generate, &args.needs) {
        (Some(count), _) => generated(args, count, &sources[0], is_printing)?,
        (None, Some(requirement)) => matching(args, requirement, sources)?,
        (None, None) => Box::new(args.selection().items(sources, args.remarks())),
    })
}

fn generated<'a>(
    args: &Args,
    count: NonZeroU64,
    source: &'a Source,
    is_printing: bool,
) -> Result<Items<'a>, Failure> {
    let rules = args.added_rules().alone().map_err(Failure::usage)?;
    // Nine figures are enough to tell runs apart, and few enough to copy.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    if args.seed.is_none() {
        args.remarks().note(&format!("--seed {seed} makes the same puzzles again"));
    }
    let mut generator = Generator::new(seed).rules(rules).solver(args.solver()?).jobs(args.threads());
    if let Some(requirement) = &args.needs {
        generator = generator.needs(requirement.clone());
    }
    let puzzles =
        progress::search(args.remarks(), is_printing, count.get()).wrap_iter(generator.puzzles(count.get()));
    Ok(Box::new(puzzles.map(move |puzzle| Item {
        source,
        argument: 0,
        puzzle: puzzle.map_err(Failure::failed),
    })))
}

/// The puzzles that meet a requirement: each source's first, or with `--all` every one. A damaged puzzle may
/// have been one of them, so it is never passed over in silence.
fn matching<'a>(
    args: &'a Args,
    requirement: &'a Requirement,
    sources: &'a [Source],
) -> Result<Items<'a>, Failure> {
    let (solver, selection, remarks) = (args.solver()?, args.selection(), args.remarks());
    if !solver.strategies().any(|strategy| requirement.names(strategy)) {
        return Err(Failure::failed(format!(
            "no puzzle can need {requirement}, since it is not among the chosen strategies"
        )));
    }
    let searched = if selection == Selection::First { Selection::All } else { selection };
    let of_source = move |(argument, source): (usize, &'a Source)| -> Items<'a> {
        let (mut all, solver) = (searched.items(std::slice::from_ref(source), remarks), solver.clone());
        let chunks = std::iter::from_fn(move || {
            let chunk: Vec<_> = all.by_ref().take(TESTED_AT_A_TIME * args.threads().get()).collect();
            (!chunk.is_empty()).then(|| those_that_meet(requirement, &solver, chunk, args.threads().get()))
        });
        let mut found = chunks.flatten().map(move |item| Item { argument, ..item });
        if selection != Selection::First {
            return Box::new(found);
        }
        let mut damaged = Vec::new();
        let first = found.find_map(|item| {
            if item.puzzle.is_ok() {
                Some(item)
            } else {
                damaged.push(item);
                None
            }
        });
        if first.is_some()
            && let Some(Item { puzzle: Err(failure), .. }) = damaged.first()
        {
            remarks.warn(&format!(
                "{} could not be tested, among them: {}",
                counted(damaged.len(), "puzzle"),
                failure.message
            ));
        }
        Box::new(first.or(damaged.into_iter().next()).into_iter())
    };
    let mut found = sources.iter().enumerate().flat_map(of_source).peekable();
    if found.peek().is_none() {
        let chosen = if matches!(selection, Selection::Index(_)) { "chosen " } else { "" };
        let hint = format!(
            "--generate 1 --needs {} makes one",
            requirement.to_string().trim_start_matches("level ")
        );
        return Err(Failure::failed(format!(
            "no {chosen}puzzle of the input needs {requirement} as its hardest step\nhint: {hint}"
        )));
    }
    Ok(Box::new(found))
}

/// Those of some puzzles that meet a requirement or are damaged, in order.
fn those_that_meet<'a>(
    requirement: &Requirement,
    solver: &Solver,
    mut items: Vec<Item<'a>>,
    threads: usize,
) -> Vec<Item<'a>> {
    let test = |item: &mut Item| {
        let Ok(puzzle) = &item.puzzle else { return true };
        requirement
            .is_met_by(puzzle, solver)
            .map_err(|error| about(item.source, puzzle, error))
            .unwrap_or_else(|failure| {
                item.puzzle = Err(failure);
                true
            })
    };
    let mut verdicts = vec![false; items.len()];
    let mut shares = items.chunks_mut(TESTED_AT_A_TIME).zip(verdicts.chunks_mut(TESTED_AT_A_TIME));
    let shares = std::sync::Mutex::new(&mut shares);
    let next_share = || shares.lock().unwrap_or_else(std::sync::PoisonError::into_inner).next();
    let work = || {
        while let Some((items, verdicts)) = next_share() {
            items.iter_mut().zip(verdicts).for_each(|(item, verdict)| *verdict = test(item));
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
        work();
    });
    items.into_iter().zip(verdicts).filter(|(_, is_kept)| *is_kept).map(|(item, _)| item).collect()
}
