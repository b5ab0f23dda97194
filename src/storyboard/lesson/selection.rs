//! What a lesson shows beyond its folded runs and its summary, and what is worth most.

use std::collections::BTreeSet;

use super::story::Story;
use crate::sorting::Sort;

/// Unless a number of slides is asked for, at most so many steps show a hard technique again.
const MOST_REPEATS: usize = 4;
/// Repeats of a technique below this level are routine.
const LEVEL_WORTH_REPEATING: u8 = 5;
/// So many digits in one frame can still be told apart, and so many can be followed.
const LONG_RUN: usize = 24;
const SHORT_RUN: usize = 12;

#[derive(Clone, Default)]
pub(super) struct Selection {
    pub(super) has_an_opening: bool,
    /// The steps that have frames of their own.
    pub(super) shown: BTreeSet<usize>,
    /// Those of them that come after their pattern alone.
    pub(super) introduced: BTreeSet<usize>,
    /// The one that is told an inference at a time.
    pub(super) walked: Option<usize>,
    /// Those that are walked or revealed, if the script asks for that.
    pub(super) as_scripted: BTreeSet<usize>,
    pub(super) explains_marks: bool,
    pub(super) longest_run: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Addition {
    Open,
    Show(usize),
    /// Only for a step that is shown.
    FollowTheScript(usize),
    Introduce(usize),
    Walk(usize),
    ExplainMarks,
    CutRunsTo(usize),
}

impl Selection {
    pub(super) fn with(&self, addition: Addition) -> Self {
        let mut longer = self.clone();
        match addition {
            Addition::Open => longer.has_an_opening = true,
            Addition::FollowTheScript(step) if self.shown.contains(&step) => {
                longer.as_scripted.extend([step])
            }
            Addition::FollowTheScript(_) => {}
            Addition::Show(step) => longer.shown.extend([step]),
            Addition::Introduce(step) => {
                longer.shown.insert(step);
                longer.introduced.insert(step);
            }
            Addition::Walk(step) => {
                longer.shown.insert(step);
                longer.walked = Some(step);
            }
            Addition::ExplainMarks => longer.explains_marks = true,
            Addition::CutRunsTo(length) => longer.longest_run = Some(length),
        }
        longer
    }
}

/// All that could be added, the most valuable first.
pub(super) fn by_worth(story: &Story, has_a_limit: bool) -> Vec<Addition> {
    let mut firsts = story.firsts.clone();
    // The plainest patterns lead up to the crux best. Singles show in every run anyway.
    firsts.order_by_key(|&number| (!story.step(number).is_hard(), story.step(number).level()));
    // One frame can only sum up a long argument, and so teaches little.
    let (summarized, whole): (Vec<usize>, Vec<usize>) =
        firsts.iter().partition(|&&number| story.step(number).is_summarized());
    let is_worth_repeating = |number: &usize| {
        let step = story.step(*number);
        step.level() >= LEVEL_WORTH_REPEATING && !firsts.contains(number) && !step.is_summarized()
    };
    let repeats = story.steps.iter().copied().filter(|&number| Some(number) != story.crux);
    let repeats =
        repeats.filter(is_worth_repeating).take(if has_a_limit { usize::MAX } else { MOST_REPEATS });

    let mut additions = Vec::new();
    additions.extend(story.crux.map(Addition::Show));
    additions.push(Addition::Open);
    additions.extend(story.crux.map(Addition::FollowTheScript));
    additions.extend(story.payoff.map(Addition::Show));
    additions.push(Addition::ExplainMarks);
    additions.extend(story.steps.first().copied().map(Addition::Show));
    additions.extend(story.crux.filter(|&crux| story.step(crux).is_summarized()).map(Addition::Walk));
    additions.push(Addition::CutRunsTo(LONG_RUN));
    additions.extend(whole.into_iter().map(Addition::Show));
    additions.extend(story.crux.map(Addition::Walk));
    additions.extend(summarized.into_iter().map(Addition::Show));
    additions.extend(firsts.iter().copied().map(Addition::Introduce));
    additions.push(Addition::CutRunsTo(SHORT_RUN));
    additions.extend(repeats.map(Addition::Show));
    additions.extend(story.steps.iter().copied().map(Addition::FollowTheScript));
    additions
}
