//! Running the user's ffmpeg: frames go in through a pipe, and a finished file comes out.

mod container;
mod pixels;
mod sound;
mod stream;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;

pub(super) use container::Container;
pub(super) use pixels::PixelFormat;
pub(super) use sound::Sound;

use super::WriteError;
use crate::animation::Animation;
use crate::scratch::{Program, Temporary};
use crate::storyboard::TimedFrame;
use pixels::RawFrame;
use stream::Stream;

/// Of what ffmpeg says, the cause is usually near the end.
const MOST_LINES_QUOTED: usize = 12;
const LONGEST_LOG: u64 = 1 << 20;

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

fn not_started(cause: io::Error) -> WriteError {
    match cause.kind() {
        ErrorKind::NotFound => WriteError::FfmpegMissing,
        _ => WriteError::FfmpegFailed { message: format!("it could not be started: {cause}") },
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

/// How a run of ffmpeg ended.
struct Ending {
    status: ExitStatus,
    took_every_frame: bool,
    log: String,
}

fn run(
    command: &mut Command,
    feed: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Ending, WriteError> {
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let (program, mut input, mut errors) = Program::start(command).map_err(not_started)?;
    // The log comes through a pipe, since the full disk that it would tell of could not hold it.
    let read_log = move || {
        let mut log = Vec::new();
        let _ = errors.by_ref().take(LONGEST_LOG).read_to_end(&mut log);
        let _ = io::copy(&mut errors, &mut io::sink());
        String::from_utf8_lossy(&log).into_owned()
    };
    let reader = thread::Builder::new().spawn(read_log).map_err(not_started)?;
    let took_every_frame = feed(&mut input).is_ok();
    drop(input);
    let log = reader.join().unwrap_or_default();
    Ok(Ending { status: program.wait().map_err(not_started)?, took_every_frame, log })
}

impl Ending {
    /// The result, if all went well. ffmpeg can fail to write a file's end and still exit with 0, so the
    /// file itself must agree with its exit code. The log only explains a failure, since the loader and
    /// any library may write there too.
    fn judge(&self, result: &Path, container: Container) -> Result<File, WriteError> {
        let file = File::options().read(true).write(true).open(result).ok();
        let fault = match file {
            _ if !self.status.success() => format!("it ended with {}", self.status),
            _ if !self.took_every_frame => "it stopped reading the frames".to_owned(),
            None => "it made no file".to_owned(),
            Some(mut file) => match container.is_whole(&mut file) {
                Ok(true) => return Ok(file),
                Ok(false) | Err(_) => "the file that it made is cut short".to_owned(),
            },
        };
        Err(self.error(fault))
    }

    fn error(&self, fault: String) -> WriteError {
        let lines: Vec<_> = self.log.lines().collect();
        let quoted = lines[lines.len().saturating_sub(MOST_LINES_QUOTED)..].join("\n");
        let message = if quoted.is_empty() { fault } else { format!("{quoted}\n{fault}") };
        if ["No space left", "File too large", "quota exceeded", "SIGXFSZ"]
            .iter()
            .any(|cause| message.contains(cause))
        {
            let cause = io::Error::new(ErrorKind::StorageFull, format!("ffmpeg failed: {message}"));
            return WriteError::in_temporary_folder(cause);
        }
        WriteError::FfmpegFailed { message }
    }
}
