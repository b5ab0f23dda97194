//! What the player shows and says, apart from the pictures.

use std::collections::HashSet;

use serde::Serialize;

use crate::animation::Animation;
use crate::solve::{Step, Subject};
use crate::sorting::Sort;
use crate::storyboard::{Style, TimedMoment, View, review};
use crate::words::{Phrase, phrase};

#[derive(Serialize)]
pub(super) struct Show {
    frames: Vec<Slide>,
    steps: Vec<Entry>,
    plays: u16,
    /// Whether it asks questions, and so must not start by itself.
    waits: bool,
    words: Words,
}

#[derive(Serialize)]
pub(super) struct Slide {
    milliseconds: u128,
    /// The last of the steps that it shows, or its section of a course.
    step: usize,
    closing: bool,
    /// Whether it is its step's question.
    asks: bool,
    counter: String,
    heading: String,
    sentence: String,
    /// The number of its picture in the album.
    picture: usize,
    /// Whether that is its own picture, and not an earlier slide's.
    drawn: bool,
}

/// A line of the list of steps.
#[derive(Serialize)]
struct Entry {
    step: usize,
    closing: bool,
    label: String,
    /// The color of its level, for a hard step.
    mark: Option<String>,
}

#[derive(Serialize)]
struct Words {
    play: String,
    pause: String,
    link: String,
    copied: String,
    uncopied: String,
    undrawn: String,
}

impl Show {
    pub(super) fn of(animation: &Animation, turns: &[TimedMoment]) -> Self {
        let (settings, script) = (animation.settings(), &animation.settings().script);
        let words = Words {
            play: animation.say(phrase!("player-play")),
            pause: animation.say(phrase!("player-pause")),
            link: animation.say(phrase!("player-link")),
            copied: animation.say(phrase!("player-copied")),
            uncopied: animation.say(phrase!("player-not-copied")),
            undrawn: animation.say(phrase!("player-undrawn")),
        };
        Self {
            frames: (0..)
                .zip(turns)
                .map(|(picture, &turn)| Slide::of(animation, turn, picture, true))
                .collect(),
            steps: entries(animation, turns),
            plays: settings.timing.plays.count(),
            waits: script.ask || (script.reveal && script.style != Style::Plain),
            words,
        }
    }
}

impl Slide {
    pub(super) fn of(animation: &Animation, turn: TimedMoment, picture: usize, drawn: bool) -> Self {
        let plan = &animation.plans()[turn.moment];
        let caption = animation.caption(turn.moment);
        Self {
            milliseconds: turn.duration.as_millis(),
            step: plan.number(),
            closing: plan.moment.view == View::Closing,
            asks: plan.moment.view == View::Question,
            counter: animation.say(caption.position()),
            sentence: caption.remark_and_sentence(),
            heading: caption.heading,
            picture,
            drawn,
        }
    }
}

/// Whether frames are left out of a replay that has far too many hard steps for a page to hold them all.
pub(super) fn is_a_long_search(animation: &Animation) -> bool {
    const MOST_HARD_STEPS: usize = 100;
    animation.trace().subject() == Subject::Replay
        && animation.timed_turns().len() < animation.frame_count()
        && animation.settings().script.hard_steps(animation.trace()).len() > MOST_HARD_STEPS
}

/// The hard steps that the page lists. Of a long search, those are the ones with frames.
pub(super) fn listed_hard_steps(animation: &Animation) -> Vec<usize> {
    if animation.is_a_course() {
        return Vec::new();
    }
    let mut steps = animation.settings().script.hard_steps(animation.trace());
    if is_a_long_search(animation) {
        let turns = animation.timed_turns().iter();
        let shown: HashSet<_> = turns.map(|turn| animation.plans()[turn.moment].number()).collect();
        steps.retain(|step| shown.contains(step));
    }
    steps
}

/// The hard steps that the list and the slider mark. A page of questions tells no more than its frames do.
fn marked_steps(animation: &Animation) -> Vec<usize> {
    let trace = animation.trace();
    if !animation.settings().script.ask {
        return listed_hard_steps(animation);
    }
    let mut marked = Vec::new();
    for turn in animation.timed_turns() {
        let moment = animation.plans()[turn.moment].moment;
        if moment.shown_step(trace).is_some_and(Step::is_hard) && !moment.asks_for_a_move(trace) {
            marked.push(moment.step);
        }
    }
    marked
}

/// The steps that have frames, and every marked step even if it has none.
fn entries(animation: &Animation, turns: &[TimedMoment]) -> Vec<Entry> {
    let (trace, theme) = (animation.trace(), &animation.settings().theme);
    let mut entries = Vec::new();
    for step in marked_steps(animation) {
        let heading = Phrase::verbatim(review::heading(&trace.steps()[step - 1], animation.narrator()));
        let level = trace.steps()[step - 1].level();
        let label = phrase!("player-hard-step", step, heading, level = usize::from(level));
        entries.push(Entry {
            step,
            closing: false,
            label: animation.say(label),
            mark: Some(theme.level(level).to_string()),
        });
    }
    for turn in turns {
        let plan = &animation.plans()[turn.moment];
        let step = plan.number();
        let heading = Phrase::verbatim(animation.caption(turn.moment).heading);
        let closing = plan.moment.view == View::Closing;
        let label = match (plan.section(), plan.moment.view) {
            (Some(section), _) => phrase!("section-and-heading", section = section.name.clone(), heading),
            (_, View::Folded { first }) => phrase!("player-steps-folded", first, last = step, heading),
            _ if closing || step == 0 => heading,
            _ => phrase!("player-step", step, heading),
        };
        entries.push(Entry { step, closing, label: animation.say(label), mark: None });
    }
    entries.order_by_key(|entry| (entry.step, entry.closing));
    entries.dedup_by_key(|entry| (entry.step, entry.closing));
    entries
}
