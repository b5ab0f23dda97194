//! The line that tells what came of one puzzle.

use super::source::Task;
use crate::board::Rules;
use crate::options::Topic;
use crate::save::Destination;
use crate::solve::{Outcome, Trace, Verdict};
use crate::words::plain::counted;

pub(super) fn outcome(trace: &Trace, task: Task) -> String {
    let (steps, mistakes) =
        (counted(trace.steps().len(), "step"), counted(trace.mistakes().len(), "mistake"));
    let level = trace.steps().iter().map(|step| step.level()).max();
    match (task, trace.outcome(), level) {
        (Task::Replay, ending, _) => {
            let [proved, unproved, wrong] =
                [Verdict::Proved, Verdict::Unproved, Verdict::Wrong].map(|one| trace.count_of(one));
            let ending = match ending {
                Outcome::Solved => "solved".to_owned(),
                Outcome::Mistake => format!("with {mistakes}"),
                _ => "unfinished".to_owned(),
            };
            let guesses = trace.guesses();
            let proved = match guesses {
                0 => format!("{proved} proved"),
                _ => format!("{} proved, {guesses} right with no reason given", proved - guesses),
            };
            format!("Replayed {steps}: {proved}, {unproved} unproved, {wrong} wrong. It ends {ending}")
        }
        (Task::Hint, Outcome::Mistake, _) => format!("The position holds {mistakes}"),
        (Task::Hint, Outcome::Stuck, _) => "Stuck: the chosen strategies reach no further digit".to_owned(),
        (Task::Hint, _, Some(level)) => format!("The next digit takes {steps}, up to level {level}"),
        _ => of_a_solve(trace),
    }
}

fn of_a_solve(trace: &Trace) -> String {
    let steps = counted(trace.steps().len(), "step");
    if !trace.is_solved() {
        let empty =
            counted(trace.puzzle().rules().cells().count() - trace.end().grid().digits().count(), "cell");
        return format!("Stuck after {steps} with {empty} empty: the chosen strategies find nothing more");
    }
    let rules = trace.puzzle().rules();
    let board = if rules.is_classic() { String::new() } else { format!(" as {}", described(rules)) };
    let grade = trace.difficulty().map(|difficulty| format!(", graded {difficulty}")).unwrap_or_default();
    match trace.steps().iter().map(|step| step.level()).max() {
        Some(level) => format!("Solved{board} in {steps}, up to level {level}{grade}"),
        None => "Already solved".to_owned(),
    }
}

pub(super) fn course(topics: &[Topic]) -> String {
    let name = |topic: &Topic| match topic {
        Topic::Rules => "the rules".to_owned(),
        Topic::Technique(wanted) => wanted.to_string(),
    };
    format!("A lesson on {}", topics.iter().map(name).collect::<Vec<_>>().join(", "))
}

/// `a 6x6 diagonal with 2x3 boxes`
pub(super) fn described(rules: &Rules) -> String {
    let article = if rules.size() == 8 { "an" } else { "a" };
    match rules.box_shape() {
        Some((rows, columns)) if rows != columns => format!("{article} {rules} with {rows}x{columns} boxes"),
        _ => format!("{article} {rules}"),
    }
}

pub(super) fn written(destinations: &[Destination], frame_count: usize, is_check: bool) -> String {
    if destinations.is_empty() {
        return String::new();
    }
    // A sequence's pattern is the name of no file, and may not have been meant as a pattern.
    let name = |destination: &Destination| match &destination.files(frame_count)[..] {
        [only] => only.display().to_string(),
        [first, .., last] if destination.is_sequence() => {
            format!("{frame_count} files from {} to {}", first.display(), last.display())
        }
        _ => destination.path().display().to_string(),
    };
    let names: Vec<_> = destinations.iter().map(name).collect();
    let verb = if is_check { "no difference from" } else { "wrote" };
    format!("; {verb} {}", names.join(", ").replace('\n', "\\n"))
}
