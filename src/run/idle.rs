//! Notices of options that were given but change nothing, so that none is ignored in silence.

use super::notice::Notice;
use super::plan::{Output, Plan};
use crate::options::Options;
use crate::output::{Content, Format, Stored};
use crate::storyboard::Style;

/// What decides, besides the output, whether an option has work to do.
#[derive(Clone, Copy)]
struct Scenario<'a> {
    options: &'a Options,
    style: Style,
    is_stuck: bool,
}

/// Those that hold whatever the puzzle.
pub(super) fn notices(options: &Options, plan: &Plan) -> Vec<Notice> {
    let mut notices = Vec::new();
    for option in options.given() {
        if let Some(reason) = reason(option, options, plan) {
            notices.push(Notice::no_effect(option, reason));
        } else if options.repeated.contains(&option) {
            notices.push(Notice::Repeated { option });
        }
    }
    notices
}

/// Whether `--candidates` would change an output only if the solve got stuck.
pub(super) fn candidates_wait_for_a_stuck_solve(options: &Options, plan: &Plan) -> bool {
    let style = options.style.unwrap_or_default();
    let matters = |is_stuck| Scenario { options, style, is_stuck }.affects_any("candidates", plan);
    options.candidates.is_some() && matters(true) && !matters(false)
}

fn reason(option: &str, options: &Options, plan: &Plan) -> Option<String> {
    let chosen = Scenario { options, style: options.style.unwrap_or_default(), is_stuck: true };
    let explained = Scenario { style: Style::Explain, ..chosen };
    let picks_puzzles = options.generate.is_some() || options.needs.is_some();
    if let Some(other) = overriding(option, options, plan) {
        Some(format!(" {other}"))
    } else if picks_puzzles && matches!(option, "strategies" | "max-level" | "no-prune") {
        None
    } else if !explained.affects_any(option, plan) {
        let mut kinds: Vec<_> = plan.outputs.iter().map(description).collect();
        kinds.dedup();
        Some(format!(" on {}", kinds.join(" or ")))
    } else if !options.is_for_print() && !chosen.affects_any(option, plan) {
        Some(format!(" with --style {}", if chosen.style == Style::Plain { "plain" } else { "board" }))
    } else {
        None
    }
}

/// The other option, or the lack of one, that leaves this one nothing to do.
fn overriding(option: &str, options: &Options, plan: &Plan) -> Option<&'static str> {
    match option {
        "paper" if !options.is_for_print() => Some("without --sheet or --book"),
        "style" | "size" | "candidates" | "fold" | "walk" | "reveal" | "ask" if options.is_for_print() => {
            Some(if options.book { "with --book" } else { "with --sheet" })
        }
        "all" if options.generate.is_some() => Some("with --generate"),
        "order" | "no-prune" | "resume" if options.replay => Some("with --replay"),
        "fold" | "walk" | "reveal" if !options.teach.is_empty() => Some("with --teach"),
        "all" | "resume" | "order" if options.makes_examples() => Some("without a PUZZLE"),
        "fold" if options.teaches() => Some("in a lesson, which folds by itself"),
        "walk" | "reveal" if options.ask => Some("with --ask"),
        "walk" if options.reveal && !plan.has(Content::Boards) => Some("with --reveal"),
        _ => None,
    }
}

fn description(output: &Output) -> String {
    let format = output.format();
    if output.is_one_still() { format!("one {format} still") } else { format!("{format} output") }
}

impl Scenario<'_> {
    fn affects_any(self, option: &str, plan: &Plan) -> bool {
        plan.outputs.iter().any(|output| self.affects(option, output))
    }

    fn affects(self, option: &str, output: &Output) -> bool {
        let format = output.format();
        let content = format.content();
        let is_picture = content == Content::Pictures;
        let has_frames = is_picture || content == Content::Captions;
        let is_explained = has_frames && self.style != Style::Plain;
        let is_folder = output.template().is_some_and(|template| template.is_folder());
        let has_times = format.plays() || is_folder || format.stores(Stored::Durations);
        let draws_words = is_picture && self.style == Style::Explain;
        match option {
            "steps" | "fold" => content.shows_steps(),
            "strategies" | "max-level" | "order" | "no-prune" | "resume" | "hint" | "replay" => {
                content != Content::Puzzle
            }
            // A lesson's trace is in its order.
            "lesson" => content != Content::Puzzle,
            "slides" => content.shows_steps(),
            "gif-opaque" => format == Format::Gif,
            "delay" | "hold" | "duration" => has_times,
            "pace" => has_times && is_explained,
            "narrate" | "voice" => format.follows_a_voice(),
            "motion" => format.plays() && is_picture,
            "plays" => format.stores(Stored::Plays),
            "reveal" => is_explained && !output.is_one_still(),
            "walk" if self.options.hint && output.is_one_still() => false,
            "walk" => is_explained || content == Content::Boards,
            "ask" => content.shows_steps(),
            "style" => has_frames,
            "size" | "theme" => is_picture,
            "candidates" => match content {
                Content::Pictures => true,
                // The closing sentence of a stuck solve speaks of the marks.
                Content::Captions => self.is_stuck,
                Content::Boards => self.options.ask || self.options.hint,
                Content::Trace | Content::Puzzle => false,
            },
            "font" => draws_words,
            "lang" if is_picture => is_explained || format.stores(Stored::Language),
            "lang" => content != Content::Puzzle,
            "title" => draws_words || format.stores(Stored::Title),
            _ => true,
        }
    }
}
