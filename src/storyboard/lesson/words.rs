//! What a lesson says besides the captions of its steps.

use std::cmp::Reverse;

use super::frames::Part;
use super::story::{Story, Use, singles_after, uses};
use crate::solve::{Difficulty, Trace};
use crate::sorting::Sort;
use crate::storyboard::caption::introduction;
use crate::storyboard::{FramePlan, LessonWords, Moment, View, marks};
use crate::words::{Hue, Phrase, phrase};

/// Nobody reads a longer list of techniques.
const MOST_NAMED: usize = 5;

pub(super) fn frame(story: &Story, part: Part) -> Option<FramePlan> {
    let trace = story.trace;
    let (moment, words) = match part {
        Part::Marks(step) => return marks::frame(trace, step),
        Part::Opening(moment) => (moment, opening(story)),
        Part::StepStart(moment) => (moment, why_it_is_shown(story, moment.step)),
        Part::Other(moment) => (moment, of_a_pattern_or_a_run(trace, moment)),
        Part::Summary(moment) => (moment, summary(story)),
    };
    Some(FramePlan::new(trace, moment).saying(words))
}

fn all_uses(trace: &Trace) -> Vec<Use> {
    uses(trace, 1..=trace.steps().len())
}

fn opening(story: &Story) -> LessonWords {
    let trace = story.trace;
    let mut uses = all_uses(trace);
    let key_technique = story.crux.map(|crux| story.step(crux).heading().phrase());
    uses.order_by_key(|used| (used.level, Some(&used.name) == key_technique));
    let steps = phrase!("steps-counted", count = trace.steps().len());
    let count = uses.len();
    let name = |used: &Use| used.name.clone().in_hue(Hue::Ink);
    let outlook = match &uses[..] {
        [] => None,
        _ if !trace.is_solved() => Some(phrase!("lesson-unfinished", steps)),
        [.., hardest] if count > MOST_NAMED => {
            Some(phrase!("lesson-takes-many", steps, count, hardest = name(hardest)))
        }
        _ => Some(phrase!("lesson-takes", steps, count, techniques = Phrase::commas(uses.iter().map(name)))),
    };
    LessonWords {
        paragraphs: [introduction(trace)].into_iter().chain(outlook).collect(),
        ..LessonWords::default()
    }
}

fn why_it_is_shown(story: &Story, number: usize) -> LessonWords {
    let remark = if Some(number) == story.crux {
        Some(phrase!("lesson-crux"))
    } else if Some(number) == story.payoff {
        Some(phrase!("lesson-payoff"))
    } else {
        None
    };
    LessonWords { remark, ..LessonWords::default() }
}

fn of_a_pattern_or_a_run(trace: &Trace, moment: Moment) -> LessonWords {
    let mut words = LessonWords::default();
    match moment.view {
        View::Pattern => words.remark = Some(phrase!("lesson-new")),
        // A run of singles alone has a caption of its own.
        View::Folded { first } if trace.steps()[first - 1..moment.step].iter().any(|step| step.is_hard()) => {
            let steps = phrase!("steps-counted", count = moment.step - first + 1);
            words.heading = Some(phrase!("title-run", steps));
            words.paragraphs = vec![
                phrase!("lesson-run", count = moment.new_digits(trace).len()),
                tally(uses(trace, first..=moment.step)),
            ];
        }
        _ => {}
    }
    words
}

/// A solve that got stuck, or had nothing to do, keeps its own closing words.
fn summary(story: &Story) -> LessonWords {
    let trace = story.trace;
    if !trace.is_solved() || trace.steps().is_empty() {
        return LessonWords::default();
    }
    let steps = phrase!("steps-counted", count = trace.steps().len());
    let solved = phrase!("lesson-solved", count = trace.start().empty().len(), steps);
    let mut paragraphs =
        vec![Phrase::sentences([solved].into_iter().chain(trace.difficulty().map(Difficulty::in_words)))];
    if let Some(number) = story.crux {
        let technique = story.step(number).heading().phrase().clone().in_hue(Hue::Ink);
        paragraphs.push(phrase!("lesson-key", number, technique, count = singles_after(trace, number)));
    }
    paragraphs.push(tally(all_uses(trace)));
    LessonWords { paragraphs, ..LessonWords::default() }
}

/// How often each technique is used, the hardest first. Beside harder ones, the singles count as one.
fn tally(mut uses: Vec<Use>) -> Phrase {
    uses.order_by_key(|used| Reverse(used.level));
    let hard = uses.iter().filter(|used| used.level > 3).count();
    let named = if hard == 0 { uses.len() } else { hard.min(MOST_NAMED) };
    let count: usize = uses.drain(named..).map(|used| used.count).sum();
    let rest =
        if hard > named { phrase!("lesson-other-steps", count) } else { phrase!("lesson-singles", count) };
    let items = uses.into_iter().map(|used| phrase!("lesson-use", count = used.count, technique = used.name));
    phrase!("lesson-tally", uses = Phrase::commas(items.chain((count > 0).then_some(rest))))
}
