//! A video's sound: clips of any rate and depth, laid on one track of raw samples in a temporary file.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::{WriteError, run};

/// How the track is stored: 16 bits, one channel, and the only rate that Opus has.
pub(super) const RAW: [&str; 6] = ["-f", "s16le", "-ac", "1", "-ar", "48000"];
const BYTES_A_MILLISECOND: u64 = 2 * 48;

pub(crate) struct Sound<'a> {
    /// The encoder's name in `ffmpeg -encoders`.
    pub(crate) encoder: &'static str,
    /// WAV files, each with the time at which it starts. None runs into the next.
    pub(crate) clips: Vec<(Duration, &'a Path)>,
    pub(crate) length: Duration,
}

impl Sound<'_> {
    /// What is not written of the file is zeros, which are silence.
    pub(super) fn write_track(&self, path: &Path) -> Result<(), WriteError> {
        let mut track = File::create(path).map_err(WriteError::in_temporary_folder)?;
        for &(start, clip) in &self.clips {
            let mut command = Command::new("ffmpeg");
            // An absolute path can be neither an option nor an address.
            command.args(["-v", "error", "-f", "wav", "-i"]).arg(std::path::absolute(clip)?);
            command.args(RAW).arg("pipe:1");
            command.stdout(at(start, &mut track).map_err(WriteError::in_temporary_folder)?);
            let ending = run(&mut command, |_| Ok(()))?;
            if !ending.status.success() {
                return Err(ending.error(format!("it ended with {} on {clip:?}", ending.status)));
            }
        }
        track.set_len(offset(self.length)).map_err(WriteError::in_temporary_folder)
    }
}

/// A second handle of the track, which writes from a time on.
fn at(time: Duration, track: &mut File) -> io::Result<File> {
    track.seek(SeekFrom::Start(offset(time)))?;
    track.try_clone()
}

fn offset(time: Duration) -> u64 {
    time.as_millis() as u64 * BYTES_A_MILLISECOND
}
