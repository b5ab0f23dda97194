//! A run of one puzzle.

use std::io;
use std::time::Duration;

use super::failure::Failure;
use super::job::Job;
use super::plan::was_read;
use super::report::Report;
use super::selection::Item;
use super::source::Task;
use super::summary;
use crate::animation::Animation;
use crate::board::Puzzle;
use crate::output::Format;
use crate::progress::Unit;
use crate::save::Guard;
use crate::words::plain::counted;

pub(super) fn run(job: &Job, item: Item, guard: &Guard, report: &mut Report) -> Result<(), Failure> {
    let source = item.source;
    let index = item.puzzle.as_ref().map_or(1, Puzzle::index);
    let animation = job.animate(item, &job.watcher, &mut report.notices)?;
    let puzzle = animation.trace().puzzle();
    let destinations = job.plan.destinations(source, index);
    job.watcher.advance(Unit::Frames, 0, Some(animation.frame_count() as u64));
    let staging = job.stage(&animation, &destinations, guard)?;
    // Standard output cannot be taken back, and the files still can.
    let was_read = was_read(job.print(&animation, io::stdout().lock()))?;
    staging.commit()?;
    if !was_read {
        return Ok(());
    }
    report.status = job.status(&animation);
    let outcome = if job.plan.only_copies() {
        let verb = if source.input.is_some() { "Read" } else { "Made" };
        format!("{verb} {}, which has one solution", summary::described(puzzle.rules()))
    } else if animation.is_a_course() {
        summary::course(&job.options.teach)
    } else if job.options.ask && source.task == Task::Replay {
        // The verdicts would answer the questions.
        format!("Replayed {} as questions", counted(animation.trace().steps().len(), "step"))
    } else {
        summary::outcome(animation.trace(), source.task)
    };
    let written = summary::written(&destinations, animation.frame_count(), job.options.check);
    report.summary =
        Some(format!("{outcome}{}{written}{}", length(job, &animation), advice(job, &animation)));
    Ok(())
}

/// How long a lesson is, since the user has not chosen its frames.
fn length(job: &Job, animation: &Animation) -> String {
    if !job.options.teaches() || !job.plan.shows_steps() {
        return String::new();
    }
    let is_a_deck = job.plan.formats().any(|format| matches!(format, Format::Pptx | Format::Pdf));
    let frames = counted(animation.frame_count(), if is_a_deck { "slide" } else { "frame" });
    if !job.plan.formats().any(Format::follows_a_voice) {
        return format!("; {frames}");
    }
    let time: Duration = animation.video_turns().iter().map(|turn| turn.duration).sum();
    format!("; {frames} in {:.0} s", time.as_secs_f64())
}

/// The end of the summary line, if some steps were too long for one frame.
fn advice(job: &Job, animation: &Animation) -> String {
    // The trace has every argument in full.
    if job.options.quiet
        || job.options.check
        || !job.plan.shows_steps()
        || job.options.slides.is_some()
        || animation.is_a_course()
    {
        return String::new();
    }
    match animation.summarized_steps() {
        0 => String::new(),
        1 => ". 1 step is only summarized; --walk tells it in full".to_owned(),
        count => format!(". {count} steps are only summarized; --walk tells them in full"),
    }
}
