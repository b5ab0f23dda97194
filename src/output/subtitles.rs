//! SubRip and WebVTT subtitles: each frame's words, timed as in the video with the same settings.

use std::io::Write;

use quick_xml::escape::partial_escape;

use super::format::{Content, Encoder, Spec, Stored};
use super::{WriteError, video};
use crate::animation::Animation;
use crate::words::{Phrase, phrase};

pub(super) const SRT: Spec = Spec {
    name: "srt",
    extension: "srt",
    is_binary: false,
    is_timed: true,
    content: Content::Captions,
    stores: &[Stored::Title],
    encoder: Encoder::Whole(srt),
};
pub(super) const VTT: Spec = Spec {
    name: "vtt",
    extension: "vtt",
    is_binary: false,
    is_timed: true,
    content: Content::Captions,
    stores: &[Stored::Title, Stored::Language],
    encoder: Encoder::Whole(vtt),
};

struct Cue {
    /// In milliseconds.
    start: u64,
    end: u64,
    lines: Vec<String>,
}

impl Cue {
    fn times(&self, decimal_mark: char) -> String {
        let clock = |time: u64| {
            let (hours, minutes, seconds) = (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60);
            format!("{hours:02}:{minutes:02}:{seconds:02}{decimal_mark}{:03}", time % 1000)
        };
        format!("{} --> {}", clock(self.start), clock(self.end))
    }
}

/// The first cue starts with the title.
fn cues(animation: &Animation) -> Vec<Cue> {
    let rate = video::frame_rate(animation);
    // Rounding down keeps a cue's first frame inside it.
    let milliseconds = |ticks: u64| ticks * 1000 / u64::from(rate);
    let (mut title, mut passed, mut cues) = (animation.settings().title.clone(), 0, Vec::new());
    for frame in animation.reel_at_rest(rate) {
        let caption = animation.caption(frame.moment);
        let heading = phrase!(
            "subtitle-heading",
            counter = caption.position(),
            heading = Phrase::verbatim(&caption.heading)
        );
        let lines = title.take().into_iter().chain([animation.say(heading), caption.remark_and_sentence()]);
        // An empty line would end the cue.
        let lines = lines.filter(|line| !line.trim().is_empty()).collect();
        cues.push(Cue { start: milliseconds(passed), end: milliseconds(passed + frame.ticks), lines });
        passed += frame.ticks;
    }
    cues
}

fn srt(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    for (number, cue) in (1..).zip(cues(animation)) {
        writeln!(output, "{number}\n{}\n{}\n", cue.times(','), without_markup(&cue.lines.join("\n")))?;
    }
    Ok(())
}

/// SubRip has no escapes, yet players read `<i>`, `{\an8}`, `\N` and `&lt;` as markup, and `-->` as
/// a time. An invisible word joiner breaks each of those.
fn without_markup(text: &str) -> String {
    let mut plain = String::new();
    for character in text.replace("-->", "--\u{2060}>").chars() {
        plain.push(character);
        if matches!(character, '<' | '{' | '\\' | '&') {
            plain.push('\u{2060}');
        }
    }
    plain
}

fn vtt(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    writeln!(output, "WEBVTT\n")?;
    let language = &animation.settings().language;
    // WebVTT has no field for a file's language.
    if !language.is_english() {
        writeln!(output, "NOTE Language: {}\n", language.tag())?;
    }
    for cue in cues(animation) {
        writeln!(output, "{}\n{}\n", cue.times('.'), partial_escape(cue.lines.join("\n")))?;
    }
    Ok(())
}
