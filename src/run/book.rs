//! `--book`: all the puzzles of a run in one PDF for a printer.

use super::failure::{Failure, Status};
use super::job::Job;
use super::report::Report;
use super::selection::Items;
use super::sheet::{self, Remarks};
use crate::animation::{Book, Manuscript};
use crate::board::Rules;
use crate::generate::Generator;
use crate::scene::Theme;
use crate::solve::{Grade, Order, Solver, Trace};

/// The worked example is the same in every book of one board. Nobody would choose this seed for the book itself.
const SEED_OF_THE_EXAMPLE: u64 = u64::MAX - 7;

/// The book and the number of its puzzles, if it has any. A puzzle that fails is reported and left out.
pub(super) fn gather(job: &Job, items: Items, report: &mut Report) -> Result<Option<(Book, usize)>, Failure> {
    let options = &job.options;
    let settings = if options.theme.is_some() && job.settings.theme.is_for_a_light_page() {
        job.settings.clone()
    } else {
        job.settings.clone().theme(Theme::for_a_book())
    };
    let mut manuscript = Manuscript::new(options.sheet, options.paper.unwrap_or_default(), &settings);
    // A book shows no step of its puzzles, so the quicker order will do.
    let solver = job.solver.clone().order(Order::Ladder);
    let mut remarks = Remarks::default();
    for item in items.take_while(|_| !job.watcher.is_cancelled()) {
        report.notices.extend(item.notices);
        let added = item.puzzle.and_then(|puzzle| {
            let solve = job.solve_by(&solver, item.source, &puzzle, &job.watcher.muted())?;
            remarks.add(&solve, || item.source.label());
            let difficulty =
                solve.difficulty().ok_or_else(|| item.source.blame(&puzzle, sheet::unfinished()))?;
            Ok(manuscript.add(solve, difficulty)?)
        });
        if let Err(failure) = added {
            report.fail(failure);
        }
    }
    if job.watcher.is_cancelled() {
        return Err(Failure::cancelled());
    }
    report.notices.extend(remarks.notices(options));
    let Some(rules) = manuscript.usual_rules() else {
        report.status = report.status.min(Status::Failed);
        return Ok(None);
    };
    let count = manuscript.len();
    let example = worked_example(rules, options.order.unwrap_or(Order::Human))?;
    Ok(Some((manuscript.into_book(example)?, count)))
}

fn worked_example(rules: Rules, order: Order) -> Result<Trace, Failure> {
    let generator = Generator::new(SEED_OF_THE_EXAMPLE).rules(rules);
    if rules.is_variant() {
        // A beginner's has so many givens that its first steps would not show what the variant is about.
        let puzzle = generator.puzzles(1).next().ok_or_else(Failure::cancelled)??;
        // Unpruned, the ladder starts with its simplest steps.
        return Ok(Solver::new().prune(false).solve(&puzzle)?);
    }
    let puzzle = generator.grade(Grade::Beginner).puzzles(1).next().ok_or_else(Failure::cancelled)??;
    Ok(Trace::with_each_single_first(&puzzle, order))
}
