//! MP4 and WebM: constant frame rate, 4:2:0 and BT.709, as slide programs and browsers want them.

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use super::WriteError;
use super::ffmpeg::{self, Codec, Container, Footage, PixelFormat, Sound};
use crate::animation::{Animation, BEFORE_SPEECH};
use crate::storyboard::{self, Moves, TimedFrame};

pub(super) const H264: Codec = Codec { encoder: "libx264", container: Container::Mp4 };
pub(super) const VP9: Codec = Codec { encoder: "libvpx-vp9", container: Container::Webm };
pub(super) const AAC: &str = "aac";
pub(super) const OPUS: &str = "libopus";

const SECONDS_BETWEEN_KEYFRAMES: u32 = 2;

pub(super) fn mp4(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    // Looking ahead, and between pixels for motion, costs as much for a held frame as for any other.
    let tuning = "-preset superfast -tune stillimage -qp 19 -x264-params bframes=0:scenecut=0:weightp=0:subme=0 \
                  -movflags +faststart";
    write(animation, H264, AAC, tuning, output)
}

pub(super) fn webm(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    write(animation, VP9, OPUS, "-deadline realtime -cpu-used 6 -row-mt 1 -b:v 0 -crf 24", output)
}

fn write(
    animation: &Animation,
    codec: Codec,
    sound_encoder: &'static str,
    tuning: &str,
    output: &mut dyn Write,
) -> Result<(), WriteError> {
    let rate = frame_rate(animation);
    // ffmpeg repeats a held frame itself.
    let options = format!(
        "-vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709,fps={rate} \
         -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 -g {} {tuning}",
        rate * SECONDS_BETWEEN_KEYFRAMES,
    );
    let options: Vec<_> = options.split(' ').collect();
    let reel = storyboard::timed_frames(animation.video_turns(), rate, |turn| animation.motion_time(turn));
    let sound = sound(animation, sound_encoder);
    let format = PixelFormat::Yuv420 { padding: animation.settings().theme.page };
    ffmpeg::encode(animation, codec, &Footage { reel: &reel, rate, format }, &options, sound)?.copy_to(output)
}

/// The speech, if there is any, on a track that is as long as the picture.
fn sound<'a>(animation: &'a Animation, encoder: &'static str) -> Option<Sound<'a>> {
    let narration = animation.narration()?;
    let mut sound = Sound { encoder, clips: Vec::new(), length: Duration::ZERO };
    for shot in shots(animation) {
        if let Some(clip) = narration.clip(shot.moment) {
            sound.clips.push((shot.time.start + BEFORE_SPEECH, &clip.path));
        }
        sound.length = shot.time.end;
    }
    Some(sound)
}

/// A moment, by its index, and when the video shows it.
pub(super) struct TimeOnScreen {
    pub(super) moment: usize,
    pub(super) time: Range<Duration>,
}

pub(super) fn shots(animation: &Animation) -> Vec<TimeOnScreen> {
    let rate = frame_rate(animation);
    // Rounding down keeps a moment's first frame inside its time.
    let time = |ticks: u64| Duration::from_millis(ticks * 1000 / u64::from(rate));
    let mut passed = 0;
    let mut shots = Vec::new();
    for frame in reel_at_rest(animation, rate) {
        shots.push(TimeOnScreen { moment: frame.moment, time: time(passed)..time(passed + frame.ticks) });
        passed += frame.ticks;
    }
    shots
}

/// The frames in whole ticks, without those of any motion.
fn reel_at_rest(animation: &Animation, per_second: u32) -> Vec<TimedFrame> {
    storyboard::timed_frames(animation.video_turns(), per_second, |_| Duration::ZERO)
}

/// The lowest usual rate that gives every frame its exact time, or else one that drops none.
/// Motion needs a higher one, and takes a multiple so that every step starts when it does without.
fn frame_rate(animation: &Animation) -> u32 {
    const SMOOTH: u32 = 25;
    let reel = reel_at_rest(animation, 1000);
    let is_exact =
        |&rate: &u32| reel.iter().all(|frame| (frame.ticks * u64::from(rate)).is_multiple_of(1000));
    let inexact = if reel.iter().all(|frame| frame.ticks >= 100) { 30 } else { 50 };
    let rate = [10, 20, 25].into_iter().find(is_exact).unwrap_or(inexact);
    if animation.settings().timing.moves != Moves::Never && rate < SMOOTH { rate * 3 } else { rate }
}
