//! The voice that the options ask for, and what it leaves unused.

use super::failure::Failure;
use super::notice::Notice;
use super::plan::Plan;
use crate::animation::Animation;
use crate::options::Options;
use crate::output::Format;
use crate::speech::Voice;
use crate::words::Language;

/// There is none unless an output follows it.
pub(super) fn voice(options: &Options, plan: &Plan, language: &Language) -> Result<Option<Voice>, Failure> {
    if !options.narrates() || !plan.formats().any(Format::follows_a_voice) {
        return Ok(None);
    }
    for format in plan.formats() {
        format.validate_sound()?;
    }
    Ok(Some(Voice::open(options.voice.as_deref(), language)?))
}

pub(super) fn refuse_recordings_for_a_batch(voice: Option<&Voice>) -> Result<(), Failure> {
    if voice.is_some_and(Voice::is_recorded) {
        return Err(Failure::usage("a folder of recordings tells of one puzzle, but there are several"));
    }
    Ok(())
}

/// Recordings that no frame has, and times that the speech outlasts.
pub(super) fn unused(options: &Options, plan: &Plan, animation: &Animation) -> Vec<Notice> {
    let Some(narration) = animation.narration() else { return Vec::new() };
    let mut notices = Vec::new();
    if let [first, others @ ..] = &narration.speech.unused_recordings[..] {
        notices.push(Notice::RecordingsUnused { first: first.clone(), others: others.len() });
    }
    let place = if plan.formats().all(Format::follows_a_voice) { "" } else { " on video or subtitles" };
    if narration.is_stretched.iter().all(|&is_stretched| is_stretched) {
        for option in options.given().filter(|option| matches!(*option, "delay" | "pace")) {
            notices
                .push(Notice::no_effect(option, format!("{place}, since each frame's speech takes longer")));
        }
    }
    if options.hold.is_some() && narration.is_stretched.last() == Some(&true) {
        notices
            .push(Notice::no_effect("hold", format!("{place}, since the last frame's speech takes longer")));
    }
    notices
}
