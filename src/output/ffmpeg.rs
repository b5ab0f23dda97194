//! Running the user's ffmpeg: frames go in through a pipe, and a finished file comes out.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::process::{Command, Stdio};

use super::WriteError;
use super::unfinished::Temporary;
use crate::animation::Animation;

/// Of what ffmpeg says, the cause is usually near the end.
const MOST_LINES_QUOTED: usize = 12;

fn command() -> Command {
    let mut command = Command::new("ffmpeg");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn not_started(cause: io::Error) -> WriteError {
    match cause.kind() {
        ErrorKind::NotFound => WriteError::FfmpegMissing,
        _ => WriteError::FfmpegFailed { message: format!("it could not be started: {cause}") },
    }
}

pub(super) fn find() -> Result<(), WriteError> {
    command().arg("-version").status().map(drop).map_err(not_started)
}

/// Sends each frame as often as `repeats` says, at `rate` frames a second, and returns the file
/// that ffmpeg makes of them with `options`.
pub(super) fn encode(
    animation: &Animation,
    rate: &str,
    repeats: &[u64],
    options: &[&str],
) -> Result<(File, impl Sized + use<>), WriteError> {
    // MP4 needs a file to seek in. With a folder around it, even a late write cannot outlive us.
    let ((), folder) = Temporary::new(&std::env::temp_dir(), |path| fs::create_dir(path))?;
    let (result, log) = (folder.path().join("result"), folder.path().join("log"));
    let ((width, height), settings) = (animation.size(), animation.settings());
    let mut command = command();
    command.args(["-v", "error", "-f", "rawvideo", "-pix_fmt", "rgb24", "-framerate", rate]);
    command.args(["-video_size", &format!("{width}x{height}"), "-i", "pipe:0"]).args(options);
    if let Some(jobs) = settings.jobs.map(|jobs| jobs.to_string()) {
        command.args(["-threads", &jobs, "-filter_threads", &jobs]);
    }
    if let Some(title) = &settings.title {
        command.args(["-metadata", &format!("title={title}")]);
    }
    let mut child = command
        .arg(std::path::absolute(&result)?)
        .stdin(Stdio::piped())
        .stderr(File::create(&log)?)
        .spawn()
        .map_err(not_started)?;
    let sent = child.stdin.take().map_or(Ok(()), |mut pipe| {
        animation.frames().zip(repeats).try_for_each(|(frame, &count)| {
            let image = frame.to_image();
            (0..count).try_for_each(|_| pipe.write_all(&image))
        })
    });
    let status = child.wait()?;
    match (status.success() && sent.is_ok()).then(|| File::options().read(true).write(true).open(&result)) {
        Some(Ok(file)) => Ok((file, folder)),
        _ => {
            let said = String::from_utf8_lossy(&fs::read(log)?).into_owned();
            let lines: Vec<_> = said.lines().collect();
            let quoted = lines[lines.len().saturating_sub(MOST_LINES_QUOTED)..].join("\n");
            Err(WriteError::FfmpegFailed {
                message: if quoted.is_empty() { format!("it made no file ({status})") } else { quoted },
            })
        }
    }
}
