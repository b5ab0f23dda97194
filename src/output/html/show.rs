//! What the player shows and says, apart from the pictures.

use serde::Serialize;

use crate::animation::Animation;
use crate::solve::Step;
use crate::storyboard::{Style, Turn, View, review};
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
    /// The last of the steps that it shows.
    step: usize,
    closing: bool,
    counter: String,
    heading: String,
    sentence: String,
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
}

impl Show {
    pub(super) fn of(animation: &Animation, turns: &[Turn]) -> Self {
        let (settings, script) = (animation.settings(), &animation.settings().script);
        let words = Words {
            play: animation.say(phrase!("player-play")),
            pause: animation.say(phrase!("player-pause")),
            link: animation.say(phrase!("player-link")),
            copied: animation.say(phrase!("player-copied")),
            uncopied: animation.say(phrase!("player-not-copied")),
        };
        Self {
            frames: slides(animation, turns),
            steps: entries(animation, turns),
            plays: settings.timing.plays.count(),
            waits: script.ask || (script.reveal && script.style != Style::Plain),
            words,
        }
    }
}

pub(super) fn slides(animation: &Animation, turns: &[Turn]) -> Vec<Slide> {
    let slide = |turn: &Turn| {
        let (moment, caption) = (animation.moments()[turn.moment], animation.caption(turn.moment));
        Slide {
            milliseconds: turn.duration.as_millis(),
            step: moment.step,
            closing: moment.view == View::Closing,
            counter: animation.say(caption.position()),
            sentence: caption.remark_and_sentence(),
            heading: caption.heading,
        }
    };
    turns.iter().map(slide).collect()
}

/// The hard steps that the list and the slider mark. A page of questions tells no more than its frames do.
fn marked_steps(animation: &Animation) -> Vec<usize> {
    let script = &animation.settings().script;
    let trace = animation.trace();
    if !script.ask {
        return script.hard_steps(trace);
    }
    let mut marked = Vec::new();
    for turn in animation.timed_turns() {
        let moment = animation.moments()[turn.moment];
        if moment.shown_step(trace).is_some_and(Step::is_hard) && !moment.asks_for_a_move(trace) {
            marked.push(moment.step);
        }
    }
    marked
}

/// The steps that have frames, and every marked step even if it has none.
fn entries(animation: &Animation, turns: &[Turn]) -> Vec<Entry> {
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
        let (moment, heading) = (animation.moments()[turn.moment], animation.caption(turn.moment).heading);
        let (step, heading, closing) =
            (moment.step, Phrase::verbatim(&heading), moment.view == View::Closing);
        let label = match moment.view {
            View::Folded { first } => phrase!("player-steps-folded", first, last = step, heading),
            _ if closing || step == 0 => heading,
            _ => phrase!("player-step", step, heading),
        };
        entries.push(Entry { step, closing, label: animation.say(label), mark: None });
    }
    entries.sort_by_key(|entry| (entry.step, entry.closing));
    entries.dedup_by_key(|entry| (entry.step, entry.closing));
    entries
}

/// The beats that the page's hard steps open into, unless it has no such step or is a walk already.
pub(super) fn walk(animation: &Animation) -> Option<Animation> {
    let (mut settings, script) = (animation.settings().clone(), &animation.settings().script);
    let is_a_walk = script.walk && !script.reveal && !script.ask && script.style == Style::Explain;
    if script.ask || (is_a_walk && animation.timed_turns().len() == animation.frame_count()) {
        return None;
    }
    // The page's length and hold are for its own frames, so the beats go by the delay.
    (settings.timing.length, settings.timing.hold) = (None, None);
    let steps = script.hard_steps(animation.trace()).into_iter().collect();
    let settings = settings.style(Style::Explain).at_usual_size().step_list(steps);
    Animation::new(animation.trace().clone(), &settings.walk(true).reveal(false).ask(false)).ok()
}
