//! MP4 and WebM: constant frame rate, 4:2:0 and BT.709, as slide programs and browsers want them.

use std::io::Write;

use super::WriteError;
use super::ffmpeg::{self, Codec, Container};
use super::format::{Content, Encoder, Spec, Stored};
use crate::animation::Animation;

const H264: Codec = Codec { encoder: "libx264", container: Container::Mp4 };
const VP9: Codec = Codec { encoder: "libvpx-vp9", container: Container::Webm };

pub(super) const MP4: Spec = Spec {
    name: "mp4",
    extension: "mp4",
    is_binary: true,
    is_timed: true,
    content: Content::Pictures,
    stores: &[Stored::Title],
    encoder: Encoder::Ffmpeg(H264, mp4),
};
pub(super) const WEBM: Spec = Spec {
    name: "webm",
    extension: "webm",
    is_binary: true,
    is_timed: true,
    content: Content::Pictures,
    stores: &[Stored::Title],
    encoder: Encoder::Ffmpeg(VP9, webm),
};

const SECONDS_BETWEEN_KEYFRAMES: u32 = 2;

fn mp4(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    write(animation, H264, "-preset veryfast -tune stillimage -crf 18 -movflags +faststart", output)
}

fn webm(animation: &Animation, output: &mut dyn Write) -> Result<(), WriteError> {
    write(animation, VP9, "-deadline realtime -cpu-used 6 -row-mt 1 -b:v 0 -crf 24", output)
}

fn write(
    animation: &Animation,
    codec: Codec,
    tuning: &str,
    output: &mut dyn Write,
) -> Result<(), WriteError> {
    let rate = frame_rate(animation);
    // ffmpeg repeats a held frame itself, after converting it.
    let options = format!(
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color={},scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,\
         setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709,fps={rate} \
         -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 -g {} {tuning}",
        animation.settings().theme.page,
        rate * SECONDS_BETWEEN_KEYFRAMES,
    );
    let options: Vec<_> = options.split(' ').collect();
    ffmpeg::encode(animation, codec, &animation.reel(rate), rate, &options)?.copy_to(output)
}

/// The lowest usual rate that gives every frame its exact time, or else one that drops none.
/// Motion needs a higher one, and takes a multiple so that every step starts when it does without.
pub(super) fn frame_rate(animation: &Animation) -> u32 {
    const SMOOTH: u32 = 25;
    let reel = animation.reel_at_rest(1000);
    let is_exact =
        |&rate: &u32| reel.iter().all(|frame| (frame.ticks * u64::from(rate)).is_multiple_of(1000));
    let inexact = if reel.iter().all(|frame| frame.ticks >= 100) { 30 } else { 50 };
    let rate = [10, 20, 25].into_iter().find(is_exact).unwrap_or(inexact);
    if animation.settings().timing.motion && rate < SMOOTH { rate * 3 } else { rate }
}
