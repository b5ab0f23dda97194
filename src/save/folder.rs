//! A folder of frames: their names, the list of their durations, and what an earlier run left.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::output::Format;

pub(super) const LIST: &str = "frames.ffconcat";
const FEWEST_DIGITS: usize = 3;

fn digits_for(count: usize) -> usize {
    count.saturating_sub(1).to_string().len().max(FEWEST_DIGITS)
}

fn numbered(index: usize, digits: usize, format: Format) -> String {
    format!("frame-{index:0digits$}.{}", format.extension())
}

pub(super) fn frame_name(index: usize, count: usize, format: Format) -> String {
    numbered(index, digits_for(count), format)
}

/// The frames and their durations, as ffmpeg's concat demuxer reads them.
pub(super) fn list(durations: &[Duration], format: Format) -> String {
    let name = |index| frame_name(index, durations.len(), format);
    let mut list = "ffconcat version 1.0\n".to_owned();
    for (index, duration) in durations.iter().enumerate() {
        let _ = writeln!(list, "file {}\nduration {}", name(index), duration.as_secs_f64());
    }
    // ffmpeg honors a duration only when another file follows it.
    list + &format!("file {}\n", name(durations.len() - 1))
}

/// The frames of a longer earlier run. A run numbers its frames without gaps, so a file that
/// merely looks like a frame is left alone.
pub(super) fn leftovers(folder: &Path, count: usize, format: Format) -> Vec<PathBuf> {
    let run_of = |digits: usize| {
        let is_same_width = digits == digits_for(count);
        let paths = (if is_same_width { count } else { 0 }..)
            .map(|index| folder.join(numbered(index, digits, format)));
        let run: Vec<_> = paths.take_while(|path| path.is_file()).collect();
        if is_same_width || digits == digits_for(run.len()) { run } else { Vec::new() }
    };
    (FEWEST_DIGITS..=5).flat_map(run_of).collect()
}
