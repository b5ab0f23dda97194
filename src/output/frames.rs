//! A set of numbered stills: their names, the list of their durations, and a ZIP file of both.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::time::Duration;

use zip::CompressionMethod;

use super::archive::Archive;
use super::{Format, WriteError, png};
use crate::animation::Animation;

pub(crate) const LIST: &str = "frames.ffconcat";
const LIST_HEADER: &str = "ffconcat version 1.0";
const FEWEST_DIGITS: usize = 3;

pub(crate) fn name(index: usize, count: usize, format: Format) -> String {
    let digits = count.saturating_sub(1).to_string().len().max(FEWEST_DIGITS);
    format!("frame-{index:0digits$}.{}", format.extension())
}

/// The frames and their durations, as ffmpeg's concat demuxer reads them.
pub(crate) fn list(durations: &[Duration], format: Format) -> String {
    let name = |index| name(index, durations.len(), format);
    let mut list = format!("{LIST_HEADER}\n");
    for (index, duration) in durations.iter().enumerate() {
        let _ = writeln!(list, "file {}\nduration {}", name(index), duration.as_secs_f64());
    }
    // ffmpeg honors a duration only when another file follows it.
    list + &format!("file {}\n", name(durations.len() - 1))
}

/// How many frames a text lists, if it is a list as every release writes them. Git may have changed its line ends.
pub(crate) fn count_in_list(text: &str) -> Option<usize> {
    let count = text.lines().filter(|line| line.starts_with("duration ")).count();
    if count == 0 {
        return None;
    }
    let is_a_list_of = |format| {
        let ours = list(&vec![Duration::ZERO; count], format);
        text.lines().map(without_duration).eq(ours.lines().map(without_duration))
    };
    Format::all().filter(|format| format.is_still()).any(is_a_list_of).then_some(count)
}

fn without_duration(line: &str) -> &str {
    if line.starts_with("duration ") { "duration" } else { line }
}

/// The files that a folder of PNG frames would get.
pub(super) fn zip(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    let count = animation.frame_count();
    let mut archive = Archive::new();
    let add = |index, still: io::Result<Vec<u8>>| {
        archive.add(&name(index, count, Format::Png), CompressionMethod::Stored, &still?)
    };
    animation.encode_frames(count, || png::stills(animation), add)?;
    archive.add(LIST, CompressionMethod::Deflated, list(&animation.durations(), Format::Png).as_bytes())?;
    archive.finish(output)
}
