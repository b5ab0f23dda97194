//! Where a run's puzzles come from: its sources, a filter on them, or the generator.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;

use sudoku_render::Generator;

use crate::args::Args;
use crate::failure::Failure;
use crate::selection::{Item, Items};
use crate::source::Source;
use crate::{filter, progress};

/// The puzzles that a run works on.
pub fn items<'a>(args: &'a Args, sources: &'a [Source], is_printing: bool) -> Result<Items<'a>, Failure> {
    Ok(match (args.generate, &args.needs) {
        (Some(count), _) => generated(args, count, &sources[0], is_printing)?,
        (None, Some(requirement)) => filter::matching(args, requirement, sources)?,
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
