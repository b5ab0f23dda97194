//! What one puzzle left unused: a part of its file, an option that it gave no work, or some of its frames.

use super::notice::Notice;
use super::plan::{Output, Plan};
use super::source::{self, Task};
use super::{idle, narration};
use crate::animation::Animation;
use crate::board::Puzzle;
use crate::options::Options;
use crate::output::{Content, Format};
use crate::solve::Outcome;
use crate::storyboard::{Pace, StepRange, Style};

pub(super) fn all(options: &Options, plan: &Plan, puzzle: &Puzzle, animation: &Animation) -> Vec<Notice> {
    if plan.only_copies() {
        return puzzle.has_progress().then_some(Notice::ProgressNotCopied).into_iter().collect();
    }
    let mut notices = of_input(options, puzzle, animation.trace().rests_on_candidates());
    if plan.shows_steps() {
        if !animation.is_a_course() {
            notices.extend(of_steps(options, plan, animation));
        }
        notices.extend(of_a_still(options, plan, animation));
        notices.extend(of_a_duration(options, plan, animation));
        notices.extend(narration::unused(options, plan, animation));
    }
    notices
}

pub(super) fn of_input(options: &Options, puzzle: &Puzzle, rests_on_candidates: bool) -> Vec<Notice> {
    let mut notices = Vec::new();
    if puzzle.has_stored_steps() {
        notices.push(Notice::StoredSteps);
    }
    if rests_on_candidates {
        notices.push(Notice::CandidatesDecide);
    } else if puzzle.has_progress() && !source::resumes(options) {
        notices.push(Notice::ProgressNotResumed);
    }
    if !puzzle.has_progress() && options.resume && Task::of(options) == Task::Solve {
        notices.push(Notice::no_effect("resume", ", since the input holds no saved progress"));
    }
    notices
}

fn of_steps(options: &Options, plan: &Plan, animation: &Animation) -> Vec<Notice> {
    let trace = animation.trace();
    let mut notices = Vec::new();
    if let Some(steps) = &options.steps {
        let count = trace.steps().len();
        if steps.ranges().flat_map(StepRange::numbered_ends).any(|step| step > count) {
            notices.push(Notice::StepsPastTheEnd { count });
        }
        let kinds = steps.unused(trace);
        if !kinds.is_empty() {
            notices.push(Notice::StepsUnused { kinds });
        }
    }
    if options.walk && !animation.has_hard_steps() {
        notices.push(Notice::no_effect("walk", ", since no step above level 3 is shown"));
    }
    if options.fold && !options.teaches() && !animation.has_folds() {
        notices.push(Notice::no_effect("fold", ", since no run of singles is shown"));
    }
    if trace.outcome() != Outcome::Stuck && idle::candidates_wait_for_a_stuck_solve(options, plan) {
        notices.push(Notice::no_effect("candidates", " on subtitles, unless the solve gets stuck"));
    }
    notices
}

fn of_a_still(options: &Options, plan: &Plan, animation: &Animation) -> Option<Notice> {
    let has_a_still = plan.outputs.iter().any(Output::is_one_still);
    // Beside a whole solve, a still of its end is a cover picture.
    let is_whole = |output: &Output| output.format().content() == Content::Pictures && !output.is_one_still();
    let is_a_cover = options.steps.is_none() && plan.outputs.iter().any(is_whole);
    // `--reveal` has a notice of its own.
    let plans = animation.plans();
    let is_one_step_revealed = options.reveal && plans.iter().all(|plan| plan.number() == plans[0].number());
    if !has_a_still || is_a_cover || is_one_step_revealed {
        return None;
    }
    let dropped = animation.frames_left_out_of_a_still();
    let all = animation.frame_count();
    match dropped {
        0 => None,
        _ if options.hint && options.size.is_some() && !options.walk => {
            Some(Notice::StillCutsHint { dropped, all })
        }
        _ => Some(Notice::StillDropsFrames { dropped, all }),
    }
}

fn of_a_duration(options: &Options, plan: &Plan, animation: &Animation) -> Vec<Notice> {
    let Some(duration) = options.duration else { return Vec::new() };
    let mut notices = Vec::new();
    if options.hold.is_some() && animation.frame_count() == 1 {
        notices.push(Notice::no_effect("hold", ", since the only frame lasts the whole --duration"));
    }
    // With a voice, too little time is an error.
    let is_narrated = |format: Format| options.narrates() && format.follows_a_voice();
    let Some(format) = plan.formats().find(|&format| format.plays() && !is_narrated(format)) else {
        return notices;
    };
    let dropped = animation.dropped_frames(format);
    if dropped > 0 {
        notices.push(Notice::FramesDropped { dropped, all: animation.frame_count(), duration });
    }
    let is_subtitles = |format: Format| format.plays() && format.content() == Content::Captions;
    let shows_words = options.style.unwrap_or_default() == Style::Explain || plan.formats().any(is_subtitles);
    if shows_words && let Some(needed) = animation.time_to_read() {
        let is_paced = animation.settings().timing.pace == Some(Pace::Reading);
        notices.push(Notice::TooFastToRead {
            needed,
            is_paced,
            is_folded: options.fold || options.teaches(),
        });
    }
    notices
}
