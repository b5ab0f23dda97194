//! Runs of singles, which `--fold` shows as one frame each.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::board::Rules;
use crate::solve::{Step, Trace};
use crate::words::{Phrase, phrase};

/// Splits the chosen steps into stretches: a run of singles, or one step by itself.
/// The first step of each strategy in the solve is never part of a run.
pub(super) fn stretches(trace: &Trace, chosen: &[usize]) -> Vec<RangeInclusive<usize>> {
    let mut seen = HashSet::new();
    let is_routine: Vec<bool> =
        trace.steps().iter().map(|step| !seen.insert(step.strategy()) && is_single(step)).collect();
    let belong_together =
        |&one: &usize, &next: &usize| next == one + 1 && is_routine[one - 1] && is_routine[next - 1];
    chosen.chunk_by(belong_together).map(|run| run[0]..=run[run.len() - 1]).collect()
}

fn is_single(step: &Step) -> bool {
    let only_places = step.eliminations().is_empty() && step.erased().is_empty();
    (1..=3).contains(&step.level()) && step.placements().len() == 1 && only_places
}

/// What happened in a run: how many digits each kind of single gave.
pub(super) fn account(run: &[Step], rules: &Rules) -> Phrase {
    let mut kinds = Vec::new();
    for level in 1..=3_u8 {
        let count = run.iter().filter(|step| step.level() == level).count();
        let kind =
            phrase!("folded-kind", level = usize::from(level), kinds = Phrase::kinds_at_level(rules, level));
        if count == run.len() {
            return phrase!("folded-alike", count, kind);
        } else if count > 0 {
            kinds.push(phrase!("folded-share", count, kind));
        }
    }
    phrase!("folded", count = run.len(), kinds = Phrase::and(kinds))
}
