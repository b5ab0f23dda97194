//! Running the user's ffmpeg: frames go in through a pipe, and a finished file comes out.

mod container;
mod pixels;
mod process;
mod sound;
mod stream;

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};

pub(super) use container::Container;
pub(super) use pixels::PixelFormat;
pub(super) use sound::Sound;

use super::WriteError;
use crate::animation::Animation;
use crate::scratch::Temporary;
use crate::storyboard::TimedFrame;
use pixels::RawFrame;
use process::{not_started, run};
use stream::Stream;

/// What a format asks of ffmpeg.
#[derive(Clone, Copy)]
pub(crate) struct Codec {
    /// The encoder's name in `ffmpeg -encoders`.
    pub(super) encoder: &'static str,
    pub(super) container: Container,
}

/// A whole file that ffmpeg made. It is removed when this is dropped.
pub(super) struct Encoded {
    pub(super) file: File,
    _folder: Temporary,
}

impl Encoded {
    pub(super) fn copy_to(mut self, output: &mut dyn Write) -> Result<(), WriteError> {
        self.file.rewind().map_err(WriteError::in_temporary_folder)?;
        io::copy(&mut self.file, output)?;
        Ok(())
    }
}

/// Finds out whether there is an ffmpeg with an encoder.
pub(super) fn find(encoder: &'static str) -> Result<(), WriteError> {
    let listing = Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).output().map_err(not_started)?;
    let listing = String::from_utf8_lossy(&listing.stdout);
    // One that gives no list may still work, and is judged by the file that it makes.
    let is_lacking = listing.contains("Encoders:") && !listing.split_whitespace().any(|word| word == encoder);
    if is_lacking { Err(WriteError::FfmpegLacksEncoder { encoder }) } else { Ok(()) }
}

/// The frames that ffmpeg is sent.
pub(super) struct Footage<'a> {
    pub(super) reel: &'a [TimedFrame],
    /// The reel's ticks in a second.
    pub(super) rate: u32,
    pub(super) format: PixelFormat,
}

/// Returns the file that ffmpeg makes of some footage with `options`.
pub(super) fn encode(
    animation: &Animation,
    codec: Codec,
    footage: &Footage,
    options: &[&str],
    sound: Option<Sound>,
) -> Result<Encoded, WriteError> {
    // MP4 needs a file to seek in. With a folder around it, even a late write cannot outlive us.
    let ((), folder) = Temporary::new(&std::env::temp_dir(), |path| fs::create_dir(path))
        .map_err(WriteError::in_temporary_folder)?;
    let result =
        std::path::absolute(folder.path().join("result")).map_err(WriteError::in_temporary_folder)?;
    let settings = animation.settings();
    let mut command = Command::new("ffmpeg");
    // Without -xerror it skips a frame that it cannot read, and still exits with 0.
    command.args(["-v", "error", "-xerror", "-f", "matroska", "-i", "pipe:0"]);
    if let Some(sound) = sound {
        let track = result.with_file_name("sound");
        sound.write_track(&track)?;
        command.args(sound::RAW).arg("-i").arg(track).args(["-c:a", sound.encoder, "-b:a", "96k"]);
    }
    command.args(["-c:v", codec.encoder]).args(options).args(["-f", codec.container.name()]);
    if let Some(jobs) = settings.jobs.map(|jobs| jobs.to_string()) {
        command.args(["-threads", &jobs, "-filter_threads", &jobs]);
    }
    if let Some(title) = &settings.title {
        command.args(["-metadata", &format!("title={title}")]);
    }
    let ending = run(command.arg(&result).stdout(Stdio::null()), |pipe| send(animation, footage, pipe))?;
    let file = ending.judge(&result, codec.container)?;
    Ok(Encoded { file, _folder: folder })
}

/// Each frame goes once. The last goes again at its last tick, which tells ffmpeg how long it lasts.
fn send(animation: &Animation, footage: &Footage, pipe: &mut dyn Write) -> io::Result<()> {
    let mut stream = Stream::start(pipe, footage.format, animation.size(), footage.rate)?;
    let mut painter = animation.painter();
    let mut pixels = RawFrame::new(footage.format, animation.palette().colors());
    let mut tick = 0;
    for &frame in footage.reel {
        pixels.update(painter.paint_timed(frame));
        stream.frame(tick, pixels.bytes())?;
        tick += frame.ticks;
    }
    if footage.reel.last().is_some_and(|last| last.ticks > 1) {
        stream.frame(tick - 1, pixels.bytes())?;
    }
    Ok(())
}
