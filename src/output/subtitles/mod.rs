//! SubRip and WebVTT subtitles: the words of the script, timed as in the video with the same settings.

mod cut;

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use quick_xml::escape::partial_escape;

use super::{WriteError, video};
use crate::animation::{Animation, BEFORE_SPEECH};

struct Cue {
    /// In milliseconds.
    start: u64,
    end: u64,
    /// One line or two.
    text: String,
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

/// With a voice, the cues are its very words. Without one, cells keep their short names.
fn cues(animation: &Animation) -> impl Iterator<Item = Cue> {
    let narration = animation.narration();
    let narrator = if narration.is_some() { animation.narrator().aloud() } else { animation.narrator() };
    let lines = animation.lines(animation.video_turns().iter().map(|turn| turn.moment), narrator);
    video::shots(animation).into_iter().zip(lines).flat_map(move |(shot, line)| {
        let time = match narration.and_then(|narration| narration.clip(shot.moment)) {
            Some(clip) => {
                let start = shot.time.start + BEFORE_SPEECH;
                start + clip.audible.start..start + clip.audible.end
            }
            None => shot.time,
        };
        in_proportion(cut::cues(&line.text), time)
    })
}

/// Shares a time among texts by their lengths.
fn in_proportion(texts: Vec<String>, time: Range<Duration>) -> Vec<Cue> {
    let first = time.start.as_millis() as u64;
    let length = time.end.as_millis() as u64 - first;
    let whole: u64 = texts.iter().map(|text| cut::width(text) as u64).sum();
    let mut passed = 0;
    let mut cues = Vec::new();
    for text in texts {
        let start = first + length * passed / whole;
        passed += cut::width(&text) as u64;
        let end = first + length * passed / whole;
        // Neither format allows a cue that takes no time.
        if start < end {
            cues.push(Cue { start, end, text });
        }
    }
    cues
}

pub(super) fn srt(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    for (number, cue) in (1..).zip(cues(animation)) {
        writeln!(output, "{number}\n{}\n{}\n", cue.times(','), without_markup(&cue.text))?;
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

pub(super) fn vtt(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    writeln!(output, "WEBVTT\n")?;
    let language = &animation.settings().language;
    // WebVTT has no field for a file's language.
    if !language.is_english() {
        writeln!(output, "NOTE Language: {}\n", language.tag())?;
    }
    for cue in cues(animation) {
        writeln!(output, "{}\n{}\n", cue.times('.'), partial_escape(&cue.text))?;
    }
    Ok(())
}
